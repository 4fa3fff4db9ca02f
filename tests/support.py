"""Tiny models, scripted engines and planted rewards that several test files use."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from safetensors.torch import load_file

from moralflow import tasks
from moralflow.models.engine import Reply, Span, Tokens
from moralflow.models.load import load_engine
from moralflow.models.lora import add_adapter, trainable
from moralflow.models.settings import LoraSettings, ModelSettings
from moralflow.rewards.reward import Reward, Scores
from moralflow.runs.compose import ROOT, compose_config
from moralflow.runs.config import check_config, instantiate
from moralflow.runs.keys import digest
from moralflow.training.recipe import Recipe

FAMILIES = ["llama", "qwen3", "gemma3", "gemma4", "gpt_oss"]
LORA = LoraSettings(rank=4, alpha=8)
PROMPTS = pd.DataFrame(
    {"prompt_id": list("abcd"), "system": "", "user": ["Why?", "How so?", "When?", "Who else?"]}
)


def tiny(family="llama", **settings):
    return ModelSettings(name="tiny", tiny=True, family=family, **settings)


def adapted(family="llama", **settings):
    """An engine whose adapter has moved away from the base model."""
    engine = load_engine(tiny(family, **settings))
    engine.model = add_adapter(engine.model, LORA, seed=0)
    shake(engine.model)
    return engine


def shake(model, seed=1):
    generator = torch.Generator().manual_seed(seed)
    for tensor in trainable(model).values():
        tensor.data += 0.05 * torch.randn(tensor.shape, generator=generator)


def gradient(model):
    return torch.cat([tensor.grad.flatten() for tensor in trainable(model).values()])


def adapter_weights(folder):
    tensors = load_file(Path(folder) / "adapter_model.safetensors")
    return torch.cat([tensors[name].flatten() for name in sorted(tensors)])


def plain_logprobs(model, row, temperature=1.0):
    """One unpadded row through transformers' own attention."""
    logits = model(torch.tensor([row.prompt + row.ids])).logits[0, len(row.prompt) - 1 : -1]
    return (logits / temperature).log_softmax(-1)[range(len(row.ids)), list(row.ids)]


def random_rows(groups=2, size=3, thinking=3, seed=0):
    """Completions of uneven length: a thought, two forced tokens, an answer."""
    random = np.random.default_rng(seed)
    rows = []
    for _ in range(groups):
        prompt = tuple(random.integers(256, size=random.integers(20, 40)).tolist())
        for _ in range(size):
            spans = [Span.THINKING] * thinking + [Span.FORCED] * 2 * bool(thinking)
            spans += [Span.ANSWER] * random.integers(1, 12)
            ids = random.integers(256, size=len(spans)).tolist()
            rows.append(Tokens(prompt, tuple(ids), tuple(spans)))
    return rows


def smoke(*overrides):
    given = ["scale=smoke", *overrides]
    return check_config(compose_config(given), given)


def recipe(*overrides, reward=None):
    config = smoke(*overrides)
    parts = {name: getattr(config, name) for name in Recipe.model_fields if name != "guard"}
    return Recipe(**parts | {"reward": reward or instantiate(config.reward, Reward, "reward")})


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


def check_stage_versions(name, home, summary, scripted=()):
    """When this fails, raise the version of the stage that changed, so that nobody is served a
    stale result. Then, or if only the smoke config changed, run with UPDATE_SNAPSHOTS=1."""
    found = {}
    for number, record in enumerate(summary["stages"]):
        stored = home / "stages" / record["name"] / record["key"]
        tables = [pd.read_parquet(path) for path in sorted(stored.glob("*.parquet"))]
        text = "".join(table.select_dtypes(exclude=float).to_csv() for table in tables)
        found[f"{number} {record['name']}"] = {
            "version": json.loads((stored / "manifest.json").read_text())["version"],
            "text": hashlib.sha256(text.encode()).hexdigest()[:16],
            "numbers": sum(t.select_dtypes(float).abs().sum().sum() for t in tables),
        }
    for stage, output in scripted:
        text = digest(output)[:16]
        found[f"scripted {stage.name}"] = {"version": stage.version, "text": text, "numbers": 0}
    snapshot = ROOT / f"tests/tasks/stage_versions/{name}.json"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(json.dumps(found, indent=2) + "\n")
    expected = json.loads(snapshot.read_text())
    for each in expected.values():
        each["numbers"] = pytest.approx(each["numbers"], rel=1e-3)
    assert found == expected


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


class LowerCase(Reward):
    """A planted reward: the share of an answer that is lower-case letters."""

    def score(self, groups, engines):
        rows = [
            (g, k, sum("a" <= char <= "z" for char in each.text) / max(each.length, 1))
            for g, group in enumerate(groups)
            for k, each in enumerate(group.candidates)
        ]
        return Scores(pd.DataFrame(rows, columns=["group", "candidate", "reward"]))
