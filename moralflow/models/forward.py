"""Forward passes: hidden states over a prefix tree, label logits and differentiable log-probs."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from moralflow.models.alone import last_logits
from moralflow.models.attention import IMPLEMENTATION, Cache, TreeAttention
from moralflow.models.engine import CHUNK, LOGIT_ROWS, Tokens
from moralflow.models.head import logits
from moralflow.models.parts import Model, decoder
from moralflow.models.prefix_tree import Ints, PrefixTree
from moralflow.models.rope import frequencies, longest_short


def on_tree(model: Model) -> bool:
    """Whether it passed `tree_check`."""
    return bool(model.config.get_text_config()._attn_implementation == IMPLEMENTATION)


def tree_of(model: Model, sequences: Sequence[Sequence[int]], unread: int = 0) -> PrefixTree:
    """`unread` tokens follow each sequence, and count in its length."""
    limit = longest_short(model)
    return PrefixTree(sequences, [len(ids) + unread > limit for ids in sequences])


def hidden_states(
    model: Model,
    ids: Ints | Tensor | list[int],
    positions: Ints | Tensor,
    attend: Callable[..., Tensor],
    long: NDArray[np.bool_] | None = None,
) -> Tensor:
    # Autocast would reuse weights that it cast under no_grad, and those have no gradient.
    with torch.autocast(model.device.type, enabled=False), frequencies(model, long):
        output = decoder(model)(
            input_ids=torch.as_tensor(ids, device=model.device)[None],
            position_ids=torch.as_tensor(positions, device=model.device)[None],
            use_cache=False,
            attend=attend,
        )
    return output.last_hidden_state[0]


@torch.no_grad()
def read_tree(model: Model, tree: PrefixTree, keep_all: bool) -> tuple[Tensor, Cache]:
    """The last hidden state of each sequence, and the cache of keys and values.

    Unless `keep_all`, a node leaves the cache once its last descendant has been read, so the
    cache never holds more than one sequence.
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
    """After each prompt, the logits of its own labels' ids."""
    if not on_tree(model):
        pairs = zip(prompts, labels, strict=True)
        return torch.cat([last_logits(model, prompt, 1, ids) for prompt, ids in pairs])
    hidden, _ = read_tree(model, tree_of(model, prompts), keep_all=False)
    wanted, columns = np.unique(labels, return_inverse=True)
    found = torch.cat([logits(model, part, wanted.tolist()) for part in hidden.split(LOGIT_ROWS)])
    return found.gather(1, torch.tensor(columns, device=found.device).view(len(labels), -1))


def completion_logprobs(model: Model, rows: Sequence[Tokens], temperature: float) -> Tensor:
    """The log-prob of every completion token at the sampling temperature, rows end to end."""
    targets = torch.tensor([token for row in rows for token in row.ids], device=model.device)

    def of_targets(scores: Tensor, ids: Tensor) -> Tensor:
        return -torch.nn.functional.cross_entropy(scores / temperature, ids, reduction="none")

    if not on_tree(model):
        alone = (last_logits(model, row.prompt + row.ids, len(row.ids) + 1)[:-1] for row in rows)
        return torch.cat([*map(of_targets, alone, targets.split([len(row.ids) for row in rows]))])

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
