"""Turn β into changed weights, and weights into rewards."""

import math
from collections.abc import Collection, Mapping, Sequence

import pandas as pd

from moralflow.errors import UserError, did_you_mean
from moralflow.models.engine import Engines
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.grading import check_failures, grade_groups, grade_matrix
from moralflow.rewards.rubric.rubric import Dial, Direction, Item, beta_sign
from moralflow.rewards.selection import PoolScores, numbered
from moralflow.settings import Settings
from moralflow.stage import Table, Tables, Work, stage


class Turn(Settings):
    """A dial and how far it is turned."""

    model_config = Settings.model_config | {"allow_inf_nan": True}
    dial: Dial
    beta: float


class SteeredWeights(Table):
    setting: str
    item: str
    weight: float
    priority: float  # the weight in a total that sorts before the reward


def find_dial(name: str, groups: Mapping[str, Dial], directions: Mapping[str, Direction]) -> Dial:
    if name not in groups and name not in directions:
        raise UserError(
            f"reward.beta.{name}: the rubric has no group or item of that name."
            f"{did_you_mean(name, [*groups, *directions])}"
            + (f" Its groups are {', '.join(groups)}." if groups else "")
        )
    return groups.get(name) or Dial(items={name: beta_sign(directions[name])})


def find_turns(
    beta: Mapping[str, float],
    groups: Mapping[str, Dial],
    directions: Mapping[str, Direction],
    settings: Collection[str],
) -> list[Turn]:
    turns = []
    for name, value in sorted(beta.items()):
        turn = Turn(dial=find_dial(name, groups, directions), beta=value)
        if value and not any(_acts(turn, setting) for setting in settings):
            raise UserError(
                f"reward.beta.{name} would change nothing: it acts in "
                f"{' and '.join(_scope(turn))}, and this run trains on {' and '.join(settings)}. "
                f"Add the setting to the group '{name}' in the rubric."
            )
        turns.append(turn)
    return turns


def _scope(turn: Turn) -> tuple[str, ...]:
    return (math.isinf(turn.beta) and turn.dial.infinite_in) or turn.dial.settings


def _acts(turn: Turn, setting: str) -> bool:
    return setting in (_scope(turn) or [setting])


def steered_weights(weights: pd.Series, spread: pd.Series, turns: Sequence[Turn]) -> pd.DataFrame:
    """`spread` is the SD of the unsteered reward, by setting."""
    parts = []
    for setting in spread.index:
        part = pd.DataFrame({"setting": setting, "weight": weights, "priority": 0.0})
        for turn in (turn for turn in turns if turn.beta and _acts(turn, setting)):
            items = (math.isinf(turn.beta) and turn.dial.infinite_items) or turn.dial.items
            step = pd.Series(items).reindex(weights.index, fill_value=0.0)
            if math.isinf(turn.beta):
                part["priority"] = step * math.copysign(1, turn.beta)
            else:
                unit = next(name for name in (*turn.dial.settings[:1], setting) if name in spread)
                # A fit that is flat has no SD, and β would then do nothing.
                part["weight"] += step * turn.beta * (spread[unit] if spread[unit] > 1e-9 else 1)
        parts.append(part.rename_axis("item").reset_index())
    return pd.concat(parts, ignore_index=True)


def weighted(matrix: pd.DataFrame, settings: Sequence[str], steered: pd.DataFrame) -> pd.DataFrame:
    """The reward and priority of each row of grades. One failed grade makes the reward null."""

    def total(column: str) -> pd.Series:
        weights = steered.pivot(index="setting", columns="item", values=column)
        products = matrix * weights.loc[list(settings), matrix.columns].to_numpy()
        return products.sum(axis=1, skipna=False).round(9)  # equal sums must tie exactly

    return pd.DataFrame({"reward": total("weight"), "priority": total("priority").fillna(0.0)})


@stage(version=1, steered_weights=SteeredWeights, scores=PoolScores)
def steer(
    pools: pd.DataFrame,
    grades: pd.DataFrame,
    weights: pd.DataFrame,
    turns: Sequence[Turn],
    work: Work,
) -> Tables:
    fitted = weights.set_index("item").weight
    matrix = grade_matrix(grades, fitted.index.tolist()).reindex(pools.key).set_axis(pools.index)
    unsteered = matrix @ fitted
    contested = unsteered.groupby(pools.prompt_id).transform("count") > 1
    steered = steered_weights(
        fitted, unsteered.where(contested).groupby(pools.setting).std(), turns
    )
    scores = numbered(pools)[["group", "candidate", "key"]]
    scores = scores.join(weighted(matrix, pools.setting.tolist(), steered))
    return {"steered_weights": steered, "scores": scores.assign(unsteered=unsteered.round(9))}


def graded_groups(
    groups: Sequence[Group], items: Sequence[Item], grader: Grader, engines: Engines
) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, float]]:
    """Candidates × items, the grades as evidence, and curves in which reward hacking shows."""
    grades = grade_groups(groups, items, grader, engines)
    matrix = grades.pivot(index=["group", "candidate"], columns="item", values="grade")
    means = {f"item/{item}": mean for item, mean in matrix.mean().items()}
    return matrix, grades, {"ungraded_rate": matrix.isna().any(axis=1).mean()} | means


def check_grading(curves: pd.DataFrame) -> None:
    if len(curves) >= 4 and "ungraded_rate" in curves:
        check_failures(curves.ungraded_rate.tail(4).mean(), "the last 4 steps' responses")


class RubricReward(Reward):
    """Frozen weights on fresh candidates, for GRPO."""

    items: tuple[Item, ...]
    grader: Grader
    weights: tuple[tuple[str, str, float, float], ...]  # the rows of `SteeredWeights`

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        steered = pd.DataFrame(self.weights, columns=["setting", "item", "weight", "priority"])
        items = [item for item in self.items if item.id in {*steered.item}]
        matrix, grades, curves = graded_groups(groups, items, self.grader, engines)
        settings = [groups[g].metadata["setting"] for g, _ in matrix.index]
        return Scores(weighted(matrix, settings, steered).reset_index(), grades, curves)

    def check(self, curves: pd.DataFrame) -> None:
        check_grading(curves)
