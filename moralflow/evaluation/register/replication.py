"""Which changes every run shows."""

from collections.abc import Mapping

import pandas as pd
from pandera.pandas import Field

from moralflow.stage import Table, Tables, Work, stage


class Replication(Table):
    source: str
    feature: str
    family: str
    runs: int  # distinct runs with pairs from this source
    found_in: int
    change: float = Field(nullable=True)  # the mean over runs
    replicated: bool  # found in each of at least two runs, in one direction


@stage(version=1, register_replication=Replication)
def replicate_register(changes: Mapping[str, pd.DataFrame], work: Work) -> Tables:
    rows = pd.concat([table.assign(run=name) for name, table in changes.items()], ignore_index=True)
    # Runs that share their training have the very same numbers, and do not confirm each other.
    numbers = rows.assign(numbers=[*map(repr, zip(rows.change, rows.q, strict=True))])
    distinct = numbers.groupby(["source", "run"]).numbers.sum().reset_index()
    rows = rows.merge(distinct.drop_duplicates(["source", "numbers"])[["source", "run"]])
    table = (
        rows.assign(up=rows.change > 0)
        .groupby(["source", "feature", "family"], sort=False)
        .agg(
            runs=("run", "size"),
            found_in=("found", "sum"),
            change=("change", "mean"),
            directions=("up", "nunique"),
        )
        .reset_index()
    )
    agree = table.pop("directions") == 1
    table["replicated"] = (table.runs > 1) & (table.found_in == table.runs) & agree
    return {"register_replication": table}
