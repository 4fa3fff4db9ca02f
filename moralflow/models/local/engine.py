"""The engine for a model in this process, and its decoding loop.

Caches last one call, so they cannot go stale.
"""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat, PartialReply, check_fit, longest_completion
from moralflow.models.interface import (
    OWN_CACHE_TOKENS,
    ROWS,
    Labels,
    Reply,
    Request,
    labels_of_each,
)
from moralflow.models.local import architecture, forward
from moralflow.models.local.decode import Decoder, Limits
from moralflow.models.local.memory import cache_bytes, most_rows
from moralflow.models.settings import Decoding


class LocalEngine:
    """An `Engine` on weights that can also be trained.

    Args:
        model: A causal language model, with or without an adapter.
        chat: Its chat format.
        batch_tokens: The most tokens of a decoding batch, where a shared prefix counts once. With
            None, memory is the only limit.
        compiled: Whether decoding steps go through torch.compile.

    Attributes:
        window: The most tokens that a prompt and its reply may have together.
    """

    def __init__(
        self,
        model: architecture.Model,
        chat: Chat,
        batch_tokens: int | None = None,
        compiled: bool = False,
    ) -> None:
        self.model, self.chat = model, chat
        self.batch_tokens, self.compiled = batch_tokens, compiled
        self.window = architecture.window(model)

    @torch.inference_mode()
    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        rows = [_Row(self.chat, request, decoding) for request in requests]
        steps = longest_completion(self.chat, requests, decoding)
        check_fit([row.prompt for row in rows], steps, self.window)
        decode = self._decode if forward.uses_prefix_tree(self.model) else self._decode_without_tree
        # A row that grows long is read again.
        for limit in (architecture.long_rope_threshold(self.model), architecture.UNLIMITED):
            if active := [row for row in rows if row.goes_on(limit)]:
                decode(active, steps, limit, decoding.temperature)
        return [row.reply() for row in rows]

    @torch.inference_mode()
    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Labels
    ) -> NDArray[np.float64]:
        if not requests:
            return np.empty((0, len(labels)))
        asked = zip(requests, labels_of_each(requests, labels), strict=True)
        prompts, ids = zip(*(self.chat.labelled(r, prefill, own) for r, own in asked), strict=True)
        check_fit(prompts, 1, self.window)
        return forward.label_logits(self.model, prompts, ids).double().log_softmax(-1).cpu().numpy()

    def _decode(self, rows: list["_Row"], steps: int, limit: int, temperature: float) -> None:
        for queue in _of_like_length(rows, steps):
            limits = Limits(most_rows(), self.batch_tokens or architecture.UNLIMITED, cache_bytes())
            batch = Decoder(self.model, [row.text for row in queue], steps, limits, self.compiled)
            active: dict[int, _Row] = {}
            while active or batch.queue:
                active |= {slot: queue[n] for slot, n in batch.refill().items()}
                hidden = batch.step({slot: row.last for slot, row in active.items()})
                _write([*active.values()], architecture.logits(self.model, hidden), temperature)
                for slot in [slot for slot, row in active.items() if not row.goes_on(limit)]:
                    del active[slot]
                    batch.release(slot)
            del batch  # before the next one looks for free memory

    def _decode_without_tree(
        self, rows: list["_Row"], steps: int, limit: int, temperature: float
    ) -> None:
        """Rows of one length, such as a group, need no padding and so can go together."""
        by_length = groupby(sorted(rows, key=lambda row: row.length), key=lambda row: row.length)
        for length, group in by_length:
            alike = list(group)
            size = min(ROWS, max(1, (self.batch_tokens or OWN_CACHE_TOKENS) // (length + steps)))
            for start in range(0, len(alike), size):
                _generate(self.model, alike[start : start + size], steps, limit, temperature)


class _Row(PartialReply):
    """A reply that is sampled here, with its own random stream and any JSON Schema."""

    def __init__(self, chat: Chat, request: Request, decoding: Decoding) -> None:
        super().__init__(chat, request, decoding)
        self.stream = np.random.default_rng(request.seed)
        self.matcher = None
        if request.schema:  # nothing else needs llguidance
            from moralflow.models.local.json_schema import JsonMatcher

            self.matcher = JsonMatcher(chat, request.schema)

    @property
    def length(self) -> int:
        """The number of tokens so far, with the prompt's."""
        return len(self.prompt) + len(self.ids)

    @property
    def text(self) -> list[int]:
        """The ids so far, with the prompt's."""
        return self.prompt + self.ids

    @property
    def last(self) -> int:
        """The id that the next step reads."""
        return (self.ids or self.prompt)[-1]

    def goes_on(self, limit: int) -> bool:
        """Whether it needs another token, and is no longer than `limit`."""
        return not self.done and self.length <= limit


def _of_like_length(rows: Sequence[_Row], steps: int) -> list[list[_Row]]:
    """Slots are as long as a batch's longest row, so rows twice as long get a batch apart."""
    batches: list[list[_Row]] = []
    for row in sorted(rows, key=lambda row: row.length):
        if not batches or row.length + steps > 2 * (batches[-1][0].length + steps):
            batches.append([])
        batches[-1].append(row)
    return batches


def _generate(
    model: architecture.Model, rows: list[_Row], steps: int, limit: int, temperature: float
) -> None:
    def choose(scores: Tensor) -> list[int]:
        if kept := [n for n, row in enumerate(rows) if row.goes_on(limit)]:
            _write([rows[n] for n in kept], scores[kept], temperature)
        return [row.last for row in rows]

    def finished() -> bool:
        return not any(row.goes_on(limit) for row in rows)

    prompts = [row.text for row in rows]
    forward.generate(model, prompts, steps, choose, finished, forward.cache_works(model))


def _write(rows: Sequence[_Row], scores: Tensor, temperature: float) -> None:
    """Give each row its next token."""
    held = {n: row.matcher for n, row in enumerate(rows) if row.matcher and row.answering}
    for n, matcher in held.items():
        scores[n].masked_fill_(matcher.banned(scores.size(1)).to(scores.device), -torch.inf)
    tokens = draw(scores, temperature, [row.stream.random() for row in rows])
    for n, matcher in held.items():
        matcher.consume(tokens[n])
    for row, token in zip(rows, tokens, strict=True):
        row.write(token)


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
