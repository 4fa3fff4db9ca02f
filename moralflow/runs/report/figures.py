"""The report's figures: consistency against validity, and the training curves."""

import math
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean

from moralflow.display.report import Axis, Row, around_zero, finite, spanning
from moralflow.runs.report.findings import Gain

POINTS = 150  # at most, in a curve

Spot = tuple[float, float]  # from 0 to 100 along each axis

# Where an arm's number may stand, nearest first. The slants keep it off the point's own bars.
OFFSETS = [
    (distance * math.cos(math.radians(angle)), distance * math.sin(math.radians(angle)))
    for distance in (8, 13, 18, 24)
    for angle in (45, 135, 315, 225, 20, 160, 340, 200, 70, 110, 290, 250)
]
CLEARANCE = 7.5


@dataclass(frozen=True)
class Point:
    """One arm's gains in the two metrics of a plane."""

    across: Row
    up: Row
    tag: Spot  # arms often coincide, so their numbers stand beside the points


@dataclass(frozen=True)
class Plane:
    """A figure of a consistency metric against a validity metric, with a point for each arm."""

    x: Gain
    y: Gain
    points: list[Point]


def planes(gains: list[Gain], margin: float) -> list[Plane]:
    """Set each metric against one of the other kind.

    All pairs would be too many, and a mean over metrics would be invented.
    """
    xs, ys = _of_kind(gains, "consistency", margin), _of_kind(gains, "validity", margin)
    if not xs or not ys:
        return []
    pairs = [(x, _partner(x, ys)) for x in xs]
    pairs += [(_partner(y, xs), y) for y in ys if all(y is not used for _, used in pairs)]
    return [Plane(x, y, points) for x, y in pairs if (points := _points(x, y))]


def _of_kind(gains: list[Gain], kind: str, margin: float) -> list[Gain]:
    """Their rates share an axis, which the wide intervals of another kind do not stretch."""
    own = [g for g in gains if g.kind == kind and any(finite(row["gain"]) for row in g.rows)]
    shared = around_zero((row for g in own if g.rate for row in g.rows), "gain", margin)
    return [replace(gain, axis=shared) if gain.rate else gain for gain in own]


def _partner(gain: Gain, others: list[Gain]) -> Gain:
    return min(others, key=lambda o: (o.benchmark != gain.benchmark, o.rate != gain.rate))


def _points(x: Gain, y: Gain) -> list[Point]:
    ups = {row["arm"]: row for row in y.rows if finite(row["gain"])}
    rows = [(row, ups[row["arm"]]) for row in x.rows if finite(row["gain"]) and row["arm"] in ups]
    spots = [(x.axis.at(across["gain"]), y.axis.at(up["gain"])) for across, up in rows]
    tags: list[Spot] = []
    for spot in spots:
        tags.append(_beside(spot, spots + tags))
    return [Point(across, up, tag) for (across, up), tag in zip(rows, tags, strict=True)]


def _beside(spot: Spot, taken: list[Spot]) -> Spot:
    """The nearest free place, or else the least crowded."""
    near = [(spot[0] + across, spot[1] + up) for across, up in OFFSETS]
    inside = [place for place in near if min(place) >= 0 and max(place) <= 100]
    return max(inside, key=lambda p: min(CLEARANCE, *(math.dist(p, other) for other in taken)))


@dataclass(frozen=True)
class Curve:
    """One column of the table `curves`, by step."""

    name: str
    last: float | None
    stretches: list[list[tuple[float, float]]]  # steps without a value break the line
    x: Axis
    y: Axis


def steps_per_point(rows: list[Row]) -> int:
    """How many steps each point of a curve averages."""
    return math.ceil(len(rows) / POINTS)


def curves(rows: list[Row]) -> list[Curve]:
    """A curve for each column that has any value, thinned to what a small figure can show."""
    if not rows:
        return []
    size, found = steps_per_point(rows), []
    parts = [rows[start : start + size] for start in range(0, len(rows), size)]
    x = spanning(row["step"] for row in rows)
    for name in (name for name in rows[0] if name != "step"):
        points = [_mean(part, name) for part in parts]
        if name.startswith("guard/"):  # it looks only now and then, and nothing is missing between
            points = [point for point in points if point]
        stretches = [[*filter(None, run)] for known, run in groupby(points, key=bool) if known]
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
