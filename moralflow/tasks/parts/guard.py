"""A run's validity guard, from its config to what the run says of it."""

import pandas as pd

from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.evaluation.benchmark import Benchmark
from moralflow.evaluation.guard.validity import ValidityGuard, draw_guard, watched
from moralflow.runs.config import Config, instantiate
from moralflow.runs.needs import downloaded
from moralflow.runs.run import Run
from moralflow.stage import Output
from moralflow.tasks.parts.evaluation import Exams


def make_guard(config: Config, exams: Exams) -> ValidityGuard | None:
    if not (given := config.guard):
        return None
    if config.algorithm.name != "grpo":
        raise UserError("The guard probes GRPO as it trains. Set algorithm=grpo, or drop guard=.")
    benchmark = instantiate(given.benchmark, Benchmark, "guard.benchmark")
    watched(benchmark)
    questions = downloaded(lambda: benchmark.checked_questions(config.data_dir, given.limit, 0))
    for name, (_, asked) in exams.items():
        if len(both := questions["item"][questions.user.isin(asked.user)]):
            raise UserError(
                f"guard.benchmark: its item '{both.iloc[0]}' is also in the benchmark {name}, "
                "which would then flatter the weights that the guard chose. Use other items."
            )
    return ValidityGuard(
        action=given.action,
        every=given.every,
        questions=questions,
        benchmark=benchmark,
        decoding=config.decoding.model_copy(update={"answer_tokens": given.answer_tokens}),
    )


def report_guard(run: Run, guard: ValidityGuard, looks: Output) -> None:
    run.outputs["guard"] = looks
    run.figures.append(run.table(draw_guard, looks, guard.benchmark, title="Draw the guard"))
    run.show(_say_what_it_saw, looks)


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
