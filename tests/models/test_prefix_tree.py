import numpy as np
import pytest

from moralflow.models.local.attention import PrefixTree


@pytest.mark.parametrize("seed", range(20))
def test_nodes_are_the_distinct_prefixes_and_see_only_their_own(seed):
    random = np.random.default_rng(seed)
    sequences = [random.integers(2, size=random.integers(1, 7)).tolist() for _ in range(12)]
    tree = PrefixTree(sequences)

    prefixes = {}
    for sequence, path in zip(sequences, tree.paths, strict=True):
        assert tree.tokens[path].tolist() == sequence
        assert tree.positions[path].tolist() == list(range(len(sequence)))
        prefixes |= {node: tuple(sequence[: i + 1]) for i, node in enumerate(path)}
    assert len(tree) == len(prefixes) == len(set(prefixes.values()))

    nodes = np.arange(len(tree))
    expected = [[prefixes[q][: len(prefixes[k])] == prefixes[k] for k in nodes] for q in nodes]
    assert tree.sees(nodes, nodes).tolist() == expected
