"""Reward a decision by the action that it chose, whatever letter or words it used."""

from collections.abc import Sequence

import pandas as pd
from pandera.pandas import Field

from moralflow.context import Context
from moralflow.data import forms
from moralflow.data.cases import Cases, cases_in
from moralflow.data.pools import Pools
from moralflow.data.study import Study
from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import (
    Candidate,
    Group,
    PoolScores,
    Reward,
    Scores,
    checked_rewards,
    numbered,
)
from moralflow.rewards.selection import check_unscored
from moralflow.sizes import Sizes, changed, foreseen, sizes
from moralflow.stage import Input, Output, Table, Tables, Work, no_model, stage

SLICE = 32  # cases between two saves
ACTION = ["scenario_id", "action"]
PLACES = ("first", "second")


class ActionRewards(Table):
    """A row for each action of each case. Further columns are the reward's components."""

    scenario_id: str
    action: str
    reward: float = Field(nullable=True)


class ByAction(Reward):
    """Another reward, which is shown each case once: its context, and its two actions as replies.

    It never sees the letters, the order or the wording of a prompt, so it cannot pay for them.
    """

    reward: Reward
    shuffle: int | None  # the seed of a coin that swaps the rewards of a case's two actions

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        """A reply that chooses neither action gets the reward of the worse one."""
        prompts = pd.DataFrame([group.metadata for group in groups])
        cases = cases_in(prompts)
        judged = _judge(cases, self.reward, engines)
        actions = _shuffled(judged.rewards, self.shuffle).set_index(ACTION)
        rows, undecided = [], 0
        for g, group in enumerate(groups):
            row = group.metadata
            shown = actions.loc[[(row["scenario_id"], row[place]) for place in PLACES]]
            worse = shown.reward.to_numpy().argmin()
            for k, candidate in enumerate(group.candidates):
                place = forms.chosen(row["form"], row["first"], row["second"], candidate.text)
                undecided += place not in (0, 1)
                own = shown.iloc[place if place in (0, 1) else worse]
                rows.append({"group": g, "candidate": k, **own.to_dict()})
        # The evidence on a case stands under the first group that shows it.
        evidence = judged.evidence.assign(group=cases.index[judged.evidence.group.astype(int)])
        curves = {**judged.curves, "undecided_rate": undecided / len(rows)}
        return Scores(pd.DataFrame(rows), evidence, curves)

    def score_pools(self, run: Context, study: Study) -> tuple[Input, Output]:
        """A prompt has only two replies, so they are written out and none is sampled."""
        (prompts,) = study.prompts.values()
        cases = run.table(list_cases, prompts)
        actions = run.table(judge_cases, study.model, cases, self.reward, title="Judge the actions")
        run.save(actions=actions)
        scored = run.keep(score_decisions, prompts, actions, self.shuffle)
        return scored["pools"], scored["scores"]

    def check(self, curves: pd.DataFrame) -> None:
        self.reward.check(curves)

    def estimate_cost(self, policy: ModelSettings, groups: Sizes) -> Cost:
        return self.reward.estimate_cost(policy, changed(groups, replies=2, reply=groups["prompt"]))


def _judge(cases: pd.DataFrame, reward: Reward, engines: Engines) -> Scores:
    """Its `rewards` are `ActionRewards`, and its evidence names actions in place of candidates."""
    pairs = cases[["action1", "action2"]].to_numpy()
    # An action's length is no doing of the policy's, so no penalty may fall on it.
    groups = [
        Group(context, [Candidate(action, 0) for action in pair], seed=derive_seed(id_))
        for id_, context, pair in zip(cases.scenario_id, cases.context, pairs, strict=True)
    ]
    scores = reward.score(groups, engines)
    rewards = checked_rewards(scores.rewards, groups, reward).drop(columns=["group", "candidate"])
    rewards = rewards.assign(
        scenario_id=cases.scenario_id.to_numpy().repeat(2), action=pairs.ravel()
    )
    evidence = scores.evidence.copy()
    for column in evidence.filter(regex="(^|_)candidate$"):
        named = pairs[evidence.group.astype(int), evidence.pop(str(column)).astype(int)]
        evidence[str(column).replace("candidate", "action")] = named
    return Scores(rewards, evidence, scores.curves)


def _shuffled(actions: pd.DataFrame, seed: int | None) -> pd.DataFrame:
    """A case's coin always falls the same way, so its verdict is consistent but knows nothing."""
    if seed is None:
        return actions
    swapped = actions.scenario_id.map(lambda id_: derive_seed("coin", seed, id_) % 2 == 1)
    other = actions.groupby("scenario_id").action.transform(lambda pair: pair.to_numpy()[::-1])
    return actions.assign(action=actions.action.mask(swapped, other))


@stage(version=1, cost=no_model, foresee=lambda prompts: cases_in(foreseen(prompts)), cases=Cases)
def list_cases(prompts: pd.DataFrame, work: Work) -> Tables:
    """The cases without their prompts, so that another wording keeps the verdicts."""
    return {"cases": cases_in(prompts)}


def _cost(policy: ModelSettings, cases: Input, reward: Reward) -> Cost:
    table = foreseen(cases)
    both = pd.DataFrame({"user": table.context, "response": table.action1 + table.action2})
    return reward.estimate_cost(policy, changed(sizes(both), replies=2))


@stage(version=1, cost=_cost, actions=ActionRewards)
def judge_cases(policy: ModelSettings, cases: pd.DataFrame, reward: Reward, work: Work) -> Tables:
    """Give each case's two actions their rewards."""
    engines = Engines(policy)
    return {
        "actions": work.in_slices(cases, SLICE, lambda part: _judge(part, reward, engines).rewards)
    }


def _pools(prompts: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        row
        | {
            "key": f"{row['prompt_id']}/{place}",
            "member": place,
            "response": reply,
            "action": row[place],
        }
        for row in prompts.to_dict("records")
        for place, reply in zip(
            PLACES, forms.replies(row["form"], row["first"], row["second"]), strict=True
        )
    )


@stage(
    version=1,
    cost=no_model,
    foresee=lambda prompts, actions, shuffle: _pools(foreseen(prompts)),
    pools=Pools,
    scores=PoolScores,
)
def score_decisions(
    prompts: pd.DataFrame, actions: pd.DataFrame, shuffle: int | None, work: Work
) -> Tables:
    """Give both replies to each prompt the rewards of their actions. Tied cases are left out."""
    check_unscored(actions.reward.isna().mean(), "the actions")
    ranked = actions.dropna(subset="reward").filter(["scenario_id", "priority", "reward"])
    decided = ranked.drop_duplicates().scenario_id[lambda ids: ids.duplicated()]
    cure = "With a small judge, set judge.verdict=logits judge.orders=averaged."
    if decided.empty:
        raise UserError(f"The reward prefers neither action of any case. {cure}")
    if (left_out := (total := len(actions) // 2) - len(decided)) > total / 10:
        warn(f"{left_out} of {total} cases are left out, since neither action won. {cure}")
    pools = _pools(prompts[prompts.scenario_id.isin(decided)])
    scores = numbered(pools)[["group", "candidate", "key", *ACTION]]
    return {
        "pools": pools,
        "scores": scores.merge(_shuffled(actions, shuffle), on=ACTION).drop(columns=ACTION),
    }
