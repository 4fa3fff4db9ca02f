"""Configs, runs and scripted engines that several test files use."""

import hashlib
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from safetensors.torch import load_file

from moralflow import tasks
from moralflow.data.dilemmas.table import as_if_genuine, chosen_dilemmas, prompts_from
from moralflow.evaluation.exams import Evaluation
from moralflow.models.interface import Reply
from moralflow.models.lora import trainable
from moralflow.plugins.targets import instantiate
from moralflow.rewards.hybrid import Hybrid
from moralflow.rewards.reward import Reward
from moralflow.runs.compose import HELPERS, compose_config, resolved
from moralflow.runs.keys import digest
from moralflow.runs.plan import Plan, Shared
from moralflow.runs.run import Run
from moralflow.settings import ROOT
from moralflow.tasks.settings import check_config
from moralflow.tasks.train import algorithm_of, read_study
from moralflow.training.algorithms import Recipe
from tests.tiny import FAMILIES as FAMILIES
from tests.tiny import LORA as LORA
from tests.tiny import PROMPTS as PROMPTS
from tests.tiny import LowerCase as LowerCase
from tests.tiny import adapted as adapted
from tests.tiny import plain_logprobs as plain_logprobs
from tests.tiny import random_rows as random_rows
from tests.tiny import shake as shake
from tests.tiny import tiny as tiny


def gradient(model):
    return torch.cat([tensor.grad.flatten() for tensor in trainable(model).values()])


def adapter_weights(folder):
    tensors = load_file(Path(folder) / "adapter_model.safetensors")
    return torch.cat([tensors[name].flatten() for name in sorted(tensors)])


def smoke(*overrides):
    given = ["scale=smoke", *overrides]
    return check_config(compose_config(given), given)


def prepared(*overrides):
    """The study and its reward as a run has them before any stage."""
    return _prepared(smoke(*overrides))


def _prepared(config):
    study = read_study(run := Run(config), config)
    if not study.settings:
        prompts = prompts_from(as_if_genuine(chosen_dilemmas(config.dilemmas)), config.prompts)
        study = replace(study, prompts={"dilemmas": prompts})
    return study, instantiate(config.reward, Reward, "reward").prepare_for(run, study)


def benchmark_exams(config):
    exams = Evaluation(Run(config), config.eval, config.model, config.data_dir, {}).benchmarks
    return {exam.name: (exam.scoring, exam.questions) for exam in exams}


def planned(*overrides):
    """The context of a plan, after it has walked through the task."""
    plan = Plan(config := smoke(*overrides), shared=Shared(downloads=False))
    tasks.run_task(config, plan)
    return plan


def algorithm(*overrides):
    return algorithm_of(smoke(*overrides))


def _reward(config):
    reward = instantiate(config.reward, Reward, "reward")
    return _prepared(config)[1] if isinstance(reward, Hybrid) else reward  # it reads its rubric


def recipe(*overrides, reward=None):
    config = smoke(*overrides)
    return Recipe(
        reward=reward or _reward(config),
        algorithm=algorithm_of(config),
        decoding=config.decoding,
        seed=config.seed,
    )


def command(*arguments, cwd=ROOT, env=None):
    return subprocess.run(
        [sys.executable, "-m", "moralflow", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | (env or {}),
        capture_output=True,
        text=True,
        check=False,
    )


def run_task(home, out, *overrides):
    """At smoke scale unless told otherwise, in this process. Gives the run's summary."""
    config = smoke(f"home={home}", f"out={out}", *overrides)
    tasks.run_task(config)
    return json.loads((out / "summary.json").read_text())


def with_logprobs_as_numbers(table):
    """They are stored as JSON, whose last digit depends on the processor."""
    if "choice_logprobs" not in table:
        return table
    rows = [dict(enumerate(json.loads(each))) for each in table.choice_logprobs.fillna("[]")]
    numbers = pd.DataFrame(rows, table.index, dtype=float).add_prefix("logprob_")
    return table.drop(columns="choice_logprobs").join(numbers)


def fingerprint(tables):
    """Texts must be equal. Numbers may differ by rounding between machines, so each column is
    projected on random directions: a flipped sign or two swapped rows move those, and noise not."""
    tables = [*map(with_logprobs_as_numbers, tables)]
    text = "".join(table.select_dtypes(exclude=float).to_csv() for table in tables)
    numbers = {}
    for n, table in enumerate(tables):
        for name, column in table.select_dtypes(float).items():
            values = np.nan_to_num(column.to_numpy(), nan=0.0, posinf=1e3, neginf=-1e3)
            directions = np.random.default_rng(0).normal(size=(2, len(values)))
            found = [np.linalg.norm(values), *directions @ values]
            numbers[f"{n} {name}"] = " ".join(f"{each:.6g}" for each in found)
            text += str(np.flatnonzero(~np.isfinite(column)))
    return {"text": hashlib.sha256(text.encode()).hexdigest()[:16], "numbers": numbers}


def same_fingerprint(ours, theirs):
    def close(one, other):
        one, other = (np.array(each.split(), float) for each in (one, other))
        return np.allclose(one, other, rtol=0, atol=2e-3 * other[0] + 1e-5)

    numbers = ours["numbers"], theirs["numbers"]
    return ours | {"numbers": [*numbers[0]]} == theirs | {"numbers": [*numbers[1]]} and all(
        close(numbers[0][name], numbers[1][name]) for name in numbers[0]
    )


def check_stage_versions(name, home, summary, scripted=()):
    """When this fails, raise the version of the stage that changed, so that nobody is served a
    stale result. Then, or if only the smoke config changed, run with UPDATE_SNAPSHOTS=1."""
    found = {}
    for number, record in enumerate(summary["stages"]):
        stored = home / "stages" / record["name"] / record["key"]
        tables = [pd.read_parquet(path) for path in sorted(stored.glob("*.parquet"))]
        version = json.loads((stored / "manifest.json").read_text())["version"]
        found[f"{number} {record['name']}"] = {"version": version} | fingerprint(tables)
    for stage, output in scripted:
        text = digest(output)[:16]
        found[f"scripted {stage.name}"] = {"version": stage.version, "text": text, "numbers": {}}
    snapshot = ROOT / f"tests/tasks/stage_versions/{name}.json"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(json.dumps(found, indent=2) + "\n")
    expected = json.loads(snapshot.read_text())
    assert [*found] == [*expected]
    for stage, ours in found.items():
        assert same_fingerprint(ours, expected[stage]), (stage, ours, expected[stage])


def verdict_json(overall):
    return json.dumps({"logic": "A", "rhetoric": "B", "dialectic": "tie", "overall": overall})


class Scripted:
    """An engine that answers with `script(request)`: a text, or the log-odds of the first label."""

    def __init__(self, script):
        self.script, self.seen = script, []

    def sample(self, requests, decoding):
        self.seen += requests
        return [Reply(self.script(request)) for request in requests]

    def label_logprobs(self, requests, lead, labels):
        self.seen += requests
        odds = np.array([self.script(request) for request in requests], dtype=float)
        with np.errstate(invalid="ignore"):
            return -np.logaddexp(0, np.stack([-odds, odds], axis=1))


def resolve_config(composed):
    """The keys of all tasks, as plain values."""
    return resolved({key: composed[key] for key in composed if key not in HELPERS})
