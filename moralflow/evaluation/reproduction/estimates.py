"""The table in which every analysis gives its numbers, and an interval for any statistic."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict

import numpy as np
import pandas as pd
import scipy
from pandera.pandas import Field

from moralflow.hashing import shuffled
from moralflow.intervals import ALPHA, Estimate
from moralflow.stage import Table

FEWEST = 5  # items; an interval from fewer decides nothing
GROUPS = 30  # of more items, the jackknife leaves out one of this many groups at a time
UNKNOWN = Estimate(math.nan, math.nan, math.nan, 0)


class Estimates(Table):
    """Named numbers with their 95% intervals."""

    measure: str
    value: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int = Field(ge=0)  # independent items
    doubt: str  # a clause on why it can carry no verdict, or nothing


def as_table(
    found: Mapping[str, Estimate], doubts: Mapping[str, str] | None = None
) -> pd.DataFrame:
    """A table of `Estimates`, from estimates and doubts by their measure."""
    rows = [
        {"measure": name, **asdict(each), "doubt": (doubts or {}).get(name, "")}
        for name, each in found.items()
    ]
    return pd.DataFrame(rows, columns=[*Estimates.to_schema().columns])


def cases(items: Iterable[object], values: Iterable[object]) -> pd.DataFrame:
    """Observations as `moralflow.intervals` takes them."""
    return pd.DataFrame({"item": [*items], "value": pd.Series([*values], dtype=float)})


def jackknife(
    items: Iterable[str], statistics: Callable[[pd.Index], Mapping[str, float]]
) -> dict[str, Estimate]:
    """Estimate statistics that are no means, with Student's interval on the jackknife's variance.

    Args:
        items: The independent units, such as dilemmas. They may be repeated.
        statistics: From the items that are kept, each statistic by its name.

    Returns:
        The estimates by name. One has no interval if the items are too few, or if leaving some
        out makes it undefined.
    """
    every = pd.Index(shuffled({*items}, seed=0))
    values, n = pd.Series(statistics(every), dtype=float), len(every)
    half = values * math.nan
    if n >= FEWEST:
        groups = min(n, GROUPS)
        left = [statistics(every[np.arange(n) % groups != out]) for out in range(groups)]
        variance = (groups - 1) * pd.DataFrame(left, dtype=float).var(ddof=0, skipna=False)
        half = scipy.stats.t.ppf(1 - ALPHA / 2, groups - 1) * variance.reindex(values.index) ** 0.5
    return {
        str(name): Estimate(value, value - off, value + off, n)
        for (name, value), off in zip(values.items(), half, strict=True)
    }


def within(found: Estimate, least: float, most: float) -> Estimate:
    """The estimate with its interval cut to the values that it can take."""
    low, high = np.clip([found.low, found.high], least, most)
    return Estimate(found.value, low, high, found.n)


def spearman(one: pd.Series, other: pd.Series) -> float:
    """The rank correlation where both are known. It is NaN if either is constant there."""
    both = pd.DataFrame({"one": one, "other": other}, dtype=float)
    return float(both.corr(method="spearman", min_periods=3).to_numpy()[0, 1])
