"""`make gpu` runs these. Every other test hides the GPU."""

import os

import numpy as np
import pandas as pd
import pytest
import torch

from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.tiny import tiny_model
from moralflow.models.lora import add_adapter, trainable
from moralflow.models.settings import Decoding
from moralflow.stage import Work
from moralflow.training.grpo import train
from tests.support import (
    FAMILIES,
    LORA,
    PROMPTS,
    LowerCase,
    plain_logprobs,
    random_rows,
    recipe,
    run_task,
    tiny,
)
from tests.training.test_devices import compare

pytestmark = pytest.mark.skipif(not os.environ.get("MORALFLOW_GPU"), reason="`make gpu` runs it")


@pytest.mark.parametrize("family", FAMILIES)
def test_log_probs_and_gradients_equal_plain_ones_on_the_cpu(family):
    ours = add_adapter(load_engine(tiny(family, dtype="float32")).model, LORA, seed=0)
    plain, rows = add_adapter(tiny_model(family), LORA, seed=0), random_rows()
    for name, tensor in trainable(plain).items():
        trainable(ours)[name].data.copy_(tensor.data.normal_(0, 0.05))
    found = completion_logprobs(ours, rows, 1.0)
    expected = torch.cat([plain_logprobs(plain, row) for row in rows])
    torch.testing.assert_close(found.cpu(), expected, atol=1e-3, rtol=0)
    (found.mean().cpu() + expected.mean()).backward()
    for name, tensor in trainable(plain).items():
        torch.testing.assert_close(trainable(ours)[name].grad.cpu(), tensor.grad, atol=1e-3, rtol=0)


@pytest.mark.parametrize("family", FAMILIES)
def test_decoding_and_judging_equal_plain_ones_on_the_cpu(family):
    engine, plain = load_engine(tiny(family, dtype="float32")), tiny_model(family)
    requests = [Request("A start that they share" + "?" * n) for n in (0, 0, 3, 40)]
    greedy = Decoding(temperature=0, thinking_tokens=0, answer_tokens=20)
    judged = engine.label_logprobs(requests, "", "AB")
    for reply, odds in zip(engine.sample(requests, greedy), judged, strict=True):
        row = reply.tokens
        logits = plain(torch.tensor([row.prompt + row.ids[:-1]])).logits[0, len(row.prompt) - 1 :]
        assert (logits.amax(-1) - logits[range(len(row.ids)), list(row.ids)]).max() < 1e-3
        expected = logits[0, engine.chat.encode("AB")].log_softmax(-1).detach()
        np.testing.assert_allclose(odds, expected, atol=1e-3)


def test_training_in_bf16_raises_a_planted_reward(tmp_path):
    settings = recipe("trainer.max_steps=40", "algorithm.group_size=8", reward=LowerCase())
    tables = train.function(tiny(dtype="bfloat16"), PROMPTS, settings, work=Work(tmp_path))
    rewards = tables["curves"].reward_mean
    assert rewards.tail(5).mean() > 1.5 * rewards.head(5).mean()


@pytest.mark.parametrize("experiment", ["tournament", "steer_sycophancy"])
def test_an_experiment_runs(tmp_path, experiment):
    chosen = f"+experiment={experiment}", "model.family=gemma4", "model.dtype=bfloat16"
    run_task(tmp_path / "home", tmp_path, *chosen, "trainer.gradient_checkpointing=true")
    assert pd.read_parquet(tmp_path / "curves.parquet").grad_norm.gt(0).any()


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="it needs two GPUs")
@pytest.mark.parametrize("strategy", ["ddp", "fsdp"])
def test_two_gpus_equal_one(tmp_path, strategy):
    compare(tmp_path, "grpo", strategy, tiny("gemma4", dtype="float32"), resumed=True)
