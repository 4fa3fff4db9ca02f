"""Fit the weights of features to rankings, under a linear Plackett-Luce model."""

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
    """The result of `fit_plackett_luce`.

    Attributes:
        weights: For each feature, the log-odds that one unit of it adds.
        standard_errors: From the curvature at the optimum. One is infinite where the rankings
            cannot tell its weight from the others, and NaN where a sign holds the weight at 0.
    """

    weights: Floats
    standard_errors: Floats


class NoFiniteFit(ValueError):
    """The likelihood grows without end, since the features in `columns` separate the rankings."""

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
    """Fit a linear Plackett-Luce model to rankings, by maximum likelihood.

    Each row has the utility u = features @ weights. A ranking is a series of softmax choices among
    the rows not yet placed:

        P(ranking) = product over places k of exp(u[k]) / sum(exp(u[k:]))

    A ranking with ties has the summed chance of all the orders that it allows. For pairs, this is
    the Bradley-Terry model. The fit maximises the log-likelihood minus ridge / 2 × |weights|².

    Args:
        features: A matrix with a row for each thing ranked, and a column for each feature.
        rankings: Each lists any rows of `features` by index, best first. Rows that share a place
            stand in a list of their own: [2, [0, 3], 1].
        signs: For each feature, +1 keeps its weight at or above 0, -1 at or below, and 0 leaves it
            free. By default all are free.
        ridge: The precision of a normal prior on each weight. Above 0, a finite fit always exists.

    Returns:
        The weights, with their standard errors.

    Raises:
        NoFiniteFit: Without a ridge, if some features never contradict a ranking. It is a
            ValueError.
        ValueError: If a feature is not finite, a ranking repeats a row or names none that exists,
            no ranking has two places, or `signs` or `ridge` is out of range.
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
    """The loss on rankings without ties, and its gradient. A block has those of one length."""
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
    if len(bad := np.flatnonzero(~np.isfinite(x).all(1))):
        raise ValueError(f"row {bad[0]} of the features is not finite; a missing grade is not a 0")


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
