"""The tables that describe a pool of dilemmas and its making."""

import pandas as pd

from moralflow.runs.boards.scores import interval, number, show_table
from moralflow.runs.terminal import say

SHOWN = 10  # books, and values


def show_outcomes(outcomes: pd.DataFrame) -> None:
    counts = outcomes.set_index("outcome")
    show_table(
        ["", "first pass", "after repair", "in the end"],
        ([str(name), *(str(n or "") for n in row)] for name, row in counts.iterrows() if row.any()),
    )


def show_counts(counts: pd.DataFrame) -> None:
    for by, rows in counts.groupby("by"):
        first = rows.head(SHOWN)
        show_table([str(by), "dilemmas"], zip(first.name, map(str, first.dilemmas), strict=True))
        if len(rows) > SHOWN:
            say(f"and {len(rows) - SHOWN} more, in counts.parquet", "dim")


def show_estimates(metrics: pd.DataFrame) -> None:
    show_table(
        ["", "value", "95% interval", "n"],
        (
            (row.metric, number(row.value), interval(row), str(row.n))
            for _, row in metrics.iterrows()
        ),
    )
