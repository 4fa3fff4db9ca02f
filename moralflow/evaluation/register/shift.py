"""The stages that find how the register changed in one run, and which changes every run shows."""

import math
from collections.abc import Mapping

import pandas as pd
from pandera.pandas import Field

from moralflow.errors import warn
from moralflow.evaluation.objections import UNUSABLE
from moralflow.evaluation.register.change import (
    Attribution,
    Change,
    Frameworks,
    Lengths,
    agreement,
    attribution_of,
    change_of,
    lengths_of,
    shifts_of,
    variance_shares,
)
from moralflow.stage import Table, Tables, Work, no_model, stage


class Summary(Table):
    """Single figures on a source, such as the shares of the shift's variance."""

    source: str
    measure: str
    value: float = Field(nullable=True)


class Replication(Table):
    """In how many runs each feature's change was found."""

    source: str
    feature: str
    family: str
    runs: int  # distinct runs with pairs from this source
    found_in: int
    change: float = Field(nullable=True)  # the mean over runs
    replicated: bool  # found in each of at least two runs, in one direction


@stage(
    version=2,
    cost=no_model,
    register_change=Change,
    register_attribution=Attribution,
    register_frameworks=Frameworks,
    register_lengths=Lengths,
    register_summary=Summary,
)
def register_shift(features: pd.DataFrame, work: Work) -> Tables:
    """Find what changed in a run, from the table of `measure_register`.

    A source without pairs has no rows, and a run without advantages has no attribution.
    """
    paired = features[features.side != "unpaired"].groupby("source")
    sources = {name: _without_false_lengths(str(name), texts) for name, texts in paired}
    changes = {name: change_of(texts).assign(source=name) for name, texts in sources.items()}
    lengths = [lengths_of(texts).assign(source=name) for name, texts in sources.items()]
    attribution, shifts, summary = [], [], []

    if len(scored := features.dropna(subset="advantage")):
        attribution = [attribution_of(scored)]
        summary += [
            (name, "attribution_spearman", agreement(attribution[0], change))
            for name, change in changes.items()
        ]
    if framed := [name for name, texts in sources.items() if (texts.framework != "").all()]:
        name = max(framed, key=lambda name: sources[name].prompt_id.nunique())
        shifts = [shifts_of(sources[name]).assign(source=name)]
        summary += [(name, *share) for share in variance_shares(shifts[0]).items()]
    return {
        "register_change": _stacked([*changes.values()], Change),
        "register_attribution": _stacked(attribution, Attribution),
        "register_frameworks": _stacked(shifts, Frameworks),
        "register_lengths": _stacked(lengths, Lengths),
        "register_summary": pd.DataFrame(summary, columns=[*Summary.to_schema().columns]),
    }


@stage(version=1, cost=no_model, register_replication=Replication)
def replicate_register(changes: Mapping[str, pd.DataFrame], work: Work) -> Tables:
    """Find the changes that all runs share. `changes` has each run's `register_change`."""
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


def _stacked(parts: list[pd.DataFrame], schema: type[Table]) -> pd.DataFrame:
    """With the schema's columns, even if there is no part."""
    columns = list(schema.to_schema().columns)
    return pd.concat(parts, ignore_index=True)[columns] if parts else pd.DataFrame(columns=columns)


def _without_false_lengths(source: str, texts: pd.DataFrame) -> pd.DataFrame:
    """Where most replies ran into their budget, the count of words measures the budget."""
    if (share := texts.groupby("side").cut_off.mean().max()) < UNUSABLE:
        return texts
    warn(
        f"The register of '{source}' says nothing of the answers' length, since {share:.0%} of "
        "one side's answers were cut off."
    )
    return texts.assign(words=math.nan)
