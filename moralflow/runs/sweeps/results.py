"""A sweep's results as one folder: a row for each cell, every metric, and the figures.

It has `cells`, `metrics.parquet` and a `summary.json` with the cells' warnings. `figures/` has
those that the cells have data for: slant against β, help against safety, the framing gap, bias
against dose, each β's effect on the other behaviours, capability against β, and `dose_response.png`
for any β. With `out=`, each cell has a numbered folder.

In MLflow, a sweep is a parent run with a child for each cell. The same cells make the same parent,
so a rerun adds no run. If a cell's data or settings have changed, its earlier run leaves the sweep
with the tag `superseded_by`. A result over 10 MB stays in the stage store, and `in_store` in
`summary.json` gives its path.

On a child:
    beta/NAME, dose: These keys as metrics, since MLflow sorts parameters as text.
    beta/NAME/squashed: β / (1 + abs(β)), which puts an infinite β at 1 or -1. Sort and plot by this
        one.
    adapter, shares_adapter_with: Tags with the adapter's key, and how many other cells have it.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import pandas as pd

from moralflow.data.reader.sheets import as_csv
from moralflow.runs.config import Config
from moralflow.runs.metric_tables import write_for_a_paper
from moralflow.runs.results import PREFIXES
from moralflow.runs.sweeps.figures import figures
from moralflow.runs.sweeps.grid import Cell
from moralflow.runs.sweeps.outcomes import Outcome
from moralflow.stage import save_figure

# The figures have an axis, a line or a panel for each of these.
DRAWN = re.compile(r"experiment|model|seed|reward|reward_model|reward\.(signs|beta\..+|bias\.dose)")


def sweep_metrics(
    cells: Sequence[Cell], outcomes: Mapping[str, Outcome], stages: Path
) -> pd.DataFrame:
    """Gather all cells' metrics from the store at `stages`, with `cell` and `benchmark` added."""
    read = cache(lambda path: pd.read_parquet(stages / path))
    parts = [
        (read(path), cell.name, benchmark)
        for cell in cells
        for benchmark, path in outcomes[cell.id].metrics.items()
    ]
    columns = ["cell", "benchmark", "metric", "kind", "side", "value", "low", "high", "n"]
    table = pd.DataFrame(columns=columns)
    if parts:
        table = pd.concat([part for part, _, _ in parts], ignore_index=True).assign(
            cell=[name for part, name, _ in parts for _ in part.index],
            benchmark=[name for part, _, name in parts for _ in part.index],
        )
    return table.reindex(columns=[*columns, "baseline"])


def write_sweep(
    folder: Path,
    cells: Sequence[Cell],
    outcomes: Mapping[str, Outcome],
    metrics: pd.DataFrame,
    note: str,
) -> None:
    """Write the table of cells and the metrics into `folder`.

    Args:
        outcomes: Each cell's outcome, by its id.
        metrics: The table that `sweep_metrics` gives.
        note: A warning for the foot of the LaTeX table, or nothing.
    """
    table = pd.DataFrame(
        {"number": cell.number, "cell": cell.name}
        | dict(cell.varied)
        | {"status": "failed" if outcomes[cell.id].error else "finished"}
        | outcomes[cell.id].model_dump(include={"error", "run_id", "adapter"})
        for cell in cells
    )
    names = metrics.side.map(PREFIXES).astype("str") + metrics.benchmark + "/" + metrics.metric
    values = metrics.assign(name=names).pivot(index="cell", columns="name", values="value")
    table = table.join(values, on="cell")
    table.to_parquet(folder / "cells.parquet", index=False)
    (folder / "cells.csv").write_bytes(as_csv(table))
    metrics.to_parquet(folder / "metrics.parquet", index=False)
    write_for_a_paper(folder, metrics, "cell", "base", note)


def draw_sweep(
    folder: Path,
    cells: Sequence[Cell],
    configs: Mapping[str, Config],
    outcomes: Mapping[str, Outcome],
    metrics: pd.DataFrame,
    note: str,
) -> None:
    """Write the figures beside the tables of `write_sweep`. `configs` are by the cell's id."""
    drawn = [_place(cell, configs[cell.id]) for cell in cells if outcomes[cell.id].metrics]
    for name, figure in figures(pd.DataFrame(drawn), metrics, note):
        save_figure(figure, folder, name)


def _place(cell: Cell, config: Config) -> dict[str, object]:
    other = [f"{key}={value}" for key, value in cell.varied.items() if not DRAWN.fullmatch(key)]
    return {
        "cell": cell.name,
        "model": cell.varied.get("model", config.subject.name.rpartition("/")[2]),
        "reward": config.reward_label,
        "seed": config.seed,
        "dose": config.dose or 0.0,
        "other": " ".join(other),
    } | {f"beta/{name}": beta for name, beta in config.betas.items()}
