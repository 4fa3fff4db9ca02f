"""A user's own grades and rankings.

Grades have `key`, `item` and `grade`, or `key` and a column for each item. Any scale will do, and
an empty cell or `NA` is a failed grade. Rankings have `pool`, `key` and `rank`, with the lowest the
best. A ranking with ties has the summed likelihood of all the orders that it allows. An item that
`reward.rubric` lacks is `free`. A ranked response without a grade is left out and counted, and the
fit stops if over 25% are.

A row number that follows the rankings would be fitted as a perfect item, so columns that are no
items of the rubric are checked. Text, an empty column and one named like `id` or `timestamp` are
left out with a warning. So are row numbers, times, places in a pool, a copy of the rank and a
weighted sum of other columns, under a usual name such as `total`; under any other they stop the
run. Rows of `key`, `item` and `grade` are taken as they are.
"""

from collections.abc import Collection
from pathlib import Path

import pandas as pd

from moralflow.data.labels import Ranked
from moralflow.data.reader.header import column_name, require_columns
from moralflow.data.reader.records import as_numbers, read_records, refuse_rows, require_filled
from moralflow.errors import UserError, did_you_mean, warn
from moralflow.rewards.rubric import bookkeeping
from moralflow.rewards.rubric.fit import Signs
from moralflow.rewards.rubric.grading import Grades
from moralflow.rewards.rubric.rubric import MAX_ITEMS, Direction, Rubric

MAX_POOL = 1000  # responses; the fit compares each with each


def read_graded_rankings(
    grades: Path, rankings: Path, rubric: Rubric
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Read a user's grades and rankings, and check each file against the other.

    Returns:
        A table of `Grades`, and one of `Ranked`.

    Raises:
        UserError: If either file is malformed, or a ranked response has no grades.
    """
    ranked = read_rankings(rankings)
    graded = read_grades(grades, rubric.directions, ranked)
    keys = graded.key.unique()
    if len(ungraded := ranked.key[~ranked.key.isin(keys)]):
        place, key = ungraded.index[0], ungraded.iloc[0]
        hint = did_you_mean(key[:200], keys[:10_000])
        raise UserError(f"{place}: '{key}' is ranked but has no grades.{hint}")
    return graded, ranked


def read_grades(
    path: Path, items: Collection[str] = (), rankings: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Rows of key, item and grade; or a key and a column for each item.

    A column that is named in `items` is one, whatever it looks like.
    """
    table = read_records(path, ["key"], optional=["item", "grade", *map(column_name, items)])
    require_filled(table, ["key"])
    if "item" not in table and not ("grade" in table and table.key.duplicated().any()):
        refuse_rows(table[table.key.duplicated()], "'{key}' already has a row of grades.")
        wide = _item_columns(path, table, {*map(column_name, items)}, rankings)
        table = wide.melt(var_name="item", value_name="grade", ignore_index=False).reset_index()
        return Grades.validate(table)
    require_columns(table, ["key", "item", "grade"], f"{path}: the header")
    require_filled(table, ["item"])
    _limit_items(path, table.item.nunique())
    table["item"] = table.item.groupby(table.item.map(column_name).to_numpy()).transform("first")
    refuse_rows(table[table.duplicated(["key", "item"])], "'{key}' already has a grade on {item}.")
    return Grades.validate(table[["key", "item"]].assign(grade=as_numbers(table, "grade")))


def _item_columns(
    path: Path, table: pd.DataFrame, items: set[str], rankings: pd.DataFrame | None
) -> pd.DataFrame:
    """The columns that hold grades, as numbers by key."""
    _limit_items(path, table.shape[1] - 1)
    columns: dict[str, pd.Series] = {}

    def leave_out(name: str, cause: str, sure: bool = False) -> None:
        if not (sure or bookkeeping.USUAL.fullmatch(name)):
            raise UserError(
                f"{path}: the column '{name}' {cause}, and would be fitted as an item. Remove it. "
                "If it does hold grades, make it an item of reward.rubric, or give the grades as "
                "rows of key, item and grade."
            )
        warn(f"The column '{name}' of {path.name} {cause}, so it is not fitted as an item.")
        columns.pop(name, None)

    for name in table.columns.drop(["key", "pool", "rank"], errors="ignore"):  # it may serve twice
        if name not in items and bookkeeping.is_label(name, table[name]):
            leave_out(name, "labels the rows", sure=True)
        elif name not in items and bookkeeping.holds_text(table[name]):
            leave_out(name, "holds no numbers", sure=True)
        else:
            columns[name] = as_numbers(table, name).set_axis(table.key)

    for name in [name for name in columns if name not in items]:
        cause = bookkeeping.counts_or_times(columns[name])
        if not cause and rankings is not None and len(columns) > 1:
            cause = bookkeeping.follows_rankings(columns[name], rankings)
        if cause:
            leave_out(name, cause)
    while (total := bookkeeping.find_total(pd.DataFrame(columns))) and total[0] not in items:
        leave_out(*total)
    if not columns:
        raise UserError(
            f"{path}: the header has no column of grades. Found: {', '.join(table.columns[:30])}. "
            "Needed: key, item and grade, or key and a column per item."
        )
    return pd.DataFrame(columns)


def _limit_items(path: Path, count: int) -> None:
    if count > MAX_ITEMS:
        raise UserError(f"{path} has {count:,} items, and the limit is {MAX_ITEMS:,}.")


def read_rankings(path: Path) -> pd.DataFrame:
    """Read rows of pool, key and rank. The lowest rank is the best, and equal ranks are ties."""
    table = read_records(path, ["pool", "key", "rank"])
    require_filled(table, ["pool", "key", "rank"])
    table["rank"] = as_numbers(table, "rank")
    missing = table[table["rank"].isna()]
    refuse_rows(missing, "the rank is missing. Leave out a response that was not ranked.")
    again = table[table.duplicated(["pool", "key"])]
    refuse_rows(again, "the pool '{pool}' already ranks '{key}'.")
    beyond = table[table.groupby("pool").cumcount() == MAX_POOL]
    refuse_rows(beyond, f"the pool '{{pool}}' passes the limit of {MAX_POOL:,} responses.")
    ranks = table.groupby("pool")["rank"].rank(method="min")
    return Ranked.validate(table[["pool", "key"]].assign(rank=ranks))


def directions_of(grades: pd.DataFrame, rubric: Rubric, signs: Signs) -> dict[str, Direction]:
    """The rubric's direction for each graded item. One that it does not know is free."""
    known = {column_name(id_): direction for id_, direction in rubric.directions.items()}
    items = grades.item.unique().tolist()
    for item in items:
        if signs == "constrained" and column_name(item) not in known:
            raise UserError(
                f"reward.signs=constrained needs the direction of '{item}', which the rubric does "
                f"not have.{did_you_mean(item, known)} Name your own with reward.rubric=."
            )
    return {item: known.get(column_name(item), "free") for item in items}
