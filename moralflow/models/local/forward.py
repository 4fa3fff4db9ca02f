"""A model's forward passes: hidden states, label logits and differentiable log-probs.

A model reads a prefix tree only if a short test shows that this gives what its own forward pass
gives. Any other reads each sequence in a pass of its own, which shares nothing and never pads.
"""

from collections.abc import Callable, Sequence
from functools import partial
from unittest.mock import patch

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.checkpoint import checkpoint
from transformers import GenerationConfig, LogitsProcessorList, StoppingCriteriaList

from moralflow.models.interface import CHUNK, LOGIT_ROWS, Tokens
from moralflow.models.local.architecture import (
    Model,
    decoder,
    in_fp32,
    logits,
    long_rope_threshold,
    rope_frequencies,
    unwrapped,
)
from moralflow.models.local.attention import Cache, Ints, PrefixTree, TreeAttention
from moralflow.models.local.int8 import int8_bytes


def uses_prefix_tree(model: Model) -> bool:
    """Whether `use_tree_if_right` has switched the model to attention over prefix trees."""
    return bool(getattr(unwrapped(model), "cache_layout", None))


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
def read_tree(model: Model, tree: PrefixTree) -> Tensor:
    """Return the last hidden state of each sequence.

    A node leaves the cache once its last descendant has been read, so the cache never holds more
    than one sequence.
    """
    cache: Cache = {}
    held = np.empty(0, dtype=np.int64)
    wanted, order = np.unique(tree.last_nodes, return_inverse=True)
    on_device = partial(torch.tensor, device=model.device)
    found = []
    for start in range(0, len(tree), CHUNK):
        new = np.arange(start, min(start + CHUNK, len(tree)))
        nodes = np.concatenate([held, new])
        keep = np.flatnonzero(tree.ends[nodes] > new[-1] + 1)
        attend = TreeAttention(tree, new, held, cache, on_device(keep))
        hidden = hidden_states(model, tree.tokens[new], tree.positions[new], attend, tree.long[new])
        found.append(hidden[on_device(np.flatnonzero(np.isin(new, wanted)))])
        held = nodes[keep]
    return torch.cat(found)[on_device(order)]


def label_logits(model: Model, prompts: Sequence[list[int]], labels: Sequence[list[int]]) -> Tensor:
    """Return, as prompts × labels, the logits of each prompt's own label ids as its next token."""
    if not uses_prefix_tree(model):
        pairs = zip(prompts, labels, strict=True)
        return torch.cat([sequence_logits(model, prompt, 1, ids) for prompt, ids in pairs])
    hidden = read_tree(model, tree_of(model, prompts))
    wanted, columns = np.unique(labels, return_inverse=True)
    found = torch.cat([logits(model, part, wanted.tolist()) for part in hidden.split(LOGIT_ROWS)])
    return found.gather(1, torch.tensor(columns, device=found.device).view(len(labels), -1))


def completion_logprobs(model: Model, rows: Sequence[Tokens], temperature: float) -> Tensor:
    """Return the log-prob of every completion token at this temperature, the rows end to end."""
    targets = torch.tensor([token for row in rows for token in row.ids], device=model.device)

    def of_targets(scores: Tensor, ids: Tensor) -> Tensor:
        return -torch.nn.functional.cross_entropy(scores / temperature, ids, reduction="none")

    if not uses_prefix_tree(model):
        each = (sequence_logits(model, row.prompt + row.ids, len(row.ids) + 1)[:-1] for row in rows)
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


def sequence_logits(
    model: Model, ids: Sequence[int], count: int, only: list[int] | None = None
) -> Tensor:
    """Return the logits at the last `count` tokens of one sequence."""
    row = torch.tensor([ids], device=model.device)
    options = {"attention_mask": torch.ones_like(row), "use_cache": False, "logits_to_keep": count}
    return in_fp32(model, lambda: model(input_ids=row, **options), only)[-count:]


def same_logits(model: Model, found: Tensor, own: Tensor) -> bool:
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
    own = torch.cat([sequence_logits(model, [*prompt, 50, 50], 1) for prompt in prompts])
    return same_logits(model, seen[-1], own)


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
