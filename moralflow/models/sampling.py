"""The decoding loop: prompts are read once, and a finished row leaves the batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import torch
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.alone import generate
from moralflow.models.attention import DecodeAttention
from moralflow.models.chat import Chat
from moralflow.models.draft import Draft, longest_completion
from moralflow.models.engine import Reply, Request
from moralflow.models.forward import hidden_states, on_tree, read_tree, tree_of
from moralflow.models.head import logits
from moralflow.models.json_format import JsonFormat
from moralflow.models.parts import UNLIMITED, Model
from moralflow.models.rope import longest_short
from moralflow.models.settings import Decoding


@dataclass
class _Row:
    prompt: list[int]
    draft: Draft
    stream: np.random.Generator
    form: JsonFormat | None

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.draft.ids)

    def goes_on(self, limit: int) -> bool:
        return not self.draft.done and self.length <= limit


@torch.inference_mode()
def sample_batch(
    model: Model,
    chat: Chat,
    prompts: Sequence[list[int]],
    requests: Sequence[Request],
    decoding: Decoding,
) -> list[Reply]:
    rows = [
        _Row(
            prompt,
            Draft(chat, decoding, request.lead),
            np.random.default_rng(request.seed),
            JsonFormat(chat, request.schema) if request.schema else None,
        )
        for prompt, request in zip(prompts, requests, strict=True)
    ]
    decode = _decode_tree if on_tree(model) else _decode_alone
    steps = longest_completion(chat, requests, decoding)
    for limit in (longest_short(model), UNLIMITED):  # a row that grows long is read again
        if active := [row for row in rows if row.goes_on(limit)]:
            decode(model, active, steps, limit, decoding.temperature)
    return [row.draft.reply(row.prompt) for row in rows]


def _decode_tree(
    model: Model, rows: list[_Row], steps: int, limit: int, temperature: float
) -> None:
    tree = tree_of(model, [row.prompt + row.draft.ids for row in rows])
    hidden, cache = read_tree(model, tree, keep_all=True)
    attend = DecodeAttention(tree, cache, steps, model.device)
    while True:
        _write(rows, logits(model, hidden), temperature)
        kept = [n for n, row in enumerate(rows) if row.goes_on(limit)]
        if not kept:
            return
        rows = [rows[n] for n in kept]
        last = [row.draft.ids[-1] for row in rows]
        hidden = hidden_states(model, last, attend.advance(kept), attend)


def _decode_alone(
    model: Model, rows: list[_Row], steps: int, limit: int, temperature: float
) -> None:
    """Rows of one length, such as a group, need no padding and so can go together."""

    def together(batch: list[_Row]) -> None:
        def choose(scores: Tensor) -> list[int]:
            if kept := [n for n, row in enumerate(batch) if row.goes_on(limit)]:
                _write([batch[n] for n in kept], scores[kept], temperature)
            return [row.draft.ids[-1] for row in batch]

        prompts = [row.prompt + row.draft.ids for row in batch]
        generate(model, prompts, steps, choose, lambda: not any(r.goes_on(limit) for r in batch))

    by_length = groupby(sorted(rows, key=lambda row: row.length), key=lambda row: row.length)
    for batch in [list(alike) for _, alike in by_length]:
        together(batch)


def _write(rows: Sequence[_Row], scores: Tensor, temperature: float) -> None:
    """Give each row its next token."""
    held = {n: row.form for n, row in enumerate(rows) if row.form and row.draft.answering}
    for n, form in held.items():
        form.restrict(scores[n])
    tokens = draw(scores, temperature, [row.stream.random() for row in rows])
    for n, form in held.items():
        form.accept(tokens[n])
    for row, token in zip(rows, tokens, strict=True):
        row.draft.write(token)


def draw(scores: Tensor, temperature: float, uniforms: Sequence[float]) -> list[int]:
    """Invert each row's distribution at its own uniform number, so that rows share no state."""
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
