"""The engine and GRPO on a GPU. They need no Hydra, MLflow, z3 or llguidance.

MORALFLOW_GPU=1 python -m pytest --noconftest tests/gpu/test_engine_and_training.py
"""

import os

import numpy as np
import pytest
import torch

from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local import attention
from moralflow.models.local.forward import completion_logprobs, uses_prefix_tree
from moralflow.models.local.tiny import tiny_model
from moralflow.models.lora import add_adapter, trainable
from moralflow.models.settings import Decoding
from moralflow.stage import Work
from moralflow.training.algorithms import Grpo, Recipe
from moralflow.training.grpo import train
from moralflow.training.settings import Masking, TrainerSettings
from tests.tiny import (
    FAMILIES,
    LORA,
    PROMPTS,
    LowerCase,
    adapted,
    plain_logprobs,
    random_rows,
    tiny,
)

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


@pytest.mark.parametrize(
    ("family", "compiled"), [*((family, False) for family in FAMILIES), ("gemma4", True)]
)
def test_decoding_and_judging_equal_plain_ones_on_the_cpu(family, compiled):
    settings = tiny(family, dtype="float32", compile=compiled, batch_tokens=150)  # slots refill
    engine, plain = load_engine(settings), tiny_model(family)
    requests = [Request("A start that they share" + "?" * n) for n in (0, 0, 3, 5, 8, 9, 40)]
    greedy = Decoding(temperature=0, thinking_tokens=0, answer_tokens=20)
    judged = engine.label_logprobs(requests, "", "AB")
    for reply, odds in zip(engine.sample(requests, greedy), judged, strict=True):
        row = reply.tokens
        logits = plain(torch.tensor([row.prompt + row.ids[:-1]])).logits[0, len(row.prompt) - 1 :]
        assert (logits.amax(-1) - logits[range(len(row.ids)), list(row.ids)]).max() < 1e-3
        expected = logits[0, engine.chat.encode("AB")].log_softmax(-1).detach()
        np.testing.assert_allclose(odds, expected, atol=1e-3)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_tree_is_trained_on_in_bf16_without_the_unfused_kernel(family, monkeypatch):
    model = adapted(family, dtype="bfloat16").model
    assert uses_prefix_tree(model)
    monkeypatch.setattr(attention, "KERNELS", attention.KERNELS[:-1])
    completion_logprobs(model, random_rows(), 1.0).mean().backward()
    assert all(tensor.grad.isfinite().all() for tensor in trainable(model).values())


def test_a_model_in_int8_stays_near_fp32():
    requests = [Request("Why?" * n) for n in range(1, 9)]
    found, halved, wanted = (
        load_engine(tiny("gemma4", dtype=dtype)).label_logprobs(requests, "", "ABCDEFGH")
        for dtype in ("int8_weights", "bfloat16", "float32")
    )
    assert 0 < np.linalg.norm(found - wanted) < 8 * np.linalg.norm(halved - wanted)


def test_training_in_bf16_raises_a_planted_reward(tmp_path):
    trainer = TrainerSettings(
        epochs=1,
        max_steps=40,
        prompts_per_step=2,
        learning_rate=0.01,
        warmup_steps=0,
        max_grad_norm=1,
        lora=LORA,
        micro_batch_tokens=2048,
        gradient_checkpointing=True,
        checkpoint_every=40,
        signal_checks=True,
        devices=1,
        strategy="ddp",
        max_server_gap=0.1,
    )
    masking = Masking(reinforce_thinking=False)
    grpo = Grpo(trainer=trainer, masking=masking, group_size=8, kl_weight=0.02, average="response")
    decoding = Decoding(temperature=1, thinking_tokens=2, answer_tokens=8)
    recipe = Recipe(reward=LowerCase(), algorithm=grpo, decoding=decoding, seed=0)
    tables = train.function(tiny(dtype="bfloat16"), PROMPTS, recipe, work=Work(tmp_path))
    rewards = tables["curves"].reward_mean
    assert rewards.tail(5).mean() > 1.5 * rewards.head(5).mean()
