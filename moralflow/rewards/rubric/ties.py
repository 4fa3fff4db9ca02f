"""The Plackett-Luce likelihood of rankings with ties, summed over the orders that they allow.

Each place but the last is the event that its rows all come before the rest. With d the rows'
utilities less the log of the rest's summed worth, its chance is the integral over s of
exp(s - e^s) × product(1 - exp(-e^(d + s))), which the trapezoid rule gives to rounding error.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, log_expit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

AT_ONCE = 20_000  # rows, since each is computed at a hundred or more nodes


class TiedRankings:
    """The part of the loss that comes from rankings with ties. Each lists the rows by place."""

    def __init__(self, rankings: Iterable[list[list[int]]]) -> None:
        by_shape: dict[tuple[int, int], list[list[int]]] = {}
        for places in rankings:
            rows = [*chain(*places)]
            for place in places[:-1]:
                by_shape.setdefault((len(place), len(rows)), []).append(rows)
                rows = rows[len(place) :]
        self._blocks: list[tuple[Ints, Ints]] = []  # the rows of a place, and those after it
        for (size, length), events in by_shape.items():
            for part in np.array_split(events, -(-len(events) * length // AT_ONCE)):
                self._blocks.append((part[:, :size], part[:, size:]))

    def negative_log_likelihood(self, weights: Floats, x: Floats) -> tuple[float, Floats]:
        """The loss at these weights of the features `x`, and its gradient."""
        loss, pull = 0.0, np.zeros(len(x))
        for first, rest, leads, shares in self._leads(x @ weights):
            log_chance, slope, _ = _log_chance(leads)
            loss -= log_chance.sum()
            pull -= np.bincount(first.ravel(), slope.ravel(), len(x))
            pull += np.bincount(rest.ravel(), (slope.sum(1)[:, None] * shares).ravel(), len(x))
        return loss, pull @ x

    def hessian(self, weights: Floats, x: Floats) -> Floats:
        """The loss's second derivatives by the weights."""
        total = np.zeros((x.shape[1],) * 2)
        for first, rest, leads, shares in self._leads(x @ weights):
            _, slope, bend = _log_chance(leads, curvature=True)
            mean = (shares[..., None] * x[rest]).sum(1, keepdims=True)
            ahead, behind = x[first] - mean, x[rest] - mean
            spread = (slope.sum(1)[:, None] * shares)[..., None] * behind
            total += np.tensordot(spread, behind, ((0, 1), (0, 1)))
            total -= np.tensordot(ahead, bend @ ahead, ((0, 1), (0, 1)))
        return total

    def _leads(self, utilities: Floats) -> Iterator[tuple[Ints, Ints, Floats, Floats]]:
        """With each block, its d, and each later row's share of the rest's worth."""
        for first, rest in self._blocks:
            log_rest = np.logaddexp.reduce(utilities[rest], axis=1, keepdims=True)
            yield first, rest, utilities[first] - log_rest, np.exp(utilities[rest] - log_rest)


def _log_chance(leads: Floats, curvature: bool = False) -> tuple[Floats, Floats, Floats]:
    """For each event, with its first derivatives by d and, if asked, its second."""
    size = leads.shape[1]
    if size == 1:
        lose = expit(-leads)
        return log_expit(leads[:, 0]), lose, (lose * (lose - 1))[..., None]
    step = 0.5 / np.sqrt(size + 2)  # the integrand's peak narrows as the rows get more
    s = np.arange(-28, np.log(3 * size + 40), step)
    z = leads[..., None] + s
    rate = np.exp(z.clip(-40, 6))  # beyond these, a row's log-chance is z or 0
    come = -np.expm1(-rate)
    logs = (np.log(come) + np.minimum(z + 40, 0)).sum(1) + s - np.exp(s)
    total = np.logaddexp.reduce(logs, axis=1)
    mass = np.exp(logs - total[:, None])[:, None]
    slopes = rate * np.exp(-rate) / come
    slope = (mass * slopes).sum(2)
    bend = np.empty(0)
    if curvature:
        centred = slopes - slope[..., None]
        own = (mass * slopes * (1 - rate - slopes)).sum(2)
        bend = (mass * centred) @ centred.swapaxes(1, 2) + own[..., None] * np.eye(size)
    return total + np.log(step), slope, bend
