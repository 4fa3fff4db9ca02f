"""The largest rows of the register's tables."""

from dataclasses import dataclass

from moralflow.analysis.report.axis import Axis, around_zero
from moralflow.analysis.report.folder import Folder, Row, finite, grouped

LARGEST = 10


@dataclass(frozen=True)
class Ranking:
    rows: list[Row]
    total: int
    flagged: int
    axis: Axis


def register(folder: Folder) -> Row:
    """Only the parts that have rows."""
    attribution = folder.rows("register_attribution")
    parts = {
        "change": _by_source(folder.rows("register_change"), "found"),
        "replication": _by_source(folder.rows("register_replication"), "replicated"),
        "attribution": attribution and _ranking(attribution, "slope"),
        "frameworks": _frameworks(folder.rows("register_frameworks")),
        "lengths": folder.rows("register_lengths"),
    }
    return {name: part for name, part in parts.items() if part}


def _by_source(rows: list[Row], flag: str) -> dict[str, Ranking]:
    return {name: _ranking(own, "change", flag) for name, own in grouped(rows, "source").items()}


def _ranking(rows: list[Row], value: str, flag: str = "") -> Ranking:
    known = [row for row in rows if finite(row[value])]
    top = sorted(known, key=lambda row: (not row.get(flag), -abs(row[value])))[:LARGEST]
    return Ranking(
        top, len(rows), sum(bool(row.get(flag)) for row in rows), around_zero(top, value)
    )


def _frameworks(rows: list[Row]) -> Row:
    changes = {
        feature: {row["framework"]: row["change"] for row in own}
        for feature, own in grouped(
            (row for row in rows if finite(row["change"])), "feature"
        ).items()
    }
    top = sorted(changes, key=lambda name: -max(map(abs, changes[name].values())))[:LARGEST]
    if not top:
        return {}
    return {
        "source": rows[0].get("source"),
        "names": list(grouped(rows, "framework")),
        "changes": {name: changes[name] for name in top},
    }
