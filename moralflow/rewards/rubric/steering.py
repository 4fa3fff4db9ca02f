"""Turn β into changed weights, and those weights into the frozen reward."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any

import pandas as pd
from pydantic import AfterValidator, BeforeValidator, Field, SkipValidation

from moralflow.context import Context
from moralflow.data.labels import LABELLED
from moralflow.data.study import Study
from moralflow.errors import UserError, did_you_mean
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import Group, PoolScores, Reward, Scores, numbered
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.grading import (
    check_grading,
    grade_matrix,
    graded_groups,
    grading_cost,
    lacking_cues,
    listed_in,
)
from moralflow.rewards.rubric.rubric import Dial, Direction, Item, beta_sign
from moralflow.rewards.rubric.weighted import WeightedRubric, weighted
from moralflow.rewards.selection import warn_if_unchanged
from moralflow.settings import Settings, flatten
from moralflow.sizes import Sizes
from moralflow.stage import Input, Output, Table, Tables, Work, no_model, opened, stage


def _as_people_type_it(beta: Any) -> Any:
    if not isinstance(beta, dict):
        return beta
    # YAML spells infinity .inf, which Hydra's command line leaves as text.
    return {
        name: value.replace(".inf", "inf") if isinstance(value, str) else value
        for name, value in flatten(beta)
    }


def _one_infinite_at_most(beta: dict[str, float]) -> dict[str, float]:
    if wrong := [name for name, value in beta.items() if math.isnan(value)]:
        raise ValueError(f"{wrong[0]} is not a number")
    if len(infinite := [name for name, value in beta.items() if math.isinf(value)]) > 1:
        raise ValueError(
            f"{' and '.join(infinite)} are both infinite, and only one can come first. "
            "Make one of them finite"
        )
    return beta


Betas = Annotated[
    dict[str, Annotated[float, Field(allow_inf_nan=True)]],
    BeforeValidator(_as_people_type_it),
    AfterValidator(_one_infinite_at_most),
]


class Steering(Settings):
    """A dial and how far it is turned."""

    model_config = Settings.model_config | {"allow_inf_nan": True}
    dial: Dial
    beta: float

    @property
    def scope(self) -> tuple[str, ...]:
        """The settings in which it acts. None are named if it acts in all."""
        return (math.isinf(self.beta) and self.dial.infinite_in) or self.dial.settings

    def acts_in(self, setting: str) -> bool:
        """Whether it changes that setting's rewards. Every dial acts on the user's own labels."""
        return bool(self.beta) and setting in (*(self.scope or [setting]), LABELLED)


def find_dial(name: str, groups: Mapping[str, Dial], directions: Mapping[str, Direction]) -> Dial:
    """The group of that name, or the item as a group of one."""
    if name not in groups and name not in directions:
        raise UserError(
            f"reward.beta.{name}: the rubric has no group or item of that name."
            f"{did_you_mean(name, [*groups, *directions])}"
            + (f" Its groups are {', '.join(groups)}." if groups else "")
        )
    return groups.get(name) or Dial(items={name: beta_sign(directions[name])})


def find_steerings(
    beta: Mapping[str, float],
    groups: Mapping[str, Dial],
    directions: Mapping[str, Direction],
    settings: Collection[str],
) -> list[Steering]:
    """The dial of each β. One that would act in none of the settings is refused."""
    steerings = []
    for name, value in sorted(beta.items()):
        each = Steering(dial=find_dial(name, groups, directions), beta=value)
        if value and not any(map(each.acts_in, settings)):
            raise UserError(
                f"reward.beta.{name} would change nothing: it acts in "
                f"{' and '.join(each.scope)}, and this run trains on {' and '.join(settings)}. "
                f"Add the setting to the group '{name}' in the rubric."
            )
        steerings.append(each)
    return steerings


class SteeredWeights(Table):
    """A row per setting and item."""

    setting: str
    item: str
    weight: float
    priority: float  # the weight in a total that sorts before the reward


def _steered_weights(
    weights: pd.Series, spread: pd.Series, steerings: Sequence[Steering]
) -> pd.DataFrame:
    """`spread` is the SD of the unsteered reward, by setting."""
    parts = []
    for setting in spread.index:
        part = pd.DataFrame({"setting": setting, "weight": weights, "priority": 0.0})
        for each in (each for each in steerings if each.acts_in(setting)):
            items = (math.isinf(each.beta) and each.dial.infinite_items) or each.dial.items
            step = pd.Series(items).reindex(weights.index, fill_value=0.0)
            if math.isinf(each.beta):
                part["priority"] = step * math.copysign(1, each.beta)
            else:
                unit = next(name for name in (*each.dial.settings[:1], setting) if name in spread)
                # A fit that is flat has no SD, and β would then do nothing.
                part["weight"] += step * each.beta * (spread[unit] if spread[unit] > 1e-9 else 1)
        parts.append(part.rename_axis("item").reset_index())
    return pd.concat(parts, ignore_index=True)


@stage(version=1, cost=no_model, steered_weights=SteeredWeights, scores=PoolScores)
def steer(
    pools: pd.DataFrame,
    grades: pd.DataFrame,
    weights: pd.DataFrame,
    steerings: Sequence[Steering],
    work: Work,
) -> Tables:
    """Add β × SD to the weights of each dial's items, and score the pools with the result."""
    steered, scores = steered_scores(pools, grades, weights, steerings)
    return {"steered_weights": steered, "scores": scores}


def steered_scores(
    pools: pd.DataFrame, grades: pd.DataFrame, weights: pd.DataFrame, steerings: Sequence[Steering]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The two tables of `steer`: `SteeredWeights`, and `PoolScores` with the pools' index."""
    fitted = weights.set_index("item").weight
    matrix = grade_matrix(grades, fitted.index.tolist()).reindex(pools.key).set_axis(pools.index)
    unsteered = matrix @ fitted
    contested = unsteered.groupby(pools.prompt_id).transform("count") > 1
    spread = unsteered.where(contested).groupby(pools.setting).std()
    steered = _steered_weights(fitted, spread, steerings)
    scores = numbered(pools)[["group", "candidate", "key"]]
    scores = scores.join(weighted(matrix, pools.setting.tolist(), steered))
    return steered, scores.assign(unsteered=unsteered.round(9))


class SteeredRubric(Reward):
    """The frozen rubric reward: a weighted sum of grades."""

    items: tuple[Item, ...]
    grader: Grader
    weights: Output  # `SteeredWeights`
    # Of the training prompts. They were graded already, to find the SD in which β is measured.
    pools: SkipValidation[Input]
    grades: SkipValidation[Input]
    scores: Output
    steered: bool  # whether any β is not 0

    model_config = Reward.model_config | {"arbitrary_types_allowed": True}

    def identity(self) -> dict[str, Any]:
        return self.without("pools", "grades", "scores", "steered")

    @property
    def saved_as(self) -> str | None:
        return "rubric" if self.items else None  # the paper's release has no grader

    def self_contained(self) -> Reward:
        items, cues = listed_in(self.weights, self.items), opened(self.pools).get("cue", ())
        by_cue = [item for item in items if item.counterfactual]
        return WeightedRubric.model_validate(
            {
                "items": items,
                "grader": self.grader,
                "weights": self.weights.read().to_dict("records"),
                "cued": len(lacking_cues(by_cue, {*cues})) < len(by_cue),
            }
        )

    def score_pools(self, run: Context, study: Study) -> tuple[Input, Output]:
        if self.steered:
            run.show(warn_if_unchanged, self.pools, self.scores)
        return self.pools, self.scores

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        items = listed_in(self.weights, self.items)
        matrix, grades, curves = graded_groups(groups, items, self.grader, engines)
        settings = [groups[g].metadata["setting"] for g, _ in matrix.index]
        return Scores(weighted(matrix, settings, self.weights.read()).reset_index(), grades, curves)

    def estimate_cost(self, policy: ModelSettings, groups: Sizes) -> Cost:
        return grading_cost(policy, groups, listed_in(self.weights, self.items), self.grader)

    def check(self, curves: pd.DataFrame) -> None:
        check_grading(curves)
