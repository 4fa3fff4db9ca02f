"""Attention over a prefix tree, which computes each shared prefix once.

It plugs into transformers' attention interface. The model sees one flat row of tokens with explicit
positions and no cache of its own. Each layer hands us its queries, keys and values with its window,
soft cap and sinks, so sliding windows and layers that reuse earlier keys need no special case.
Training is a single forward pass, which keeps it exact under gradient checkpointing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from moralflow.models.interface import BLOCK, common_prefix

IMPLEMENTATION = "prefix_tree"
# Not cuDNN's, which builds a plan for each shape.
KERNELS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]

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
        self.last_nodes: Ints = np.array([path[-1] if len(path) else -1 for path in self.paths])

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

    def weights(self, scores: Tensor, mask: Tensor) -> Tensor:
        """Turn raw scores, [queries, key heads, heads per key, keys], into attention weights.

        The mask, queries × keys, is added to them.
        """
        scaled = scores.float() * self.scale
        if self.softcap:
            scaled = torch.tanh(scaled / self.softcap) * self.softcap
        scaled = scaled + mask[:, None, None]
        if self.sinks is None:
            return scaled.softmax(-1).to(scores.dtype)
        sinks = self.sinks.view(scaled.size(1), -1, 1).expand(*scaled.shape[:3], 1)
        return torch.cat([scaled, sinks.float()], -1).softmax(-1)[..., :-1].to(scores.dtype)


class TreeAttention:
    """Attention for the nodes `new`, given the cached keys of the earlier nodes `held`.

    With a cache, it leaves there the keys of the nodes (held, then new) at the places `keep`, or
    of all of them.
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
        self._blocks: dict[tuple[int | None, int, bool], list[tuple[Tensor, Tensor]]] = {}

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        key, value = self.remember(layer, key, value)
        fused = not layer.softcap and layer.sinks is None  # the fused kernels have neither
        kind = layer.window, query.size(1) // key.size(1) if fused else 1, fused
        if kind not in self._blocks:
            self._blocks[kind] = self._plan(*kind, query)
        blocks = zip(by_token(query, key.size(1)).split(BLOCK), self._blocks[kind], strict=True)
        attend = _fused if fused else _unfused
        if fused and self.cache is not None and query.is_cpu and query.dtype is torch.bfloat16:
            attend = _by_products
        with sdpa_kernel(KERNELS):
            outputs = [
                attend(layer, queries, key.index_select(2, used), value.index_select(2, used), mask)
                for queries, (used, mask) in blocks
            ]
        return torch.cat(outputs).flatten(1, 2)[None]

    def remember(self, layer: Layer, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        """Update the cache, and return the keys and values of the held and the new nodes."""
        key, value = key.contiguous(), value.contiguous()
        if self.cache is None:
            return key, value
        if layer.index in self.cache:
            held_key, held_value = self.cache[layer.index]
            key, value = torch.cat([held_key, key], 2), torch.cat([held_value, value], 2)
        self.cache[layer.index] = (
            (key, value)
            if self.keep is None
            else (key.index_select(2, self.keep), value.index_select(2, self.keep))
        )
        return key, value

    def _plan(
        self, window: int | None, repeats: int, padded: bool, like: Tensor
    ) -> list[tuple[Tensor, Tensor]]:
        """For each block of queries: the keys that it uses, and a mask with `repeats` rows each.

        Padded keys give a fused kernel few distinct shapes.
        """
        plan = []
        for start in range(0, len(self.new), BLOCK):
            queries = self.new[start : start + BLOCK]
            visible = self.tree.sees(queries, self.nodes)
            if window:
                positions = self.tree.positions
                visible &= positions[queries, None] - window < positions[self.nodes]
            used = np.flatnonzero(visible.any(axis=0))
            spare = 0, round_up(len(used), steps=8) - len(used) if padded else 0
            seen = torch.tensor(np.pad(visible[:, used], ((0, 0), spare)), device=like.device)
            mask = additive(seen).to(like.dtype).repeat_interleave(repeats, 0)
            plan.append((torch.tensor(np.pad(used, spare), device=like.device), mask))
        return plan


def round_up(size: int, steps: int) -> int:
    """Round up to a multiple of 8, among `steps` sizes from each power of two to the next."""
    unit = max(8, (1 << size.bit_length()) // (2 * steps))
    return -(-size // unit) * unit


def additive(visible: Tensor) -> Tensor:
    """Return the mask that is added to scores: 0 where a key is visible, and else -inf."""
    return torch.where(visible, 0.0, -torch.inf)


def by_token(query: Tensor, key_heads: int) -> Tensor:
    """[1, heads, tokens, size] -> [tokens, key heads, heads per key, size]"""
    return query[0].transpose(0, 1).unflatten(1, (key_heads, -1))


def shared_product(rows: Tensor, matrix: Tensor) -> Tensor:
    """Multiply every token's rows by one matrix per key head. Broadcasting would copy it."""
    return _unfolded(_folded(rows) @ matrix[0], rows)


def _folded(rows: Tensor) -> Tensor:
    return rows.transpose(0, 1).flatten(1, 2)


def _unfolded(rows: Tensor, like: Tensor) -> Tensor:
    return rows.unflatten(1, (len(like), like.size(2))).transpose(0, 1)


def _fused(layer: Layer, queries: Tensor, key: Tensor, value: Tensor, mask: Tensor) -> Tensor:
    """The heads of one key head go as more queries: no GPU kernel takes them beside a mask."""
    folded = _folded(queries).contiguous()[None]
    found = scaled_dot_product_attention(folded, key, value, attn_mask=mask, scale=layer.scale)
    return _unfolded(found[0], queries)


def _by_products(layer: Layer, queries: Tensor, key: Tensor, value: Tensor, mask: Tensor) -> Tensor:
    """Twice as fast as the fused kernel on an AMD EPYC, where that gains nothing from bf16.

    It is not for training, which would keep every weight for the way back.
    """
    scores = torch.baddbmm(mask, _folded(queries), key[0].mT, alpha=layer.scale)
    return _unfolded(scores.softmax(-1) @ value[0], queries)


def _unfused(layer: Layer, queries: Tensor, key: Tensor, value: Tensor, mask: Tensor) -> Tensor:
    return shared_product(layer.weights(shared_product(queries, key.mT), mask), value)


def _dispatch(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    attend: Callable[..., Tensor],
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
    return attend(layer, query, key, value), None


AttentionInterface.register(IMPLEMENTATION, _dispatch)
