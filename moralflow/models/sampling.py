"""The decoding loop: prompts are read once, and a finished row leaves the batch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.attention import DecodeAttention
from moralflow.models.chat import Chat
from moralflow.models.draft import Draft, longest_completion
from moralflow.models.engine import Reply, Request
from moralflow.models.forward import Model, hidden_states, logits, read_tree
from moralflow.models.json_format import JsonFormat
from moralflow.models.prefix_tree import PrefixTree
from moralflow.models.settings import Decoding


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
    drafts = active = [Draft(chat, decoding, request.lead) for request in requests]
    streams = {d: np.random.default_rng(r.seed) for d, r in zip(drafts, requests, strict=True)}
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
        tokens = draw(scores, decoding.temperature, [streams[draft].random() for draft in active])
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
    return [draft.reply(prompt) for prompt, draft in zip(prompts, drafts, strict=True)]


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
