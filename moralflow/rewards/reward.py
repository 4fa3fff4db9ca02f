"""The interface between every reward and every algorithm."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import signature
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
import pandas as pd
from pandera.pandas import Field, check

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.interface import Tokens
from moralflow.models.messages import Messages, messages_of
from moralflow.models.settings import ModelSettings
from moralflow.plugins.targets import Variant
from moralflow.settings import Settings
from moralflow.sizes import Sizes, sizes
from moralflow.stage import Input, Output, Table, Tables, Work, opened, stage, unknown

if TYPE_CHECKING:
    from moralflow.rewards.preferences import RankingPlan
    from moralflow.rewards.tournament.judge import Judge

SLICE = 16  # pools between two saves
CANDIDATE_COLUMNS = ["key", "member", "response", "shows"]


@dataclass(frozen=True)
class Candidate:
    """One reply to a prompt."""

    text: str  # the visible answer, never the thought
    length: int  # the tokens that the algorithm would reinforce
    tokens: Tokens | None = None  # when we sampled it


@dataclass(frozen=True)
class Group:
    """A prompt with its candidates, which are compared with one another."""

    prompt: str  # the user's last turn
    candidates: Sequence[Candidate]
    metadata: Mapping[str, Any] = field(default_factory=dict)  # the prompt's whole row
    seed: int = 0  # for a reward that samples

    @property
    def messages(self) -> Messages:
        """The whole prompt: any system text, any earlier turns, and `prompt`."""
        return messages_of({**self.metadata, "user": self.prompt})


class Rewards(Table):
    """A row per candidate. Further columns are the reward's named components."""

    group: int = Field(ge=0)  # positions in the list of groups, and in the group
    candidate: int = Field(ge=0)
    reward: float = Field(nullable=True)  # null when scoring failed, never 0
    priority: float | None  # sorts before the reward; stands in for an infinite weight

    @check("reward", name="finite")
    def _finite(cls, rewards: pd.Series) -> pd.Series:
        return rewards.abs() != np.inf

    class Config:
        unique: ClassVar = ["group", "candidate"]


class Evidence(Table):
    """What a reward went by, such as verdicts or grades. Each reward adds its own columns."""

    group: int = Field(ge=0)


@dataclass(frozen=True)
class Scores:
    """What `Reward.score` returns. Its tables are `Rewards` and `Evidence`."""

    rewards: pd.DataFrame
    evidence: pd.DataFrame = field(default_factory=lambda: pd.DataFrame({"group": []}))
    curves: Mapping[str, float] = field(default_factory=dict)  # tracked at every step


class Reward(Variant, ABC):
    """A reward is its settings plus `score`. Name a subclass as `_target_` in a YAML file.

    A run calls `prepare_for`, then `fit` if the reward has a `ranking_plan`, and then `freeze`.
    Each returns the reward to go on with, which may be of another class. Only the last must score.
    """

    checked_returns: ClassVar = {
        **dict.fromkeys(("prepare_for", "freeze"), (Settings, "a reward, such as `self`")),
        "score": (Scores, "`Scores(table)`"),
    }
    least_candidates: ClassVar = 1  # of a group that it can score

    @abstractmethod
    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        """Give each candidate of each group a reward.

        Args:
            groups: The prompts, each with its candidates.
            engines: `engines.get(None)` is the policy with its current weights, and
                `engines.get(settings)` any other model.
        """

    def read_labels(self, run: Context) -> pd.DataFrame | None:
        """The user's own ranked responses, if it is given any. They become the study's `labels`."""
        return None

    def prepare_for(self, run: Context, study: Study) -> "Reward":
        """Read files and check settings before any model loads. An override must call this too."""
        fit = type(self).fit
        if fit is not Reward.fit and "rankings" in signature(fit).parameters:
            raise UserError(f"{fit.__qualname__} is called only in a subclass of FittedReward.")
        return self

    def check_models(self, run: Context, study: Study) -> None:
        """Refuse a model that cannot be had, or cannot read the prompts. No weights are loaded."""
        run.check_models(study.model, self)
        for prompts in study.prompts.values():
            study.check_window(run, opened(prompts))

    def check_instruments(self, run: Context, study: Study) -> None:
        """Try what it grades with, through stages, before anything is written or trained."""

    def check_fit(self, run: Context) -> None:
        """Once it is fitted, raise UserError inside `run.show` if it must not be trained on."""

    @property
    def ranking_plan(self) -> "RankingPlan | None":
        """Once it is prepared: how the pools are ranked that it learns from, if there are any."""
        return None

    def fit(
        self, run: Context, study: Study, pools: Sequence[Output], rankings: Output
    ) -> "Reward":
        """Learn from ranked pools, through stages.

        Args:
            run: It runs the stages.
            study: The policy and its prompts.
            pools: A table of `Pools` for each setting of the plan. A stage gets them as one.
            rankings: The `rank` of each `key` in its `pool`, where 1 is the best.
        """
        return self

    def freeze(self, run: Context, study: Study) -> "Reward":
        """Run any other stages that it needs before it can score, such as those of steering."""
        return self

    def score_pools(self, run: Context, study: Study) -> tuple[Input, Output]:
        """The pools of the training prompts, and their `PoolScores`."""
        run.save(pools=(pools := [*study.write_pools(run).values()]))
        scored = run.keep(score_pools, study.model, pools, self, title="Score the pools")
        return pools, scored["scores"]

    def require_advantages(self) -> None:
        """Raise UserError unless it can say by how much one new sample is better than another."""

    def check(self, curves: pd.DataFrame) -> None:
        """Given the curves so far, a row per step, raise UserError if the run should stop."""

    def estimate_cost(self, policy: ModelSettings, groups: Sizes) -> Cost:
        """What `score` may ask of models for groups of these sizes. By default it is unknown."""
        return unknown()

    @property
    def pairwise_judge(self) -> "Judge | None":
        """The judge behind it, if it has one that a run can check against people's verdicts."""
        return None

    @property
    def own_prompts(self) -> pd.Series | None:
        """The user's turns, if it brings its own pools. Evaluation leaves them out."""
        return None

    @property
    def saved_as(self) -> str | None:
        """Its kind in a reward folder, if it can be saved as one."""
        return None

    @property
    def asks_policy(self) -> bool:
        """Whether `score` may ask the policy, which its reward folder must then name."""
        return True

    def self_contained(self) -> "Reward":
        """Inside a stage: the same reward, with any stored results read into its fields."""
        return self

    @property
    def figure_label(self) -> str:
        """What a sweep's figures call it."""
        return type(self).__name__


def checked_rewards(rewards: pd.DataFrame, groups: Sequence[Group], reward: Reward) -> pd.DataFrame:
    """The reward's rows in the order of the candidates, whatever order it gave them in."""
    name = type(reward).__name__
    table = Rewards.checked(rewards, f"{name}.score")
    table = table.sort_values(["group", "candidate"], ignore_index=True)
    slots = [(g, k) for g, group in enumerate(groups) for k in range(len(group.candidates))]
    if list(zip(table.group, table.candidate, strict=True)) != slots:
        raise UserError(f"{name}.score must return one row for each candidate of each group.")
    return table


class PoolScores(Rewards):
    """The rewards of stored candidates."""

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


def _cost(policy: ModelSettings, pools: Input, reward: Reward) -> Cost:
    return reward.estimate_cost(policy, sizes(pools))


@stage(version=2, cost=_cost, scores=PoolScores)
def score_pools(policy: ModelSettings, pools: pd.DataFrame, reward: Reward, work: Work) -> Tables:
    """Score stored pools as a reward scores fresh groups."""
    return {"scores": rewards_of_pools(Engines(policy), pools, reward, work)}


def rewards_of_pools(
    engines: Engines, pools: pd.DataFrame, reward: Reward, work: Work
) -> pd.DataFrame:
    """A table of `PoolScores`, from engines that may be open already."""

    def scored(groups: Sequence[Group]) -> pd.DataFrame:
        return checked_rewards(reward.score(groups, engines).rewards, groups, reward)

    places = numbered(pools)[["group", "candidate", "key"]]
    return places.merge(over_pools(pools, scored, SLICE, work), on="key")
