"""Which pairs of a group a tournament judges."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import combinations
from typing import ClassVar

import pandas as pd

from moralflow.plugins.targets import Variant
from moralflow.rewards.reward import Group
from moralflow.sizes import Size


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
