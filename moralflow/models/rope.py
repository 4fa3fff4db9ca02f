"""LongRoPE (Phi-3 and its kin) gives all of a sequence other frequencies once it passes a length.

transformers decides by the longest sequence of a pass, so a text would depend on its neighbours.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from moralflow.models.parts import UNLIMITED, Model, decoder, replaced


def longest_short(model: Model) -> int:
    """The length past which a sequence counts as long. Most models have none."""
    rope = getattr(model.config.get_text_config(), "rope_parameters", None) or {}
    kinds = [rope, *(by_layer for by_layer in rope.values() if isinstance(by_layer, dict))]
    limits = (
        kind["original_max_position_embeddings"]
        for kind in kinds
        if kind.get("rope_type") == "longrope"
    )
    return min(limits, default=UNLIMITED)


@contextmanager
def frequencies(model: Model, long: NDArray[np.bool_] | None) -> Iterator[None]:
    """In this pass, just the tokens marked `long` get the frequencies of a long sequence."""
    if long is None or not long.any():
        yield
        return
    rotary, limit = decoder(model).rotary_emb, longest_short(model)
    own, marked = rotary.forward, torch.tensor(long, device=model.device)[:, None]

    def by_token(states: Tensor, position_ids: Tensor, *rest: Any) -> tuple[Tensor, ...]:
        short = own(states, position_ids.clamp(max=limit - 1), *rest)
        past = own(states, torch.nn.functional.pad(position_ids, (0, 1), value=limit), *rest)
        return tuple(a[:, :-1].where(marked, b) for a, b in zip(past, short, strict=True))

    with replaced(rotary, by_token):
        yield
