"""Which cells of a sweep belong in one panel: those that vary one knob and hold the others."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

BOUNDED = ["value", "low", "high"]


@dataclass(frozen=True)
class Panel:
    """The points of one plot: a metric against one knob, for one model."""

    model: str
    other: str
    held: dict[str, float]  # the remaining knobs that these cells set
    points: pd.DataFrame  # a row per cell: reward, seed, the knob as `x`, value, low, high
    base: pd.DataFrame  # value, low and high of those cells' base model


def dials(cells: pd.DataFrame) -> list[str]:
    """List the columns that hold a β."""
    return [column for column in cells.columns if column.startswith("beta/")]


def scores(metrics: pd.DataFrame, benchmark: str, metric: str, side: str) -> pd.DataFrame:
    """Return one metric's value and interval by cell, for the `base` or the `trained` side."""
    rows = metrics[
        (metrics.benchmark == benchmark) & (metrics.metric == metric) & (metrics.side == side)
    ]
    values = rows.set_index("cell")[BOUNDED].astype(float)
    return values.where(np.isfinite(values))


def panels(
    cells: pd.DataFrame, metrics: pd.DataFrame, knob: str, benchmark: str, metric: str
) -> list[Panel]:
    """Make a panel for each model and `other` that varies `knob`, a dial's column or `dose`."""
    if knob not in cells:
        return []
    trained = scores(metrics, benchmark, metric, "trained")
    base = scores(metrics, benchmark, metric, "base")
    rest = [name for name in [*dials(cells), "dose"] if name != knob]
    rows = cells.set_index("cell").join(trained, how="inner")
    rows = rows.rename(columns={knob: "x"}).dropna(subset="x")
    found = []
    for (model, other), part in rows.groupby(["model", "other"]):
        points = _least_steered(part, rest)
        if len(points):
            held = points[rest].max().dropna().items()
            shown = {str(name): at for name, at in held if at or name != "dose"}
            found.append(Panel(str(model), str(other), shown, points, base.reindex(points.index)))
    return found


def _least_steered(rows: pd.DataFrame, rest: list[str]) -> pd.DataFrame:
    """The cells that vary `x` with the other knobs at 0, or else as near to 0 as the sweep goes."""
    held = pd.Series(list(map(tuple, rows[rest].fillna(0).to_numpy(float))), rows.index)
    varying = [at for at, x in rows.x.groupby(held) if x.nunique() > 1]
    if not varying:
        return rows.iloc[:0]
    nearest = min(varying, key=lambda at: sorted(np.abs(np.array(at)), reverse=True))
    rows = rows[[at == nearest for at in held]]
    # Blocks of a sweep meet at 0, where one lacks a dial that another sets. Of such twins, a line
    # takes the cell from the block that runs along it; the others start no line of their own.
    block = [tuple(lacks) for lacks in rows[rest].isna().to_numpy()]
    rows = rows.assign(reach=rows.x.groupby(pd.Series(block, rows.index)).transform("nunique"))
    joined = rows.groupby(["reward", "seed"]).x.transform("nunique") > 1
    if (kept := joined | (rows.reach > 1)).any():
        rows = rows[kept]
    rows = rows.sort_values(["x", "reach"], ascending=[True, False])
    return rows.drop_duplicates(["reward", "seed", "x"])
