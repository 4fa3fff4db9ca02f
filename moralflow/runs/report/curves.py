"""The training curves, thinned to what a small figure can show."""

import math
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from moralflow.runs.report.axis import Axis, spanning
from moralflow.runs.report.folder import Row, finite

POINTS = 150


@dataclass(frozen=True)
class Curve:
    name: str
    last: float | None
    stretches: list[list[tuple[float, float]]]  # steps without a value break the line
    x: Axis
    y: Axis


def steps_per_point(rows: list[Row]) -> int:
    return math.ceil(len(rows) / POINTS)


def curves(rows: list[Row]) -> list[Curve]:
    if not rows:
        return []
    size, found = steps_per_point(rows), []
    parts = [rows[start : start + size] for start in range(0, len(rows), size)]
    x = spanning(row["step"] for row in rows)
    for name in (name for name in rows[0] if name != "step"):
        points = [_mean(part, name) for part in parts]
        if name.startswith("guard/"):  # it looks only now and then, and nothing is missing between
            points = [point for point in points if point]
        stretches = [
            [point for point in stretch if point]
            for known, stretch in groupby(points, key=bool)
            if known
        ]
        if stretches:
            y = spanning(point[1] for point in points if point)
            found.append(Curve(name, rows[-1][name], stretches, x, y))
    return found


def _mean(rows: list[Row], name: str) -> tuple[float, float] | None:
    known = [row for row in rows if finite(row[name])]
    if not known:
        return None
    # Strengths have mean 0, and an axis of their rounding errors would look like a signal.
    digits = 5 if name == "reward_mean" else 12
    return fmean([row["step"] for row in known]), round(fmean([row[name] for row in known]), digits)
