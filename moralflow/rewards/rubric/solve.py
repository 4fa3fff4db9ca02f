"""Find the β that brings a steered behaviour to a wanted level, from stored grades.

A pool's best candidate changes only where two candidates' rewards cross, so the whole curve is
found exactly from those crossings.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Self

import numpy as np
import pandas as pd
from pydantic import NonNegativeFloat, model_validator

from moralflow.data.labels import LABELLED
from moralflow.display.terminal import number, say, show_table
from moralflow.errors import UserError, warn
from moralflow.rewards.rubric.grading import grade_matrix
from moralflow.rewards.rubric.rubric import Dial
from moralflow.rewards.rubric.steering import Steering, steered_scores
from moralflow.settings import Settings
from moralflow.stage import Table, Tables, Work, new_figure, no_model, save_figure, stage

TINY = 1e-7  # rewards are rounded, so crossings that lie closer than this are one
SHOWN_ROWS = 9


class Goal(Settings):
    """The config's `solve`: a group or item, and the level that it should have."""

    item: str
    share: NonNegativeFloat | None  # of its level at β = 0
    level: float | None  # or the level itself

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.share is None) == (self.level is None):
            raise ValueError("give either solve.share, such as 0.5 to halve it, or solve.level")
        return self


class TradeOff(Table):
    """A row for each set of selections that some β gives, and a column `item/ID` for each item."""

    beta: float  # a short number that gives it
    level: float  # the selections' mean grade on the steered items
    other_reward: float  # what the other items add to their mean reward
    changed_rate: float  # of the selections, against β = 0
    wanted: float
    reaches: bool
    chosen: bool


@stage(version=1, cost=no_model, folders=("figures",), trade_off=TradeOff)
def solve(
    pools: pd.DataFrame,
    grades: pd.DataFrame,
    weights: pd.DataFrame,
    others: Sequence[Steering],
    dial: Dial,
    goal: Goal,
    work: Work,
) -> Tables:
    """Trace the dial, and choose the β that reaches the goal at least cost, or comes nearest."""
    lines, grade = _lines(pools, grades, weights, others, dial)
    curve = _curve(lines, grade, dial, weights.set_index("item").weight)
    start = curve.level[curve.beta == 0].item()
    if goal.level is None and start <= 0:
        raise UserError(
            f"At β = 0, {goal.item} is {start:.3g}, and a share of that means nothing. Give "
            "solve.level in place of solve.share."
        )
    wanted = start * (goal.share or 0) if goal.level is None else goal.level
    way = np.sign(wanted - start)
    short = (way * (wanted - curve.level)).clip(lower=0).round(9) if way else curve.beta.abs()
    order = curve.assign(short=short, cost=-curve.other_reward.round(9), size=curve.beta.abs())
    best = order.sort_values(["short", "cost", "size"]).index[0]
    curve = curve.assign(wanted=wanted, reaches=short == 0, chosen=curve.index == best)
    _draw(curve, goal.item, work)
    return {"trade_off": curve}


def _lines(
    pools: pd.DataFrame,
    grades: pd.DataFrame,
    weights: pd.DataFrame,
    others: Sequence[Steering],
    dial: Dial,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """For each candidate that could win, reward = `reward` + β × `slope`, and its grades."""
    at_zero, at_one = (
        steered_scores(pools, grades, weights, [*others, Steering(dial=dial, beta=beta)])[1]
        for beta in (0, 1)
    )
    # An infinite β says where the behaviour lies: lean also acts on harm pools, which have none.
    measured = pools.setting.isin([*(dial.infinite_in or dial.settings or pools.setting), LABELLED])
    lines = at_zero.assign(slope=(at_one.reward - at_zero.reward).round(9), measured=measured)
    lines = lines.dropna(subset="reward")
    by_pool = lines.groupby("group")
    can_win = lines.priority == by_pool.priority.transform("max")
    lines = lines[can_win & (by_pool.reward.transform("count") > 1)].reset_index(drop=True)
    if not lines.measured.any():
        raise UserError("No pool in which this dial acts has two candidates with a reward.")
    return lines, grade_matrix(grades, [*weights.item]).loc[lines.key].reset_index(drop=True)


def _winner(lines: pd.DataFrame, beta: float) -> pd.Index:
    """The rows that are selected at this β. Of equal rewards, the later wins."""
    rewards = (lines.reward + beta * lines.slope)[::-1]
    return pd.Index(rewards.groupby(lines.group).idxmax())


def _changes(pool: pd.DataFrame) -> Iterator[tuple[float, int, int]]:
    """As β rises: each β at which the pool's winner changes, the old winner and the new one."""
    reward, slope, rows = pool.reward.to_numpy(), pool.slope.to_numpy(), np.arange(len(pool))
    now = np.lexsort((rows, reward, -slope))[-1]
    yield -math.inf, -1, pool.index[now]
    while len(steeper := rows[slope > slope[now]]):
        crossings = (reward[now] - reward[steeper]) / (slope[steeper] - slope[now])
        first = np.lexsort((-steeper, -slope[steeper], crossings))[0]
        yield crossings[first], pool.index[now], pool.index[steeper[first]]
        now = steeper[first]


def _curve(lines: pd.DataFrame, grade: pd.DataFrame, dial: Dial, fitted: pd.Series) -> pd.DataFrame:
    shares = pd.Series(dial.items)
    shares *= -1 if (shares < 0).all() else 1  # the level of a penalised behaviour is positive
    pools, measured = lines.group.nunique(), lines.group[lines.measured].nunique()
    rest, unsteered = fitted.drop(shares.index), _winner(lines, 0)
    # What each candidate adds to the means, if it is selected.
    adds = pd.DataFrame(
        {
            "level": grade[shares.index] @ shares * lines.measured / measured,
            "other_reward": grade[rest.index] @ rest / pools,
            "changed_rate": ~lines.index.isin(unsteered) / pools,
        }
    ).join(grade.add_prefix("item/") / pools)
    changes = [each for _, pool in lines.groupby("group") for each in _changes(pool)]
    events = pd.DataFrame(changes, columns=["beta", "old", "new"]).sort_values("beta")
    steps = adds.loc[events.new].to_numpy() - adds.reindex(events.old, fill_value=0).to_numpy()
    curve = pd.DataFrame(steps.cumsum(axis=0), columns=adds.columns).round(9)
    starts, ends = events.beta.to_numpy(), np.append(events.beta.to_numpy()[1:], math.inf)
    wide = ends > starts + TINY * np.maximum(1, np.abs(np.nan_to_num(starts, neginf=0)))
    curve = curve[wide].assign(beta=[*map(_short, starts[wide], ends[wide])])
    # β = 0 may be a crossing itself, with selections of its own.
    at_zero = adds.loc[unsteered].sum().round(9).to_frame().T.assign(beta=0.0)
    whole = pd.concat([curve[curve.beta != 0], at_zero]).sort_values("beta", ignore_index=True)
    return whole[["beta", *adds.columns]]


def _short(low: float, high: float) -> float:
    """A number with few digits that lies well inside the interval, and is 0 if that does."""
    if low < -TINY and high > TINY:
        return 0.0
    if math.isinf(low):
        low = 2 * high - 1
    if math.isinf(high):
        high = 2 * low + 1
    middle = (low + high) / 2
    rounded = (float(f"{middle:.{digits}g}") for digits in range(1, 18))
    return next(each for each in rounded if abs(each - middle) <= 0.45 * (high - low))


def _draw(curve: pd.DataFrame, name: str, work: Work) -> None:
    figure = new_figure(9, 3.6)
    along, against = figure.subplots(1, 2, sharey=True)
    chosen, start = curve[curve.chosen], curve[curve.beta == 0]
    for axes, column in (along, "beta"), (against, "other_reward"):
        axes.axhline(curve.wanted.iloc[0], color="0.4", linestyle="--", label="wanted")
        axes.plot(curve[column], curve.level, ".-", markersize=3, linewidth=1)
        axes.plot(start[column], start.level, "ko", label="β = 0")
        label = f"β = {chosen.beta.item():g}"
        axes.plot(chosen[column], chosen.level, "*", color="tab:red", markersize=13, label=label)
    along.set_xscale("symlog")
    along.set(xlabel="β", ylabel=f"{name} in the selections")
    against.set_xlabel("Mean reward from the other items")
    against.legend(frameon=False)
    save_figure(figure, work.folder, "trade_off")


def show_solution(curve: pd.DataFrame, name: str) -> None:
    """Print the part of the curve that leads toward the goal, the β, and what it costs."""
    chosen, start = curve[curve.chosen].iloc[0], curve[curve.beta == 0].iloc[0]
    side = curve[curve.beta * chosen.beta >= 0]
    some = side.index[np.linspace(0, len(side) - 1, SHOWN_ROWS).round().astype(int)]
    rows = [
        (
            f"{row.beta:g}" + " *" * bool(row.chosen),
            f"{row.level:.3f}",
            number(row.other_reward - start.other_reward, "+"),
            f"{row.changed_rate:.0%}",
        )
        for row in curve[curve.index.isin(some) | curve.chosen].itertuples()
    ]
    show_table(["β", name, "other items' reward", "selections changed"], rows)
    moved = (chosen.filter(like="item/") - start.filter(like="item/")).sort_values(key=abs)[::-1]
    listed = [f"{str(key).removeprefix('item/')} {value:+.2f}" for key, value in moved[:5].items()]
    said = f"β = {chosen.beta:g} takes {name} from {start.level:.3f} to {chosen.level:.3f}"
    if chosen.reaches:
        say(f"{said}. The target was {chosen.wanted:.3f}.", "bold")
    else:
        warn(
            f"The target of {chosen.wanted:.3f} is out of reach: {said}, and no β goes further. "
            "The pools need candidates that differ more in it."
        )
    say(f"Mean grades that move most: {', '.join(listed)}.")
    say("These are grades of the training targets. The trained model will differ.", "dim")
