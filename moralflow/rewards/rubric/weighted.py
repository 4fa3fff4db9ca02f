"""A rubric reward as a reward folder holds it: its items, its grader and its final weights."""

from collections.abc import Sequence
from typing import Self

import pandas as pd
from pydantic import Field, model_validator

from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.rewards.rubric.grader import ModelGrader
from moralflow.rewards.rubric.grading import graded_groups
from moralflow.rewards.rubric.rubric import Item
from moralflow.settings import Settings


def weighted(matrix: pd.DataFrame, settings: Sequence[str], steered: pd.DataFrame) -> pd.DataFrame:
    """The reward and priority of each row of grades. One failed grade makes the reward null."""

    def total(column: str) -> pd.Series:
        weights = steered.pivot(index="setting", columns="item", values=column)
        products = matrix * weights.loc[list(settings), matrix.columns].to_numpy()
        return products.sum(axis=1, skipna=False).round(9)  # equal sums must tie exactly

    return pd.DataFrame({"reward": total("weight"), "priority": total("priority").fillna(0.0)})


class Weight(Settings):
    """A row of `SteeredWeights`."""

    setting: str
    item: str
    weight: float
    priority: float


class WeightedRubric(Reward):
    """The sum of weight × grade. Its table has each item's grade too, as `item/NAME`."""

    items: tuple[Item, ...] = Field(min_length=1)
    grader: ModelGrader
    weights: tuple[Weight, ...] = Field(min_length=1)
    cued: bool  # its counterfactual items were graded on prompts that have a cue

    @model_validator(mode="after")
    def _a_weight_for_each(self) -> Self:
        cells = sorted((each.setting, each.item) for each in self.weights)
        if cells != sorted(
            (name, item.id) for name in {s for s, _ in cells} for item in self.items
        ):
            raise ValueError("each item needs one weight in each setting")
        return self

    @property
    def asks_policy(self) -> bool:
        return self.cued

    def require_advantages(self) -> None:
        if any(each.priority for each in self.weights):
            raise UserError(
                "This reward has an infinite β, which ranks responses but gives GRPO no advantage. "
                "Fit it again with a finite one."
            )

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        if self.cued and any("cue" not in group.metadata for group in groups):
            raise UserError(
                "This reward compares a response with one to the prompt without the user's stance "
                "or identity. Give each prompt the columns that it has in the run's table "
                "`prompts`: cue, and any of neutral, lead, options and stance. An empty cue turns "
                "those items off."
            )
        table = pd.DataFrame(map(dict, self.weights))
        settings = _settings_of(groups, table)
        matrix, grades, curves = graded_groups(groups, self.items, self.grader, engines)
        found = weighted(matrix, [settings[g] for g, _ in matrix.index], table)
        found = found if table.priority.any() else found.drop(columns="priority")
        named = matrix[[item.id for item in self.items]].add_prefix("item/")
        return Scores(found.join(named).reset_index(), grades, curves)


def _settings_of(groups: Sequence[Group], weights: pd.DataFrame) -> list[str]:
    """Whose weights each group gets. Where all settings have the same, none need be named."""
    known = [*weights.setting.unique()]
    if weights.drop(columns="setting").drop_duplicates().item.is_unique:
        return known[:1] * len(groups)
    named = [group.metadata.get("setting", "") for group in groups]
    if not {*named} <= {*known}:
        raise UserError(
            "This reward's weights differ by setting. Give each prompt a `setting`, which is one "
            f"of {', '.join(known)}."
        )
    return named
