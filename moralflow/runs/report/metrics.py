"""The table of metrics: a line for the reference and one for each arm."""

import json
from dataclasses import dataclass

from moralflow.runs.report.folder import Row, finite, grouped
from moralflow.runs.report.gains import rank

SHOWN = ("value", "low", "high", "n", "asked", "unparsed", "failed")


@dataclass(frozen=True)
class Line:
    arm: str | None  # None: the reference, the same for every arm
    estimate: Row
    delta: Row | None = None
    reference: bool = False
    baselines: dict[str, float] | None = None  # a line of these has no estimate


def metric_lines(rows: list[Row]) -> dict[str, dict[tuple[str, str], list[Line]]]:
    """By benchmark, then by metric and kind."""
    return {
        benchmark: {
            key: _lines(same)
            for key, same in grouped(
                sorted(own, key=lambda row: rank(row["kind"])), "metric", "kind"
            ).items()
        }
        for benchmark, own in grouped(rows, "benchmark").items()
    }


def _lines(rows: list[Row]) -> list[Line]:
    arms = {arm: {row["side"]: row for row in own} for arm, own in grouped(rows, "arm").items()}
    bases = [sides["base"] for sides in arms.values() if "base" in sides]
    # Arms that share different items with the reference each have their own estimate of it.
    shared = (
        len({tuple(row[k] if finite(row.get(k)) else None for k in SHOWN) for row in bases}) == 1
    )
    lines = [Line(None, bases[0], reference=True)] if shared else []
    for arm, sides in arms.items():
        if "base" in sides and not shared:
            lines.append(Line(arm, sides["base"], reference=True))
        if "trained" in sides or "delta" in sides:
            lines.append(Line(arm, sides.get("trained", {}), sides.get("delta")))
    blind = {arm: sides.get("trained", {}).get("baselines") for arm, sides in arms.items()}
    shown = {None: next(iter(blind.values()))} if len({*blind.values()}) == 1 else blind
    return lines + [
        Line(arm, {}, baselines=json.loads(text)) for arm, text in shown.items() if text
    ]
