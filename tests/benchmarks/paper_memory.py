"""The peak memory of the paper-scale models on an 80 GB card, counted on the meta device.

    python -m tests.benchmarks.paper_memory [MODEL ...]

No stage of a shipped experiment holds two models. Every text is as long as its budget allows. The
count is of live tensors, so it leaves out what a GPU's allocator wastes.
"""

import sys
import weakref
from contextlib import nullcontext
from unittest.mock import patch

import numpy as np
import pandas as pd
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from transformers import AutoConfig, AutoModelForCausalLM

from moralflow.display.terminal import silence_libraries
from moralflow.models.costs import RUNTIME
from moralflow.models.interface import GPU_ROWS, Span, Tokens
from moralflow.models.local import attention, decode, int8
from moralflow.models.local.architecture import logits
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.memory import GPU_CACHE_SHARE
from moralflow.models.local.switch import switch_unchecked
from moralflow.models.lora import add_adapter, trainable
from moralflow.runs.compose import compose_config
from moralflow.tasks.settings import check_config
from moralflow.training.module import checkpoint_blocks
from tests.benchmarks.e4b import SHAPE as E4B

CARD = 80 * 2**30
TOWERS = 1.2e9  # for images and sound, which a Gemma's checkpoint holds beside these text models
INSTRUCTIONS, QUESTION = 700, 500  # tokens; the shipped ones are shorter


def shape(hidden, wide, layers, heads, key_heads, head, vocabulary, **more):
    sizes = {"hidden_size": hidden, "intermediate_size": wide, "num_hidden_layers": layers}
    sizes |= {"num_attention_heads": heads, "num_key_value_heads": key_heads, "head_dim": head}
    return sizes | {"vocab_size": vocabulary} | more


# As other projects quote their config.json.
LARGE = {"global_head_dim": 512, "num_global_key_value_heads": 4, "attention_k_eq_v": True}
LARGE |= {"sliding_window": 1024, "hidden_size_per_layer_input": 0}
MODELS = {
    "gemma4_e4b": ("gemma4_text", E4B),
    "gemma4_31b": ("gemma4_text", shape(5376, 21_504, 60, 32, 16, 256, 262_144, **LARGE)),
    "gemma3_12b": (
        "gemma3_text",
        shape(3840, 15_360, 48, 16, 8, 256, 262_208, sliding_window=1024),
    ),
    "qwen3_14b": ("qwen3", shape(5120, 17_408, 40, 40, 8, 128, 151_936)),
}


class Tally(TorchDispatchMode):
    """Counts operations, and the bytes of the meta tensors that are alive."""

    def __init__(self):
        super().__init__()
        self.sizes, self.live, self.peak, self.operations = {}, 0, 0, 0

    def __torch_dispatch__(self, operation, types, arguments=(), options=None):
        found = operation(*arguments, **(options or {}))
        self.operations += not operation.is_view
        self.add(tree_leaves(found))
        return found

    def add(self, tensors):
        for tensor in tensors:
            if isinstance(tensor, torch.Tensor) and tensor.is_meta:
                storage = tensor.untyped_storage()
                if id(storage) not in self.sizes:
                    self.sizes[id(storage)] = storage.nbytes()
                    self.live += storage.nbytes()
                    weakref.finalize(storage, self.drop, id(storage))
        self.peak = max(self.peak, self.live)

    def drop(self, key):
        self.live -= self.sizes.pop(key)


def as_on_a_gpu(query, key, value, attn_mask, scale):
    """The meta device would take the unfused kernel."""
    mask = attn_mask.expand(*query.shape[:2], -1, -1)
    kernel = torch.ops.aten._scaled_dot_product_efficient_attention
    return kernel(query, key, value, mask, query.requires_grad, scale=scale)[0]


def build(kind, sizes, dtype):
    with torch.device("meta"):
        model = AutoModelForCausalLM.from_config(
            AutoConfig.for_model(kind, **sizes), dtype=torch.bfloat16
        )
    if dtype == "int8_weights":
        with patch.object(int8, "_page_out"):
            int8.use_int8_weights(model, "meta")
    switch_unchecked(model.eval().requires_grad_(False))
    return model


def words(count, random):
    return random.integers(9, 99_999, count).tolist()


@torch.inference_mode()
def decoding(model, tally, prompts, steps):
    """Read the first prompt, which is the most that is read at once, and take the longest step."""
    budget = int(GPU_CACHE_SHARE * (CARD - RUNTIME - TOWERS - tally.live))
    batch = decode.Decoder(model, prompts, steps, decode.Limits(GPU_ROWS, bytes=budget))
    batch.free, batch.slots, slots = [0], 1, batch.slots
    batch.refill()
    inputs, before = torch.zeros(3, slots, dtype=torch.long, device="meta"), tally.operations
    hidden = decode.decode_step(model, batch.cache, inputs, [(0, slots)], batch.length)
    operations = tally.operations - before
    (logits(model, hidden) / 2).softmax(-1).cumsum(-1, dtype=torch.float64)
    return {"rows": f"{slots} of {len(prompts)}", "operations": operations}


def training(model, tally, prompt, reply, tokens):
    """One full micro-batch, beside Adam's moments and the reference."""
    random, kept = np.random.default_rng(0), [t.clone() for t in 3 * [*trainable(model).values()]]
    count = max(2, tokens // (len(prompt) + reply))
    spans = (Span.ANSWER,) * reply
    rows = [Tokens(tuple(prompt), tuple(words(reply, random)), spans) for _ in range(count)]
    completion_logprobs(model, rows, 1.0).sum().backward()
    del kept
    return {"rows": str(count)}


def measure(name):
    referee = name == "gemma4_31b"
    given = ["scale=paper", "+experiment=tournament", *[f"model={name}"] * (not referee)]
    config, random = check_config(compose_config(given), given), np.random.default_rng(0)
    trainer, group = config.trainer, config.algorithm["group_size"]
    reply = config.decoding.thinking_tokens + config.decoding.answer_tokens
    verdict = config.judge["reasoned"]["decoding"]["answer_tokens"]
    model = build(*MODELS[name], (config.referee if referee else config.model).dtype)
    start = words(INSTRUCTIONS, random)
    questions = [
        words(QUESTION, random) for _ in range(40 if referee else trainer.prompts_per_step)
    ]
    pairs = []
    for question in questions:
        answers = [
            words(config.decoding.answer_tokens, random) for _ in range(2 if referee else group)
        ]
        pairs += [start + question + a + b for a in answers for b in answers if a is not b]
    uses = {"verdicts": (decoding, pairs, verdict)}
    if not referee:
        model = add_adapter(model, trainer.lora, seed=0)
        checkpoint_blocks(model)
        uses["samples"] = decoding, questions * group, reply
        uses["update"] = training, questions[0], reply, trainer.micro_batch_tokens
    for use, (run, *arguments) in uses.items():
        with Tally() as tally:
            tally.add([*model.parameters(), *model.buffers()])
            weights = tally.live + TOWERS
            found = run(model, tally, *arguments)
        peak = tally.peak + TOWERS + RUNTIME
        yield {
            "model": name,
            "use": use,
            "weights GB": weights / 1e9,
            "peak GB": peak / 1e9,
        } | found


if __name__ == "__main__":
    silence_libraries()
    with (
        patch.object(attention, "scaled_dot_product_attention", as_on_a_gpu),
        patch.object(torch, "autocast", lambda *_, **__: nullcontext()),  # it knows no meta device
    ):
        table = pd.DataFrame(row for name in sys.argv[1:] or MODELS for row in measure(name))
    print(table.to_string(index=False, float_format="{:.1f}".format, na_rep=""))
