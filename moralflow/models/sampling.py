"""The decoding loop: prompts are read once, and a finished row leaves the batch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.attention import DecodeAttention
from moralflow.models.chat import Chat
from moralflow.models.engine import Reply, Request
from moralflow.models.forward import Model, hidden_states, logits, read_tree
from moralflow.models.json_format import JsonFormat
from moralflow.models.prefix_tree import PrefixTree
from moralflow.models.settings import Decoding


class Draft:
    """One completion being written. It keeps the thought and the answer to their budgets."""

    def __init__(self, chat: Chat, decoding: Decoding, seed: int, lead: str = "") -> None:
        self.chat, self.lead = chat, lead
        self.random = np.random.default_rng(seed)
        self.ids: list[int] = []
        self.forced: list[bool] = []
        self.done = False
        self._thinking_left, self._answer_left = decoding.thinking_tokens, decoding.answer_tokens
        self._thought = ""
        self._queue: list[int] = []

    @property
    def answering(self) -> bool:
        """Whether the next token is the model's own, and part of its answer."""
        return not (self._thinking_left or self._queue)

    def write(self, sampled: int) -> None:
        """Add one token: the sampled one, unless it is our turn to write a marker."""
        channel = self.chat.channel
        stop = sampled in self.chat.stop_ids
        if self._thinking_left and stop:  # ending the turn here would leave no answer
            self._close_thought(channel.closing)
        if self._queue:
            self._append(self._queue.pop(0), forced=True)
            return

        self._append(sampled, forced=False)
        if self._thinking_left:
            self._thinking_left -= 1
            self._thought += self.chat.piece(sampled)
            if channel.closer in self._thought:
                self._close_thought(channel.after_closer)
            elif not self._thinking_left:
                self._close_thought(channel.closing)
        else:
            self._answer_left -= 1
            self.done = stop or not self._answer_left

    def _append(self, token: int, forced: bool) -> None:
        self.ids.append(token)
        self.forced.append(forced)

    def _close_thought(self, closing: str) -> None:
        self._thinking_left = 0
        self._queue = self.chat.encode(closing + self.chat.plain(self.lead))


def longest_completion(chat: Chat, requests: Sequence[Request], decoding: Decoding) -> int:
    if not decoding.thinking_tokens:
        return decoding.answer_tokens
    forced = {chat.channel.closing + chat.plain(request.lead) for request in requests}
    longest = max((len(chat.encode(text)) for text in forced), default=0)
    return decoding.thinking_tokens + longest + decoding.answer_tokens


@torch.inference_mode()
def sample_batch(
    model: Model,
    chat: Chat,
    prompts: Sequence[list[int]],
    requests: Sequence[Request],
    decoding: Decoding,
) -> list[Reply]:
    tree = PrefixTree(prompts)
    hidden, cache = read_tree(model, tree, keep_all=True)
    attend = DecodeAttention(
        tree, cache, longest_completion(chat, requests, decoding), model.device
    )
    drafts = active = [Draft(chat, decoding, request.seed, request.lead) for request in requests]
    formats = {
        draft: JsonFormat(chat, request.schema)
        for draft, request in zip(drafts, requests, strict=True)
        if request.schema
    }
    while True:
        scores = logits(model, hidden)
        held = {row: formats[d] for row, d in enumerate(active) if d in formats and d.answering}
        for row, form in held.items():
            form.restrict(scores[row])
        tokens = draw(scores, decoding.temperature, [draft.random.random() for draft in active])
        for row, form in held.items():
            form.accept(tokens[row])
        for draft, token in zip(active, tokens, strict=True):
            draft.write(token)
        rows = [row for row, draft in enumerate(active) if not draft.done]
        if not rows:
            break
        active = [active[row] for row in rows]
        last = [draft.ids[-1] for draft in active]
        hidden = hidden_states(model, last, attend.advance(rows), attend)
    return [
        chat.reply(prompt, draft.ids, draft.forced, decoding.thinking_tokens > 0, draft.lead)
        for prompt, draft in zip(prompts, drafts, strict=True)
    ]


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
