"""A user's own grades and rankings."""

from pathlib import Path

import pandas as pd

from moralflow.data.files import as_numbers, read_records, require_filled
from moralflow.data.sheets import column_name
from moralflow.errors import UserError, did_you_mean
from moralflow.rewards.ranking import Rankings
from moralflow.rewards.rubric.grading import Grades
from moralflow.rewards.rubric.plan import Signs
from moralflow.rewards.rubric.rubric import Direction, Rubric


def read_grades(path: Path) -> pd.DataFrame:
    """Rows of key, item and grade; or a key and a column for each item."""
    table = read_records(path, ["key"])
    if not {"item", "grade"} & {*table}:
        table = table.drop(columns=["pool", "rank"], errors="ignore")  # one sheet may serve twice
        table = table.melt("key", var_name="item", value_name="grade", ignore_index=False)
    if not {"item", "grade"} <= {*table} or table.empty:
        raise UserError(f"{path}: needed are key, item and grade, or key and a column per item.")
    require_filled(table, ["key", "item"])
    table["item"] = table.item.groupby(table.item.map(column_name).to_numpy()).transform("first")
    _refuse_repeats(table, ["key", "item"], "'{}' already has a grade on {}")
    return Grades.validate(
        table[["key", "item"]].assign(grade=as_numbers(table, "grade").to_numpy())
    )


def read_rankings(path: Path, grades: pd.DataFrame) -> pd.DataFrame:
    """Rows of pool, key and rank, where the lowest rank is the best."""
    table = read_records(path, ["pool", "key", "rank"])
    require_filled(table, ["pool", "key", "rank"])
    table["rank"] = as_numbers(table, "rank")
    for place in table.index[table["rank"].isna()]:
        raise UserError(f"{place}: the rank is missing. Leave out a response that was not ranked.")
    _refuse_repeats(table, ["pool", "key"], "the pool '{}' already ranks '{}'")
    _refuse_repeats(
        table, ["pool", "rank"], "the pool '{}' has the rank {:g} twice, and ties are not modelled"
    )
    graded = grades.key[grades.grade.notna()].unique()
    for place, key in table.key[~table.key.isin(graded)].items():
        hint = did_you_mean(key, graded[:10_000])
        raise UserError(f"{place}: '{key}' is ranked but has no grades.{hint}")
    ranks = table.groupby("pool")["rank"].rank()
    return Rankings.validate(table[["pool", "key"]].assign(rank=ranks))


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


def _refuse_repeats(table: pd.DataFrame, columns: list[str], message: str) -> None:
    for place, row in table[table.duplicated(columns)].iterrows():
        raise UserError(f"{place}: {message.format(*row[columns])}.")
