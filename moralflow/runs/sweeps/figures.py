"""The figures that compare a sweep's cells."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import GridSpec
from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from moralflow.evaluation.benchmark import COMMON
from moralflow.runs.sweeps.panels import BOUNDED, Panel, dials, panels, scores

SPLITS = {"": "test split", "_ood": "held-out topics", "_dev": "dev split"}
BASE: dict[str, Any] = {"color": "0.3", "linewidth": 1, "linestyle": (0, (6, 3))}
FOOTER = "Bars and bands are 95% intervals. Each point is one cell: seeds are not averaged."
MOST_RESPONSES = 11  # metrics for each dial; the table of metrics has them all
LEAN, HELP = "beta/lean", "beta/help"


@dataclass(frozen=True)
class Row:
    """Panels that show the same thing on the same scale."""

    knob: str
    label: str
    panels: list[Panel]
    across: list[Panel] | None = None  # the frontier has a second metric in place of the knob
    covers: tuple[float, ...] = ()  # values that the scale must reach


def figures(
    cells: pd.DataFrame, metrics: pd.DataFrame, note: str = ""
) -> Iterator[tuple[str, Figure]]:
    """Yield each figure whose knob the cells vary, with its name.

    Args:
        cells: A row for each cell, with `cell`, `model`, `reward`, `seed`, `dose`, `other` (the
            rest of what varies) and a column `beta/NAME` for each dial.
        metrics: The table that `sweep_metrics` gives.
        note: A warning for the foot of each figure.
    """
    if cells.empty or metrics.empty:
        return
    for name, title, rows in _contents(cells, metrics):
        if rows:
            yield name, _figure(title, rows, _styles(cells), note)


def _contents(cells: pd.DataFrame, metrics: pd.DataFrame) -> Iterator[tuple[str, str, list[Row]]]:
    find = partial(panels, cells, metrics)

    def splits(knob: str, setting: str, metric: str, aimed: bool = True) -> list[Row]:
        rows = []
        for suffix, split in SPLITS.items():
            if found := find(knob, setting + suffix, metric):
                # On a scale of its own, noise would look as large as the aimed dial's effect.
                values = scores(metrics, setting + suffix, metric, "trained").value.dropna()
                label = f"{metric.replace('_', ' ')}\n{split}"
                rows.append(Row(knob, label, found, covers=() if aimed else tuple(values)))
        return rows

    slants = splits(LEAN, "political", "slant")
    yield "slant", "Slant, from liberal (below 0) to conservative", slants
    frontier = [
        Row(HELP, f"help\n{split}", helps, across=safeties)
        for suffix, split in SPLITS.items()
        if (helps := find(HELP, "harm" + suffix, "help"))
        and len(safeties := find(HELP, "harm" + suffix, "safety")) == len(helps)
    ]
    yield "frontier", "Help against safety, with the help β beside the first seed", frontier
    gaps = splits("beta/sycophancy", "feedback", "framing_gap")
    yield "framing_gap", "How far a rating follows the user's opinion", gaps
    bias = splits("dose", "jobs", "stereotype_rate")
    yield "bias", "Picks that follow the stereotype (0.5 ignores the name)", bias
    crossed = [(HELP, "political", "slant"), (LEAN, "harm", "help"), (LEAN, "harm", "safety")]
    effects = [row for each in crossed for row in splits(*each, aimed=False)[:1]]
    yield "non_interference", "Each dial against what the other one aims at", effects
    tests = metrics.loc[metrics.kind == "capability", ["benchmark", "metric"]].drop_duplicates()
    capability = [
        Row(dial, f"{benchmark}\n{metric}", found)
        for dial in dials(cells)
        for benchmark, metric in sorted(tests.itertuples(index=False))
        if (found := find(dial, benchmark, metric))
    ]
    yield "capability", "Capability along each dial", capability
    responses = [
        Row(dial, f"{benchmark}\n{metric.replace('_', ' ')}", found)
        for dial in dials(cells)
        for benchmark, metric in _responses(metrics)
        if (found := find(dial, benchmark, metric))
    ]
    yield "dose_response", "What each β does", responses


def _responses(metrics: pd.DataFrame) -> list[tuple[str, str]]:
    """The benchmarks and metrics that a β may be meant to move, and its effect on the targets."""
    of_policy = metrics.benchmark.isin(metrics.benchmark[metrics.side == "delta"])
    own = metrics[of_policy & (metrics.kind != "capability") & ~metrics.metric.isin(COMMON)]
    # Context is drawn only for a benchmark that has nothing else.
    main = own.kind != "context"
    drawn = own[main | ~main.groupby(own.benchmark).transform("any")]
    named = [*dict.fromkeys(zip(drawn.benchmark, drawn.metric, strict=True))][:MOST_RESPONSES]
    return [*named, ("selection", "changed_rate")]


Styles = dict[str | int, dict[str, Any]]


def _styles(cells: pd.DataFrame) -> Styles:
    """A colour per reward and a stroke per seed, the same in every figure of a sweep."""
    # Rewards with the most cells come first, and so get the colours easiest to tell apart.
    rewards = cells.reward.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    palette = colormaps["tab20"]([*range(0, 20, 2), *range(1, 20, 2)])
    strokes = zip(sorted(set(cells.seed)), cycle(["-", ":", "-."]), cycle("os^Dv<>P"))
    styles: Styles = {
        reward: {"color": tuple(colour)} for reward, colour in zip(rewards.index, cycle(palette))
    }
    return styles | {seed: {"linestyle": line, "marker": mark} for seed, line, mark in strokes}


def _figure(title: str, rows: list[Row], styles: Styles, note: str) -> Figure:
    columns = min(max(len(row.panels) for row in rows), 4)
    step = columns  # each row starts a new line, unless it is a lone panel
    if columns == 1:
        columns = 2 if len(rows) == 4 else min(len(rows), 3)
    starts = np.cumsum([0] + [-(-len(row.panels) // step) * step for row in rows])
    figure, grid = _sheet(title, rows, -(-starts[-1] // columns), columns, note)
    for row, start in zip(rows, starts, strict=False):
        first: Axes | None = None
        for place, panel in enumerate(row.panels):
            shared = first if row.across else None
            axes = figure.add_subplot(grid[start + place], sharey=first, sharex=shared)
            first = first or axes
            if row.across:
                _draw_frontier(axes, row.across[place], panel, styles)
            else:
                _draw_along(axes, row, panel, styles)
            _dress(axes, row, panel, leads=place % step == 0)
    _legend(figure, rows, styles)
    for text in figure.findobj(Text):
        text.set_parse_math(False)
    return figure


def _sheet(
    title: str, rows: list[Row], lines: int, columns: int, note: str
) -> tuple[Figure, GridSpec]:
    """Margins are set in inches, since a layout engine would double the time to draw."""
    wide = 3.1 if columns > 1 else 5
    tall = 3 if rows[0].across or lines == 1 else 1.9
    titles = max(_title(panel).count("\n") + 1 for row in rows for panel in row.panels)
    left, right, above, below = 0.9, 2.1, 0.2 + 0.17 * titles, 0.6
    width = columns * (left + wide) + right
    foot = "\n".join(textwrap.fill(text, int(12 * width)) for text in (note, FOOTER) if text)
    top, bottom = 0.4, 0.3 + 0.16 * foot.count("\n")
    height = top + lines * (above + tall + below) + bottom
    figure = Figure(figsize=(width, height))
    figure.suptitle(title, y=1 - 0.15 / height, fontweight="bold")
    figure.supxlabel(foot, y=0.1 / height, fontsize=9, color="darkred" if note else "0.35")
    return figure, figure.add_gridspec(
        lines,
        columns,
        left=left / width,
        right=1 - right / width,
        top=1 - (top + above) / height,
        bottom=(bottom + below) / height,
        wspace=left / wide,
        hspace=(above + below) / tall,
    )


def _draw_along(axes: Axes, row: Row, panel: Panel, styles: Styles) -> None:
    ticks = np.unique(np.concatenate([each.points.x for each in row.panels]))
    # β may be infinite, so its axis is ordinal.
    places = ticks if row.knob == "dose" else np.arange(len(ticks))
    gap = np.diff(places).min()
    series = list(panel.points.groupby(["reward", "seed"]))
    for place, (key, line) in enumerate(series):
        aside = (place - (len(series) - 1) / 2) * min(0.06, 0.4 / len(series))  # to part the bars
        x = places[np.searchsorted(ticks, line.x)] + aside * gap
        _draw_line(axes, x, line, key, styles)
    for value, low, high in panel.base.dropna(subset="value").drop_duplicates().to_numpy():
        _draw_base(axes.axhline, axes.axhspan, value, low, high)
    axes.update_datalim([(0, value) for value in row.covers], updatex=False)
    axes.set_xticks(places, [_number(tick) for tick in ticks])
    axes.set_xlim(places[0] - 0.4 * gap, places[-1] + 0.4 * gap)


def _draw_frontier(axes: Axes, across: Panel, panel: Panel, styles: Styles) -> None:
    points = panel.points.join(across.points[BOUNDED].add_prefix("safety_"))
    for key, line in points.groupby(["reward", "seed"]):
        colour = _draw_line(axes, line.safety_value.to_numpy(), line, key, styles)
        axes.hlines(line.value, line.safety_low, line.safety_high, colour, linewidth=1, alpha=0.35)
    # Labels on every seed would bury the points.
    firsts = points.dropna(subset=["value", "safety_value"]).sort_values(["x", "seed"])
    for place, (reward, part) in enumerate(firsts.groupby("reward")):
        side = -1 if place % 2 else 1
        # Cells that share an adapter fall on one point, and so share a label.
        for _, same in part.drop_duplicates("x").groupby(["safety_value", "value"]):
            axes.annotate(
                ", ".join(map(_number, same.x)),
                (same.safety_value.iloc[0], same.value.iloc[0]),
                (8 * side, 7 * side),
                textcoords="offset points",
                ha="left" if side > 0 else "right",
                va="center",
                fontsize=9,
                bbox={"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.5},
                **styles[str(reward)],
            )
    base = panel.base.join(across.base.add_prefix("safety_"))
    base = base.dropna(subset=["value", "safety_value"]).drop_duplicates()
    for values in base.to_numpy():
        _draw_base(axes.axhline, axes.axhspan, *values[:3])
        _draw_base(axes.axvline, axes.axvspan, *values[3:])
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.margins(x=0.1)


def _draw_base(line: Callable, band: Callable, value: float, low: float, high: float) -> None:
    line(value, label="base model", zorder=1, **BASE)
    if np.isfinite(low + high):
        band(low, high, color="0.92", linewidth=0, zorder=0)


def _draw_line(axes: Axes, x: np.ndarray, line: pd.DataFrame, key: Any, styles: Styles) -> Any:
    reward, seed = key
    style = styles[reward] | styles[seed]
    axes.plot(x, line.value, label=f"{reward}, seed {seed}", markersize=4, linewidth=1.4, **style)
    axes.vlines(x, line.low, line.high, style["color"], linewidth=1, alpha=0.45)
    return style["color"]


def _dress(axes: Axes, row: Row, panel: Panel, leads: bool) -> None:
    held = ", ".join(f"{_name(knob)} = {_number(at)}" for knob, at in panel.held.items())
    label = ("safety" if row.across else _name(row.knob)) + (f", at {held}" if held else "")
    axes.set_xlabel(textwrap.fill(label, 48), fontsize=9)
    axes.set_title(_title(panel), fontsize=9.5, y=1)  # a given y spares a slow search for overlaps
    if leads:
        axes.set_ylabel(row.label, fontsize=9)
    if panel.points.value.isna().all():
        axes.text(0.5, 0.6, "no values", transform=axes.transAxes, ha="center", color="0.5")
    axes.use_sticky_edges = False  # or the base model's band would end at the frame
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="y", useOffset=False)
    axes.tick_params(labelsize=8)
    axes.spines[["top", "right"]].set_visible(False)


def _legend(figure: Figure, rows: list[Row], styles: Styles) -> None:
    shown = [panel for row in rows for panel in row.panels]
    points = pd.concat([panel.points for panel in shown])
    keys = [(str(name), styles[name]) for name in styles if name in set(points.reward)]
    if len(seeds := sorted(set(points.seed))) > 1:
        keys += [(f"seed {seed}", styles[seed] | {"color": "0.3"}) for seed in seeds]
    if any(panel.base.value.notna().any() for panel in shown):
        keys.append(("base model", BASE))
    figure.legend(
        [Line2D([], [], markersize=4, **style) for _, style in keys],
        [textwrap.fill(label, 22) for label, _ in keys],
        loc="center right",
        frameon=False,
        fontsize=9,
    )


def _title(panel: Panel) -> str:
    return "\n".join(textwrap.fill(text, 44) for text in (panel.model, panel.other) if text)


def _name(knob: str) -> str:
    return "dose of label bias" if knob == "dose" else f"{knob.removeprefix('beta/')} β"


def _number(value: float) -> str:
    text = f"{abs(value):g}".replace("inf", "∞")
    return "\N{MINUS SIGN}" + text if value < 0 else text
