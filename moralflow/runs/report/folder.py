"""Read a folder of results as plain rows."""

import json
import math
from collections.abc import Iterable, Sequence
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
