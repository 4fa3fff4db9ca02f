"""Ask the base and the trained model the same questions, and compare them."""

from pathlib import Path

import pandas as pd

from moralflow.analysis.summary import summarise
from moralflow.data.splits import subset, unseen
from moralflow.evaluation.benchmark import Benchmark, Questions, Scoring, answer, observe
from moralflow.runs.config import Config, instantiate
from moralflow.runs.keys import Output
from moralflow.runs.needs import needed, once
from moralflow.runs.run import Run
from moralflow.tasks.parts.study import Study

Exams = dict[str, tuple[Scoring, pd.DataFrame]]  # by name: how to score, and what to ask
SUFFIXES = {"test": "", "ood": "_ood", "fit": "_dev"}


def benchmark_exams(config: Config) -> Exams:
    exams: Exams = {}
    for name, node in config.eval.benchmarks.items():
        benchmark = instantiate(node, Benchmark, f"eval.benchmarks.{name}")
        questions = once(
            _questions, benchmark, config.data_dir, config.eval.limit, config.eval.seed
        )
        if questions is not None:
            exams[name] = benchmark, questions
    return exams


def _questions(
    benchmark: Benchmark, data_dir: Path | None, limit: int | None, seed: int
) -> pd.DataFrame | None:
    return needed(
        lambda: Questions.validate(benchmark.questions(data_dir, limit, seed)), lambda: None
    )


def setting_exams(config: Config, study: Study) -> Exams:
    exams: Exams = {}
    for name, each in study.settings.items():
        prompts = (
            unseen(each.prompts, study.released.pools.user) if study.released else each.prompts
        )
        for split in config.eval.splits:
            if len(asked := subset(prompts, split, config.eval.limit, config.eval.seed)):
                exams[name + SUFFIXES[split]] = each.metric, each.metric.questions(asked)
    return exams


def evaluate(
    run: Run, adapter: Output, name: str, scoring: Scoring, questions: pd.DataFrame
) -> None:
    config, store = run.config, run.store
    decoding, seed = config.eval.decoding, config.eval.seed
    if scoring.multiple_choice:
        decoding = decoding.model_copy(update={"answer_tokens": config.eval.choice_tokens})

    def replies(weights: Output | None, who: str) -> Output:
        inputs = config.model, weights, questions, decoding, seed
        return run.table(answer, *inputs, title=f"{name}: ask the {who} model")

    def observed(replies: Output, against: Output | None, who: str) -> Output:
        title = f"{name}: score the {who} model"
        return run.table(observe, scoring, replies, against, title=title)

    base, trained = replies(None, "base"), replies(adapter, "trained")
    found = {"base_replies": base, "replies": trained}
    found["observations"] = observed(trained, base if scoring.against_base else None, "trained")
    if not scoring.against_base:
        found["base_observations"] = observed(base, None, "base")
    sides = found["observations"], found.get("base_observations")
    found |= store.run(summarise, scoring, *sides, title=f"{name}: intervals")
    run.outputs |= {f"{name}_{table}": output for table, output in found.items()}
    run.metrics[name] = found["metrics"]
