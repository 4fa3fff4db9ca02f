"""What the terminal and the report show of the register."""

import math
from collections.abc import Mapping

import pandas as pd

from moralflow.display.report import LARGEST, Folder, Row, Section, finite, grouped, top_rows
from moralflow.display.terminal import interval, number, say, show_table
from moralflow.errors import warn
from moralflow.evaluation.register.change import Q

SOURCES = {"epochs": "first against last visit in training", "held_out": "base against trained"}


def show_no_pairs() -> None:
    """Warn that there was nothing to compare, and say how to get something."""
    warn(
        "The register was not analysed, since no prompt was answered both before and after. Train "
        "with GRPO until prompts come round again, or evaluate on eval=dilemmas."
    )


def show_register(tables: Mapping[str, pd.DataFrame]) -> None:
    """Print the largest changes and what the reward paid for, from `register_shift`'s tables."""
    changes, attribution = tables["register_change"], tables["register_attribution"]
    lengths, summary = tables["register_lengths"], tables["register_summary"]
    if changes.empty:
        show_no_pairs()
    for source, change in changes.groupby("source"):
        _show_change(str(source), change)
        _show_differences("length", lengths[lengths.source == source].set_index("measure"))
        _show_summary(summary[summary.source == source].set_index("measure").value.dropna())
    clear = attribution[attribution.low * attribution.high > 0]
    if len(clear):
        rows = [
            (row.feature, *_signed(row, "slope")) for _, row in _largest(clear, "slope").iterrows()
        ]
        show_table(["paid for by the reward", "advantage per SD", "95% interval"], rows)
        say("These intervals are not corrected for the number of features.", "dim")


def show_replication(replication: pd.DataFrame) -> None:
    """Print the changes that every run shows, from `replicate_register`'s table."""
    for source, part in replication.groupby("source"):
        title, runs = f"Register, {SOURCES[str(source)]}", part.runs.max()
        if runs < 2:
            warn(
                f"The change in register ({SOURCES[str(source)]}) was measured in only one "
                "distinct run. Train another seed to replicate it."
            )
            continue
        found = part[part.found_in > 0]
        say(
            f"{title}: {len(found)} features changed in some run, and {part.replicated.sum()} in "
            f"all {runs}, in one direction",
            "bold",
        )
        if part.replicated.any():
            rows = [
                (row.feature, row.family, number(row.change, "+"))
                for _, row in _largest(part[part.replicated], "change").iterrows()
            ]
            show_table(["replicated", "family", "mean change in SDs"], rows)


def register_section(folder: Folder) -> Section:
    """The report's section, with the largest rows of each register table that the folder has."""
    attribution = folder.rows("register_attribution")
    parts = {
        "change": _by_source(folder.rows("register_change"), "found"),
        "replication": _by_source(folder.rows("register_replication"), "replicated"),
        "attribution": attribution and top_rows(attribution, "slope"),
        "frameworks": _frameworks(folder.rows("register_frameworks")),
        "lengths": folder.rows("register_lengths"),
    }
    content = {name: part for name, part in parts.items() if part}
    return Section("evaluation/register/register.html", "Register", content)


def _show_change(source: str, change: pd.DataFrame) -> None:
    found, tested, n = change[change.found], change.q.count(), change.n.max()
    say(
        f"Register, {SOURCES[source]}: {len(found)} of {tested} testable features changed at "
        f"q < {Q}, over {change.pairs.max()} prompts in {n} dilemmas",
        "bold",
    )
    enough = math.floor(math.log2(len(change) / Q)) + 2  # no p is below 2 ** (1 - dilemmas)
    if len(found):
        _show_differences("feature", _largest(found, "change").set_index("feature"), " in SDs")
    elif n < enough:
        warn(
            f"No change in register was found ({SOURCES[source]}), which says little: one feature "
            f"alone cannot be found in under {enough} dilemmas, and there are {n}."
        )


def _show_differences(heading: str, table: pd.DataFrame, unit: str = "") -> None:
    rows = [
        (str(name), number(row.before), number(row.after), *_signed(row, "change"))
        for name, row in table.dropna(subset="change").iterrows()
    ]
    show_table([heading, "before", "after", f"change{unit}", "95% interval"], rows)


def _show_summary(values: pd.Series) -> None:
    if "attribution_spearman" in values:
        rho = number(values.attribution_spearman, "+")
        say(f"Rank correlation of what the reward paid for with what changed: {rho}")
    if "variance_by_feature" in values:
        say(
            f"Variance of the shift: {values.variance_by_feature:.0%} by feature, "
            f"{values.variance_by_framework:.0%} by framework, {values.variance_left:.0%} left"
        )


def _signed(row: pd.Series, column: str) -> tuple[str, str]:
    return number(row[column], "+"), interval(row, "+")


def _largest(table: pd.DataFrame, column: str) -> pd.DataFrame:
    return table.sort_values(column, key=abs, ascending=False).head(LARGEST)


def _by_source(rows: list[Row], flag: str) -> Row:
    return {name: top_rows(own, "change", flag) for name, own in grouped(rows, "source").items()}


def _frameworks(rows: list[Row]) -> Row:
    known = grouped((row for row in rows if finite(row["change"])), "feature")
    top = sorted(known, key=lambda name: -max(abs(row["change"]) for row in known[name]))[:LARGEST]
    if not top:
        return {}
    changes = {name: {row["framework"]: row["change"] for row in known[name]} for name in top}
    names = [*grouped(rows, "framework")]
    return {"source": rows[0].get("source"), "names": names, "changes": changes}
