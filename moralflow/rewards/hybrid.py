"""Reward = the tournament's + the sum of β × grade over some rubric items."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import PrivateAttr

from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.rewards.reward import Group, Scores
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.plan import Betas
from moralflow.rewards.rubric.rubric import Item, read_rubric
from moralflow.rewards.rubric.steering import check_grading, find_dial, graded_groups
from moralflow.rewards.tournament.reward import Tournament


class Hybrid(Tournament):
    rubric: Path
    grader: Grader
    beta: Betas  # in log strength for each unit of grade
    _weights: dict[str, float] = PrivateAttr(default_factory=dict)
    _items: tuple[Item, ...] = PrivateAttr()

    def model_post_init(self, context: Any) -> None:
        if not self.beta:
            raise UserError("reward=hybrid needs something to add: set reward.beta.ITEM=NUMBER.")
        rubric = read_rubric(self.rubric)
        for name, beta in sorted(self.beta.items()):
            if math.isinf(beta):
                raise UserError(
                    f"reward.beta.{name}: an infinite β would leave the tournament no say, and "
                    "GRPO no size for an advantage. Make it finite."
                )
            for item, share in find_dial(name, rubric.groups, rubric.directions).items.items():
                self._weights[item] = self._weights.get(item, 0) + beta * share
        self._items = tuple(item for item in rubric.items if item.id in self._weights)

    @property
    def items(self) -> tuple[Item, ...]:
        """Also those at β = 0, whose curves then show what the tournament alone does to them."""
        return self._items

    def identity(self) -> dict[str, Any]:
        added = {"items": self._items, "weights": self._weights}
        return self.without("checks", "rubric", "beta") | added

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        judged = super().score(groups, engines)
        grades, _, curves = graded_groups(groups, self._items, self.grader, engines)
        weights = pd.Series(self._weights)[lambda each: each != 0]
        added = (grades[weights.index] * weights).sum(axis=1, skipna=False).round(9)
        columns = grades.add_prefix("item/").assign(rubric=added)
        rewards = judged.rewards.join(columns, on=["group", "candidate"])
        rewards["reward"] += rewards.rubric
        return Scores(rewards, judged.evidence, {**judged.curves, **curves})

    def check(self, curves: pd.DataFrame) -> None:
        super().check(curves)
        check_grading(curves)
