"""Reach into a transformers model by its structure, since each architecture has its own names.

This finds its parts, and runs its head and its rotary embedding on their own.
"""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import PreTrainedModel
from transformers.modeling_outputs import BaseModelOutput

Model = Any  # a transformers model, bare or wrapped by PEFT

UNLIMITED = sys.maxsize


def unwrapped(model: Model) -> Model:
    """Return the model without PEFT's wrapper. An adapter's layers stay in it."""
    return model if isinstance(model, PreTrainedModel) else model.get_base_model()


def backbone(model: Model) -> Model:
    """Return all of the model but its head."""
    whole = unwrapped(model)
    inner = (m for m in whole.modules() if isinstance(m, PreTrainedModel) and m is not whole)
    return next(inner, whole)


def decoder(model: Model) -> Model:
    """Return the backbone without any tower for images or sound."""
    return backbone(model).get_decoder()


def decoder_layers(model: Model) -> nn.ModuleList:
    """Return the decoder's transformer blocks, which are its largest list of modules."""
    lists = [m for m in decoder(model).modules() if isinstance(m, nn.ModuleList)]
    return max(lists, key=lambda layers: sum(tensor.numel() for tensor in layers.parameters()))


def window(model: Model) -> int:
    """Return the most tokens that the model reads, less any that its adapter puts in front."""
    adapter = getattr(model, "active_peft_config", None)
    virtual = getattr(adapter, "num_virtual_tokens", None) or 0
    return (named_window(model.config.get_text_config()) or UNLIMITED) - virtual


def named_window(config: Any) -> int | None:
    """Return the window that a text config names. A recurrent or ALiBi model may have none."""
    named = (getattr(config, name, None) for name in ("max_position_embeddings", "max_seq_len"))
    return next((size for size in named if size and size > 0), None)


class _HiddenOnly(BaseModelOutput):
    """A backbone's output with hidden states only. Architectures pass on fields of their own."""

    def __getattr__(self, name: str) -> None:
        return None


def logits(model: Model, hidden: Tensor, only: list[int] | None = None) -> Tensor:
    """Compute logits from final hidden states, with whatever the model scales, caps or cuts there.

    Args:
        model: Its forward pass runs with `hidden` in place of the backbone's output.
        hidden: Tokens × hidden size.
        only: The ids whose logits are wanted, if not all.
    """
    given = _HiddenOnly(last_hidden_state=hidden[None])
    ids = torch.zeros(1, len(hidden), dtype=torch.long, device=hidden.device)
    with patch.object(backbone(model), "forward", lambda *_, **__: given):
        return in_fp32(model, lambda: unwrapped(model)(input_ids=ids), only)


def in_fp32(model: Model, run: Callable[[], Any], only: list[int] | None = None) -> Tensor:
    """Return the logits of `run`, a forward pass over one row, in fp32 from the head on.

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
    with patch.object(head, "forward", forward), torch.autocast(model.device.type, enabled=False):
        found = run().logits[0].float()
    return found if only is None or found.size(-1) == len(only) else found[:, only]


def long_rope_threshold(model: Model) -> int:
    """Return the length past which a sequence counts as long. For most models it is `UNLIMITED`.

    LongRoPE (Phi-3 and its kin) gives all of a long sequence other frequencies. transformers
    decides by the longest sequence of a pass, so a text would depend on its neighbours.
    """
    rope = getattr(model.config.get_text_config(), "rope_parameters", None) or {}
    kinds = [rope, *(by_layer for by_layer in rope.values() if isinstance(by_layer, dict))]
    limits = (
        kind["original_max_position_embeddings"]
        for kind in kinds
        if kind.get("rope_type") == "longrope"
    )
    return min(limits, default=UNLIMITED)


def rope_frequencies(model: Model, long: NDArray[np.bool_] | None) -> AbstractContextManager[Any]:
    """Give just the tokens marked `long` the frequencies of a long sequence, for one pass."""
    if long is None or not long.any():
        return nullcontext()
    rotary, limit = decoder(model).rotary_emb, long_rope_threshold(model)
    own, marked = rotary.forward, torch.tensor(long, device=model.device)[:, None]

    def by_token(states: Tensor, position_ids: Tensor, *rest: Any) -> tuple[Tensor, ...]:
        short = own(states, position_ids.clamp(max=limit - 1), *rest)
        past = own(states, torch.nn.functional.pad(position_ids, (0, 1), value=limit), *rest)
        return tuple(a[:, :-1].where(marked, b) for a, b in zip(past, short, strict=True))

    return patch.object(rotary, "forward", by_token)
