"""Decode a queue of prompts in a fixed number of slots, refilling those whose rows have ended.

The prompts are read as one prefix tree, a piece whenever slots are free, so no shared token is read
twice. A prompt's last token is the first that a step takes.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from torch import Tensor

from moralflow.models.interface import CHUNK, POOL_SHARE
from moralflow.models.local.architecture import UNLIMITED, Model, unwrapped
from moralflow.models.local.attention import Cache, Ints, Layer, PrefixTree, TreeAttention, round_up
from moralflow.models.local.forward import hidden_states, tree_of
from moralflow.models.local.kv_cache import DecodeAttention, KvCache, LayerLayout

REFILL_SHARE = 4  # a quarter of the slots must be free, since each refill reads all the weights


@dataclass(frozen=True)
class Limits:
    """The most that a batch may hold, where `bytes` also covers the reading of its prompts.

    It has one slot whatever they say.
    """

    rows: int
    tokens: int = UNLIMITED
    bytes: int = UNLIMITED


class Decoder:
    """One batch, from its first prompt to its last.

    Args:
        model: It must use prefix trees.
        prompts: The queue. Their order does not matter.
        steps: The most steps that a row takes.
        limits: On the cache.
        compiled: Every step runs all the slots at their full length, through torch.compile.
            Otherwise it runs only what is in use.
    """

    def __init__(
        self,
        model: Model,
        prompts: Sequence[Sequence[int]],
        steps: int,
        limits: Limits,
        compiled: bool = False,
    ) -> None:
        self.model, self.compiled = model, compiled
        self.tree = tree = tree_of(model, [prompt[:-1] for prompt in prompts], unread=1)
        self.queue: list[int] = np.argsort(tree.last_nodes, kind="stable").tolist()
        layers = unwrapped(model).cache_layout
        # A pool that takes the room of many slots is cut down to what all the prompts share.
        shapes = [_shape(tree, layers, steps, limits, part, compiled) for part in (POOL_SHARE, 1)]
        self.pool, places, self.length, slots = shapes[shapes[0][-1] < max(1, shapes[1][-1])]
        self.slots = max(1, slots)
        positions = np.pad(tree.positions[self.pool], (0, places - len(self.pool)))
        self.cache = KvCache(layers, self.slots, self.length, positions, model.device)
        if compiled:  # or a CUDA graph would work on copies of them
            for tensor in self.cache.tensors():
                torch._dynamo.mark_static_address(tensor, guard=False)
        self.free = list(range(self.slots))
        self._positions, self._starts = np.zeros((2, self.slots), dtype=np.int64)
        self._read: Cache = {}  # the keys of the nodes `_held`
        self._held = np.empty(0, dtype=np.int64)

    def refill(self) -> dict[int, int]:
        """Give free slots to the next prompts, if enough are free. Return each slot's prompt."""
        if len(self.free) < min(len(self.queue), -(-self.slots // REFILL_SHARE)):
            return {}
        given = dict(zip(self.free, self.queue, strict=False))
        self.free, self.queue = self.free[len(given) :], self.queue[len(given) :]
        for slot, prompt in given.items():
            while self.tree.last_nodes[prompt] >= self._unread:
                self._read_on(int(self.tree.last_nodes[[*given.values()]].max()) + 1)
            self._fill(slot, self.tree.paths[prompt])
        if not self.queue:
            self._read.clear()
        return given

    def release(self, slot: int) -> None:
        """Free the slot of a row that has ended. Nothing in the cache moves."""
        self.free = sorted([*self.free, slot])

    def step(self, tokens: Mapping[int, int]) -> Tensor:
        """Add a token to each of these slots, and return the hidden states in their order."""
        busy = [*tokens]
        slots = np.arange(self.slots) if self.compiled else np.sort(busy)
        if not self.cache.sees.is_cpu:  # idle rows cost a GPU less than a call for each run
            slots = np.arange(slots[0], slots[-1] + 1)
        rows = np.searchsorted(slots, busy)
        ids, positions = np.zeros_like(slots), self._starts[slots]
        ids[rows], positions[rows] = [*tokens.values()], self._positions[busy]
        self._positions[busy] += 1
        unbroken = np.split(slots, np.flatnonzero(np.diff(slots) > 1) + 1)
        runs = [(int(run[0]), int(run[-1]) + 1) for run in unbroken]
        longest = int((positions - self._starts[slots]).max()) + 1
        # Rounded, since oneDNN compiles a kernel for each shape.
        length = self.length if self.compiled else min(self.length, round_up(longest, steps=8))
        inputs = torch.tensor(np.stack([ids, slots, positions]), device=self.model.device)
        run = _compiled_step() if self.compiled else decode_step
        hidden = run(self.model, self.cache, inputs, runs, length)
        return hidden[torch.tensor(rows, device=hidden.device)]

    @property
    def _unread(self) -> int:
        return int(self._held[-1]) + 1 if len(self._held) else 0

    def _read_on(self, stop: int) -> None:
        """Read the next nodes below `stop`. Of the others, keep only the path that leads there."""
        tree, new = self.tree, np.arange(self._unread, min(self._unread + CHUNK, stop))
        keep = np.flatnonzero(tree.ends[self._held] > new[0])
        kept = torch.tensor(keep, device=self.model.device)
        for index, (keys, values) in self._read.items():
            self._read[index] = keys.index_select(2, kept), values.index_select(2, kept)
        attend = TreeAttention(tree, new, self._held[keep], self._read)
        last = max(self.cache.own)

        def until_stored(layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
            if layer.index < last:
                return attend(layer, query, key, value)
            attend.remember(layer, key, value)
            raise _KeysStoredError

        with suppress(_KeysStoredError):
            hidden_states(
                self.model, tree.tokens[new], tree.positions[new], until_stored, tree.long[new]
            )
        self._held = attend.nodes
        places = np.flatnonzero(np.isin(self.pool, new))
        self.cache.fill_pool(places, self._read, np.searchsorted(self._held, self.pool[places]))

    def _fill(self, slot: int, path: Ints) -> None:
        pooled = np.flatnonzero(np.isin(self.pool, path))
        self._starts[slot], self._positions[slot] = len(pooled), len(path)
        own = np.searchsorted(self._held, path[len(pooled) :])
        self.cache.fill_slot(slot, pooled, self._read, own)


class _KeysStoredError(Exception):
    """Ends a pass over prompts once the cache has all its keys: 24 of Gemma 4 E4B's 42 layers."""


def decode_step(
    model: Model, kv: KvCache, inputs: Tensor, runs: Sequence[tuple[int, int]], length: int
) -> Tensor:
    """Run the decoder on one token a row. `inputs` holds their ids, slots and positions."""
    ids, slots, positions = inputs.unbind()
    return hidden_states(model, ids, positions, DecodeAttention(kv, slots, positions, runs, length))


@cache
def _compiled_step() -> Callable[..., Tensor]:
    return torch.compile(decode_step, mode="reduce-overhead")


@torch.no_grad()
def cache_layout(model: Model) -> tuple[LayerLayout, ...]:
    """Find what each attention layer needs of a cache, by watching a pass over one token."""
    layers: list[LayerLayout] = []
    made: list[tuple[Tensor, Tensor]] = []

    def watch(layer: Layer, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        window, sizes = layer.window or None, (key.size(3), value.size(3))
        same = (
            earlier.index
            for earlier, pair in zip(layers, made, strict=True)
            if pair[0] is key and pair[1] is value and earlier.window == window
        )
        source = next(same, layer.index)
        layers.append(LayerLayout(layer.index, source, window, key.size(1), sizes, value.dtype))
        made.append((key, value))
        return value.new_zeros(1, 1, query.size(1), value.size(3))

    hidden_states(model, [40], np.zeros(1, dtype=np.int64), watch)
    return tuple(layers)


def _shape(
    tree: PrefixTree,
    layers: Sequence[LayerLayout],
    steps: int,
    limits: Limits,
    part: int,
    rounded: bool,
) -> tuple[Ints, int, int, int]:
    """Pool what one in `part` prompts shares.

    Returns:
        The pool's nodes, its size, the length of a slot, and how many slots fit.
    """
    count = len(tree.paths)
    pooled = np.bincount(np.concatenate(tree.paths)) >= max(2, count / part)
    places = int(pooled.sum())
    length = max(int((~pooled[path]).sum()) for path in tree.paths) + steps
    if rounded:  # so that later batches find their step compiled
        places, length = round_up(max(places, 1), steps=1), round_up(length, steps=2)
    slot_bytes = sum(layer.token_bytes * layer.held(length) for layer in layers)
    reading = min(len(tree), max(map(len, tree.paths)) + CHUNK)
    room = limits.bytes - (places + reading) * sum(layer.token_bytes for layer in layers)
    fit = min((limits.tokens - places) // length, room // slot_bytes)
    return np.flatnonzero(pooled), places, length, min(count, limits.rows, fit)
