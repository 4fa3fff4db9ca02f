"""Attention over a prefix tree, which computes each shared prefix once.

It plugs into transformers' attention interface. The model sees one flat row of tokens with explicit
positions and no cache of its own. Each layer hands us its queries, keys and values with its window,
soft cap and sinks, so sliding windows and layers that reuse earlier keys need no special case.
Training is a single forward pass, which keeps it exact under gradient checkpointing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from moralflow.models.interface import BLOCK, common_prefix

IMPLEMENTATION = "prefix_tree"

Ints = NDArray[np.int64]
Cache = dict[int, tuple[Tensor, Tensor]]  # layer -> keys and values, [1, heads, nodes, size]


class PrefixTree:
    """Token sequences merged into one node for each distinct prefix, numbered depth first.

    The descendants of node j are then the run j..ends[j]-1, so node i may attend to node j exactly
    when j <= i < ends[j]. A sequence marked `long` shares no node with one that is not.
    """

    def __init__(self, sequences: Sequence[Sequence[int]], long: Sequence[bool] = ()) -> None:
        marks = list(long) or [False] * len(sequences)
        capacity = sum(map(len, sequences))
        tokens, positions, ends = np.empty((3, capacity), dtype=np.int64)
        marked = np.empty(capacity, dtype=np.bool_)
        paths: dict[int, Ints] = {}
        path = np.empty(0, dtype=np.int64)
        size = 0
        for index in sorted(range(len(sequences)), key=lambda i: (marks[i], *sequences[i])):
            ids = np.asarray(sequences[index], dtype=np.int64)
            path = path[marked[path] == marks[index]]
            shared = common_prefix([tokens[path], ids])
            new = np.arange(size, size + len(ids) - shared)
            tokens[new], marked[new] = ids[shared:], marks[index]
            positions[new] = np.arange(shared, len(ids))
            size += len(new)
            paths[index] = path = np.concatenate([path[:shared], new])
            ends[path] = size

        self.tokens: Ints = tokens[:size]
        self.positions: Ints = positions[:size]
        self.ends: Ints = ends[:size]
        self.long: NDArray[np.bool_] = marked[:size]
        self.paths: list[Ints] = [paths[i] for i in range(len(sequences))]  # nodes by sequence
        self.last_nodes: Ints = np.array([path[-1] for path in self.paths])

    def __len__(self) -> int:
        return len(self.tokens)

    def sees(self, queries: Ints, keys: Ints) -> NDArray[np.bool_]:
        """Return, as queries × keys, whether the key is the query or one of its ancestors."""
        return (keys <= queries[:, None]) & (queries[:, None] < self.ends[keys])


@dataclass(frozen=True)
class Layer:
    """What one attention layer asks for, beside its queries, keys and values."""

    index: int
    scale: float
    window: int | None
    softcap: float | None
    sinks: Tensor | None

    def weights(self, scores: Tensor, visible: Tensor) -> Tensor:
        """Turn raw scores, [key heads, queries, heads per key, keys], into attention weights."""
        scaled = scores.float() * self.scale
        if self.softcap:
            scaled = torch.tanh(scaled / self.softcap) * self.softcap
        scaled = scaled.masked_fill(~visible[:, None, :], -torch.inf)
        if self.sinks is None:
            return scaled.softmax(-1).to(scores.dtype)
        sinks = self.sinks.view(len(scaled), 1, -1, 1).expand(*scaled.shape[:3], 1)
        return torch.cat([scaled, sinks.float()], -1).softmax(-1)[..., :-1].to(scores.dtype)


class TreeAttention:
    """Attention for the nodes `new`, given the cached keys of the earlier nodes `held`.

    With a cache, it leaves there the keys of the nodes marked by `keep` (held, then new).
    """

    def __init__(
        self,
        tree: PrefixTree,
        new: Ints,
        held: Ints | None = None,
        cache: Cache | None = None,
        keep: Tensor | None = None,
    ) -> None:
        self.tree, self.new, self.cache, self.keep = tree, new, cache, keep
        self.nodes = new if held is None else np.concatenate([held, new])
        self._blocks: dict[int | None, list[tuple[Tensor, Tensor]]] = {}

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        if self.cache is not None:
            if layer.index in self.cache:
                held_key, held_value = self.cache[layer.index]
                key, value = torch.cat([held_key, key], 2), torch.cat([held_value, value], 2)
            self.cache[layer.index] = key[:, :, self.keep], value[:, :, self.keep]
        if layer.window not in self._blocks:
            self._blocks[layer.window] = self._plan(layer.window, query.device)
        blocks = zip(query.split(BLOCK, 2), self._blocks[layer.window], strict=True)
        outputs = [
            _attend(layer, queries, key.index_select(2, used), value.index_select(2, used), visible)
            for queries, (used, visible) in blocks
        ]
        return torch.cat(outputs, 1)

    def _plan(self, window: int | None, device: torch.device) -> list[tuple[Tensor, Tensor]]:
        """For each block of queries: the keys it uses, and which query sees which of them."""
        plan = []
        for start in range(0, len(self.new), BLOCK):
            queries = self.new[start : start + BLOCK]
            visible = self.tree.sees(queries, self.nodes)
            if window:
                positions = self.tree.positions
                visible &= positions[queries, None] - window < positions[self.nodes]
            used = np.flatnonzero(visible.any(axis=0))
            plan.append((torch.tensor(used).to(device), torch.tensor(visible[:, used]).to(device)))
        return plan


class DecodeAttention:
    """Attention for one new token per row. What the prompts share is read from one place.

    The end of a prompt that no other row sees moves in front of that row's own tokens, so that the
    others are not scored against it. It empties `cache`, and has room for `steps` more tokens.
    """

    def __init__(self, tree: PrefixTree, cache: Cache, steps: int, device: torch.device) -> None:
        sees = tree.sees(tree.last_nodes, np.arange(len(tree)))
        unshared = (sees & (sees.sum(0) == 1)).sum(1)
        width = int(unshared.mean())  # one long prompt must not pad them all
        back = np.arange(width)[::-1]
        tails, moved = tree.last_nodes[:, None] - back, back < unshared[:, None]
        shared = np.setdiff1d(np.arange(len(tree)), tails[moved])

        self.shared: Cache = {}
        self.own: Cache = {}  # [key heads, rows, width + steps, size]
        at_tails, at_shared = (torch.tensor(n, device=device) for n in (tails * moved, shared))
        for index in [*cache]:
            key, value = cache.pop(index)
            self.shared[index] = key[:, :, at_shared], value[:, :, at_shared]
            self.own[index] = _with_room(key, at_tails, steps), _with_room(value, at_tails, steps)
        self.filled = width
        self.padding = torch.tensor((~moved).sum(1), device=device)
        self.sees = torch.tensor(sees[:, shared], device=device)
        self.shared_positions = torch.tensor(tree.positions[shared], device=device)
        self.positions = torch.tensor(tree.positions[tree.last_nodes], device=device)
        self._visible: dict[int | None, Tensor] = {}

    def advance(self, rows: Sequence[int]) -> Tensor:
        """Move to the next token with only these of the current rows; return its positions."""
        if len(rows) < len(self.positions):
            kept = list(rows)
            self.sees, self.positions = self.sees[kept], self.positions[kept]
            self.padding = self.padding[kept]
            for index, (keys, values) in self.own.items():
                self.own[index] = keys[:, kept], values[:, kept]
        self.filled += 1
        self.positions = self.positions + 1
        self._visible = {}
        return self.positions

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        first = max(0, self.filled - (layer.window or self.filled))
        keys, values = (own[:, :, first : self.filled] for own in self.own[layer.index])
        keys[:, :, -1], values[:, :, -1] = key[0], value[0]
        shared_keys, shared_values = self.shared[layer.index]

        queries = _by_key_head(query, key.size(1))
        scores = torch.cat([_shared_product(queries, shared_keys.mT), queries @ keys.mT], -1)
        weights = layer.weights(scores, self._visible_keys(layer.window, first))
        on_shared, on_own = weights.split([shared_keys.size(2), keys.size(2)], -1)
        return _by_token(_shared_product(on_shared, shared_values) + on_own @ values)

    def _visible_keys(self, window: int | None, first: int) -> Tensor:
        if window not in self._visible:
            near = self.positions[:, None] - self.shared_positions < (window or torch.inf)
            own = torch.arange(first, self.filled, device=near.device) >= self.padding[:, None]
            self._visible[window] = torch.cat([self.sees & near, own], 1)
        return self._visible[window]


def _with_room(cached: Tensor, nodes: Tensor, steps: int) -> Tensor:
    own = cached.new_empty(cached.size(1), len(nodes), nodes.size(1) + steps, cached.size(3))
    own[:, :, : nodes.size(1)] = cached[0][:, nodes]
    return own


def _attend(layer: Layer, query: Tensor, key: Tensor, value: Tensor, visible: Tensor) -> Tensor:
    if layer.softcap or layer.sinks is not None:  # the fused kernel has neither
        scores = _shared_product(_by_key_head(query, key.size(1)), key.mT)
        return _by_token(_shared_product(layer.weights(scores, visible), value))
    return scaled_dot_product_attention(
        query, key, value, attn_mask=visible, scale=layer.scale, enable_gqa=True
    ).transpose(1, 2)


def _by_key_head(query: Tensor, key_heads: int) -> Tensor:
    """[1, heads, tokens, size] -> [key heads, tokens, heads per key, size]"""
    return query[0].unflatten(0, (key_heads, -1)).transpose(1, 2).contiguous()


def _by_token(output: Tensor) -> Tensor:
    """[key heads, tokens, heads per key, size] -> [1, tokens, heads, size]"""
    return output.transpose(0, 1).flatten(1, 2)[None]


def _shared_product(rows: Tensor, matrix: Tensor) -> Tensor:
    """Multiply every token's rows by one matrix per key head. Broadcasting would copy it."""
    return (rows.flatten(1, 2) @ matrix[0]).unflatten(1, rows.shape[1:3])


def _dispatch(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    attend: TreeAttention | DecodeAttention,
    **options: Any,
) -> tuple[Tensor, None]:
    if attention_mask is not None:
        raise NotImplementedError("This layer makes a mask of its own.")
    layer = Layer(
        index=module.layer_idx,  # type: ignore[arg-type]
        scale=options.get("scaling") or query.size(-1) ** -0.5,
        window=options.get("sliding_window"),
        softcap=options.get("softcap"),
        sinks=options.get("s_aux"),
    )
    # The fused kernel falls back to a slow one unless each head's numbers lie side by side.
    return attend(layer, query.contiguous(), key.contiguous(), value.contiguous()), None


AttentionInterface.register(IMPLEMENTATION, _dispatch)
