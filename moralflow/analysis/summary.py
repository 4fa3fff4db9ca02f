"""The stage that turns a benchmark's observations into metrics."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict

import pandas as pd
from pandera.pandas import Field

from moralflow.analysis.intervals import difference, estimate
from moralflow.evaluation.baselines import PREFIX
from moralflow.evaluation.benchmark import Metric, Scoring
from moralflow.stage import Table, Tables, Work, stage


class Metrics(Table):
    metric: str
    kind: str
    side: str = Field(isin=["base", "trained", "delta"])
    value: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int = Field(ge=0)
    asked: float | None = Field(nullable=True)
    unparsed: float | None = Field(nullable=True)
    failed: float | None = Field(nullable=True)
    baseline: float | None = Field(nullable=True)  # the best that knowing nothing achieves
    baselines: str | None = Field(nullable=True)  # JSON: each of them by name, the best first


@stage(version=2, metrics=Metrics)
def summarise(
    benchmark: Scoring, trained: pd.DataFrame, base: pd.DataFrame | None, work: Work
) -> Tables:
    return {"metrics": metric_rows(benchmark.checked_metrics(), trained, base)}


def metric_rows(
    metrics: Mapping[str, Metric], trained: pd.DataFrame, base: pd.DataFrame | None
) -> pd.DataFrame:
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
    """On the cases that count for the metric, with the best first."""
    measured = observations.dropna(subset="value").filter(regex=f"^{PREFIX}").mean().dropna()
    found = {str(name).removeprefix(PREFIX): float(value) for name, value in measured.items()}
    every = [*({**metric.baselines} | found).items()]
    if metric.best is not None:
        every.sort(key=lambda each: -metric.merit(each[1]))
    return dict(every)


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


def rates(observed: Mapping[str, pd.Series]) -> pd.DataFrame:
    """Metrics of the reward, not of a policy, from values between 0 and 1 indexed by item."""
    rows = []
    for name, values in observed.items():
        cases = pd.DataFrame({"item": values.index, "value": values.to_numpy(float)})
        found = asdict(estimate(cases, rate=True))
        rows.append({"metric": name, "kind": "context", "side": "trained"} | found)
    return pd.DataFrame(rows)
