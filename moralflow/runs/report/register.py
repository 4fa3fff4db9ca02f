"""The largest rows of the register's tables."""

from moralflow.runs.report.folder import Folder, Row, finite, grouped
from moralflow.runs.report.ranking import LARGEST, Ranking, ranking


def register(folder: Folder) -> Row:
    """Only the parts that have rows."""
    attribution = folder.rows("register_attribution")
    parts = {
        "change": _by_source(folder.rows("register_change"), "found"),
        "replication": _by_source(folder.rows("register_replication"), "replicated"),
        "attribution": attribution and ranking(attribution, "slope"),
        "frameworks": _frameworks(folder.rows("register_frameworks")),
        "lengths": folder.rows("register_lengths"),
    }
    return {name: part for name, part in parts.items() if part}


def _by_source(rows: list[Row], flag: str) -> dict[str, Ranking]:
    return {name: ranking(own, "change", flag) for name, own in grouped(rows, "source").items()}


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
