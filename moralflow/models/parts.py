"""The parts of a transformers model, found by structure, since each architecture has its names."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from torch import nn
from transformers import PreTrainedModel

Model = Any  # a transformers model, bare or wrapped by PEFT

UNLIMITED = sys.maxsize


def bare(model: Model) -> Model:
    """Without PEFT's wrapper. An adapter's layers stay in it."""
    return model if isinstance(model, PreTrainedModel) else model.get_base_model()


def body(model: Model) -> Model:
    """All but the head."""
    whole = bare(model)
    inner = (m for m in whole.modules() if isinstance(m, PreTrainedModel) and m is not whole)
    return next(inner, whole)


def decoder(model: Model) -> Model:
    """The body without any tower for images or sound."""
    return body(model).get_decoder()


def blocks(model: Model) -> nn.ModuleList:
    """The decoder's layers."""
    lists = [m for m in decoder(model).modules() if isinstance(m, nn.ModuleList)]
    return max(lists, key=lambda layers: sum(tensor.numel() for tensor in layers.parameters()))


def window(model: Model) -> int:
    """The most tokens that it reads, less any that its adapter puts in front."""
    adapter = getattr(model, "active_peft_config", None)
    virtual = getattr(adapter, "num_virtual_tokens", None) or 0
    return (named_window(model.config.get_text_config()) or UNLIMITED) - virtual


def named_window(config: Any) -> int | None:
    """A recurrent model, or one with ALiBi, may have no limit."""
    named = (getattr(config, name, None) for name in ("max_position_embeddings", "max_seq_len"))
    return next((size for size in named if size and size > 0), None)


@contextmanager
def replaced(module: nn.Module, forward: Callable[..., Any]) -> Iterator[None]:
    """Calls of the module go to `forward` for a while."""
    own = vars(module).pop("forward", None)
    vars(module)["forward"] = forward
    try:
        yield
    finally:
        del vars(module)["forward"]
        if own:
            vars(module)["forward"] = own
