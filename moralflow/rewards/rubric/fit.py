"""The stages that choose the active items and fit their weights to rankings."""

from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np
import pandas as pd
import scipy
from pandera.pandas import Field

from moralflow.data.labels import Ranked
from moralflow.errors import UserError, warn
from moralflow.hashing import shuffled
from moralflow.rewards.replies import MAX_FAILURE_RATE
from moralflow.rewards.rubric.grading import grade_matrix
from moralflow.rewards.rubric.plackett_luce import NoFiniteFit, Ranking, fit_plackett_luce
from moralflow.rewards.rubric.rubric import SIGNS, Direction
from moralflow.rewards.rubric.ties import Floats, Ints
from moralflow.stage import Table, Tables, Work, no_model, stage

Signs = Literal["free", "constrained"]

FOLDS = 5
RESAMPLES = 200
FINITE = 1e-6  # the least ridge of a refit: part of the rankings may have no finite fit of its own


class Active(Table):
    """The items that are fitted."""

    item: str = Field(unique=True)


class Weights(Active):
    """Each item's log-odds for one unit of grade, with its 95% interval.

    The interval is from the standard error or, when signs are constrained, from 200 resamples of
    the rankings. `reward/held_out_accuracy` is the share of untied pairs that are ordered rightly
    in five-fold cross-validation, which holds out the rankings of one prompt together.
    `reward/length_accuracy` is that of "the longer response wins".
    """

    direction: str = Field(isin=list(SIGNS))
    weight: float
    standard_error: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    contradicts: bool  # its sign is against the item's direction


class HeldOut(Table):
    """A row per ranking, judged by weights that were fitted without it."""

    pool: str = Field(unique=True)
    pair_accuracy: float = Field(ge=0, le=1)


def bits(grades: pd.Series) -> float:
    """The entropy of the grades, in steps of a tenth from their median."""
    steps = ((grades - grades.median()) * 10).round() + 0.0  # no -0.0
    return float(scipy.stats.entropy(steps.value_counts(), base=2))


@stage(version=1, cost=no_model, active=Active)
def choose_active(grades: pd.DataFrame, steered: Sequence[str], least: float, work: Work) -> Tables:
    """The items whose grades vary by at least so many bits, and those that can be steered."""
    spread = grades.groupby("item", sort=False).grade.agg(bits)
    active = spread.index[(spread >= least) | spread.index.isin(steered)]
    if active.empty:
        raise UserError(
            f"No item's grades vary by {least} bits, so there is nothing to fit. Lower "
            "reward.min_entropy, or use a larger grader."
        )
    return {"active": pd.DataFrame({"item": active})}


@stage(version=2, cost=no_model, weights=Weights, held_out=HeldOut, left_out=Ranked)
def fit_weights(
    grades: pd.DataFrame,
    rankings: pd.DataFrame,
    active: pd.DataFrame,
    directions: Mapping[str, Direction],
    signs: Signs,
    ridge: float,
    work: Work,
) -> Tables:
    """Fit a Plackett-Luce weight for each active item, with its interval and held-out accuracy."""
    items = active.item.tolist()
    matrix = grade_matrix(_complete(grades, rankings, items), items)
    ranked = rankings[rankings.key.isin(matrix.index)].sort_values(["pool", "rank"])
    places: dict[str, dict[int, list[int]]] = {}
    positions = matrix.index.get_indexer(ranked.key).tolist()
    for pool, rank, row in zip(ranked.pool, ranked["rank"], positions, strict=True):
        places.setdefault(str(pool), {}).setdefault(rank, []).append(row)
    orders: dict[str, Ranking] = {
        pool: [rows if rows[1:] else rows[0] for rows in by_rank.values()]
        for pool, by_rank in places.items()
        if len(by_rank) > 1
    }
    if not orders:
        raise UserError(
            "No pool ranks one graded response above another, so nothing can be fitted."
        )

    x, wanted = matrix.to_numpy(), np.array([SIGNS[directions[item]] for item in items])
    kept = wanted if signs == "constrained" else None
    try:
        fit = fit_plackett_luce(x, [*orders.values()], kept, ridge)
    except NoFiniteFit as error:
        names = ", ".join(items[column] for column in error.columns[:10])
        raise UserError(
            f"The fit has no finite answer: weights on {names} can grow without contradicting any "
            f"of the {len(orders)} rankings. Set reward.ridge=0.01, or rank more pools."
        ) from None
    if kept is None:
        low, high = fit.weights + np.outer([-1.96, 1.96], fit.standard_errors)
    else:  # a weight near its bound is not normally distributed
        low, high = bootstrap(x, [*orders.values()], kept, ridge, work)
    weights = active.assign(
        direction=[directions[item] for item in items],
        weight=fit.weights,
        standard_error=fit.standard_errors,
        low=low,
        high=high,
        contradicts=fit.weights * wanted < -1e-6,
    )
    if len(left_out := rankings[~rankings.key.isin(matrix.index)]):
        warn(f"{len(left_out)} ranked responses lack a grade and were left out of the fit.")
    held_out = _held_out(x, orders, units_of(rankings), kept, ridge)
    return {"weights": weights, "held_out": held_out, "left_out": left_out}


def units_of(rankings: pd.DataFrame) -> dict[str, str]:
    """By pool, what is held out and resampled as a whole: its `unit`, or else the pool itself."""
    units = rankings.get("unit", rankings.pool)
    return dict(zip(rankings.pool.astype(str), units.astype(str), strict=True))


def _complete(grades: pd.DataFrame, rankings: pd.DataFrame, items: list[str]) -> pd.DataFrame:
    """The grades of the ranked responses that have them all. Too few of those stop the fit."""
    given = grades[grades.key.isin(rankings.key) & grades.item.isin(items) & grades.grade.notna()]
    whole = given[given.groupby("key").key.transform("size") == len(items)]
    ranked = rankings.key.nunique()
    if (lacking := ranked - whole.key.nunique()) > MAX_FAILURE_RATE * ranked:
        counts = ranked - given.item.value_counts().reindex(items, fill_value=0)
        worst = ", ".join(f"{item} ({n})" for item, n in counts[counts > 0].nlargest(3).items())
        raise UserError(
            f"{lacking} of the {ranked} ranked responses ({lacking / ranked:.0%}) lack a grade, "
            f"and the limit is {MAX_FAILURE_RATE:.0%}. Most are missing on {worst}. Fill in those "
            "grades, or leave out the item."
        )
    return whole


def bootstrap(
    x: Floats, orders: Sequence[Ranking], signs: Ints, ridge: float, work: Work
) -> Floats:
    """The 95% percentile interval of each weight, over resampled rankings."""
    draws, refits = np.random.default_rng(0), []
    for done in range(RESAMPLES):
        if done % 50 == 0:
            work.on_progress(done, RESAMPLES, "")
        again = [orders[n] for n in draws.integers(len(orders), size=len(orders))]
        refits.append(fit_plackett_luce(x, again, signs, max(ridge, FINITE)).weights)
    return np.quantile(refits, [0.025, 0.975], axis=0)


def _held_out(
    x: Floats,
    orders: Mapping[str, Ranking],
    units: Mapping[str, str],
    signs: Ints | None,
    ridge: float,
) -> pd.DataFrame:
    places = {unit: n for n, unit in enumerate(shuffled({units[pool] for pool in orders}, seed=0))}
    pools, rows = sorted(orders, key=lambda pool: places[units[pool]]), []
    folds = {pool: places[units[pool]] % FOLDS for pool in pools}
    for fold in range(min(FOLDS, len(places)) if len(places) > 1 else 0):
        rest = [orders[pool] for pool in pools if folds[pool] != fold]
        rewards = x @ fit_plackett_luce(x, rest, signs, max(ridge, FINITE)).weights
        for pool in (pool for pool in pools if folds[pool] == fold):
            tiers = [np.array(each, ndmin=1) for each in orders[pool]]
            own = rewards[np.concatenate(tiers)]
            place = np.repeat(range(len(tiers)), [*map(len, tiers)])
            leads = (own[:, None] - own)[place[:, None] < place]  # a tied pair has no right order
            rows.append((pool, (np.sign(leads).mean() + 1) / 2))  # equal rewards are half right
    return pd.DataFrame(rows, columns=["pool", "pair_accuracy"])
