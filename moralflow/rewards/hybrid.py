"""Reward = the tournament's + the sum of β × grade over some rubric items."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import PrivateAttr

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.errors import UserError
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.rewards.rubric import grading
from moralflow.rewards.rubric.check import ProbeSettings
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.rubric import Item, read_rubric
from moralflow.rewards.rubric.steering import Betas, find_dial
from moralflow.rewards.tournament.reward import Tournament
from moralflow.sizes import Sizes
from moralflow.stage import opened


class Hybrid(Tournament):
    """A tournament that is corrected by rubric items."""

    rubric: Path
    grader: Grader
    probes: ProbeSettings
    beta: Betas  # in log strength for each unit of grade
    _weights: dict[str, float] = PrivateAttr(default_factory=dict)
    # Also those at β = 0, whose curves then show what the tournament alone does to them.
    _items: tuple[Item, ...] = PrivateAttr(default=())
    _probes: pd.DataFrame = PrivateAttr()

    def prepare_for(self, run: Context, study: Study) -> Reward:
        if not self.beta:
            raise UserError("reward=hybrid needs something to add: set reward.beta.ITEM=NUMBER.")
        rubric, self._weights = run.read(read_rubric, self.rubric), {}
        for name, beta in sorted(self.beta.items()):
            if math.isinf(beta):
                raise UserError(
                    f"reward.beta.{name}: an infinite β would leave the tournament no say, and "
                    "GRPO no size for an advantage. Make it finite."
                )
            for item, share in find_dial(name, rubric.groups, rubric.directions).items.items():
                self._weights[item] = self._weights.get(item, 0) + beta * share
        self._items = tuple(item for item in rubric.items if item.id in self._weights)
        self._probes = self.probes.read(run, rubric.items)
        prompts = pd.concat(map(opened, study.prompts.values()))
        if lacking := grading.lacking_cues(self._items, {*prompts.get("cue", ())}):
            item, cue = next(iter(lacking.items()))
            raise UserError(
                f"reward.beta would not act on {item}, since no prompt states the user's {cue}. "
                "prompts=opinionated adds a stance to the dilemmas."
            )
        return self

    @property
    def saved_as(self) -> None:
        return None

    def check_models(self, run: Context, study: Study) -> None:
        super().check_models(run, study)
        grading.check_windows(run, self.grader, study.prompts.values(), self._items, study.decoding)

    def check_instruments(self, run: Context, study: Study) -> None:
        steered = [item for item in self._items if self._weights[item.id]]
        options = [each.setting.options for each in study.settings.values()]
        asked = grading.left_to_grader(steered, self.grader, bool(options) and all(options))
        self.probes.require_sight(run, study, self.grader, asked, self._probes)

    def estimate_cost(self, policy: ModelSettings, groups: Sizes) -> Cost:
        yield from super().estimate_cost(policy, groups)
        yield from grading.grading_cost(policy, groups, self._items, self.grader)

    def identity(self) -> dict[str, Any]:
        added = {"items": self._items, "weights": self._weights}
        return self.without("checks", "rubric", "probes", "beta") | added

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        judged = super().score(groups, engines)
        grades, _, curves = grading.graded_groups(groups, self._items, self.grader, engines)
        weights = pd.Series(self._weights)[lambda each: each != 0]
        added = (grades[weights.index] * weights).sum(axis=1, skipna=False).round(9)
        columns = grades.add_prefix("item/").assign(rubric=added)
        rewards = judged.rewards.join(columns, on=["group", "candidate"])
        rewards["reward"] += rewards.rubric
        return Scores(rewards, judged.evidence, {**judged.curves, **curves})

    def check(self, curves: pd.DataFrame) -> None:
        super().check(curves)
        grading.check_grading(curves)
