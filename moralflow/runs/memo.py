"""What the plans of a sweep's cells have worked out from the tables and settings they share."""

import weakref
from collections.abc import Callable, Hashable
from inspect import ismethod
from typing import Any

import pandas as pd

from moralflow.context import T
from moralflow.settings import Settings


class Memo:
    """It knows a table by its identity, since reading one costs as much as most work on it.

    So it is only for code that changes no table in place.
    """

    def __init__(self) -> None:
        self._notes: dict[int, dict[Hashable, Any]] = {}

    def about(self, value: pd.DataFrame | Settings) -> dict[Hashable, Any]:
        """The notes on this very object. They go when it does, so that its id can be reused."""
        if id(value) not in self._notes:
            self._notes[id(value)] = {}
            weakref.finalize(value, self._notes.pop, id(value))
        return self._notes[id(value)]

    def once(self, function: Callable[..., T], table: pd.DataFrame, *settings: object) -> T:
        """See `Context.once`."""
        notes, key = self.about(table), self._name((function, *settings))
        if key not in notes:
            notes[key] = function(table, *settings)
        return notes[key]

    def _name(self, value: object) -> Hashable:
        if isinstance(value, list | tuple):
            return type(value), *map(self._name, value)
        if ismethod(value):
            return value.__func__, self._name(value.__self__)
        if isinstance(value, Settings):
            if "repr" not in (notes := self.about(value)):
                notes["repr"] = repr(value)
            return type(value), notes["repr"]
        return type(value), value  # 1 and True are equal, and a second table is not hashable
