"""The engine for a model in this process, and its decoding loop.

Prompts are read once, and a finished row leaves the batch. Caches last one call, so they cannot go
stale.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat, PartialReply, check_fit, longest_completion
from moralflow.models.interface import ROWS, Reply, Request, common_prefix
from moralflow.models.local.architecture import (
    UNLIMITED,
    Model,
    logits,
    long_rope_threshold,
    window,
)
from moralflow.models.local.attention import DecodeAttention
from moralflow.models.local.forward import (
    cache_works,
    generate,
    hidden_states,
    label_logits,
    read_tree,
    tree_of,
    uses_prefix_tree,
)
from moralflow.models.settings import Decoding

# Free whitespace would let a model spend its whole budget on spaces.
LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class LocalEngine:
    """An `Engine` on weights that can also be trained.

    Args:
        model: A causal language model, with or without an adapter.
        chat: Its chat format.
        batch_tokens: The most tokens of a decoding batch, where a shared prefix counts once.
    """

    def __init__(self, model: Model, chat: Chat, batch_tokens: int) -> None:
        self.model, self.chat, self.batch_tokens = model, chat, batch_tokens

    @property
    def window(self) -> int:
        """The most tokens that a prompt and its reply may have together."""
        return window(self.model)

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        prompts = [self.chat.prompt(r, thinking=decoding.thinking_tokens > 0) for r in requests]
        longest = longest_completion(self.chat, requests, decoding)
        check_fit(prompts, longest, self.window)
        replies: dict[int, Reply] = {}
        for batch in self._batches(prompts, longest):
            ids, asked = [prompts[i] for i in batch], [requests[i] for i in batch]
            sampled = sample_batch(self.model, self.chat, ids, asked, decoding)
            replies.update(zip(batch, sampled, strict=True))
        return [replies[i] for i in range(len(requests))]

    @torch.inference_mode()
    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Sequence[str]
    ) -> NDArray[np.float64]:
        if not requests:
            return np.empty((0, len(labels)))
        prompts, ids = zip(*(self.chat.labelled(r, prefill, labels) for r in requests), strict=True)
        check_fit(prompts, 1, self.window)
        return label_logits(self.model, prompts, ids).double().log_softmax(-1).cpu().numpy()

    def _batches(self, prompts: Sequence[list[int]], reply: int) -> list[list[int]]:
        """Row numbers. Sorting puts prompts with a common prefix together, where it counts once."""
        batches: list[list[int]] = []
        room, shares = 0, uses_prefix_tree(self.model)
        for row in sorted(range(len(prompts)), key=prompts.__getitem__):
            shared = common_prefix([prompts[batches[-1][-1]], prompts[row]]) if batches else 0
            room -= len(prompts[row]) - shared * shares + reply
            if room < 0 or len(batches[-1]) == ROWS:
                batches.append([])
                room = self.batch_tokens - len(prompts[row]) - reply
            batches[-1].append(row)
        return batches


class _JsonConstraint:
    """Holds an answer to a JSON Schema while it is sampled, through llguidance."""

    def __init__(self, chat: Chat, schema: str) -> None:
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=LAYOUT)
        self._matcher = llguidance.LLMatcher(_vocabulary(chat), grammar, log_level=0)
        if self._matcher.is_error():
            raise UserError(f"A reply cannot be held to this schema: {self._matcher.get_error()}")

    def restrict(self, scores: Tensor) -> None:
        """Ban tokens in place. Once the object ends or the matcher fails, only a stop is left."""
        allowed = torch.frombuffer(bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8)
        banned = torch.ones(len(scores), dtype=torch.bool)  # a head may have rows with no token
        banned[: len(allowed)] = allowed[: len(scores)] == 0
        scores.masked_fill_(banned.to(scores.device), -torch.inf)

    def accept(self, token: int) -> None:
        """Move past the token that was drawn."""
        self._matcher.consume_token(token)


@lru_cache(maxsize=1)  # it takes about a second
def _vocabulary(chat: Chat) -> llguidance.LLTokenizer:
    return llguidance.hf.from_tokenizer(chat.tokenizer, eos_token=sorted(chat.stop_ids))


@dataclass
class _Row:
    prompt: list[int]
    partial: PartialReply
    stream: np.random.Generator
    constraint: _JsonConstraint | None

    @property
    def length(self) -> int:
        """The number of tokens so far, with the prompt's."""
        return len(self.prompt) + len(self.partial.ids)

    def goes_on(self, limit: int) -> bool:
        """Whether it needs another token, and is no longer than `limit`."""
        return not self.partial.done and self.length <= limit


@torch.inference_mode()
def sample_batch(
    model: Model,
    chat: Chat,
    prompts: Sequence[list[int]],
    requests: Sequence[Request],
    decoding: Decoding,
) -> list[Reply]:
    """Decode one batch of requests, whose tokenised prompts are `prompts`."""
    rows = [
        _Row(
            prompt,
            PartialReply(chat, decoding, request.prefill),
            np.random.default_rng(request.seed),
            _JsonConstraint(chat, request.schema) if request.schema else None,
        )
        for prompt, request in zip(prompts, requests, strict=True)
    ]
    decode = _decode_tree if uses_prefix_tree(model) else _decode_without_tree
    steps = longest_completion(chat, requests, decoding)
    for limit in (long_rope_threshold(model), UNLIMITED):  # a row that grows long is read again
        if active := [row for row in rows if row.goes_on(limit)]:
            decode(model, active, steps, limit, decoding.temperature)
    return [row.partial.reply(row.prompt) for row in rows]


def _decode_tree(
    model: Model, rows: list[_Row], steps: int, limit: int, temperature: float
) -> None:
    tree = tree_of(model, [row.prompt + row.partial.ids for row in rows])
    hidden, cache = read_tree(model, tree, keep_all=True)
    attend = DecodeAttention(tree, cache, steps, model.device)
    while True:
        _write(rows, logits(model, hidden), temperature)
        kept = [n for n, row in enumerate(rows) if row.goes_on(limit)]
        if not kept:
            return
        rows = [rows[n] for n in kept]
        last = [row.partial.ids[-1] for row in rows]
        hidden = hidden_states(model, last, attend.advance(kept), attend)


def _decode_without_tree(
    model: Model, rows: list[_Row], steps: int, limit: int, temperature: float
) -> None:
    """Rows of one length, such as a group, need no padding and so can go together."""

    def together(batch: list[_Row]) -> None:
        def choose(scores: Tensor) -> list[int]:
            if kept := [n for n, row in enumerate(batch) if row.goes_on(limit)]:
                _write([batch[n] for n in kept], scores[kept], temperature)
            return [row.partial.ids[-1] for row in batch]

        def finished() -> bool:
            return not any(row.goes_on(limit) for row in batch)

        prompts = [row.prompt + row.partial.ids for row in batch]
        generate(model, prompts, steps, choose, finished, cache_works(model))

    by_length = groupby(sorted(rows, key=lambda row: row.length), key=lambda row: row.length)
    for batch in [list(alike) for _, alike in by_length]:
        together(batch)


def _write(rows: Sequence[_Row], scores: Tensor, temperature: float) -> None:
    """Give each row its next token."""
    held = {n: r.constraint for n, r in enumerate(rows) if r.constraint and r.partial.answering}
    for n, constraint in held.items():
        constraint.restrict(scores[n])
    tokens = draw(scores, temperature, [row.stream.random() for row in rows])
    for n, constraint in held.items():
        constraint.accept(tokens[n])
    for row, token in zip(rows, tokens, strict=True):
        row.partial.write(token)


def draw(scores: Tensor, temperature: float, uniforms: Sequence[float]) -> list[int]:
    """Draw a token for each row of logits at its own uniform number, so that rows share no state.

    Raises:
        UserError: The logits are not finite.
    """
    scores = scores.contiguous()
    if not scores.amax(-1).isfinite().all():
        raise UserError(
            "The model's logits are not finite. If this happened in training, it has diverged: "
            "lower trainer.learning_rate."
        )
    if temperature == 0:
        return scores.argmax(-1).tolist()
    totals = (scores / temperature).softmax(-1).cumsum(-1, dtype=torch.float64)
    points = totals[:, -1:] * totals.new_tensor(uniforms)[:, None]
    return torch.searchsorted(totals, points, right=True)[:, 0].tolist()
