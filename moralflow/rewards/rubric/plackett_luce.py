"""Linear Plackett-Luce: each place of a ranking is a softmax choice among the rows not yet placed.

P(ranking) = product over places k of exp(u[k]) / sum(exp(u[k:])), with u = features @ weights.
A ranking with ties has the summed chance of all the orders that it allows.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise, product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import Bounds, linprog, minimize

from moralflow.rewards.rubric.ties import Floats, Ints, TiedRankings

Ranking = Sequence[int | Collection[int]]
ROW = int, np.integer


@dataclass(frozen=True)
class PlackettLuceFit:
    weights: Floats
    # From the curvature at the optimum. Infinite where the rankings cannot tell a weight from the
    # others, and NaN where a sign holds it at 0.
    standard_errors: Floats


class NoFiniteFit(ValueError):
    def __init__(self, columns: list[int]) -> None:
        super().__init__(
            f"no finite weights fit best: the features {columns} never contradict a ranking. "
            "Use a ridge above 0."
        )
        self.columns = columns


def fit_plackett_luce(
    features: ArrayLike,
    rankings: Sequence[Ranking],
    signs: ArrayLike | None = None,
    ridge: float = 0.0,
) -> PlackettLuceFit:
    """Maximise the log-likelihood minus ridge / 2 × |weights|².

    A ranking lists rows of `features`, best first; rows that share a place stand in a list of
    their own. A sign of +1 keeps a weight at or above 0, one of -1 at or below, and 0 leaves it
    free.
    """
    x = np.asarray(features, dtype=float)
    kept = np.zeros(x.shape[-1:]) if signs is None else np.asarray(signs)
    _check(x, kept, ridge)
    blocks, with_ties = _sorted_out(rankings, len(x))
    tied = TiedRankings(with_ties)
    pairs = [pair for places in with_ties for both in pairwise(places) for pair in product(*both)]
    neighbours = [*blocks, np.array(pairs, dtype=int).reshape(-1, 2)]
    gaps = np.vstack([(x[b[:, :-1]] - x[b[:, 1:]]).reshape(-1, x.shape[1]) for b in neighbours])
    # The search runs on features of one size, or it would crawl along the small ones.
    scale = np.sqrt((gaps**2).sum(0) + ridge)
    scale[scale == 0] = 1
    x, gaps, prior = x / scale, gaps / scale, ridge / scale**2
    bounds = Bounds(np.where(kept > 0, 0, -np.inf), np.where(kept < 0, 0, np.inf))

    def objective(weights: Floats) -> tuple[float, Floats]:
        loss, gradient = negative_log_likelihood(weights, x, blocks)
        more, slope = tied.negative_log_likelihood(weights, x)
        return loss + more + prior @ weights**2 / 2, gradient + slope + prior * weights

    options = {"maxiter": 5000, "ftol": 1e-14, "gtol": 1e-8, "maxcor": 30}
    start = np.zeros(len(scale))
    weights = minimize(
        objective, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options
    ).x

    free = (kept == 0) | (weights != 0)
    hessian = _hessian(weights, x, blocks) + tied.hessian(weights, x)
    curvature = (hessian + np.diag(prior))[np.ix_(free, free)]
    sizes, directions = np.linalg.eigh((gaps.T @ gaps + np.diag(prior))[np.ix_(free, free)])
    told = sizes > 1e-12  # the others are constant or duplicated features
    basis = directions[:, told] / np.sqrt(sizes[told])
    information = basis.T @ curvature @ basis
    if not ridge and np.linalg.eigvalsh(information).min(initial=1) < 1e-3:
        _refuse_separation(gaps, bounds)

    errors = np.full(len(weights), np.nan)
    variances = np.diag(basis @ np.linalg.pinv(information, hermitian=True) @ basis.T)
    errors[free] = np.where((directions[:, ~told] ** 2).sum(1) > 1e-8, np.inf, np.sqrt(variances))
    return PlackettLuceFit(weights / scale + 0.0, errors / scale)


def negative_log_likelihood(
    weights: Floats, x: Floats, blocks: Sequence[Ints]
) -> tuple[float, Floats]:
    """With its gradient. Each block holds the rankings of one length."""
    utilities, loss, pull = x @ weights, 0.0, np.zeros(len(x))
    for block in blocks:
        u = utilities[block]
        rest = _log_rest(u)
        loss += (rest - u).sum()
        chosen = np.exp(u + np.logaddexp.accumulate(-rest, axis=1))  # summed over earlier places
        pull += np.bincount(block.ravel(), (chosen - 1).ravel(), len(x))
    return loss, pull @ x


def _log_rest(u: Floats) -> Floats:
    """At each place, the log of the summed worth of the rows not yet placed."""
    return np.logaddexp.accumulate(u[:, ::-1], axis=1)[:, ::-1]


def _hessian(weights: Floats, x: Floats, blocks: Sequence[Ints]) -> Floats:
    """The sum over all choices of the covariance of the chosen row's features."""
    total = np.zeros((x.shape[1],) * 2)
    for block in blocks:
        rows = x[block] - x[block[:, :1]]
        u = rows @ weights
        rest = _log_rest(u)
        for place in range(block.shape[1] - 1):
            chances = np.exp(u[:, place:] - rest[:, place, None])[..., None]
            centred = rows[:, place:] - (chances * rows[:, place:]).sum(1, keepdims=True)
            spread = (np.sqrt(chances) * centred).reshape(-1, x.shape[1])
            total += spread.T @ spread
    return total


def _refuse_separation(gaps: Floats, bounds: Bounds) -> None:
    """The optimum is at infinity if some direction helps one ranking and harms none."""
    box = np.stack([bounds.lb, bounds.ub], axis=1).clip(-1, 1)
    best = linprog(-gaps.sum(0), A_ub=-gaps, b_ub=np.zeros(len(gaps)), bounds=box)
    if best.success and -best.fun > 1e-6:
        used = np.abs(best.x * gaps.any(0)) > 1e-9
        raise NoFiniteFit(np.flatnonzero(used).tolist())


def _check(x: Floats, signs: NDArray[np.generic], ridge: float) -> None:
    if x.ndim != 2 or not x.size:
        raise ValueError(f"features must be rows × features, not of the shape {x.shape}")
    if signs.shape != x.shape[1:] or not np.isin(signs, (-1, 0, 1)).all():
        raise ValueError(f"signs must be {x.shape[1]} values of +1, -1 or 0")
    if not 0 <= ridge < np.inf:
        raise ValueError("ridge must be finite and not negative")
    for row in np.flatnonzero(~np.isfinite(x).all(1)):
        raise ValueError(f"row {row} of the features is not finite; a missing grade is not a 0")


def _sorted_out(rankings: Sequence[Ranking], size: int) -> tuple[list[Ints], list[list[list[int]]]]:
    """Those without ties in blocks of one length, and the others as the rows at each place."""
    by_length: dict[int, list[list[int]]] = {}
    with_ties = []
    for number, ranking in enumerate(rankings):
        places: list[Any] = [*ranking]
        rows = places
        if not all(isinstance(row, ROW) for row in rows):
            places = [[*place] if isinstance(place, Collection) else [place] for place in places]
            places, rows = [*filter(None, places)], [*chain(*places)]
        if not all(isinstance(row, ROW) and 0 <= row < size for row in rows):
            raise ValueError(f"ranking {number} must list rows from 0 to {size - 1}")
        if len({*rows}) < len(rows):
            raise ValueError(f"ranking {number} lists a row twice")
        if 1 < len(places) < len(rows):
            with_ties.append(places)
        elif len(places) > 1:
            by_length.setdefault(len(rows), []).append(rows)
    if not by_length and not with_ties:
        raise ValueError("no ranking has two or more places")
    return [np.array(same) for same in by_length.values()], with_ties
