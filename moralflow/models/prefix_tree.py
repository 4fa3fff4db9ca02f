"""Token sequences merged into a tree, so that each shared prefix is computed once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]


class PrefixTree:
    """One node per distinct prefix, numbered depth first.

    The descendants of node j are then the run j..ends[j]-1, so node i may attend to node j
    exactly when j <= i < ends[j]. A sequence marked `long` shares no node with one that is not.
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
        """queries × keys: whether the key is the query or one of its ancestors."""
        return (keys <= queries[:, None]) & (queries[:, None] < self.ends[keys])


def common_prefix(sequences: Sequence[Sequence[int] | Ints]) -> int:
    """How many leading tokens all the sequences share."""
    shortest = min(map(len, sequences))
    heads = np.array([sequence[:shortest] for sequence in sequences])
    differs = (heads != heads[0]).any(axis=0)
    return int(differs.argmax()) if differs.any() else shortest
