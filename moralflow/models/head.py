"""Logits from the model's own head, with whatever its forward pass scales, caps or cuts there."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from moralflow.models.parts import Model, bare, body, replaced


class _Given(BaseModelOutput):
    """A body's output with hidden states only. Each architecture passes on fields of its own."""

    def __getattr__(self, name: str) -> None:
        return None


def logits(model: Model, hidden: Tensor, only: list[int] | None = None) -> Tensor:
    """From final hidden states, [tokens, size]. They take the place of the body's output."""
    given = _Given(last_hidden_state=hidden[None])
    ids = torch.zeros(1, len(hidden), dtype=torch.long, device=hidden.device)
    with replaced(body(model), lambda *_, **__: given):
        return in_fp32(model, lambda: bare(model)(input_ids=ids), only)


def in_fp32(model: Model, run: Callable[[], Any], only: list[int] | None = None) -> Tensor:
    """The logits of `run`, a forward pass over one row, in fp32 from the head on.

    Those of `only` a few ids are also computed in fp32, so that close ones do not tie.
    """
    head = model.get_output_embeddings()
    own = head.forward

    def forward(hidden: Tensor) -> Tensor:
        if only is None or type(head) is not nn.Linear:  # such as a head with an adapter
            return own(hidden).float()
        bias = None if head.bias is None else head.bias[only].float()
        return nn.functional.linear(hidden.float(), head.weight[only].float(), bias)

    # Autocast would reuse weights that it cast under no_grad, and those have no gradient.
    with replaced(head, forward), torch.autocast(model.device.type, enabled=False):
        found = run().logits[0].float()
    return found if only is None or found.size(-1) == len(only) else found[:, only]
