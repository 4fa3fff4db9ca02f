"""Tell a sheet's row numbers, times, ranks and totals from its grades.

Fitted as an item, such a column gives the ranking away, or shares out the others' weights.
"""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

# Columns that are never grades, and columns that are left out if their values are none either
NEVER = re.compile(
    r"(.*[_.])?(u?u?id|idx|index_?\d*)|#|no\.?|nr\.?|row(_?(no|nr|num|number))?|level_0|pool|rank"
    r"|prompt|response|timestamp"
)
USUAL = re.compile(
    r"(.*_)?(date|time|at|total|sum|mean|average|avg|rank|ranking|position|order|notes?|comments?"
    r"|text|answer|question|completion|model|rater|annotator|grader|source|split|name|reward)"
)
FEWEST = 5  # rows or pools that show a pattern


def counts_or_times(values: pd.Series) -> str:
    """Why a column, in the file's order, is no grade; or nothing."""
    numbers = values.dropna().to_numpy()
    distinct = np.unique(numbers)
    if len(distinct) < FEWEST:
        return ""
    size, span = len(numbers), distinct[-1] - distinct[0]
    if distinct[0] > 10_000 and (span < distinct[0] / 2 or len(distinct) == size):
        return "holds times or ids"
    if len(distinct) < size or (numbers % 1).any():
        return ""
    # Whole grades repeat: the chance that none does is about exp(-size² / (2 × span)).
    steps = np.diff(numbers)
    counted = span == size - 1 or size**2 > 20 * span
    in_order = size >= 2 * FEWEST and ((steps > 0).all() or (steps < 0).all())
    return "numbers the rows" if counted or in_order else ""


def follows_rankings(values: pd.Series, rankings: pd.DataFrame) -> str:
    """The same for a column by key, set beside the rankings."""
    rows = rankings.assign(value=rankings.key.map(values)).dropna(subset="value")
    pools = rows.groupby("pool").value
    size = pools.transform("size")
    if rows.pool[pools.transform("nunique") > 1].nunique() < FEWEST:
        return ""
    # An item that is either there or not may well set each pair's winner apart.
    if rows.value.nunique() == 2 and rows.value.isin([0, 1]).all():
        return ""
    by_place = rows.groupby([size, rows["rank"]]).value.agg(["nunique", "size"])
    if (by_place["nunique"] == 1).all() and (by_place["size"] - 1).sum() >= FEWEST:
        return "repeats the rank"
    if (rows.value % 1).any():
        return ""
    if (pools.rank(method="first") == rows.value - pools.transform("min") + 1).all() and (
        np.log(pools.cumcount() + 1).sum() > 14 and (size > 2).any()
    ):
        return "numbers the responses of each pool"
    places = pools.rank(method="min"), pools.rank(method="min", ascending=False)
    ranks = rows.groupby("pool")["rank"].rank(method="min")
    if rows.drop_duplicates("key").value.is_unique and any((p == ranks).all() for p in places):
        return "numbers the rows in the order of their ranks"
    return ""


def totals(grades: pd.DataFrame) -> Iterator[tuple[str, str]]:
    """Each column that is a weighted sum of two or more others, up to rounding, and why."""
    x = grades.dropna()
    x = x.loc[:, x.std() > 0]
    if x.shape[1] < 3 or len(x) < x.shape[1] + 2 * FEWEST:
        return
    x = x.loc[:, ~x.T.duplicated()]
    precision = np.linalg.inv(np.atleast_2d(np.corrcoef(x.T)) + 1e-6 * np.eye(x.shape[1]))
    for n in np.flatnonzero(1 / precision.diagonal() < 3e-3):  # the share of variance unexplained
        weights = -precision[n] / precision[n, n]
        weights[n] = 0
        parts = x.columns[weights > 0.03]
        if len(parts) > 1 and weights.min() > -0.03:
            yield x.columns[n], f"is a total of {', '.join(parts[:5])}{', ...' * (len(parts) > 5)}"
