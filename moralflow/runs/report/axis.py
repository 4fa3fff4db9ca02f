"""Where a number falls in a figure."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from moralflow.runs.report.folder import Row, finite

STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def at(self, value: float, start: float = 0, end: float = 100) -> float:
        """The position between `start` and `end`. An unbounded interval runs to the edge."""
        share = (value - self.low) / (self.high - self.low)
        return round(start + min(max(share, 0), 1) * (end - start), 1)


def around_zero(rows: Iterable[Row], value: str, at_least: float = 0) -> Axis:
    """A symmetric axis with round ends that holds every row's value and interval."""
    sizes = [
        abs(row[key]) for row in rows for key in (value, "low", "high") if finite(row.get(key))
    ]
    reach = max([at_least, *sizes]) or 1
    unit = 10.0 ** math.floor(math.log10(reach))
    end = next(step * unit for step in STEPS if step * unit >= reach * (1 - 1e-9))
    return Axis(-end, end)


def spanning(values: Iterable[float]) -> Axis:
    """From the least to the greatest. A constant starts from 0, so that its level shows."""
    low, *_, high = sorted([*values] * 2)
    if math.isclose(low, high):
        low, high = min(low, 0), max(high, 0)
    return Axis(low, high if high > low else 1)
