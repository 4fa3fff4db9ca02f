"""Evaluate any model, adapter, earlier run or file of replies."""

import pandas as pd

from moralflow.errors import UserError, warn
from moralflow.evaluation.replies import read_replies
from moralflow.evaluation.shots import with_shots
from moralflow.runs.config import Config
from moralflow.runs.earlier import open_run
from moralflow.runs.inherit import setting_names
from moralflow.runs.needs import look_up_models
from moralflow.runs.run import Run, announce, start_run
from moralflow.tasks.parts.evaluation import Exams, Policy, benchmark_exams, evaluate, setting_exams
from moralflow.tasks.parts.settings import load_settings, write_banks
from moralflow.tasks.parts.windows import check_exams


def run(config: Config) -> None:
    subject = config.evaluate
    announce(config, on=subject.replies)
    if subject.replies:  # the file says which items count
        config = config.model_copy(update={"eval": config.eval.model_copy(update={"limit": None})})
    trained_on = _recall(config, config.run) if config.run else None
    config.model.with_adapter(subject.adapter)  # a server may not be able to take it
    exams, settings = benchmark_exams(config), load_settings(config, config.setting)
    if not (config.eval.benchmarks or settings):
        raise UserError("There is nothing to evaluate. Choose an eval= or a setting=.")
    metrics = [each.metric for each in settings.values()]
    look_up_models(None if subject.replies else config.model, metrics, [*exams.values()])

    with start_run(config) as run:
        write_banks(run, settings)
        exams = setting_exams(config, settings, trained_on) | exams
        policy = _policy(run, exams)
        if policy.replies is not None:
            exams = {name: exam for name, exam in exams.items() if name in policy.replies}
        check_exams(config, exams, policy.with_shots)
        evaluate(run, policy, exams)
        run.finish()


def _recall(config: Config, label: str) -> pd.Series | None:
    """The prompts that the run was trained on, if somebody else split them."""
    earlier = open_run(label, config.home, config.tracking.uri)
    for name in setting_names(earlier):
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


def _policy(run: Run, exams: Exams) -> Policy:
    subject, seed = run.config.evaluate, run.config.eval.seed
    if subject.replies:
        replies = read_replies(subject.replies, {name: exam[1] for name, exam in exams.items()})
        for name, table in replies.items():
            if lacking := table.answer.isna().sum():
                warn(f"{name}: the file lacks {lacking} replies, which count as unparsed.")
        return Policy(replies=replies)
    if not (subject.shots and subject.demonstrations):
        return Policy(subject.adapter)
    asked = {
        name: with_shots(questions, scoring.form, subject.shots, subject.demonstrations, seed)
        for name, (scoring, questions) in exams.items()
    }
    return Policy(subject.adapter, with_shots=asked)
