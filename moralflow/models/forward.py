"""Forward passes over a prefix tree: hidden states, logits and differentiable log-probs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from moralflow.models.attention import Cache, DecodeAttention, TreeAttention
from moralflow.models.engine import Tokens
from moralflow.models.prefix_tree import Ints, PrefixTree

Model = Any  # a transformers causal language model, bare or wrapped by PEFT

CHUNK = 1024  # tokens per pass without gradients
LOGIT_ROWS = 128  # tokens whose logits are in memory at once


def hidden_states(
    model: Model,
    ids: Ints | Tensor | list[int],
    positions: Ints | Tensor,
    attend: TreeAttention | DecodeAttention,
) -> Tensor:
    # Autocast would reuse weights that it cast under no_grad, and those have no gradient.
    with torch.autocast(model.device.type, enabled=False):
        output = model.get_decoder()(
            input_ids=torch.as_tensor(ids, device=model.device)[None],
            position_ids=torch.as_tensor(positions, device=model.device)[None],
            use_cache=False,
            attend=attend,
        )
    return output.last_hidden_state[0]


def logits(model: Model, hidden: Tensor, only: list[int] | None = None) -> Tensor:
    """Logits in fp32. Those of a few ids are also computed in fp32, so close ones do not tie."""
    head = model.get_output_embeddings()
    with torch.autocast(model.device.type, enabled=False):
        if only is None:
            raw = head(hidden).float()
        else:
            bias = None if head.bias is None else head.bias[only].float()
            raw = torch.nn.functional.linear(hidden.float(), head.weight[only].float(), bias)
    cap = getattr(model.config.get_text_config(), "final_logit_softcapping", None)
    return torch.tanh(raw / cap) * cap if cap else raw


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
        hidden = hidden_states(model, tree.tokens[new], tree.positions[new], attend)
        found.append(hidden[torch.tensor(np.isin(new, wanted))])
        held = nodes[keep]
    return torch.cat(found)[torch.tensor(order)], cache


def completion_logprobs(model: Model, rows: Sequence[Tokens], temperature: float) -> Tensor:
    """The log-prob of every completion token at the sampling temperature, rows end to end."""
    tree = PrefixTree([row.prompt + row.ids[:-1] for row in rows])
    attend = TreeAttention(tree, np.arange(len(tree)))
    hidden = hidden_states(model, tree.tokens, tree.positions, attend)
    nodes = [path[len(row.prompt) - 1 :] for row, path in zip(rows, tree.paths, strict=True)]
    hidden = hidden.index_select(0, torch.tensor(np.concatenate(nodes), device=model.device))
    targets = torch.tensor([token for row in rows for token in row.ids], device=model.device)

    def of_targets(states: Tensor, ids: Tensor) -> Tensor:
        scaled = logits(model, states) / temperature
        return -torch.nn.functional.cross_entropy(scaled, ids, reduction="none")

    if len(targets) <= LOGIT_ROWS:
        return of_targets(hidden, targets)
    chunks = zip(hidden.split(LOGIT_ROWS), targets.split(LOGIT_ROWS), strict=True)
    return torch.cat([checkpoint(of_targets, *chunk, use_reentrant=False) for chunk in chunks])
