from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
import torch
from scipy.special import expit

from moralflow.errors import UserError
from moralflow.evaluation.benchmark import Benchmark, Metric
from moralflow.evaluation.guard.validity import ValidityGuard
from moralflow.models.settings import Decoding
from moralflow.stage import Work
from moralflow.training.grpo import train
from tests.support import PROMPTS, LowerCase, adapter_weights, recipe, tiny


class NoLowerCase(Benchmark):
    """Training on `LowerCase` makes its validity fall."""

    metrics: ClassVar = {
        "alike": Metric("consistency", best=1),
        "right": Metric("validity", best=1),
    }

    def questions(self, data_dir, limit, seed):
        ids = [f"{n}?" for n in range(48)]
        return pd.DataFrame({"question_id": ids, "item": ids, "system": "", "user": ids})

    def score(self, replies, work):
        right = replies.answer.str.count("[a-z]") < 3
        return replies.assign(right=right * 1.0, alike=1.0).melt("item", [*self.metrics], "metric")


def guard(action="watch"):
    benchmark = NoLowerCase()
    return ValidityGuard(
        action=action,
        every=8,
        questions=benchmark.questions(None, None, 0),
        benchmark=benchmark,
        decoding=Decoding(temperature=1, thinking_tokens=0, answer_tokens=8),
    )


def guarded(folder, action, *overrides, steps=30, **callbacks):
    sizes = f"trainer.max_steps={steps}", "algorithm.group_size=8", "decoding.thinking_tokens=0"
    settings = recipe(*sizes, *overrides, reward=LowerCase())
    guarded = settings.algorithm.model_copy(update={"guard": action and guard(action)})
    settings = settings.model_copy(update={"algorithm": guarded})
    return train.function(tiny(), PROMPTS, settings, work=Work(folder, **callbacks))


def interrupt_at(wanted):
    def on_curves(step, values):
        if step == wanted:
            raise KeyboardInterrupt

    return on_curves


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("watched")
    return folder, guarded(folder, "watch")


def test_it_sees_a_planted_decline_and_watching_changes_nothing(watched, tmp_path):
    folder, tables = watched
    looks = tables["guard"]
    assert looks.step.tolist() == [0, 8, 16, 24, 30]
    assert (looks.fell.iloc[0], looks.fell.iloc[-1], looks.kept.iloc[-1]) == (0, 1, True)
    assert tables["curves"]["guard/validity"].dropna().tolist() == looks.validity[1:].tolist()
    guarded(tmp_path, None)
    assert torch.equal(adapter_weights(tmp_path / "adapter"), adapter_weights(folder / "adapter"))


@pytest.mark.parametrize(
    ("action", "devices"),
    [("stop", 1), ("keep_best", 1), pytest.param("stop", 2, marks=pytest.mark.slow)],
)
def test_the_best_weights_are_kept_also_across_a_resume(watched, tmp_path, action, devices):
    expected, ranks = watched[1]["guard"], (f"trainer.devices={devices}", "trainer.strategy=fsdp")
    last = expected.step[expected.fell > 0].min() if action == "stop" else 30
    with pytest.raises(KeyboardInterrupt):
        guarded(tmp_path, action, *ranks, on_curves=interrupt_at(4))
    for _ in range(2):  # the second finds the checkpoint of the very last step
        tables = guarded(tmp_path, action, *ranks)
        looks = tables["guard"]
        assert len(tables["curves"]) == last
        assert looks.validity.tolist() == expected.validity[expected.step <= last].tolist()
        (kept,) = looks[looks.kept].itertuples()
        assert kept.validity == looks.validity.max() > looks.validity.iloc[-1]
        found = adapter_weights(tmp_path / "adapter")
        assert torch.equal(found, adapter_weights(tmp_path / f"scratch/look-{kept.step}"))
        assert not torch.equal(found, adapter_weights(watched[0] / "adapter"))

    (tmp_path / f"scratch/look-{kept.step}/adapter_model.safetensors").write_text("damaged")
    with pytest.raises(UserError, match="was damaged"):
        guarded(tmp_path, action, *ranks)


def fires(random, decline, looks=6, items=24):
    """As on the shipped probe: six noisy answers to each item, drawn anew at every look."""
    ease, probe, best = np.repeat(random.normal(1.5, 1, items), 6), guard(), None
    for look in range(looks):
        right = random.binomial(1, expit(ease - decline * look / (looks - 1))) * 1.0
        now = pd.DataFrame({"item": np.repeat(range(items), 6), "metric": "right", "value": right})
        found = probe.review(now, now if best is None else best, looks)
        if found["fell"]:
            return True
        best = now if found["gain"] >= 0 else best
    return False


@pytest.mark.slow
def test_it_fires_on_a_decline_and_rarely_on_noise():
    random = np.random.default_rng(0)
    assert sum(fires(random, decline=0) for _ in range(60)) <= 3
    assert sum(fires(random, decline=1.5) for _ in range(10)) >= 8
