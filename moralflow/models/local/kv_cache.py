"""The keys and values of a decoding batch, in tensors that are made once and never resized.

Each row has a slot, which the next row takes over when it ends. What many prompts share lies once
in a pool. A sliding layer's slot is a ring of its window's size, and a layer that reuses the keys
of an earlier one has no tensors of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from moralflow.models.local.attention import Cache, Ints, Layer, additive, by_token, shared_product


@dataclass(frozen=True)
class LayerLayout:
    """What one attention layer needs of the cache."""

    index: int
    source: int  # the layer that makes its keys, which is mostly itself
    window: int | None
    heads: int
    sizes: tuple[int, int]  # of a head's key and of its value
    dtype: torch.dtype

    @property
    def token_bytes(self) -> int:
        """The bytes that it stores for each token."""
        return (self.source == self.index) * self.heads * sum(self.sizes) * self.dtype.itemsize

    def held(self, tokens: int) -> int:
        """Return how many of a row's tokens it holds."""
        return min(tokens, self.window or tokens)


class KvCache:
    """`slots` rows of up to `length` tokens each, beside a pool.

    Args:
        layers: The model's layout.
        slots: The most rows at once.
        length: The most tokens of a row that are not in the pool.
        pool: The position that each of the pool's tokens has in its sequences.
        device: The model's.
    """

    def __init__(
        self,
        layers: Sequence[LayerLayout],
        slots: int,
        length: int,
        pool: Ints,
        device: torch.device,
    ) -> None:
        # Not `empty`: a masked key has a weight of 0, which would not cancel a stray NaN.
        def zeros(layer: LayerLayout, rows: int, tokens: int) -> tuple[Tensor, Tensor]:
            keys, values = (
                torch.zeros(rows, layer.heads, tokens, size, dtype=layer.dtype, device=device)
                for size in layer.sizes
            )
            return keys, values

        self.layers, self.device = layers, device
        storing = [layer for layer in layers if layer.token_bytes]
        self.pool: Cache = {layer.index: zeros(layer, 1, len(pool)) for layer in storing}
        self.own: Cache = {each.index: zeros(each, slots, each.held(length)) for each in storing}
        self.pool_positions = torch.tensor(pool, device=device)
        self.sees = torch.zeros(slots, len(pool), dtype=torch.bool, device=device)
        self.starts = torch.zeros(slots, dtype=torch.long, device=device)  # of a row's own tokens

    def tensors(self) -> list[Tensor]:
        """Return all that a step reads or writes."""
        pairs = [*self.pool.values(), *self.own.values()]
        return [self.pool_positions, self.sees, self.starts, *(t for pair in pairs for t in pair)]

    def fill_pool(self, places: Ints, read: Cache, at: Ints) -> None:
        """Copy the tokens `at` of what has been read to these places in the pool."""
        to, source = (torch.tensor(each, device=self.device) for each in (places, at))
        for index, pair in self.pool.items():
            for pool, found in zip(pair, read[index], strict=True):
                pool[:, :, to] = found[:, :, source]

    def fill_slot(self, slot: int, pooled: Ints, read: Cache, at: Ints) -> None:
        """Give a slot to a prompt: the places `pooled`, then the tokens `at` of what was read."""
        self.sees[slot] = torch.tensor(np.isin(np.arange(self.sees.size(1)), pooled))
        self.starts[slot] = len(pooled)
        rings: dict[int, Tensor] = {}
        for index, pair in self.own.items() if len(at) else ():
            if (size := pair[0].size(2)) not in rings:
                ring = np.roll(at[-size:], len(at) % size) if len(at) > size else at
                rings[size] = torch.tensor(ring, device=self.device)
            for own, found in zip(pair, read[index], strict=True):
                own[slot, :, : len(rings[size])] = found[0].index_select(1, rings[size])


class DecodeAttention:
    """Attention for one new token in each of some slots, whose keys it adds to the cache.

    Args:
        cache: The batch's.
        slots: The rows' slots, in rising order.
        positions: Each token's position in its sequence.
        runs: The same slots as unbroken ranges, so that the cache is read through views.
        length: No row has more tokens of its own than this, with the new one.
    """

    def __init__(
        self,
        cache: KvCache,
        slots: Tensor,
        positions: Tensor,
        runs: Sequence[tuple[int, int]],
        length: int,
    ) -> None:
        self.cache, self.slots, self.positions = cache, slots, positions
        self.runs, self.length = runs, length
        self._plans: dict[int | None, tuple[Tensor, Tensor]] = {}

    def __call__(self, layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        layout = self.cache.layers[layer.index]
        keys, values = self.cache.own[layout.source]
        pool_keys, pool_values = self.cache.pool[layout.source]
        length = layout.held(self.length)
        if layout.window not in self._plans:
            self._plans[layout.window] = self._plan(layout.window, keys.size(2), length)
        places, mask = self._plans[layout.window]
        if layout.source == layer.index:
            keys[self.slots, :, places] = key[0].transpose(0, 1)
            values[self.slots, :, places] = value[0].transpose(0, 1)

        queries = by_token(query, layout.heads)
        own = self._own_product(queries, keys[:, :, :length].mT)
        weights = layer.weights(torch.cat([shared_product(queries, pool_keys.mT), own], -1), mask)
        on_pool, on_own = weights.split([pool_keys.size(2), length], -1)
        found = self._own_product(on_own, values[:, :, :length])
        return (found + shared_product(on_pool, pool_values)).flatten(1, 2)[None]

    def _own_product(self, rows: Tensor, matrices: Tensor) -> Tensor:
        if len(self.runs) == 1:
            return rows @ matrices[self.runs[0][0] : self.runs[0][1]]
        parts = zip(rows.split([stop - start for start, stop in self.runs]), self.runs, strict=True)
        return torch.cat([part @ matrices[start:stop] for part, (start, stop) in parts])

    def _plan(self, window: int | None, size: int, length: int) -> tuple[Tensor, Tensor]:
        """Where each new token goes in a slot of this size, and the mask over pool and slot."""
        cache = self.cache
        counts, pooled = self.positions - cache.starts[self.slots], cache.sees[self.slots]
        if window:
            pooled = pooled & (self.positions[:, None] - window < cache.pool_positions)
        own = torch.arange(length, device=counts.device) <= counts[:, None]
        return counts % size, additive(torch.cat([pooled, own], 1))
