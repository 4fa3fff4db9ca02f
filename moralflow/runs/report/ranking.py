"""The largest rows of a table, with their axis."""

from dataclasses import dataclass

from moralflow.runs.report.axis import Axis, around_zero
from moralflow.runs.report.folder import Row, finite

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
