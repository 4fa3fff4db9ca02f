"""Keeps Python's cycle collector from scanning a sweep's configs, plans and runs over and over."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work that makes millions of small objects. Not for a cell, whose garbage has tensors."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
