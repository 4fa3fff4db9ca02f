"""Switch a model to attention over prefix trees, where a short test shows that this is right."""

from typing import Any

import torch

from moralflow.models.local.architecture import (
    UNLIMITED,
    Model,
    decoder,
    logits,
    long_rope_threshold,
    unwrapped,
)
from moralflow.models.local.attention import IMPLEMENTATION, PrefixTree
from moralflow.models.local.decode import Decoder, Limits, cache_layout
from moralflow.models.local.forward import read_tree, same_logits, sequence_logits

# These count a token's place in the row, or choose among keys, but only in a long text.
FAR_EFFECTS = "attn_temperature_tuning", "index_topk", "keep_window_size"
# The second branch lies elsewhere in the row than its positions say.
SEQUENCES = [40, 41, 42, 43, 44, 45, 46, 47, 48], [40, 41, 60, 61, 62, 63]


def use_tree_if_right(model: Model) -> None:
    """Switch the model to attention over prefix trees, if that gives what its own gives."""
    use_own_attention(model)
    if not _could_fit(model):
        return
    unwrapped(model).cache_layout = ()
    try:
        right = _tree_agrees(model)
    except torch.OutOfMemoryError:
        raise
    except Exception:  # a layer that needs more than we give it may fail in any way
        right = False
    if not right:
        use_own_attention(model)


def switch_unchecked(model: Model) -> None:
    """Switch it without the test, which a model on the meta device cannot take."""
    unwrapped(model).set_attn_implementation(IMPLEMENTATION)
    unwrapped(model).cache_layout = cache_layout(model)


def use_own_attention(model: Model) -> None:
    """Switch the model back from prefix trees to the attention that it would have by default."""
    whole = unwrapped(model)
    if getattr(whole, "cache_layout", None) is not None:
        whole.cache_layout = None
        whole.set_attn_implementation(whole.get_correct_attn_implementation(None))


def _could_fit(model: Model) -> bool:
    config = model.config.get_text_config()
    return (
        model.is_backend_compatible()
        and set(getattr(config, "layer_types", None) or ())
        <= {"full_attention", "sliding_attention"}
        and not any(getattr(config, name, None) for name in FAR_EFFECTS)
        and not any(isinstance(module, torch.nn.Conv1d) for module in decoder(model).modules())
        and (long_rope_threshold(model) == UNLIMITED or hasattr(decoder(model), "rotary_emb"))
    )


@torch.no_grad()
def _tree_agrees(model: Model) -> bool:
    unwrapped(model).set_attn_implementation("eager")  # the fused kernels leave out soft caps
    own = torch.cat([sequence_logits(model, ids, 2) for ids in SEQUENCES])
    switch_unchecked(model)
    layers = unwrapped(model).cache_layout
    windows = _windows(model.config.get_text_config())
    if [(layer.index, layer.window) for layer in layers] != list(enumerate(windows)):
        return False

    read = read_tree(model, PrefixTree([ids[:-1] for ids in SEQUENCES]))
    batch = Decoder(model, SEQUENCES, 1, Limits(rows=len(SEQUENCES)))
    decoded = batch.step({slot: SEQUENCES[n][-1] for slot, n in batch.refill().items()})
    return same_logits(model, logits(model, torch.stack([read, decoded], 1).flatten(0, 1)), own)


def _windows(config: Any) -> list[int | None]:
    """Some layers leave their window to a mask, and a short text would not show that it is lost."""
    size = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [size if kind == "sliding_attention" else None for kind in kinds]
