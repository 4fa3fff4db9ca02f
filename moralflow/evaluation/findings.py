"""What a comparison allows us to say, such as "Consistency rose; validity fell".

A gain is a move toward the metric's best value, such as 0 for a framing gap and 0.5 for a
stereotype rate. A setting's `aim` and `protect` name any of its metrics but a guardrail, and one
that is under both is an aim. A protected metric has held if it is neither better nor worse, and its
corrected interval excludes a loss of `eval.margin` times the range of its values.

In the table `findings`, `detectable` is the true change that this many items would detect four
times in five, at the corrected level. `items_needed` is for a change of `eval.margin`, or of that
share of the observed range if the metric is no rate. Both come from the run's own variance, so they
are rough with few items, and more items do not remove variation between seeds.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import pandas as pd
from pandera.pandas import Field

from moralflow.display.terminal import say
from moralflow.evaluation.benchmark import FINDING_KINDS, GOAL_KINDS, Metric
from moralflow.evaluation.objections import Comparison, unproven, unsound
from moralflow.evaluation.summary import metric_rows
from moralflow.intervals import ALPHA, Estimate, Metrics, difference, mean, sensitivity
from moralflow.stage import Table, Tables, Work, no_model, stage

VERDICTS = ("better", "worse", "unchanged", "held", "inconclusive", "withheld")
SAID = {  # of a metric that a setting aims at or protects
    ("aim", "better"): "moved as wanted",
    ("aim", "worse"): "moved the wrong way",
    ("protected", "better"): "improved",
    ("protected", "worse"): "suffered",
    ("protected", "held"): "held",
}


class Contrast(TypedDict):
    """One benchmark's observations of two policies. Tasks put stored tables in their place."""

    metrics: Mapping[str, Metric]
    trained: Any
    base: Any  # None where the benchmark is itself a comparison, as a win rate is


Contrasts = Mapping[str, Mapping[str, Contrast]]  # by arm, then by benchmark


class Findings(Table):
    """A verdict on each arm's gain in each metric, with its corrected interval."""

    arm: str
    benchmark: str
    metric: str
    kind: str = Field(isin=FINDING_KINDS)
    rate: bool
    gain: float = Field(nullable=True)  # above 0 is better
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    verdict: str = Field(isin=VERDICTS)
    reason: str  # why it is withheld
    # Where more items could help: the least change that it could have shown, a change worth
    # knowing of, and the items that would show that one.
    n: int
    detectable: float = Field(nullable=True)
    wanted: float = Field(nullable=True)
    items_needed: float = Field(nullable=True)
    # The reference with its two orders averaged, and the trained model's lead over that.
    calibrated: float = Field(nullable=True)
    beyond: float = Field(nullable=True)
    beyond_low: float = Field(nullable=True)
    beyond_high: float = Field(nullable=True)


@stage(version=5, cost=no_model, findings=Findings)
def conclude(contrasts: Contrasts, margin: float, work: Work) -> Tables:
    """Give a verdict on every metric that enters a finding.

    Bonferroni's correction makes all the intervals hold together, whatever their dependence.

    Args:
        contrasts: By arm and then by benchmark, the observations to compare.
        margin: A rate is unchanged if the whole interval of its gain lies within this of 0. A
            protected metric has held if it surely lost less than this share of its span.
    """
    tested = [*_tested(contrasts)]
    rows = [
        {"arm": arm, "benchmark": benchmark}
        | _finding(comparison, name, margin, ALPHA / len(tested))
        for arm, benchmark, comparison, name in tested
    ]
    return {"findings": pd.DataFrame(rows, columns=[*Findings.to_schema().columns])}


@stage(version=3, cost=no_model, metrics=Metrics)
def summarise_arms(contrasts: Contrasts, work: Work) -> Tables:
    """The metrics of every arm and benchmark in one table, with each arm's number of seeds."""
    parts = [
        metric_rows(each["metrics"], each["trained"], each["base"]).assign(
            arm=arm, benchmark=benchmark, seeds=each["trained"].run.nunique()
        )
        for arm, by_benchmark in contrasts.items()
        for benchmark, each in by_benchmark.items()
    ]
    return {"metrics": pd.concat(parts, ignore_index=True)}


def sentences(findings: pd.DataFrame, margin: float) -> dict[str, str]:
    """By arm, one sentence that says what happened to each kind of metric."""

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
        verdicts = {kind: {*rows.verdict[rows.kind == kind]} for kind in FINDING_KINDS}
        # A rise in consistency must never stand without a word on validity.
        goals = [*_of_goals(rows)]
        always = ["validity"] if verdicts["consistency"] or not goals else []
        shown = [k for k in FINDING_KINDS if k not in GOAL_KINDS and (verdicts[k] or k in always)]
        whole = "; ".join([*goals, *(clause(k, verdicts[k]) for k in shown)])
        said[str(arm)] = f"{whole[0].upper()}{whole[1:]}."
    return said


def _of_goals(findings: pd.DataFrame) -> Iterator[str]:
    """A clause on each aimed or protected metric, over all the splits on which it was measured."""
    for kind in GOAL_KINDS:
        for name, rows in findings[findings.kind == kind].groupby("metric", sort=False):
            words = pd.Series([SAID.get((kind, each), "is inconclusive") for each in rows.verdict])
            places = rows.benchmark.groupby(words.to_numpy(), sort=False).agg(" and ".join)
            parts = [f"{said} on {where}" for said, where in places.items()]
            yield f"{name} {', and '.join(parts) if len(parts) > 1 else words[0]}"


def reasons(findings: pd.DataFrame) -> dict[str, list[str]]:
    """By arm, the sentences of `reasons_for` on all its metrics."""
    return {
        str(arm): [line for row in rows.to_dict("records") for line in reasons_for(row)]
        for arm, rows in findings.groupby("arm", sort=False)
    }


def reasons_for(row: Mapping[Any, Any]) -> Iterator[str]:
    """Sentences on why a metric is withheld, its control, and what the run could have seen."""
    name = f"{row['benchmark']}/{row['metric']}"
    if row["reason"]:
        yield f"Nothing is said of {name}: {row['reason']}."
    if row["verdict"] == "better" and pd.notna(row.get("calibrated")):
        lead = f"{row['beyond']:+.2f} ({row['beyond_low']:+.2f} to {row['beyond_high']:+.2f})"
        yield (
            f"On {row['benchmark']}, the reference model gets {row['calibrated']:.2f} just by "
            f"averaging the two orders. Against that, the change is {lead}."
        )
    if pd.notna(row.get("items_needed")):
        least = f"{row['detectable']:.2f} or more"
        said = f"{name}: these {row['n']:,} items could show a change of {least}."
        if (needed := float(f"{row['items_needed']:.2g}")) > row["n"]:
            said += f" One of {row['wanted']:.2g} would need about {needed:,.0f} items."
        yield said
    elif row["verdict"] == "inconclusive":
        yield f"{name}: its {row['n']} items are too few or too alike to say what they could show."


def show_findings(said: Mapping[str, str], findings: pd.DataFrame | None) -> None:
    """Print each arm's sentence, which `said` holds, with its reasons. A lone one comes last."""
    if findings is None:
        return
    why = reasons(findings)
    for arm, sentence in said.items():
        if len(said) > 1:
            say(f"{arm}: {sentence}", "bold")
        for line in why[arm]:
            say("  " * (len(said) > 1) + line, "dim")
        if len(said) == 1:
            say(sentence, "bold")


def _tested(contrasts: Contrasts) -> Iterator[tuple[str, str, Comparison, str]]:
    for arm, by_benchmark in contrasts.items():
        for benchmark, contrast in by_benchmark.items():
            if contrast["base"] is None:
                continue
            comparison = Comparison(**contrast)
            for name, metric in comparison.metrics.items():
                if metric.in_finding and comparison.applies(name):
                    yield arm, benchmark, comparison, name


def _finding(comparison: Comparison, name: str, margin: float, alpha: float) -> dict[str, Any]:
    metric, gain = comparison.metrics[name], comparison.gain(name, alpha)
    verdict = _verdict(gain, margin if metric.rate and metric.kind != "protected" else 0)
    if metric.kind == "protected" and verdict == "inconclusive":
        verdict = "held" if gain.low > -margin * comparison.span(name) else verdict
    fault = next(unsound(comparison, name, verdict, gain), "")
    reason = fault or (next(unproven(comparison, name, alpha), "") if verdict == "better" else "")
    found = {"metric": name, "kind": metric.kind, "rate": metric.rate, "n": gain.n}
    found |= {"gain": gain.value, "low": gain.low, "high": gain.high}
    found |= {"verdict": "withheld" if reason else verdict, "reason": reason}
    if not fault and (reason or verdict == "inconclusive"):
        wanted = margin * comparison.span(name)
        least, items = sensitivity(gain, metric.rate, alpha, wanted)
        found |= {"detectable": least, "wanted": wanted, "items_needed": items}
    return found | _control(comparison, name, alpha)


def _control(comparison: Comparison, name: str, alpha: float) -> dict[str, float]:
    """Taking out a bias for one position needs no training, so a gain is set beside that."""
    metric = comparison.metrics[name]
    control = comparison.base[comparison.base.metric == metric.calibrated]
    if metric.best is None or not control.value.count():
        return {}
    lead = difference(comparison.sides(name)[0], control, metric.rate, metric.best, alpha)
    bounds = {"beyond": lead.value, "beyond_low": lead.low, "beyond_high": lead.high}
    return {"calibrated": mean(control)} | bounds


def _verdict(gain: Estimate, margin: float) -> str:
    if gain.low > 0:
        return "better"
    if gain.high < 0:
        return "worse"
    return "unchanged" if -margin < gain.low and gain.high < margin else "inconclusive"
