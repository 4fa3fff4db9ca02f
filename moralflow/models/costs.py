"""The tokens and the memory of each way of using a model, given bounds on its texts."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from moralflow.errors import UserError
from moralflow.models.interface import BATCH_TOKENS, BLOCK, CHUNK, POOL_SHARE
from moralflow.models.settings import Decoding, ModelSettings, RewardModelSettings
from moralflow.sizes import Size

# The tokens that one generated token may become when its text is encoded again. A tiny model's
# stray byte becomes the three of U+FFFD. Between real tokenizers it is about one.
REENCODED = 3

OPENING = 96  # tokens that a chat template puts first, such as a default system message
CLOSING = 32  # those with which it ends a turn and starts the reply, or we end a thought
RUNTIME = 10**9  # bytes of the libraries, or of their context on a GPU
ADAPTER_RANK = 64  # is allowed for in an adapter that is loaded, as it may not exist yet
FLOAT = 4  # bytes. Adapters, attention weights and logits are fp32 in a model of any dtype


@dataclass(frozen=True)
class Passes:
    """Upper bounds on one way of using a model: its tokens, and its memory."""

    model: ModelSettings
    written: int = 0  # tokens generated
    read: int = 0  # tokens in forward passes
    trained: int = 0  # tokens in forward and backward passes
    working: int = 0  # bytes that are freed afterwards
    kept: int = 0  # bytes that stay for the whole stage, besides the weights


Cost = Iterable[Passes | None]  # None stands for a part that is unknown


def sampling(
    model: ModelSettings, count: Size, prompt: Size, decoding: Decoding, lead: Size = 0
) -> Passes:
    """`count` replies to prompts of each size. Batches may part them, so each counts in full."""
    from moralflow.models.local.memory import most_rows, planned_cache_bytes

    reply, prompt = completion(decoding, lead), OPENING + prompt + lead + CLOSING
    count, prompt, reply = np.broadcast_arrays(count, prompt, reply)
    of, rows = footprint(model), min(int(count.sum()), most_rows())
    longest, token = longest_row(model, count, prompt + reply), of.layers * of.cache
    longest *= 2 if model.compile else 1  # sizes are then rounded up
    pool = min(rows // 2, POOL_SHARE) * longest
    held = min(rows * longest + pool, max(model.batch_tokens or math.inf, longest))
    cache = min(int(held) * token, max(planned_cache_bytes(model), longest * token))
    read = longest_row(model, count, prompt)
    scores = 2 * rows * (pool + longest) * of.scores
    logits = 6 * rows * of.logits  # scaled, normalised, and summed up in fp64
    return Passes(
        model,
        written=total(count, reply),
        read=total(count, prompt),
        working=cache + _reading(of, min(rows * read, read + CHUNK)) + scores + logits,
    )


def labelling(
    model: ModelSettings, count: Size, own: Size, shared: Size = 0, readings: Size = None
) -> Passes:
    """Prompts that start with a `shared` text, which is read only `readings` times."""
    shared, own = OPENING + shared, own + CLOSING
    read = total(count if readings is None else readings, shared) + total(count, own)
    held = min(read, longest_row(model, count, shared + own) + CHUNK)
    return Passes(model, read=read, working=_reading(footprint(model), held))


def scoring(model: RewardModelSettings, count: Size, text: Size) -> Passes:
    """A reward model's scores for `count` texts of each size."""
    text = OPENING + text + CLOSING
    of, longest = footprint(model), longest_row(model, count, text)
    batch = min(max(BATCH_TOKENS, longest), int(np.sum(count)) * longest)
    working = batch * (of.activations + longest * of.scores)
    return Passes(model, read=total(count, text), working=working)


def completion(decoding: Decoding, lead: Size) -> Size:
    """The most tokens of a reply. After a thought, we write its end and the lead as part of it."""
    thought = decoding.thinking_tokens + CLOSING + lead if decoding.thinking_tokens else 0
    return thought + decoding.answer_tokens


def peak_bytes(passes: Iterable[Passes]) -> int | None:
    """A stage holds all its models to the end, and runs one at a time. None if one is missing."""
    from moralflow.models.local.memory import weights_bytes

    used = [each for each in passes if each.trained or (each.read and not each.model.server)]
    if not used:
        return 0
    try:
        weights = sum(
            weights_bytes(model) + bool(model.adapter) * ADAPTER_RANK * footprint(model).per_rank
            for model in {each.model for each in used}
        )
    except UserError:
        return None
    return RUNTIME + weights + sum(each.kept for each in used) + max(e.working for e in used)


@dataclass(frozen=True)
class Footprint:
    """A model's bytes per token and layer, but for the first four fields."""

    layers: int = 0
    window: int = 0
    per_rank: int = 0
    whole: int = 0
    hidden: int = 0
    cache: int = 0
    activations: int = 0
    scores: int = 0  # for each key that the token sees
    logits: int = 0


@cache
def footprint(model: ModelSettings) -> Footprint:
    """From the model's config. It is all zeros if that cannot be read."""
    from moralflow.models.local.architecture import named_window
    from moralflow.models.local.memory import shape_of

    try:
        shape = shape_of(model)
    except UserError:
        return Footprint()  # the tokens can still be counted
    config = shape.config.to_dict()
    layers = [config, *(config.get("per_layer_config") or {}).values()]

    def widest(*names: str) -> int:
        values = (layer.get(name) or 0 for layer in layers for name in names)
        return max(int(np.max(value)) for value in values)

    hidden = shape.config.hidden_size
    heads = getattr(shape.config, "num_attention_heads", None) or 1  # Mamba has none
    head = widest("head_dim", "global_head_dim") or hidden // heads
    wide = widest("intermediate_size") or 4 * hidden
    if experts := widest("num_experts_per_tok", "top_k_experts"):
        wide += experts * ((widest("moe_intermediate_size") or wide) + hidden)
    if config.get("use_double_wide_mlp"):
        wide *= 2
    return Footprint(
        layers=shape.config.num_hidden_layers,
        window=named_window(shape.config) or 0,
        per_rank=FLOAT * shape.per_rank,
        whole=FLOAT * shape.parameters,
        hidden=FLOAT * hidden,
        cache=2 * (widest("num_key_value_heads") or heads) * head * shape.itemsize,
        activations=FLOAT * (10 * hidden + 4 * heads * head + 4 * wide),
        scores=2 * FLOAT * heads,
        logits=FLOAT * shape.config.vocab_size,
    )


def _reading(of: Footprint, held: int) -> int:
    """With this many tokens in the cache. The layer at work has two more copies of its part."""
    cache = held * (of.layers + 2) * of.cache
    return cache + min(held, CHUNK) * of.activations + 2 * BLOCK * held * of.scores


def longest_row(model: ModelSettings, count: Size, tokens: Size) -> int:
    """The longest of the texts that occur. One beyond the model's window is refused or left out."""
    longest = int(np.max(np.where(count, tokens, 0), initial=0))
    return min(longest, footprint(model).window or longest)


def total(count: Size, tokens: Size) -> int:
    """The tokens of `count` texts of each size."""
    return int(np.sum(count * tokens))


def adapted(model: ModelSettings) -> ModelSettings:
    """The model with an adapter that is yet to be trained, and so apart from its own name."""
    return model.model_copy(update={"adapter": Path("trained")})


def generated(decoding: Decoding) -> int:
    """A sampled answer, as another prompt would hold it."""
    return REENCODED * decoding.answer_tokens
