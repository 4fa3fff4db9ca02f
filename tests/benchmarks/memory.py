"""The memory of the loss at the paper's sizes, and how a run grows with its prompts.

python -m tests.benchmarks.memory
"""

import multiprocessing
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import torch

from moralflow.data.dilemmas.table import prompts_from, read_dilemmas
from moralflow.display.terminal import silence_libraries
from moralflow.models.interface import Span, Tokens
from moralflow.models.settings import ModelSettings
from moralflow.stage import Work
from moralflow.training.grpo import GrpoModule, train
from moralflow.training.loop import load_policy
from moralflow.training.loss import weigh
from tests.benchmarks.e4b import NARROW, save_random
from tests.benchmarks.tournament_step import peak_gb
from tests.support import PROMPTS, recipe, smoke, tiny

GROUP, TOKENS = 8, 1700


def loss(name):
    """The reference, the policy and the gradient, with all the rows in one micro-batch."""
    settings = recipe(
        f"algorithm.group_size={GROUP}",
        "trainer.micro_batch_tokens=20000",
        "trainer.gradient_checkpointing=true",
    )
    policy = load_policy(ModelSettings(name=name), settings.algorithm.trainer.lora, seed=0)
    module = GrpoModule(policy, PROMPTS, settings)
    module.manual_backward = torch.Tensor.backward
    ids = np.random.default_rng(0).integers(NARROW["vocab_size"], size=(GROUP, TOKENS)).tolist()
    rows = [Tokens((1, 2, 3), tuple(row), (Span.ANSWER,) * TOKENS) for row in ids]
    before = psutil.Process().memory_info().rss / 1e9
    module.accumulate(weigh(rows, range(GROUP), settings.algorithm))
    whole = GROUP * TOKENS * NARROW["vocab_size"] * 4 / 1e9
    return f"The loss: {peak_gb() - before:.2f} GB beyond the model; its logits are {whole:.1f} GB"


def epoch(count):
    config = smoke()
    dilemmas = read_dilemmas(config.dilemmas.path).assign(outcome="genuine")
    prompts = prompts_from(dilemmas, config.prompts).sample(count, random_state=0)
    settings, started = recipe("trainer.max_steps=null", "trainer.epochs=1"), time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        train.function(tiny("gemma4"), prompts, settings, work=Work(Path(folder)))
    return f"An epoch on {count} prompts: {time.perf_counter() - started:.0f} s, {peak_gb():.2f} GB"


def alone(function, *arguments):
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, silence_libraries) as process:
        return process.submit(function, *arguments).result()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print(alone(loss, alone(save_random, temporary, NARROW, torch.float32)), flush=True)
    for prompts in (40, 400):
        print(alone(epoch, prompts), flush=True)
