"""The interface between every reward and every algorithm."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np
import pandas as pd
from pandera.pandas import Field, check

from moralflow.errors import UserError
from moralflow.models.engine import Engines, Tokens
from moralflow.models.messages import Messages, messages_of
from moralflow.settings import Settings
from moralflow.stage import Table


@dataclass(frozen=True)
class Candidate:
    text: str  # the visible answer, never the thought
    length: int  # the tokens that the algorithm would reinforce
    tokens: Tokens | None = None  # when we sampled it


@dataclass(frozen=True)
class Group:
    prompt: str
    candidates: Sequence[Candidate]
    metadata: Mapping[str, Any] = field(default_factory=dict)  # the prompt's whole row
    seed: int = 0  # for a reward that samples

    @property
    def messages(self) -> Messages:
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
    rewards: pd.DataFrame
    evidence: pd.DataFrame = field(default_factory=lambda: pd.DataFrame({"group": []}))
    curves: Mapping[str, float] = field(default_factory=dict)  # tracked at every step


class Reward(Settings, ABC):
    """A reward is its settings plus `score`. Name a subclass as `_target_` in a YAML file."""

    @abstractmethod
    def score(self, groups: Sequence[Group], engines: Engines) -> Scores: ...

    def check(self, curves: pd.DataFrame) -> None:
        """Given the curves so far, a row per step, raise UserError if the run should stop."""


def checked_rewards(rewards: pd.DataFrame, groups: Sequence[Group], reward: Reward) -> pd.DataFrame:
    """The reward's rows in the order of the candidates, whatever order it gave them in."""
    name = type(reward).__name__
    table = Rewards.checked(rewards, f"{name}.score")
    table = table.sort_values(["group", "candidate"], ignore_index=True)
    slots = [(g, k) for g, group in enumerate(groups) for k in range(len(group.candidates))]
    if list(zip(table.group, table.candidate, strict=True)) != slots:
        raise UserError(f"{name}.score must return one row for each candidate of each group.")
    return table
