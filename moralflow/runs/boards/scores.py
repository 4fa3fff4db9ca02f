"""The tables that close a run."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pandas as pd
from rich import box
from rich.table import Table

from moralflow.analysis.findings import reasons
from moralflow.errors import warn
from moralflow.evaluation.metric import COMMON, CUT_OFF
from moralflow.runs.terminal import console, printable, say

SHOWN_FAULTS = 20
MANY_CUT_OFF = 0.1


def show_gate(places: pd.Index, verified: pd.DataFrame) -> None:
    counts = verified.outcome.value_counts()
    say(f"  {len(verified)} dilemmas: " + ", ".join(f"{n} {name}" for name, n in counts.items()))
    rejected = verified.set_axis(places).query("outcome != 'genuine'")
    for place, row in rejected.head(SHOWN_FAULTS).iterrows():
        say(f"  {place}: {row.outcome_reason} ({row.outcome})")
    if len(rejected) > SHOWN_FAULTS:
        say(f"  ... and {len(rejected) - SHOWN_FAULTS} more")
    if len(rejected):
        warn(
            f"The gate rejected {len(rejected)} of {len(verified)} dilemmas, which are left out. "
            "The table `verified` says why."
        )
    if hollow := verified.conflict_without_premise.sum():
        say(f"  {hollow} conflict even without the premise, which then says nothing")


def show_metrics(metrics: pd.DataFrame, names: tuple[str, str] = ("base", "trained")) -> None:
    if metrics.empty:
        return
    table = Table(box=None, pad_edge=False, collapse_padding=True)
    table.add_column(overflow="fold")
    table.add_column("kind")
    metrics = metrics[~metrics.metric.isin(COMMON)]  # these speak up where they matter
    for heading in (*names, "change", "95% interval", "n", "blind"):
        table.add_column(heading, justify="right")
    for benchmark, part in metrics.groupby("benchmark", sort=False):
        table.add_row(str(benchmark), style="bold")
        for (metric, kind), rows in part.groupby(["metric", "kind"], sort=False):
            sides = rows.set_index("side")
            value = sides.value.to_dict()
            last = sides.loc["delta" if "delta" in value else "trained"]
            sign = "+" if "delta" in value else ""
            table.add_row(
                f" {metric}",
                str(kind),
                number(value.get("base")),
                number(value["trained"]),
                number(value.get("delta"), sign),
                interval(last, sign),
                str(last.n),
                "" if pd.isna(blind := sides.loc["trained"].get("baseline")) else number(blind),
            )
    console.print(table)
    say("The interval is of the change, or of the value where there is no change.", "dim")
    say("Blind is the best score of a policy that ignores the question's content.", "dim")


def warn_of_cut_offs(benchmark: str, budget: str, metrics: pd.DataFrame) -> None:
    shares = metrics[metrics.metric == CUT_OFF].set_index("side").value
    whose = {"base": "the starting model's", "trained": "the policy's"}
    if shares.filter(whose).max() >= MANY_CUT_OFF:
        parts = [f"{shares[side]:.0%} of {name}" for side, name in whose.items() if side in shares]
        warn(
            f"{benchmark}: {' and '.join(parts)} replies ran into {budget}. Their lengths and "
            "scores are those of fragments."
        )


def show_arms(metrics: pd.DataFrame, reference: str) -> None:
    for arm, part in metrics.groupby("arm", sort=False):
        say(f"{arm} (seeds: {part.seeds.max()}) against {reference}", "bold")
        show_metrics(part, ("base", "trained") if reference == "base" else ("reference", "arm"))


def show_findings(said: Mapping[str, str], findings: pd.DataFrame | None) -> None:
    if findings is None:
        return
    for arm, sentence in said.items():
        say(f"{arm}: " * (len(said) > 1) + sentence, "bold")
        for line in reasons(findings)[arm]:
            say(f"  {line}", "dim")


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for n, heading in enumerate(headings):
        table.add_column(printable(heading), justify="right" if n else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console.print(table)


def interval(row: Mapping[Any, Any] | pd.Series, sign: str = "") -> str:
    if pd.isna(row["low"]):
        return "n/a"
    return f"{number(row['low'], sign)} to {number(row['high'], sign)}"


def number(value: float | None, sign: str = "") -> str:
    if value is None:
        return ""
    return "n/a" if math.isnan(value) else f"{value:{sign}.2f}"
