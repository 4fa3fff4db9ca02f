"""Which pairs of a group a tournament judges."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import combinations, pairwise
from typing import ClassVar

import numpy as np
import pandas as pd
from pydantic import Field
from scipy.special import expit

from moralflow.plugins.targets import Variant
from moralflow.rewards.reward import Group
from moralflow.rewards.tournament.rao_kupper import Floats, fit_rao_kupper
from moralflow.sizes import Size

RIDGE = 0.1  # a weak prior on the strengths, for choosing pairs only


class Schedule(Variant, ABC):
    """Name a subclass as `_target_` in a YAML file under `schedule/`."""

    checked_returns: ClassVar = {"next_pairs": (Iterable, "a list of pairs")}

    @abstractmethod
    def next_pairs(self, group: Group, verdicts: pd.DataFrame) -> Iterable[tuple[int, int]]:
        """The group's next round. It is asked again until it names no pair that is new.

        Args:
            group: The candidates, and a `seed` for any random choice.
            verdicts: A row for each pair that was judged so far: `first_candidate` and
                `second_candidate`, their shares of the win in `first` and `second`, `tie`, and
                a `status` that may be "failed".

        Returns:
            Pairs of positions in `group.candidates`. Each is judged once, in both orders.
        """

    def most_pairs(self, candidates: Size) -> Size:
        """For a plan: a bound on the pairs of groups of these sizes, which come as an array."""
        return candidates * (candidates - 1) // 2


class RoundRobin(Schedule):
    """Every pair, in one round. This is the paper's schedule."""

    def next_pairs(self, group: Group, verdicts: pd.DataFrame) -> Iterable[tuple[int, int]]:
        return combinations(range(len(group.candidates)), 2)


class Sparse(Schedule):
    """A share of the pairs, in one round: a random chain, and those that best pin it down."""

    share: float = Field(gt=0, le=1)  # of all pairs, but never too few for the chain

    def most_pairs(self, candidates: Size) -> Size:
        wanted = np.floor(np.round(self.share * super().most_pairs(candidates), 9)).astype(int)
        return np.maximum(wanted, candidates - 1)

    def next_pairs(self, group: Group, verdicts: pd.DataFrame) -> Iterable[tuple[int, int]]:
        return self._filled(group, np.zeros(len(group.candidates)))

    def _filled(self, group: Group, strengths: Floats) -> list[tuple[int, int]]:
        """The chain, and the pairs that would most lower the variance of these strengths.

        This is a greedy A-optimal design under Bradley-Terry, in which close pairs tell most.
        """
        order = _order(group)
        size, lead = len(order), strengths[order, None] - strengths[order]
        information, chosen = expit(lead) * expit(-lead), np.eye(size, k=1, dtype=bool)
        for _ in range(int(self.most_pairs(size)) - (size - 1)):
            played = information * (chosen | chosen.T)
            covariance = np.linalg.inv(np.diag(played.sum(0) + RIDGE) - played)
            gain = _of_gaps(covariance @ covariance) / (1 / information + _of_gaps(covariance))
            # Rounded, so that equal gains choose the same pair on every processor.
            gain = np.where(np.triu(~chosen, 1), gain.round(9), -1)
            chosen.flat[gain.argmax()] = True
        return [(order[i], order[j]) for i, j in np.argwhere(chosen)]


class Adaptive(Sparse):
    """The same number of pairs in two rounds. The chain's verdicts choose the rest."""

    def next_pairs(self, group: Group, verdicts: pd.DataFrame) -> Iterable[tuple[int, int]]:
        size = len(group.candidates)
        if verdicts.empty:
            return pairwise(_order(group))
        if len(verdicts) >= self.most_pairs(size):
            return []
        return self._filled(group, fit_rao_kupper(*counts(verdicts, size), RIDGE).strengths)


def counts(verdicts: pd.DataFrame, size: int) -> tuple[Floats, Floats]:
    """Return one group's wins and ties, as the matrices that `fit_rao_kupper` takes."""
    wins, ties = np.zeros((2, size, size))
    i, j = verdicts.first_candidate.to_numpy(), verdicts.second_candidate.to_numpy()
    wins[i, j], wins[j, i] = verdicts["first"], verdicts["second"]
    ties[i, j] = ties[j, i] = verdicts["tie"]
    return wins, ties


def _order(group: Group) -> list[int]:
    return np.random.default_rng(group.seed).permutation(len(group.candidates)).tolist()


def _of_gaps(matrix: Floats) -> Floats:
    """The quadratic form of e_i - e_j, for every i and j."""
    return matrix.diagonal()[:, None] + matrix.diagonal() - 2 * matrix
