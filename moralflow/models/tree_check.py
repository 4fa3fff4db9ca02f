"""Whether a model may read prefix trees: only if that gives what its own forward pass gives."""

from typing import Any

import torch
from torch import Tensor

from moralflow.models.alone import agree, last_logits
from moralflow.models.attention import IMPLEMENTATION, DecodeAttention, Layer
from moralflow.models.forward import hidden_states, on_tree, read_tree
from moralflow.models.head import logits
from moralflow.models.parts import UNLIMITED, Model, bare, decoder
from moralflow.models.prefix_tree import PrefixTree
from moralflow.models.rope import longest_short

# These count a token's place in the row, or choose among keys, but only in a long text.
FAR_EFFECTS = "attn_temperature_tuning", "index_topk", "keep_window_size"
# The second branch lies elsewhere in the row than its positions say.
SEQUENCES = [40, 41, 42, 43, 44, 45, 46, 47, 48], [40, 41, 60, 61, 62, 63]


def use_tree_if_right(model: Model) -> None:
    """Any other model keeps its own attention, and reads each sequence alone."""
    use_own_attention(model)
    if not _could_fit(model):
        return
    try:
        right = _agrees(model)
    except torch.OutOfMemoryError:
        raise
    except Exception:  # a layer that needs more than we give it may fail in any way
        right = False
    if not right:
        use_own_attention(model, always=True)


def use_own_attention(model: Model, always: bool = False) -> None:
    if always or on_tree(model):
        whole = bare(model)
        whole.set_attn_implementation(whole.get_correct_attn_implementation(None))


def _could_fit(model: Model) -> bool:
    config = model.config.get_text_config()
    return (
        model.is_backend_compatible()
        and set(getattr(config, "layer_types", None) or ())
        <= {"full_attention", "sliding_attention"}
        and not any(getattr(config, name, None) for name in FAR_EFFECTS)
        and not any(isinstance(module, torch.nn.Conv1d) for module in decoder(model).modules())
        and (longest_short(model) == UNLIMITED or hasattr(decoder(model), "rotary_emb"))
    )


@torch.no_grad()
def _agrees(model: Model) -> bool:
    bare(model).set_attn_implementation("eager")  # the fused kernels leave out soft caps
    own = torch.cat([last_logits(model, ids, 2) for ids in SEQUENCES])
    bare(model).set_attn_implementation(IMPLEMENTATION)

    tree = PrefixTree([ids[:-1] for ids in SEQUENCES])
    read, cache = read_tree(model, tree, keep_all=True)
    attend, layers = DecodeAttention(tree, cache, 1, model.device), []

    def watched(layer: Layer, *tensors: Tensor) -> Tensor:
        layers.append(layer)
        return attend(layer, *tensors)

    last = [ids[-1] for ids in SEQUENCES]
    decoded = hidden_states(model, last, attend.advance([0, 1]), watched)
    ours = logits(model, torch.stack([read, decoded], 1).flatten(0, 1))
    seen = [(layer.index, layer.window or None) for layer in layers]
    windows = _windows(model.config.get_text_config())
    return agree(model, ours, own) and seen == list(enumerate(windows))


def _windows(config: Any) -> list[int | None]:
    """Some layers leave their window to a mask, and a short text would not show that it is lost."""
    size = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [size if kind == "sliding_attention" else None for kind in kinds]
