"""The points of a paper's figures, and where the report draws each of them."""

import math
from dataclasses import dataclass

from pandera.pandas import Field

from moralflow.display.report import Axis, Row, finite, grouped, spanning
from moralflow.stage import Table

LEFT, RIGHT, TOP, BOTTOM = 44, 296, 8, 158  # of a panel's frame, in a picture of 320 × 180
TAG = 11  # the height of a series' number


class Points(Table):
    """A row for each point of a chart, or for each cell of a table."""

    chart: str
    panel: str
    series: str
    x: str  # its label, in the order of the axis. Without one, it is a level across the panel
    across: float = Field(nullable=True)  # the second measure of a plane, and its interval
    across_low: float = Field(nullable=True)
    across_high: float = Field(nullable=True)
    value: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)


@dataclass(frozen=True)
class Line:
    """One series of a panel. Its points also have their places and those of their bars' ends."""

    name: str
    points: list[Row]
    tag: tuple[float, float]  # where its number stands


@dataclass(frozen=True)
class Panel:
    """One plot, with each tick's place and its label or number."""

    title: str
    lines: list[Line]
    x_ticks: list[tuple[float, str | float]]
    y_ticks: list[tuple[float, float]]


def panels(chart: Row, points: list[Row]) -> list[Panel]:
    """Lay out a chart's points. Its panels share their axes."""
    plane = chart["kind"] == "plane"
    known = [p for p in points if finite(p["value"]) and (finite(p["across"]) or not plane)]
    ends = (p[key] for p in known for key in ("value", "low", "high"))
    y = _rounded([*chart["span"], *filter(finite, ends)])
    across = _rounded([*chart["span"], *(p["across"] for p in known)]) if plane else None
    labels = [label for label in grouped(points, "x") if label]
    slots = Axis(-0.5, max(len(labels), 1) - 0.5)
    x_ticks: list[tuple[float, str | float]] = [
        (slots.at(n, LEFT, RIGHT), label) for n, label in enumerate(labels)
    ]
    if across:
        x_ticks = [*_ticks(across, LEFT, RIGHT)]

    def placed(point: Row, aside: float) -> Row:
        px = left = right = None
        if across:
            px, left, right = (
                across.at(point[key], LEFT, RIGHT) if finite(point[key]) else None
                for key in ("across", "across_low", "across_high")
            )
        elif point["x"]:
            px = slots.at(labels.index(point["x"]) + aside, LEFT, RIGHT)
        py, top, bottom = (
            y.at(point[key], BOTTOM, TOP) if finite(point[key]) else None
            for key in ("value", "high", "low")
        )
        return point | {"px": px, "py": py, "bar": (top, bottom), "crossbar": (left, right)}

    found = []
    for title in grouped(points, "panel"):
        series = grouped((point for point in known if point["panel"] == title), "series")
        step = min(0.08, 0.5 / (len(series) or 1))  # to part the bars
        drawn = {
            name: [placed(point, (n - (len(series) - 1) / 2) * step) for point in rows]
            for n, (name, rows) in enumerate(series.items())
        }
        tags = _apart({name: rows[-1]["py"] for name, rows in drawn.items()})
        lines = [
            Line(name, rows, (rows[-1]["px"] + 22 if plane else RIGHT + 12, tags[name]))
            for name, rows in drawn.items()
        ]
        found.append(Panel(title, lines, x_ticks, _ticks(y, BOTTOM, TOP)))
    return found


def shade(value: float | None, largest: float) -> str:
    """The class of a table's cell: its sign, and its size in four steps."""
    if value is None or not finite(value) or not value:
        return ""
    return f"{'up' if value > 0 else 'down'}{math.ceil(4 * abs(value) / largest)}"


def _rounded(values: list[float]) -> Axis:
    """An axis that holds the values, and whose ends and middle are round."""
    axis = spanning(values or [0])
    unit = 10.0 ** math.floor(math.log10((axis.high - axis.low) / 2))
    return Axis(
        unit * math.floor(axis.low / unit + 1e-9), unit * math.ceil(axis.high / unit - 1e-9)
    )


def _ticks(axis: Axis, start: float, end: float) -> list[tuple[float, float]]:
    middle = 0 if axis.low < 0 < axis.high else round((axis.low + axis.high) / 2, 9)
    inside = [middle] if 12 < axis.at(middle) < 88 else []
    return [(axis.at(value, start, end), value) for value in (axis.low, *inside, axis.high)]


def _apart(heights: dict[str, float]) -> dict[str, float]:
    """The nearest heights at which no two numbers overlap."""
    found, last = {}, -math.inf
    for name in sorted(heights, key=heights.__getitem__):
        found[name] = last = max(heights[name], last + TAG)
    return {name: height - max(last - BOTTOM, 0) for name, height in found.items()}
