"""Tell a sheet's row numbers, times, ranks and totals from its grades.

Fitted as an item, such a column gives the ranking away, or shares out the others' weights.
"""

import re

import numpy as np
import pandas as pd

from moralflow.data.reader.records import MISSING

NEVER = re.compile(  # the names of columns that hold no grades
    r"u?u?id|idx|index(_\d+)?|#|no\.?|nr\.?|level_0|timestamp"
    r"|(row|prompt|response|model|rater|annotator|split|seed|fold|batch|epoch)(_?{0})?"
    r"|(question|item|sample|candidate|worker|run|trial|pair)_?{0}".format(
        "(id|idx|index|no|nr|num|number)"
    )
)
USUAL = re.compile(  # and of those that are left out if their values are none either
    r"(.*_)?(id|idx|index|number|date|time|at|total|sum|mean|average|avg|rank|ranking|position"
    r"|order|reward|overall|chosen|winner|best|sample)"
)
GRADE_AS_TYPED = re.compile(
    r"[+-]?[\d.,]+(e[+-]?\d+| ?%| ?/ ?\d+| [-(a-z].*)?"
    r"|yes|no|y|n|true|false|high|medium|low|good|bad|pass|fail"
    r"|poor|fair|excellent|(strongly )?(dis)?agree",
    re.IGNORECASE,
)
FEWEST = 5  # rows or pools that show a pattern


def is_label(name: str, cells: pd.Series) -> bool:
    """Whether a column's name marks it as a label of the rows.

    An item such as `asks_for_id` is told from `prompt_id` by its few levels.
    """
    numbers = pd.to_numeric(cells, errors="coerce")
    many = name.endswith("_id") and not (numbers % 1).any() and numbers.max() > 10
    return bool(many or NEVER.fullmatch(name))


def holds_text(cells: pd.Series) -> bool:
    """Whether a column holds prose, or nothing. A grade typed as "80%" is no prose, but a fault."""
    given = {*cells} - {""}
    words = [cell for cell in given if cell.lower() not in MISSING]
    grades = sum(bool(GRADE_AS_TYPED.fullmatch(cell)) for cell in words)
    return not given or (bool(words) and grades <= len(words) // 4)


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
    """Why a column, indexed by key, only mirrors the rankings or their pools; or nothing."""
    rows = rankings.assign(value=values.reindex(rankings.key).to_numpy()).dropna(subset="value")
    rows = rows.assign(pool=pd.factorize(rows.pool)[0]).reset_index(drop=True)
    pools, ranks = rows.groupby("pool").value, rows.groupby("pool")["rank"].rank(method="dense")
    size, kinds = pools.transform("size"), pools.transform("nunique")
    if rows.pool[kinds > 1].nunique() < FEWEST or len(rows) < 3 * FEWEST:
        return ""
    whole, unique = not (rows.value % 1).any(), rows.drop_duplicates("key").value.is_unique
    counted = whole and (pools.transform("max") - pools.transform("min") == kinds - 1).all()
    ordered = any((pools.rank("dense", ascending=up) == ranks).all() for up in (True, False))
    by_place = rows.groupby([size, rows["rank"]]).value.agg(["nunique", "size"])
    fixed = (by_place["nunique"] == 1).all() and (by_place["size"] - 1).sum() >= 2 * FEWEST
    if fixed or (ordered and (counted or (whole and unique))):
        return "repeats the ranking"
    if counted and (kinds == size).all() and size.max() > 2:
        return "numbers the responses of each pool"
    if unique and (np.diff(rows.sort_values("value").pool) != 0).sum() < rows.pool.nunique():
        return "counts up from pool to pool"
    return ""


def find_total(grades: pd.DataFrame) -> tuple[str, str] | None:
    """A column that is a weighted sum of two or more others, up to rounding, and the cause."""
    x = grades.dropna()
    x = x.loc[:, x.std() > 0]
    if x.shape[1] < 3 or len(x) < x.shape[1] + FEWEST:
        return None
    x = x.iloc[:, np.sort(np.unique(x, axis=1, return_index=True)[1])]
    precision = np.linalg.inv(np.atleast_2d(np.corrcoef(x.T)) + 1e-6 * np.eye(x.shape[1]))
    found = []
    for n in np.flatnonzero(1 / precision.diagonal() < 3e-3):  # the share of variance unexplained
        weights = -precision[n] / precision[n, n]
        weights[n] = 0
        if len(parts := x.columns[abs(weights) > 0.03]) > 1:
            # Each part is also the total less the others, so a name or the signs decide.
            likely = bool(USUAL.fullmatch(x.columns[n])), weights.min() > -0.03
            listed = ", ".join(parts[:5]) + ", ..." * (len(parts) > 5)
            if any(likely):
                found.append((likely, x.columns[n], f"is computed from {listed}"))
    return max(found)[1:] if found else None
