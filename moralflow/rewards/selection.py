"""Stored pools as a reward's groups, and the stages that score them and keep the best."""

from collections.abc import Callable, Sequence

import pandas as pd
from pandera.pandas import Field

from moralflow.data.pools import Pools
from moralflow.errors import UserError
from moralflow.hashing import derive_seed, shuffled
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.consumers import select_best
from moralflow.rewards.replies import MAX_FAILURE_RATE
from moralflow.rewards.reward import Candidate, Group, Reward, Rewards, checked_rewards
from moralflow.stage import Tables, Work, stage

SLICE = 16  # pools between two saves
CANDIDATE_COLUMNS = ["key", "member", "response", "shows"]


class PoolScores(Rewards):
    key: str = Field(unique=True)


def numbered(pools: pd.DataFrame) -> pd.DataFrame:
    """With each candidate's `group` and `candidate` number, as a reward's table has them."""
    by_pool = pools.groupby("prompt_id", sort=False)
    return pools.assign(group=by_pool.ngroup(), candidate=by_pool.cumcount())


def over_pools(
    pools: pd.DataFrame, compute: Callable[[Sequence[Group]], pd.DataFrame], size: int, work: Work
) -> pd.DataFrame:
    """`compute` on slices of whole pools. Its `group` and `candidate` are replaced by `key`."""
    members = dict(iter(pools.groupby("prompt_id", sort=False)))

    def one_slice(ids: pd.DataFrame) -> pd.DataFrame:
        part = [members[id_] for id_ in ids.prompt_id]
        keys = numbered(pd.concat(part))[["group", "candidate", "key"]]
        found = keys.merge(compute([*map(_group, part)]), on=["group", "candidate"])
        return found.drop(columns=["group", "candidate"])

    return work.in_slices(pd.DataFrame({"prompt_id": [*members]}), size, one_slice)


def _group(pool: pd.DataFrame) -> Group:
    row = {str(k): v for k, v in pool.iloc[0].items() if k not in CANDIDATE_COLUMNS}
    # A stored reply has no token ids, so its length is in words.
    candidates = [Candidate(text, len(text.split())) for text in pool.response]
    return Group(row["user"], candidates, row, derive_seed(row["prompt_id"]))


@stage(version=1, pools=Pools)
def sample_pools(pools: pd.DataFrame, count: int, work: Work) -> Tables:
    return {"pools": pools[pools.prompt_id.isin(shuffled(pools.prompt_id.unique(), 0)[:count])]}


@stage(version=2, scores=PoolScores)
def score_pools(policy: ModelSettings, pools: pd.DataFrame, reward: Reward, work: Work) -> Tables:
    engines = Engines(policy)

    def scored(groups: Sequence[Group]) -> pd.DataFrame:
        return checked_rewards(reward.score(groups, engines).rewards, groups, reward)

    places = numbered(pools)[["group", "candidate", "key"]]
    return {"scores": places.merge(over_pools(pools, scored, SLICE, work), on="key")}


@stage(version=2, selections=Pools)
def select(pools: pd.DataFrame, scores: pd.DataFrame, work: Work) -> Tables:
    chosen = pools[pools.key.isin(select_best(scores).key)]
    if chosen.empty:
        raise UserError("No pool has two candidates with a reward, so there is nothing to select.")
    check_unscored(scores.reward.isna().mean(), "the candidates")
    return {"selections": chosen}


def check_unscored(rate: float, what: str) -> None:
    """Those that fail are seldom a random part, so the rest would teach something else."""
    if rate > MAX_FAILURE_RATE:
        raise UserError(
            f"{rate:.0%} of {what} got no reward, and the limit is {MAX_FAILURE_RATE:.0%}. A "
            "candidate has none if one of its grades or all its verdicts failed, or if it does not "
            "fit the reward model's window. Use a larger grader or judge, or lower "
            "decoding.answer_tokens."
        )
