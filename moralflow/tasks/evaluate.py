"""Evaluate any model, adapter, earlier run or file of replies.

With `run=`, it also evaluates in the shipped setting that the run was trained in. If the setting
was your own or changed, name it again with `setting=`. `setting=none` leaves it out, and so does
naming only an `eval=` when the setting cannot be restored. Runs of version 0.1.0 have no record of
their weights, and get a warning.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from moralflow.data.study import load_settings, write_questions_of
from moralflow.errors import UserError, warn
from moralflow.evaluation.default_metric import with_metrics
from moralflow.evaluation.exams import Evaluation, Exam
from moralflow.evaluation.replies import read_replies
from moralflow.evaluation.settings import Subject
from moralflow.evaluation.shots import with_shots
from moralflow.runs.earlier import Origin, open_run
from moralflow.runs.origin import origin_of
from moralflow.runs.run import Run
from moralflow.tasks.settings import Evaluate, WithModel


def main(config: Evaluate, run: Run) -> None:
    """Ask the model, or read its replies, and compare it with its base if it differs from that."""
    subject = config.evaluate
    run.announce(on=subject.replies)
    asking = config.eval
    if subject.replies:  # the file says which items count
        asking = asking.model_copy(update={"limit": None, "choose_by": "sampling"})
    seen = _recall(config, config.run) if config.run else None
    config.model.with_adapter(subject.adapter)  # a server may not be able to take it
    settings = load_settings(run, config.setting, config.pools.public, config.data_dir)
    settings = with_metrics(run, settings, config.default_metric)
    evaluation = Evaluation(run, asking, config.model, config.data_dir, settings, seen)
    if not (asking.benchmarks or settings):
        raise UserError("There is nothing to evaluate. Choose an eval= or a setting=.")
    evaluation.refuse_trained_on(earlier_prompts(config))
    scorings = [exam.scoring for exam in evaluation.exams(settings)]
    run.check_models(None if subject.replies else config.model, scorings)

    with run.tracked(partial(_origin, config)):
        settings = write_questions_of(run, settings)
        exams = _as_asked(subject, evaluation.exams(settings), asking.seed)
        evaluation.check(exams)
        evaluation.compare(subject.adapter, exams)


def earlier_prompts(config: WithModel) -> list[pd.DataFrame]:
    """The table of prompts that the run named by `run=` was trained on, if there is one."""
    if not config.run:
        return []
    earlier = open_run(config.run, config.home, config.tracking.uri)
    prompts = earlier.table("prompts") if "cases.set" in earlier.origin.settings else None
    return [] if prompts is None else [prompts]


def _recall(config: Evaluate, label: str) -> pd.Series | None:
    """The prompts that the run was trained on, if somebody else split them."""
    earlier = open_run(label, config.home, config.tracking.uri)
    for name in earlier.origin.setting_names:
        if name not in config.setting:
            warn(f"The run was trained in the setting {name}, which is not evaluated here.")
    if not (earlier.origin.weights or config.model.tiny):
        warn(
            f"The run {label} has no record of its starting weights. Its adapter is put on what "
            f"{config.model.name} is today."
        )
    released = earlier.origin.settings.get("reward.release.path", "None") != "None"
    pools = earlier.table("pools") if released and config.setting else None
    return None if pools is None else pools.user


def _as_asked(subject: Subject, exams: list[Exam], seed: int) -> list[Exam]:
    """With the replies of a file, or with demonstrations."""
    if subject.replies:
        replies = read_replies(subject.replies, {exam.name: exam.questions for exam in exams})
        for name, table in replies.items():
            if lacking := table.answer.isna().sum():
                warn(f"{name}: the file lacks {lacking} replies, which count as unparsed.")
        return [replace(exam, replies=replies[exam.name]) for exam in exams if exam.name in replies]
    if not (subject.shots and subject.demonstrations):
        return exams
    shots = subject.shots, subject.demonstrations, seed
    return [replace(e, with_shots=with_shots(e.questions, e.scoring.form, *shots)) for e in exams]


def _origin(config: Evaluate) -> Origin:
    subject = config.evaluate
    typed = [subject] if subject.replies else [subject, config.model]
    origin = origin_of(config, {"model", "evaluate"}, typed, config.eval)
    source = subject.replies or subject.adapter or Path(config.model.name)
    found: dict[str, Any] = {"name": source.stem if subject.replies else source.name}
    if config.run:  # it is that run's policy
        trained = open_run(config.run, config.home, config.tracking.uri).origin
        keys = ["evaluate.shots", *["evaluate.demonstrations"] * bool(subject.shots)]
        found = trained.model_dump(include={"name", "seed", "files", "settings"})
        found["settings"] |= {key: origin.settings[key] for key in keys}
    found["name"] += f" with {subject.shots} shots" * bool(subject.shots)
    return origin.model_copy(update=found)
