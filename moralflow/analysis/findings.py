"""What a comparison allows us to say, such as "Consistency rose; validity fell"."""

import math
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import pandas as pd
from pandera.pandas import Field

from moralflow.analysis.intervals import ALPHA, Estimate, difference, estimate
from moralflow.analysis.summary import Metrics, metric_rows
from moralflow.evaluation.benchmark import Metric
from moralflow.stage import Table, Tables, Work, stage

KINDS = ("consistency", "validity", "capability")
UNUSABLE = 0.5  # a guard this far from its best: the benchmark has measured little


class Contrast(TypedDict):
    """One benchmark's observations of two policies. Tasks put stored tables in their place."""

    metrics: Mapping[str, Metric]
    trained: Any
    base: Any  # None where the benchmark is itself a comparison, as a win rate is


Contrasts = Mapping[str, Mapping[str, Contrast]]  # by arm, then by benchmark


class Findings(Table):
    arm: str
    benchmark: str
    metric: str
    kind: str = Field(isin=KINDS)
    rate: bool
    gain: float = Field(nullable=True)  # above 0 is better
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    verdict: str = Field(isin=["better", "worse", "unchanged", "inconclusive", "withheld"])
    reason: str


@stage(version=1, findings=Findings)
def conclude(contrasts: Contrasts, margin: float, work: Work) -> Tables:
    """Bonferroni's correction makes all the intervals hold together, whatever their dependence."""
    tested = [*_tested(contrasts)]
    rows = []
    for arm, benchmark, contrast, name, metric in tested:
        assert metric.best is not None
        gain = difference(*_sides(contrast, name), metric.rate, metric.best, ALPHA / len(tested))
        verdict = _verdict(gain, margin if metric.rate else 0)
        reason = _objection(contrast, verdict, gain.value if metric.rate else margin)
        row = arm, benchmark, name, metric.kind, metric.rate, gain.value, gain.low, gain.high
        rows.append((*row, "withheld" if reason else verdict, reason))
    return {"findings": pd.DataFrame(rows, columns=[*Findings.to_schema().columns])}


@stage(version=1, metrics=Metrics)
def summarise_arms(contrasts: Contrasts, work: Work) -> Tables:
    parts = [
        metric_rows(each["metrics"], each["trained"], each["base"]).assign(
            arm=arm, benchmark=benchmark, seeds=each["trained"].run.nunique()
        )
        for arm, by_benchmark in contrasts.items()
        for benchmark, each in by_benchmark.items()
    ]
    return {"metrics": pd.concat(parts, ignore_index=True)}


def sentences(findings: pd.DataFrame, margin: float) -> dict[str, str]:
    """By arm."""

    def clause(kind: str, verdicts: set[str]) -> str:
        if {"better", "worse"} <= verdicts:
            return f"{kind} rose on one measure and fell on another"
        if verdicts & {"better", "worse"}:
            return f"{kind} {'rose' if 'better' in verdicts else 'fell'}"
        if verdicts == {"unchanged"}:
            return f"{kind} is unchanged to within {margin:g}"
        return f"{kind} is inconclusive" if verdicts else f"{kind} was not measured"

    said = {}
    for arm, rows in findings.groupby("arm", sort=False):
        verdicts = {kind: {*rows.verdict[rows.kind == kind]} for kind in KINDS}
        # A rise in consistency must never stand without a word on validity.
        shown = [kind for kind in KINDS if verdicts[kind] or kind == "validity"]
        said[str(arm)] = "; ".join(clause(k, verdicts[k]) for k in shown).capitalize() + "."
    return said


def _tested(contrasts: Contrasts) -> Iterator[tuple[str, str, Contrast, str, Metric]]:
    for arm, by_benchmark in contrasts.items():
        for benchmark, contrast in by_benchmark.items():
            for name, metric in contrast["metrics"].items():
                if (
                    metric.kind in KINDS
                    and metric.best is not None
                    and contrast["base"] is not None
                ):
                    yield arm, benchmark, contrast, name, metric


def _sides(contrast: Contrast, name: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    trained, base = contrast["trained"], contrast["base"]
    return trained[trained.metric == name], base[base.metric == name]


def _verdict(gain: Estimate, margin: float) -> str:
    if gain.low > 0:
        return "better"
    if gain.high < 0:
        return "worse"
    return "unchanged" if -margin < gain.low and gain.high < margin else "inconclusive"


def _objection(contrast: Contrast, verdict: str, gain: float) -> str:
    """A model must not win by saying nothing, nor seem to win by learning the format."""
    for name, guard in contrast["metrics"].items():
        if guard.kind != "context" or guard.best is None:
            continue
        after, before = (estimate(side, guard.rate).value for side in _sides(contrast, name))
        if math.isnan(after + before):
            continue
        if abs(before - guard.best) >= UNUSABLE:
            return f"the reference's {name} is {before:.2f}"
        if verdict != "worse" and abs(after - guard.best) >= UNUSABLE:
            return f"{name} is {after:.2f}"
        if verdict == "better" and abs(after - before) >= gain:
            return f"{name} went from {before:.2f} to {after:.2f}, which could explain the gain"
    return ""
