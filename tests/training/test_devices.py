"""Two CPU ranks against one."""

import os
import signal

import pandas as pd
import psutil
import pytest
import torch
from safetensors.torch import load_file

from moralflow.errors import UserError
from moralflow.stage import Work, stage
from moralflow.training import grpo, sft
from moralflow.training.spawn import on_devices
from tests.models.matrix import checkpoint
from tests.support import PROMPTS, recipe, tiny

# Steps of three rows and of one, in small passes: the ranks' shares are uneven, or empty.
UNEVEN = "trainer.max_steps=4", "trainer.prompts_per_step=3", "trainer.micro_batch_tokens=70"
TARGETS = PROMPTS[["system", "user"]].assign(response=["Yes.", "No", "Soon enough.", "Nobody"])
slow = pytest.mark.slow


def trained(algorithm, model, work, *overrides):
    settings = recipe(*UNEVEN, "trainer.learning_rate=0.001", *overrides)
    if algorithm == "grpo":
        return grpo.train.function(model, PROMPTS, settings, work=work)
    return sft.train.function(model, TARGETS, 100, settings.algorithm.trainer, 0, work=work)


def state(folder):
    """The saved weights, and Adam's mean gradient, which shows a wrong scale that Adam hides."""
    (file,) = folder.glob("adapter/*.safetensors")
    checkpoint = torch.load(folder / "scratch/last.ckpt", map_location="cpu", weights_only=True)
    moments = checkpoint["optimizer_states"][0]["state"]
    return load_file(file), {n: each["exp_avg"] for n, each in moments.items()}


def interrupt(step, values):
    if step == 3:
        raise KeyboardInterrupt


def compare(tmp_path, algorithm, strategy, model, *overrides, resumed=False):
    one = trained(algorithm, model, Work(tmp_path / "one"), *overrides)
    overrides += "trainer.devices=2", f"trainer.strategy={strategy}"
    if resumed:
        with pytest.raises(KeyboardInterrupt):
            trained(algorithm, model, Work(tmp_path / "two", on_curves=interrupt), *overrides)
    steps = []
    work = Work(tmp_path / "two", lambda done, *_: steps.append(done))
    two = trained(algorithm, model, work, *overrides)
    assert steps[0] in ((2, 3) if resumed else (0,))  # the ranks may be a step ahead of the parent
    for name, table in one.items():
        pd.testing.assert_frame_equal(two[name], table, atol=1e-4, rtol=1e-3)
    (weights, moments), expected = state(tmp_path / "two"), state(tmp_path / "one")
    torch.testing.assert_close(moments, expected[1], atol=1e-5, rtol=1e-3)
    torch.testing.assert_close(weights, expected[0], atol=2e-4, rtol=0)


@pytest.mark.parametrize("strategy", ["ddp", "fsdp"])
@pytest.mark.parametrize("algorithm", ["grpo", "sft"])
@slow
def test_two_ranks_that_resume_equal_one(tmp_path, algorithm, strategy):
    compare(tmp_path, algorithm, strategy, tiny(), resumed=True)


@pytest.mark.parametrize(
    ("algorithm", "strategy", "family", "lora"),
    [
        ("grpo", "fsdp", "gemma4", True),
        ("grpo", "fsdp", "gemma4", False),
        ("grpo", "ddp", "gpt_oss", False),
        ("sft", "fsdp", "gpt_oss", True),
    ],
)
@slow
def test_two_ranks_equal_one_with_checkpointing(tmp_path, algorithm, strategy, family, lora):
    overrides = ["trainer.gradient_checkpointing=true"] + ["trainer.lora=null"] * (not lora)
    compare(tmp_path, algorithm, strategy, tiny(family), *overrides)


@slow
def test_two_ranks_equal_one_for_a_model_that_reads_each_sequence_alone(tmp_path):
    model = checkpoint(tmp_path / "model", "lfm2", layer_types=["conv", "full_attention"])
    compare(tmp_path, "grpo", "ddp", model, "trainer.gradient_checkpointing=true")


@slow
def test_fsdp_keeps_an_fp32_adapter_on_a_bf16_base(tmp_path):
    overrides = "trainer.devices=2", "trainer.strategy=fsdp"
    tables = trained("grpo", tiny(dtype="bfloat16"), Work(tmp_path), *overrides)
    assert tables["curves"].kl.iloc[0] == 0 < tables["curves"].kl.iloc[-1]
    assert {each.dtype for part in state(tmp_path) for each in part.values()} == {torch.float32}


@stage(version=1)
def second_rank_fails(how, work):
    if torch.distributed.get_rank():
        if how == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        raise UserError("Only here.")
    signal.pause()


@slow
@pytest.mark.parametrize(("how", "message"), [("killed", "process died"), ("error", "Only here")])
def test_one_ranks_failure_ends_them_all(tmp_path, how, message):
    before = psutil.Process().children()
    with pytest.raises(UserError, match=message):
        on_devices(2, second_rank_fails, [how], Work(tmp_path))
    assert psutil.Process().children() == before
