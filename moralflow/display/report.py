"""What a section of the report is made from: a folder of results as plain rows, and axes."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)  # the round numbers at which an axis may end
LARGEST = 10  # rows of a long table that are shown

Row = dict[str, Any]


class Section(NamedTuple):
    """A part of the report, which a feature hands to the page.

    Attributes:
        template: Its path in the package. The file's stem is the id of its HTML element.
        label: Its link at the top of the page, or nothing for no link.
        content: What the template reads as `section.content`. An empty section is left out.
    """

    template: str
    label: str
    content: Any


class Folder:
    """A folder of results.

    Only the tables that its summary lists exist, since another file may be an earlier run's.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.summary: Row = json.loads((path / "summary.json").read_bytes())
        self.tables: list[str] = self.summary["tables"]

    def rows(
        self, name: str, columns: Sequence[str] | None = None, **among: Sequence[Any]
    ) -> list[Row]:
        """Read a table. One that is missing, or lacks a column of `among`, has no rows.

        Args:
            name: The table's name, without a suffix.
            columns: Those to read, by default all.
            **among: By column, the values that a row must have to be kept.
        """
        if name not in self.tables:
            return []
        with pq.ParquetFile(self.path / f"{name}.parquet") as file:
            if not file.metadata.num_rows or not among.keys() <= {*file.schema_arrow.names}:
                return []
            table = file.read(columns, use_threads=False)  # it skips columns that are not there
        for column, values in among.items():
            table = table.filter(pc.is_in(table[column], pa.array(values, table[column].type)))
        return table.to_pylist()


def finite(value: object) -> bool:
    """Whether a cell holds a number that is neither null nor infinite."""
    return isinstance(value, int | float) and math.isfinite(value)


def grouped(rows: Iterable[Row], *columns: str) -> dict[Any, list[Row]]:
    """Group rows in order of first appearance. The key is a tuple if there are several columns."""
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        key = tuple(row.get(column) for column in columns)
        groups.setdefault(key if len(key) > 1 else key[0], []).append(row)
    return groups


@dataclass(frozen=True)
class Axis:
    """The range of values that one side of a figure shows."""

    low: float
    high: float

    def at(self, value: float, start: float = 0, end: float = 100) -> float:
        """The position between `start` and `end`. An unbounded interval runs to the edge."""
        share = (value - self.low) / (self.high - self.low)
        return round(start + min(max(share, 0), 1) * (end - start), 1)


def around_zero(rows: Iterable[Row], value: str, at_least: float = 0) -> Axis:
    """A symmetric axis with round ends that holds every row's value and interval."""
    sizes = [
        abs(row[key]) for row in rows for key in (value, "low", "high") if finite(row.get(key))
    ]
    reach = max([at_least, *sizes]) or 1
    unit = 10.0 ** math.floor(math.log10(reach))
    end = next(step * unit for step in STEPS if step * unit >= reach * (1 - 1e-9))
    return Axis(-end, end)


def spanning(values: Iterable[float]) -> Axis:
    """An axis from the least value to the greatest. A constant's starts at 0, to show its level."""
    low, *_, high = sorted([*values] * 2)
    if math.isclose(low, high):
        low, high = min(low, 0), max(high, 0)
    return Axis(low, high if high > low else 1)


@dataclass(frozen=True)
class TopRows:
    """The largest rows of a table of `total` rows, of which `flagged` passed their test."""

    rows: list[Row]
    total: int
    flagged: int
    axis: Axis


def top_rows(rows: list[Row], value: str, flag: str = "") -> TopRows:
    """The rows whose column `value` is furthest from 0. Those whose `flag` is true come first."""
    known = [row for row in rows if finite(row[value])]
    top = sorted(known, key=lambda row: (not row.get(flag), -abs(row[value])))[:LARGEST]
    flagged = sum(bool(row.get(flag)) for row in rows)
    return TopRows(top, len(rows), flagged, around_zero(top, value))
