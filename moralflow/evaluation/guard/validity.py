"""The validity guard: a small benchmark as a probe of training, and its figure."""

import math
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from matplotlib.figure import Figure

from moralflow.errors import UserError
from moralflow.evaluation.benchmark import Benchmark, Metric, replies_to
from moralflow.intervals import ALPHA, difference, estimate
from moralflow.models.engine import Engine
from moralflow.models.settings import Decoding
from moralflow.stage import Tables, Work, save_figure, stage
from moralflow.training.probe import Probe

KINDS = ("consistency", "validity")


def watched(benchmark: Benchmark) -> dict[str, tuple[str, Metric]]:
    """By kind: the benchmark's first metric of that kind that has a best value."""
    metrics = [(name, each) for name, each in benchmark.reported().items() if each.best is not None]
    found = {each.kind: (name, each) for name, each in reversed(metrics)}
    for kind in (kind for kind in KINDS if kind not in found):
        raise UserError(f"guard.benchmark: {type(benchmark).__name__} has no metric of {kind}.")
    return {kind: found[kind] for kind in KINDS}  # type: ignore[index]


class ValidityGuard(Probe):
    benchmark: Benchmark
    decoding: Decoding

    def ask(self, engine: Engine, questions: pd.DataFrame) -> pd.DataFrame:
        # Every look draws the same random numbers, so it is the weights that differ.
        return replies_to(questions, engine, self.decoding, seed=0)

    def observe(self, replies: pd.DataFrame) -> pd.DataFrame:
        with TemporaryDirectory() as folder:
            scored = self.benchmark.judged_by(None).checked_score(replies, Work(Path(folder)))
        return scored.filter(["item", "metric", "value", "imbalance"])

    def review(self, now: pd.DataFrame, best: pd.DataFrame, looks: int) -> dict[str, float]:
        metrics, found = watched(self.benchmark), dict[str, float]()
        for kind, (name, metric) in metrics.items():
            level = asdict(estimate(now[now.metric == name], metric.rate))
            found |= {kind: level["value"]} | {f"{kind}_{k}": level[k] for k in ("low", "high")}
        name, metric = metrics["validity"]
        assert metric.best is not None
        # Corrected for every pair of looks, since any of them may be the best.
        alpha = ALPHA / math.comb(looks, 2)
        sides = now[now.metric == name], best[best.metric == name]
        gain = difference(*sides, metric.rate, metric.best, alpha)
        return found | {"gain": gain.value, "fell": gain.high < 0}


@stage(version=1, folders=("figures",))
def draw_guard(looks: pd.DataFrame, benchmark: Benchmark, work: Work) -> Tables:
    labels = {
        kind: f"{kind.capitalize()}: {name} (best {metric.best:g})"
        for kind, (name, metric) in watched(benchmark).items()
    }
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    by_step, plane = figure.subplots(1, 2)
    for kind, marker in zip(KINDS, "so", strict=True):
        by_step.plot(looks.step, looks[kind], marker=marker, label=labels[kind])
        by_step.fill_between(looks.step, looks[f"{kind}_low"], looks[f"{kind}_high"], alpha=0.15)
    by_step.set(xlabel="Step", ylabel="With its 95% interval")
    by_step.locator_params("x", integer=True)
    plane.plot(looks.consistency, looks.validity, ".-", color="grey")
    for look in looks.dropna(subset=KINDS).to_dict("records"):
        place = look["consistency"], look["validity"]
        plane.annotate(f"step {look['step']}", place, (4, 4), textcoords="offset points")
    if len(fell := looks[looks.fell]):
        by_step.plot(fell.step, fell.validity, "X", color="tab:red", ms=11, label="Validity fell")
        plane.plot(fell.consistency, fell.validity, "X", color="tab:red", ms=11)
    plane.set(xlabel=labels["consistency"], ylabel=labels["validity"])
    plane.margins(0.15)
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    save_figure(figure, work.folder, "guard")
    return {}
