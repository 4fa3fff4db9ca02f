"""How the processes of one run divide a step and pool their results. One process is one rank."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeVar

import torch.distributed as dist

from moralflow.models.interface import Tokens

T = TypeVar("T")


def rank() -> int:
    """Return this process's number, which is 0 on a single device."""
    return dist.get_rank() if dist.is_initialized() else 0


def world_size() -> int:
    """Return the number of ranks, which is 1 on a single device."""
    return dist.get_world_size() if dist.is_initialized() else 1


def all_gather(value: T) -> list[T]:
    """Return every rank's value, in the order of the ranks. It waits for all of them."""
    if world_size() == 1:
        return [value]
    values: list[Any] = [None] * world_size()
    dist.all_gather_object(values, value)
    return values


def all_sum(totals: dict[str, float]) -> dict[str, float]:
    """Add up each of the totals over all ranks. It waits for all of them."""
    parts = all_gather(totals)
    return {name: sum(part[name] for part in parts) for name in totals}


def shares(rows: int, together: int = 1) -> list[slice]:
    """Return each rank's rows, which may be none. A run of `together` rows stays on one rank."""
    edges = (-(-n * (rows // together) // world_size()) * together for n in range(world_size() + 1))
    return [slice(*pair) for pair in pairwise(edges)]


def micro_batches(rows: Sequence[Tokens], budget: int, together: int = 1) -> Iterator[slice]:
    """Yield consecutive rows up to the token budget, counting a prompt that they share once.

    A run of `together` rows is never parted, even if it alone passes the budget.
    """
    start = 0
    for stop in range(together, len(rows), together):
        grown = rows[start : stop + together]
        prompts = {row.prompt for row in grown}
        if sum(map(len, prompts)) + sum(len(row.ids) for row in grown) > budget:
            yield slice(start, stop)
            start = stop
    if rows:
        yield slice(start, len(rows))


def own_batches(
    rows: Sequence[Tokens], budget: int, together: int = 1, one_pass: bool = False
) -> list[tuple[slice, bool]]:
    """Return this rank's micro-batches of a step's rows, and whether each counts.

    Ranks meet in every pass, so one with fewer batches repeats rows that do not count.

    Args:
        rows: All the step's rows.
        budget: The most tokens of a micro-batch.
        together: So many consecutive rows, such as a group, stay on one rank.
        one_pass: Whether they also stay in one micro-batch, for a loss that compares them.
    """
    least = together if one_pass else 1
    by_rank = [
        [
            slice(share.start + part.start, share.start + part.stop)
            for part in micro_batches(rows[share], budget, least)
        ]
        for share in shares(len(rows), together)
    ]
    own = [(part, True) for part in by_rank[rank()]]
    return own + [(slice(0, least), False)] * (max(map(len, by_rank)) - len(own))
