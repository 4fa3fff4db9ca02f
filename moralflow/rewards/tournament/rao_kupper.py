"""Fit strengths to wins and ties, under the Rao-Kupper model."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import minimize
from scipy.sparse.csgraph import NegativeCycleError, bellman_ford, connected_components
from scipy.special import expit, log_expit

Floats = NDArray[np.float64]

BOUND = 1e6  # on log w, beyond any finite fit
MAX_LOG_THETA = 300.0  # theta^2 must stay a float


@dataclass(frozen=True)
class RaoKupperFit:
    """The result of `fit_rao_kupper`.

    Attributes:
        strengths: Each item's log w. Their mean is 0.
        theta: The threshold for a win. It is 1 without ties, and larger the likelier they are.
    """

    strengths: Floats
    theta: float


def fit_rao_kupper(wins: ArrayLike, ties: ArrayLike, ridge: float = 0.0) -> RaoKupperFit:
    """Fit the Rao-Kupper model, which is Bradley-Terry with ties, by maximum likelihood.

    Each item has a worth w, and all share one threshold theta >= 1:

        P(i beats j) = w_i / (w_i + theta * w_j)
        P(tie)       = (theta^2 - 1) * P(i beats j) * P(j beats i)

    The fit maximises the log-likelihood minus ridge / 2 * (sum of (log w)^2 + (log theta)^2).

    Args:
        wins: An n × n matrix, in which wins[i, j] counts how often i beat j. Counts may be
            fractional, and the diagonal is 0.
        ties: A symmetric one, in which ties[i, j] = ties[j, i] counts how often they tied.
        ridge: The precision of a normal prior on each log. Above 0, a finite fit always exists.

    Returns:
        The items' strengths, and theta.

    Raises:
        ValueError: If the counts are not as described, or `ridge` is negative or not finite.
            Without a ridge, also if no one finite fit is best, as when an item never lost or tied.
    """
    wins, ties = np.asarray(wins, dtype=float), np.asarray(ties, dtype=float)
    _check(wins, ties, ridge)
    if not ridge:
        _require_finite_fit(wins > 0, ties > 0)
    tied = bool(ties.any())
    result = minimize(
        objective,
        np.append(np.zeros(len(wins)), 0.5 * tied),
        args=(wins, ties, ridge),
        jac=True,
        method="L-BFGS-B",
        bounds=[(-BOUND, BOUND)] * len(wins) + [(1e-9, MAX_LOG_THETA) if tied else (0.0, 0.0)],
        options={"ftol": 1e-15, "gtol": 1e-10, "maxiter": 2000},
    )
    strengths = result.x[:-1]
    return RaoKupperFit(strengths - strengths.mean(), float(np.exp(result.x[-1])))


def objective(logs: Floats, wins: Floats, ties: Floats, ridge: float) -> tuple[float, Floats]:
    """The penalised negative log-likelihood of (log w..., log theta), and its gradient."""
    strengths, log_theta = logs[:-1], logs[-1]
    margins = strengths[:, None] - strengths - log_theta
    counts = wins + ties  # a tie has both P(i beats j) and P(j beats i) as factors
    pull = counts * expit(-margins)
    value = -(counts * log_expit(margins)).sum()
    gradient = np.append(pull.sum(axis=0) - pull.sum(axis=1), pull.sum())
    if tied := ties.sum() / 2:
        value -= tied * np.log(np.expm1(2 * log_theta))
        gradient[-1] += tied * 2 / np.expm1(-2 * log_theta)
    return float(value + ridge / 2 * logs @ logs), gradient + ridge * logs


def _require_finite_fit(beat: NDArray[np.bool_], tied: NDArray[np.bool_]) -> None:
    """There is none if the logs can move without end while no result becomes less likely."""
    count, group = connected_components(beat | tied, connection="strong")
    if count > 1:
        held = group[((beat | tied) & (group[:, None] != group)).any(axis=0)]
        unbeaten = np.flatnonzero(group == group[~np.isin(group, held)][0]).tolist()
        raise ValueError(
            f"no finite strengths fit best: the items {unbeaten} never lost to, or tied with, any "
            "of the others. Use a ridge above 0."
        )
    # theta runs away if strengths exist in which every winner leads by at least log theta, and no
    # tied pair is further apart. Only a cycle of more wins than ties rules those out.
    if tied.any():
        with suppress(NegativeCycleError):
            bellman_ford(np.where(beat, -1.0, tied), indices=0)
            raise ValueError(
                "no finite theta fits best: no cycle of results has more wins than ties, so a "
                "wider margin for ties always fits better. Use a ridge above 0."
            )


def _check(wins: Floats, ties: Floats, ridge: float) -> None:
    if wins.ndim != 2 or wins.shape != wins.T.shape or wins.shape != ties.shape or not wins.size:
        raise ValueError(f"wins and ties must both be n × n, not {wins.shape} and {ties.shape}")
    for name, counts in (("wins", wins), ("ties", ties)):
        if not (np.isfinite(counts) & (counts >= 0)).all():
            raise ValueError(f"{name} must be finite and not negative")
        if counts.diagonal().any():
            raise ValueError(f"the diagonal of {name} must be 0: nothing plays itself")
    if not np.allclose(ties, ties.T):
        raise ValueError("ties must be symmetric: enter each tie at [i, j] and at [j, i]")
    if not 0 <= ridge < np.inf:
        raise ValueError("ridge must be finite and not negative")
