"""Whole experiments on a GPU. `make gpu` runs these, and every other test hides the GPU."""

import os

import pandas as pd
import pytest
import torch

from tests.support import run_task, tiny
from tests.training.test_devices import compare

pytestmark = pytest.mark.skipif(not os.environ.get("MORALFLOW_GPU"), reason="`make gpu` runs it")


@pytest.mark.parametrize("experiment", ["tournament", "steer_sycophancy"])
def test_an_experiment_runs(tmp_path, experiment):
    chosen = f"+experiment={experiment}", "model.family=gemma4", "model.dtype=bfloat16"
    run_task(tmp_path / "home", tmp_path, *chosen, "trainer.gradient_checkpointing=true")
    assert pd.read_parquet(tmp_path / "curves.parquet").grad_norm.gt(0).any()


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="it needs two GPUs")
@pytest.mark.parametrize("strategy", ["ddp", "fsdp"])
def test_two_gpus_equal_one(tmp_path, strategy):
    compare(tmp_path, "grpo", strategy, tiny("gemma4", dtype="float32"), resumed=True)
