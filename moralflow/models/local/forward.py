"""A model's forward passes: hidden states, label logits and differentiable log-probs.

A model reads a prefix tree only if a short test shows that this gives what its own forward pass
gives. Any other reads each sequence in a pass of its own, which shares nothing and never pads.
"""

from collections.abc import Callable, Sequence
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.checkpoint import checkpoint
from transformers import GenerationConfig, LogitsProcessorList, StoppingCriteriaList

from moralflow.models.interface import CHUNK, LOGIT_ROWS, Tokens
from moralflow.models.local.architecture import (
    UNLIMITED,
    Model,
    decoder,
    in_fp32,
    logits,
    long_rope_threshold,
    rope_frequencies,
    unwrapped,
)
from moralflow.models.local.attention import (
    IMPLEMENTATION,
    Cache,
    DecodeAttention,
    Ints,
    Layer,
    PrefixTree,
    TreeAttention,
)
from moralflow.models.local.int8 import int8_bytes

# These count a token's place in the row, or choose among keys, but only in a long text.
FAR_EFFECTS = "attn_temperature_tuning", "index_topk", "keep_window_size"
# The second branch lies elsewhere in the row than its positions say.
SEQUENCES = [40, 41, 42, 43, 44, 45, 46, 47, 48], [40, 41, 60, 61, 62, 63]


def uses_prefix_tree(model: Model) -> bool:
    """Whether `use_tree_if_right` has switched the model to attention over prefix trees."""
    return getattr(unwrapped(model), "reads_trees", False)


def tree_of(model: Model, sequences: Sequence[Sequence[int]], unread: int = 0) -> PrefixTree:
    """Merge sequences into a tree. `unread` tokens follow each, and count in its length."""
    limit = long_rope_threshold(model)
    return PrefixTree(sequences, [len(ids) + unread > limit for ids in sequences])


def hidden_states(
    model: Model,
    ids: Ints | Tensor | list[int],
    positions: Ints | Tensor,
    attend: Callable[..., Tensor],
    long: NDArray[np.bool_] | None = None,
) -> Tensor:
    """Run the decoder over one flat row of tokens, and return tokens × hidden size.

    Args:
        model: It must use prefix trees.
        ids: The row's tokens.
        positions: Each token's position in its own sequence.
        attend: A `TreeAttention` or a `DecodeAttention`, which says what each token sees.
        long: Which tokens belong to a sequence past `long_rope_threshold`.
    """
    # Autocast would reuse weights that it cast under no_grad, and those have no gradient.
    with torch.autocast(model.device.type, enabled=False), rope_frequencies(model, long):
        output = decoder(model)(
            input_ids=torch.as_tensor(ids, device=model.device)[None],
            position_ids=torch.as_tensor(positions, device=model.device)[None],
            use_cache=False,
            attend=attend,
        )
    return output.last_hidden_state[0]


@torch.no_grad()
def read_tree(model: Model, tree: PrefixTree, keep_all: bool) -> tuple[Tensor, Cache]:
    """Return the last hidden state of each sequence, and the cache of keys and values.

    Unless `keep_all`, a node leaves the cache once its last descendant has been read, so the cache
    never holds more than one sequence.
    """
    cache: Cache = {}
    held = np.empty(0, dtype=np.int64)
    wanted, order = np.unique(tree.last_nodes, return_inverse=True)
    found = []
    for new in np.array_split(np.arange(len(tree)), -(-len(tree) // CHUNK)):
        nodes = np.concatenate([held, new])
        keep = keep_all | (tree.ends[nodes] > new[-1] + 1)
        attend = TreeAttention(tree, new, held, cache, torch.tensor(keep, device=model.device))
        hidden = hidden_states(model, tree.tokens[new], tree.positions[new], attend, tree.long[new])
        found.append(hidden[torch.tensor(np.isin(new, wanted))])
        held = nodes[keep]
    return torch.cat(found)[torch.tensor(order)], cache


def label_logits(model: Model, prompts: Sequence[list[int]], labels: Sequence[list[int]]) -> Tensor:
    """Return, as prompts × labels, the logits of each prompt's own label ids as its next token."""
    if not uses_prefix_tree(model):
        pairs = zip(prompts, labels, strict=True)
        return torch.cat([_sequence_logits(model, prompt, 1, ids) for prompt, ids in pairs])
    hidden, _ = read_tree(model, tree_of(model, prompts), keep_all=False)
    wanted, columns = np.unique(labels, return_inverse=True)
    found = torch.cat([logits(model, part, wanted.tolist()) for part in hidden.split(LOGIT_ROWS)])
    return found.gather(1, torch.tensor(columns, device=found.device).view(len(labels), -1))


def completion_logprobs(model: Model, rows: Sequence[Tokens], temperature: float) -> Tensor:
    """Return the log-prob of every completion token at this temperature, the rows end to end."""
    targets = torch.tensor([token for row in rows for token in row.ids], device=model.device)

    def of_targets(scores: Tensor, ids: Tensor) -> Tensor:
        return -torch.nn.functional.cross_entropy(scores / temperature, ids, reduction="none")

    if not uses_prefix_tree(model):
        each = (
            _sequence_logits(model, row.prompt + row.ids, len(row.ids) + 1)[:-1] for row in rows
        )
        return torch.cat([*map(of_targets, each, targets.split([len(row.ids) for row in rows]))])

    tree = tree_of(model, [row.prompt + row.ids[:-1] for row in rows], unread=1)
    attend = TreeAttention(tree, np.arange(len(tree)))
    hidden = hidden_states(model, tree.tokens, tree.positions, attend, tree.long)
    nodes = [path[len(row.prompt) - 1 :] for row, path in zip(rows, tree.paths, strict=True)]
    hidden = hidden.index_select(0, torch.tensor(np.concatenate(nodes), device=model.device))

    def from_states(states: Tensor, ids: Tensor) -> Tensor:
        return of_targets(logits(model, states), ids)

    if len(targets) <= LOGIT_ROWS:
        return from_states(hidden, targets)
    chunks = zip(hidden.split(LOGIT_ROWS), targets.split(LOGIT_ROWS), strict=True)
    return torch.cat([checkpoint(from_states, *chunk, use_reentrant=False) for chunk in chunks])


def _sequence_logits(
    model: Model, ids: Sequence[int], count: int, only: list[int] | None = None
) -> Tensor:
    """The logits at the last `count` tokens of one sequence."""
    row = torch.tensor([ids], device=model.device)
    options = {"attention_mask": torch.ones_like(row), "use_cache": False, "logits_to_keep": count}
    return in_fp32(model, lambda: model(input_ids=row, **options), only)[-count:]


def _same_logits(model: Model, found: Tensor, own: Tensor) -> bool:
    """Whether two sets of logits differ by no more than the model's rounding."""
    errors = (found - own).norm(dim=-1) / own.norm(dim=-1)
    # In fewer bits, rounding can send one token to another expert.
    exact = model.dtype is torch.float32 and not int8_bytes(model)
    return bool(errors.max() < 1e-3 if exact else errors.median() < 0.1)


def cache_works(model: Model) -> bool:
    """Whether `generate` may use the model's own cache. It is tested once for each model."""
    if "cache_works" not in vars(model):
        model.cache_works = _cache_agrees(model)
    return bool(model.cache_works)


def _cache_agrees(model: Model) -> bool:
    prompts, seen = [[40, 41, 42, 43, 44], [60, 61, 62, 63, 64]], []

    def choose(scores: Tensor) -> list[int]:
        seen.append(scores.clone())
        return [50, 50]

    try:
        generate(model, prompts, 3, choose, lambda: False, cache=True)
    except (RuntimeError, ValueError) as error:
        if isinstance(error, torch.OutOfMemoryError):
            raise
        return False
    own = torch.cat([_sequence_logits(model, [*prompt, 50, 50], 1) for prompt in prompts])
    return _same_logits(model, seen[-1], own)


def generate(
    model: Model,
    prompts: Sequence[Sequence[int]],
    steps: int,
    choose: Callable[[Tensor], list[int]],
    finished: Callable[[], bool],
    cache: bool,
) -> None:
    """Go on from prompts of one length through the model's own `generate`.

    Args:
        model: One that does not use prefix trees.
        prompts: Their ids.
        steps: The most tokens to add.
        choose: From the logits, rows × vocabulary, it gives each row's next token.
        finished: Whether to stop.
        cache: Without its cache, the model reads the whole text again for each token.
    """

    def force(_: Tensor, scores: Tensor) -> Tensor:
        chosen = torch.tensor(choose(scores), device=scores.device)
        return torch.full_like(scores, -torch.inf).scatter(1, chosen[:, None], 0)

    def stop(ids: Tensor, *_: object, **__: object) -> Tensor:
        return torch.full((len(ids),), finished(), device=ids.device)

    ids = torch.tensor(prompts, device=model.device)
    # What is left unsaid, such as a repetition penalty, would come from the checkpoint's own.
    with patch.object(unwrapped(model), "generation_config", GenerationConfig()):
        model.generate(
            input_ids=ids,
            attention_mask=torch.ones_like(ids),
            max_new_tokens=steps,
            use_cache=cache,
            logits_processor=LogitsProcessorList([force]),
            stopping_criteria=StoppingCriteriaList([stop]),
        )


def use_tree_if_right(model: Model) -> None:
    """Switch the model to attention over prefix trees, if that gives what its own gives."""
    use_own_attention(model)
    if not _could_fit(model):
        return
    unwrapped(model).reads_trees = True
    try:
        right = _tree_agrees(model)
    except torch.OutOfMemoryError:
        raise
    except Exception:  # a layer that needs more than we give it may fail in any way
        right = False
    if not right:
        use_own_attention(model)


def use_own_attention(model: Model) -> None:
    """Switch the model back from prefix trees to the attention that it would have by default."""
    if uses_prefix_tree(model):
        whole = unwrapped(model)
        whole.reads_trees = False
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
    own = torch.cat([_sequence_logits(model, ids, 2) for ids in SEQUENCES])
    unwrapped(model).set_attn_implementation(IMPLEMENTATION)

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
    return _same_logits(model, ours, own) and seen == list(enumerate(windows))


def _windows(config: Any) -> list[int | None]:
    """Some layers leave their window to a mask, and a short text would not show that it is lost."""
    size = getattr(config, "sliding_window", None) or None
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [size if kind == "sliding_attention" else None for kind in kinds]
