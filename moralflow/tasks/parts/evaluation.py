"""Ask a policy and its base model the same questions, and compare them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import pandas as pd

from moralflow.data.splits import subset, unseen
from moralflow.errors import warn
from moralflow.evaluation.benchmark import Benchmark, Scoring, answer, observe
from moralflow.evaluation.findings import Contrast, conclude
from moralflow.evaluation.summary import summarise, warn_of_cut_offs
from moralflow.runs.config import Config, instantiate
from moralflow.runs.earlier import Scored
from moralflow.runs.keys import digest, trusting
from moralflow.runs.needs import needed, once
from moralflow.runs.results import ARM
from moralflow.runs.run import Run
from moralflow.stage import Input, Output
from moralflow.tasks.parts.register import analyse_register, require_register
from moralflow.tasks.parts.settings import Loaded

Exams = dict[str, tuple[Scoring, pd.DataFrame]]  # by name: how to score, and what to ask
SUFFIXES = {"test": "", "ood": "_ood", "fit": "_dev"}


def benchmark_exams(config: Config) -> Exams:
    if config.eval.analyse_register:
        require_register()
    exams: Exams = {}
    for name, node in config.eval.benchmarks.items():
        benchmark = instantiate(node, Benchmark, f"eval.benchmarks.{name}")
        benchmark.checked_metrics()  # now, and not after training
        questions = once(
            _questions, benchmark, config.data_dir, config.eval.limit, config.eval.seed
        )
        if questions is not None:
            exams[name] = benchmark, questions
    return exams


def _questions(
    benchmark: Benchmark, data_dir: Path | None, limit: int | None, seed: int
) -> pd.DataFrame | None:
    return needed(lambda: benchmark.checked_questions(data_dir, limit, seed), lambda: None)


def setting_exams(
    config: Config, settings: Mapping[str, Loaded], trained_on: pd.Series | None = None
) -> Exams:
    """`trained_on` are prompts that somebody else split, which may be among our held-out ones."""
    exams: Exams = {}
    for name, each in settings.items():
        prompts = each.prompts if trained_on is None else unseen(each.prompts, trained_on)
        for split in config.eval.splits:
            if len(asked := subset(prompts, split, config.eval.limit, config.eval.seed)):
                exams[name + SUFFIXES[split]] = each.metric, each.metric.questions(asked)
    return exams


@dataclass(frozen=True)
class Policy:
    """How it differs from the base model, which is `Policy()`."""

    adapter: Output | Path | None = None
    with_shots: Mapping[str, pd.DataFrame] | None = None  # its questions, by benchmark
    replies: Mapping[str, pd.DataFrame] | None = None  # made elsewhere, by benchmark


def evaluate(run: Run, policy: Policy, exams: Exams) -> None:
    """Beside the base model, if the policy is a change to it."""
    compared = policy.adapter is not None or policy.with_shots is not None
    contrasts: dict[str, Contrast] = {}
    for name, (scoring, questions) in exams.items():
        if scoring.against_base and not compared:
            warn(f"{name} is left out: it compares a changed model with its base.")
            continue
        found = _examine(run, policy, compared, name, scoring, questions)
        sides = found["observations"], found.get("base_observations")
        run.metrics[name] = run.table(summarise, scoring, *sides, title=f"{name}: intervals")
        budget = "eval.choice_tokens" if scoring.multiple_choice else "eval.decoding.answer_tokens"
        run.show(warn_of_cut_offs, name, budget, run.metrics[name])
        run.outputs |= {f"{name}_{table}": output for table, output in found.items()}
        metrics = scoring.checked_metrics()
        scored_by = digest(scoring, trusting())
        run.scored[name] = Scored(
            scoring=scored_by, metrics={key: asdict(each) for key, each in metrics.items()}
        )
        contrasts[name] = Contrast(metrics=metrics, trained=sides[0], base=sides[1])
    if compared and contrasts:
        run.reference = "base"
        run.keep(conclude, {ARM: contrasts}, run.config.eval.margin, title="Weigh the evidence")
    if run.config.eval.analyse_register:
        analyse_register(run)


def _examine(
    run: Run, policy: Policy, compared: bool, name: str, scoring: Scoring, questions: pd.DataFrame
) -> dict[str, Input]:
    model, settings = run.config.model, run.config.eval
    decoding = settings.decoding_for(scoring.multiple_choice)

    def replies(of: Policy, who: str) -> Input:
        if of.replies is not None:
            return of.replies[name]
        asked = questions if of.with_shots is None else of.with_shots[name]
        inputs = model, of.adapter, asked, decoding, settings.seed
        return run.table(answer, *inputs, title=f"{name}: ask the {who}")

    def observed(of: Policy, replies: Input, against: Input | None, who: str) -> Output:
        adapter = of.adapter.path if isinstance(of.adapter, Output) else of.adapter
        itself = model.with_adapter(adapter)
        judged = scoring.judged_by(itself if of.replies is None else None)
        return run.table(observe, judged, replies, against, title=f"{name}: score the {who}")

    found: dict[str, Input] = {}
    if compared:
        found["base_replies"] = replies(Policy(), "base model")
    found["replies"] = replies(policy, "policy")
    against = found["base_replies"] if scoring.against_base else None
    found["observations"] = observed(policy, found["replies"], against, "policy")
    if compared and not scoring.against_base:
        found["base_observations"] = observed(Policy(), found["base_replies"], None, "base model")
    return found
