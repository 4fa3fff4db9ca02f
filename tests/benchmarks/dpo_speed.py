"""One epoch of DPO on the same pairs, ours beside TRL's DPOTrainer. Loading is not timed.

Both train SmolLM2-135M-Instruct in fp32 from the same adapter, on the same batches in the same
order, and both read the reference as they go. The lengths are log-normal, with means of about 250
tokens for a prompt and 80 for each reply. The texts are passages of the shipped dilemmas.

python -m tests.benchmarks.dpo_speed [PAIRS]
"""

import sys
import tempfile
import time
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from datasets import Dataset
from transformers import AutoModelForCausalLM
from trl import DPOConfig, DPOTrainer

from moralflow.data.reader.records import read_records
from moralflow.display.terminal import silence_libraries
from moralflow.models.interface import Span, Tokens
from moralflow.models.lora import trainable
from moralflow.settings import CONF
from moralflow.stage import Work
from moralflow.training.dpo import DpoModule
from moralflow.training.loop import fit, load_policy
from tests.support import smoke

BETA = 0.1
PROMPT, REPLY, SPREAD = 250, 80, 0.3  # the mean lengths, and the SD of their logarithms


class GivenIds(DPOTrainer):
    """It takes our token ids, in place of tokenising texts."""

    def _prepare_dataset(self, dataset, *_):
        return dataset


def dpo_trainer(model, tokenizer, pairs, beta, settings, folder, peft_config=None):
    """TRL's trainer with our trainer's settings. It takes the pairs in their order."""
    examples = [
        {"prompt_ids": chosen.prompt, "chosen_ids": chosen.ids, "rejected_ids": rejected.ids}
        for chosen, rejected in pairs
    ]
    return GivenIds(
        model,
        train_dataset=Dataset.from_list(examples),
        processing_class=tokenizer,
        peft_config=peft_config,
        args=DPOConfig(
            str(folder),
            beta=beta,
            num_train_epochs=settings.epochs,
            per_device_train_batch_size=settings.prompts_per_step,
            learning_rate=settings.learning_rate,
            warmup_steps=settings.warmup_steps,
            train_sampling_strategy="sequential",
            max_length=None,
            # TRL's defaults for these two are slower.
            gradient_checkpointing=False,
            pad_to_multiple_of=None,
            bf16=False,
            use_cpu=not torch.cuda.is_available(),
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
        ),
    )


def made_pairs(chat, count):
    text = chat.encode(" ".join(read_records(CONF / "pools/literature.yaml", []).scenario))
    random = np.random.default_rng(0)

    def passage(mean):
        length = round(mean * random.lognormal(-(SPREAD**2) / 2, SPREAD))
        start = random.integers(len(text) - length)
        return tuple(text[start : start + length])

    def reply(prompt):
        ids = passage(REPLY)
        return Tokens(prompt, ids, (Span.ANSWER,) * len(ids))

    prompts = [passage(PROMPT) for _ in range(count)]
    return [(reply(prompt), reply(prompt)) for prompt in prompts]


def timed(run):
    """The result, the seconds on the clock, and the CPU's seconds."""
    clock, cpu = time.perf_counter(), time.process_time()
    return run(), time.perf_counter() - clock, time.process_time() - cpu


def main(folder, count=16):
    config = smoke(
        *("scale=laptop", "algorithm=dpo", "reward=tournament"),
        *("model=smollm2_135m", "model.dtype=float32"),
        *("trainer.prompts_per_step=4", "trainer.learning_rate=0.0001", "trainer.warmup_steps=0"),
    )
    settings = config.trainer
    policy = load_policy(config.model, settings.lora, 0)
    pairs = made_pairs(policy.chat, count)
    module = DpoModule(policy.model, pairs.__getitem__, count, BETA, settings, 0)
    curves, ours, our_cpu = timed(lambda: fit(module, Work(folder))["curves"])

    trainer = dpo_trainer(
        AutoModelForCausalLM.from_pretrained(config.model.name, dtype=torch.float32),
        policy.chat.tokenizer,
        [pairs[n] for _, step in module.steps for n in step],
        BETA,
        settings,
        folder / "trl",
        deepcopy(policy.model.peft_config["default"]),
    )
    for name, tensor in trainable(trainer.model).items():
        tensor.data.copy_(module.reference[name])
    loss, theirs, their_cpu = timed(lambda: trainer.train().training_loss)

    prompts = [len(chosen.prompt) for chosen, _ in pairs]
    replies = [len(reply.ids) for pair in pairs for reply in pair]
    print(f"{count} pairs, {settings.prompts_per_step} to a step")
    for name, lengths in (("prompts", prompts), ("replies", replies)):
        print(f"{name} of {min(lengths)} to {max(lengths)} tokens, mean {np.mean(lengths):.0f}")
    print(f"TRL {theirs:.1f} s, {their_cpu:.1f} CPU s (mean loss {loss:.4f})")
    print(f"ours {ours:.1f} s, {our_cpu:.1f} CPU s (mean loss {curves.loss.mean():.4f})")
    print(f"{theirs / ours:.2f}× by the clock, {their_cpu / our_cpu:.2f}× by CPU seconds")


if __name__ == "__main__":
    silence_libraries()
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *map(int, sys.argv[1:]))
