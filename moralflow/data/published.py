"""What the readers of published data sets share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

from moralflow.errors import UserError

Reader = TypeVar("Reader", bound=Callable[..., Any])


@contextmanager
def in_its_layout(place: object) -> Iterator[None]:
    """Turn the errors of code that takes a file's fields for granted into a `UserError`."""
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise UserError(f"{place}: not in the published layout: {error!r}") from error


def until_edited(read: Reader) -> Reader:
    """Read the files among the arguments once, and not for every cell of a sweep.

    Callers share the result, so none may change it.
    """
    cached = lru_cache(maxsize=4)(lambda edits, *arguments: read(*arguments))

    @wraps(read)
    def reader(*arguments: object) -> Any:
        return cached(_edits(arguments), *arguments)

    return cast(Reader, reader)


def _edits(value: object) -> object:
    if isinstance(value, Path) and value.is_file():
        return value.resolve(), value.stat().st_size, value.stat().st_ctime_ns
    return tuple(map(_edits, value)) if isinstance(value, tuple) else None
