"""The validity guard: a small benchmark as a probe of training, and its figure."""

import math
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import numpy as np
import pandas as pd

from moralflow.context import Context
from moralflow.data.cases import refuse_trained_on
from moralflow.data.study import Study
from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.evaluation.benchmark import Benchmark, Metric
from moralflow.evaluation.exams import Exam
from moralflow.evaluation.objections import Comparison
from moralflow.evaluation.settings import GuardSettings
from moralflow.intervals import ALPHA, estimate
from moralflow.models.costs import Cost, generated, sampling
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import instantiate
from moralflow.sizes import changed, sizes
from moralflow.stage import Output, Tables, Work, new_figure, no_model, opened, save_figure, stage
from moralflow.training.algorithms import Probe
from moralflow.windows import check_policy

KINDS = ("consistency", "validity")


def _watched(benchmark: Benchmark) -> dict[str, tuple[str, Metric]]:
    """By kind: the benchmark's first metric of that kind that has a best value."""
    metrics = [(name, each) for name, each in benchmark.reported().items() if each.best is not None]
    found = {each.kind: (name, each) for name, each in reversed(metrics)}
    if lacking := [kind for kind in KINDS if kind not in found]:
        name = type(benchmark).__name__
        raise UserError(f"guard.benchmark: {name} has no metric of {lacking[0]}.")
    return {kind: found[kind] for kind in KINDS}  # type: ignore[index]


class ValidityGuard(Probe):
    """It asks a benchmark's questions every few steps, and acts when validity clearly falls."""

    model_config = Probe.model_config | {"arbitrary_types_allowed": True}

    action: Literal["watch", "stop", "keep_best"]
    every: int
    questions: pd.DataFrame
    benchmark: Benchmark
    decoding: Decoding

    def callback(self, work: Work) -> Any:
        from moralflow.evaluation.guard.callback import GuardCallback  # it loads Lightning

        return GuardCallback(self, work)

    def estimate_cost(self, policy: ModelSettings, steps: int) -> Cost:
        asked, looks = sizes(self.questions), steps // self.every + 2
        yield sampling(policy, looks, asked["prompt"], self.decoding, asked["lead"])
        replies = changed(asked, reply=asked["lead"] + generated(self.decoding))
        yield from self.benchmark.estimate_cost(np.tile(replies, looks))

    def report(self, run: Context, looks: Output) -> None:
        run.save(guard=looks)
        run.keep(draw_guard, looks, self.benchmark, title="Draw the guard")
        run.show(_say_what_it_saw, looks)

    def observe(self, replies: pd.DataFrame) -> pd.DataFrame:
        """The benchmark's observations of one look's replies."""
        with TemporaryDirectory() as folder:
            scored = self.benchmark.judged_by(None).checked_score(replies, Work(Path(folder)))
        return scored.filter(["item", "metric", "value", "imbalance"])

    def review(self, now: pd.DataFrame, best: pd.DataFrame, looks: int) -> dict[str, float]:
        """Hold one look's observations against the best so far, in a run of so many `looks`.

        Returns:
            `validity` and `consistency` with their intervals, the `gain` in validity, and
            whether it `fell`.
        """
        metrics, found = _watched(self.benchmark), dict[str, float]()
        for kind, (name, metric) in metrics.items():
            level = estimate(now[now.metric == name], metric.rate)
            found |= {kind: level.value, f"{kind}_low": level.low, f"{kind}_high": level.high}
        # Corrected for every pair of looks, since any of them may be the best.
        alpha = ALPHA / math.comb(looks, 2)
        gain = Comparison(self.benchmark.reported(), now, best).gain(metrics["validity"][0], alpha)
        return found | {"gain": gain.value, "fell": gain.high < 0}


def make_guard(
    run: Context, given: GuardSettings, study: Study, exams: Iterable[Exam]
) -> ValidityGuard:
    """Read and check the guard's questions, none of which may be in the run's own `exams`."""
    benchmark = instantiate(given.benchmark, Benchmark, "guard.benchmark")
    _watched(benchmark)
    questions = run.read(benchmark.checked_questions, study.data_dir, given.limit, 0)
    for exam in exams:
        if len(both := questions["item"][questions.user.isin(exam.questions.user)]):
            raise UserError(
                f"guard.benchmark: its item '{both.iloc[0]}' is also in the benchmark {exam.name}, "
                "which would then flatter the weights that the guard chose. Use other items."
            )
    for prompts in study.prompts.values():
        refuse_trained_on("guard.benchmark", questions, opened(prompts))
    decoding = study.decoding.model_copy(update={"answer_tokens": given.answer_tokens})
    cure = "Lower the budgets in guard, shorten the probe's questions"
    check_policy(run, study.model, questions, decoding, cure)
    return ValidityGuard(
        action=given.action,
        every=given.every,
        questions=questions,
        benchmark=benchmark,
        decoding=decoding,
    )


@stage(version=1, cost=no_model, folders=("figures",))
def draw_guard(looks: pd.DataFrame, benchmark: Benchmark, work: Work) -> Tables:
    """Validity and consistency by step, and against each other."""
    labels = {
        kind: f"{kind.capitalize()}: {name} (best {metric.best:g})"
        for kind, (name, metric) in _watched(benchmark).items()
    }
    figure = new_figure(10, 4.2)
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


def _say_what_it_saw(looks: pd.DataFrame) -> None:
    start, kept = looks.iloc[0], looks[looks.kept].iloc[0]
    if not looks.fell.any():
        say(
            f"  The guard saw no clear fall in {len(looks)} looks: validity went from "
            f"{start.validity:.2f} to {kept.validity:.2f}"
        )
        return
    fell = looks[looks.fell].iloc[0]
    warn(
        f"The guard saw validity fall by {-fell.gain:.2f} at step {fell.step}. Training ended at "
        f"step {looks.step.max()}, and the adapter is that of step {kept.step}."
    )
