"""Read a folder of results as plain rows."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

Row = dict[str, Any]


class Folder:
    """Only the tables that the summary lists exist: another file may be an earlier run's."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.summary: Row = json.loads((path / "summary.json").read_bytes())
        self.tables: list[str] = self.summary["tables"]

    def rows(
        self, name: str, columns: Sequence[str] | None = None, **among: Sequence[Any]
    ) -> list[Row]:
        """The rows whose values are `among` those given. A missing table has none."""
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
    return isinstance(value, int | float) and math.isfinite(value)


def grouped(rows: Iterable[Row], *columns: str) -> dict[Any, list[Row]]:
    """In order of first appearance. The key is a tuple if there are several columns."""
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        key = tuple(row.get(column) for column in columns)
        groups.setdefault(key if len(key) > 1 else key[0], []).append(row)
    return groups


STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)


@dataclass(frozen=True)
class Axis:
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
    """From the least to the greatest. A constant starts from 0, so that its level shows."""
    low, *_, high = sorted([*values] * 2)
    if math.isclose(low, high):
        low, high = min(low, 0), max(high, 0)
    return Axis(low, high if high > low else 1)


LARGEST = 10


@dataclass(frozen=True)
class Ranking:
    rows: list[Row]
    total: int
    flagged: int
    axis: Axis


def ranking(rows: list[Row], value: str, flag: str = "") -> Ranking:
    known = [row for row in rows if finite(row[value])]
    top = sorted(known, key=lambda row: (not row.get(flag), -abs(row[value])))[:LARGEST]
    return Ranking(
        top, len(rows), sum(bool(row.get(flag)) for row in rows), around_zero(top, value)
    )


MISSING = "n/a"
MINUS = "\N{MINUS SIGN}"
FORMS = [(5e-5, ".1e"), (5e-4, ".4f"), (10, ".3f"), (1e7, ",.1f")]  # each for sizes below its bound
# Control characters are not valid HTML, and a direction override would reorder the text around it.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def number(value: float | None, sign: str = "") -> str:
    if value is None or value != value:
        return MISSING
    size = abs(value)
    if not size:
        return "0"
    form = next((form for below, form in FORMS if size < below), ".1e")
    return format(value, sign + form).replace("-", MINUS).replace("inf", "∞")


def signed(value: float | None) -> str:
    # What is left of subtracting equal means is not a change.
    return number(value and round(value, 12), "+")


def short(value: float | None, sign: str = "") -> str:
    """Three digits at most, for axes and single cases."""
    if value is None or not finite(value):
        return number(value, sign)
    form = ",.0f" if 1e3 <= abs(value) < 1e6 else ".3g"
    return format(value, sign + form).replace("-", MINUS) if value else "0"


def count(value: float | None) -> str:
    return f"{value:,.0f}" if finite(value) else ""


def bounded(text: object, limit: int = 900) -> str:
    """The end is kept too, since that is where an answer gives its verdict."""
    whole = str(text).strip()
    if len(whole) <= limit * 1.1:
        return whole
    head, tail = whole[: limit - limit // 3], whole[-(limit // 3) :]
    return f"{head}\n[… {len(whole) - limit:,} characters left out …]\n{tail}"


def printable(value: object) -> object:
    """Applied to all that a template writes. Markup was made by a template, and stays as it is."""
    if isinstance(value, str) and not hasattr(value, "__html__"):
        return UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", value.replace("\r\n", "\n"))
    return value
