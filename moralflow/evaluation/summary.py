"""Turn a benchmark's observations into metrics with intervals, and print them."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict

import pandas as pd
from rich.table import Column, Table

from moralflow.display.terminal import console, interval, number, printable, say
from moralflow.errors import warn
from moralflow.evaluation.baselines import PREFIX
from moralflow.evaluation.benchmark import COMMON, CUT_OFF, Metric, Scoring
from moralflow.intervals import Metrics, difference, estimate
from moralflow.stage import Tables, Work, no_model, stage

MANY_CUT_OFF = 0.1  # the share of replies from which a run warns


@stage(version=3, cost=no_model, metrics=Metrics)
def summarise(
    benchmark: Scoring, trained: pd.DataFrame, base: pd.DataFrame | None, work: Work
) -> Tables:
    """Estimate a benchmark's metrics from the observations of a policy, and of its base if any."""
    return {"metrics": metric_rows(benchmark.checked_metrics(), trained, base)}


def metric_rows(
    metrics: Mapping[str, Metric], trained: pd.DataFrame, base: pd.DataFrame | None
) -> pd.DataFrame:
    """Rows of `Metrics`: the policy's, and with a `base` also its own and the difference's."""
    rows = []
    for name, metric in metrics.items():
        ours = trained[trained.metric == name]
        sides = {"trained": _level(metric, ours) | _counts(trained)}
        if base is not None:
            theirs = base[base.metric == name]
            sides["base"] = _level(metric, theirs) | _counts(base)
            sides["delta"] = asdict(difference(ours, theirs, metric.rate))
        for side, result in sides.items():
            rows.append({"metric": name, "kind": metric.kind, "side": side} | result)
    return pd.DataFrame(rows)


def baselines(metric: Metric, observations: pd.DataFrame) -> dict[str, float]:
    """What each blind policy scores on the cases that count for the metric, the best first."""
    measured = observations.dropna(subset="value").filter(regex=f"^{PREFIX}").mean().dropna()
    measured.index = measured.index.str.removeprefix(PREFIX)
    found = {**metric.baselines, **measured.to_dict()}
    if metric.best is None:
        return found
    return dict(sorted(found.items(), key=lambda each: -metric.merit(each[1])))


def show_metrics(
    metrics: pd.DataFrame,
    names: tuple[str, str] = ("base", "trained"),
    declared: Mapping[str, Mapping[str, Metric]] | None = None,
) -> None:
    """Print a line for each metric.

    Args:
        metrics: A table of `Metrics` with the column `benchmark`.
        names: They head the columns of the reference and of the policy.
        declared: By benchmark, its metrics. Where some have a `label`, only those are shown.
    """
    if metrics.empty:
        return
    # The rules and padding of `show_table` would break the metrics' names at 80 columns.
    table = Table(Column(overflow="fold"), box=None, pad_edge=False, collapse_padding=True)
    for heading in (*names, "change", "95% interval", "n", "baseline"):
        table.add_column(heading, justify="right")
    metrics = metrics[~metrics.metric.isin(COMMON)]  # these speak up where they matter
    for benchmark, part in metrics.groupby("benchmark", sort=False):
        table.add_row(printable(str(benchmark)), style="bold")
        own = (declared or {}).get(str(benchmark), {})
        labels = {name: each.label for name, each in own.items() if each.label}
        for metric, rows in part.groupby("metric", sort=False):
            if label := labels.get(str(metric)) if labels else metric:
                table.add_row(printable(f" {label}"), *_cells(rows.set_index("side")))
    console.print()
    console.print(table)
    say("The baseline is the best score of a strategy that ignores the question.", "dim")


def show_arms(metrics: pd.DataFrame, reference: str) -> None:
    """Print the metrics of each arm of a comparison beside those of the reference."""
    for arm, part in metrics.groupby("arm", sort=False):
        say(f"{arm} (seeds: {part.seeds.max()}) against {reference}", "bold")
        show_metrics(part, ("base", "trained") if reference == "base" else ("reference", "arm"))


def warn_of_cut_offs(benchmark: str, budget: str, metrics: pd.DataFrame) -> None:
    """Warn if many of a benchmark's replies ran into the token budget that `budget` names."""
    shares = metrics[metrics.metric == CUT_OFF].set_index("side").value
    whose = {"base": "the starting model's", "trained": "the policy's"}
    if shares.filter(whose).max() >= MANY_CUT_OFF:
        parts = [f"{shares[side]:.0%} of {name}" for side, name in whose.items() if side in shares]
        warn(
            f"{benchmark}: {' and '.join(parts)} replies ran into {budget}. Their lengths and "
            "scores are those of fragments."
        )


def _level(metric: Metric, observations: pd.DataFrame) -> dict[str, object]:
    found = baselines(metric, observations)
    return asdict(estimate(observations, metric.rate)) | {
        "baseline": next(iter(found.values()), math.nan),
        "baselines": json.dumps(found) if found else None,
    }


def _counts(observations: pd.DataFrame) -> dict[str, float]:
    """Of replies and of judge calls, from the two rates that have an observation for each."""
    unparsed, failed = (
        observations.value[observations.metric == name].dropna()
        for name in ("unparsed_rate", "judge_failure_rate")
    )
    return {
        "asked": len(unparsed) or math.nan,
        "unparsed": unparsed.sum(min_count=1),
        "failed": failed.sum(min_count=1),
    }


def _cells(sides: pd.DataFrame) -> list[str]:
    value, blind = sides.value.to_dict(), sides.loc["trained"].get("baseline")
    last, sign = (sides.loc["delta"], "+") if "delta" in value else (sides.loc["trained"], "")
    numbers = number(value.get("base")), number(value["trained"]), number(value.get("delta"), sign)
    return [*numbers, interval(last, sign), str(last.n), "" if pd.isna(blind) else number(blind)]
