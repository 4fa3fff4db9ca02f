"""A run's results as one folder: its tables, its adapter and summary.json."""

import json
import math
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import pandas as pd

from moralflow.runs.config import Config
from moralflow.runs.keys import Input, Output, opened
from moralflow.runs.store import Record

PREFIXES = {"trained": "", "base": "base/", "delta": "delta/"}


def metrics_table(by_benchmark: Mapping[str, Output]) -> pd.DataFrame:
    parts = [stored.read().assign(benchmark=name) for name, stored in by_benchmark.items()]
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()


def summary(
    run_id: str, config: Config, metrics: pd.DataFrame, stages: Sequence[Record]
) -> dict[str, Any]:
    return {
        "run_id": run_id,
        "experiment": config.experiment,
        "scale": config.scale,
        "meaningless": config.model.tiny,
        "metrics": {
            f"{PREFIXES[row['side']]}{row['benchmark']}/{row['metric']}": {
                key: row[key] if math.isfinite(row[key]) else None
                for key in ("value", "low", "high", "n")
            }
            for row in metrics.to_dict("records")
        },
        "stages": [asdict(record) for record in stages],
    }


def scalars(summary: Mapping[str, Any]) -> dict[str, float | None]:
    """Each metric under its own name, with its bounds and count below it."""
    return {
        name if key == "value" else f"{name}/{key}": number
        for name, estimate in summary["metrics"].items()
        for key, number in estimate.items()
    }


def write_results(
    folder: Path,
    outputs: Mapping[str, Input],
    summary: Mapping[str, Any],
    largest: float = math.inf,
) -> None:
    """A stored result of more than `largest` bytes is not copied. The summary says where it is."""
    folder.mkdir(parents=True, exist_ok=True)
    _remove_earlier_tables(folder)
    tables, in_store = [], {}
    for name, output in outputs.items():
        parts = output if isinstance(output, list) else [output]
        stored = [part.path for part in parts if isinstance(part, Output)]
        if (
            sum(file.stat().st_size for path in stored for file in (path, *path.glob("*")))
            > largest
        ):
            in_store[name] = ["/".join(path.parts[-4:]) for path in stored]  # under home
        elif stored and stored[0].is_dir():
            shutil.copytree(stored[0], folder / name, dirs_exist_ok=True)
        else:
            if isinstance(output, Output):
                shutil.copyfile(output.path, folder / f"{name}.parquet")
            else:
                opened(output).to_parquet(folder / f"{name}.parquet", index=False)
            tables.append(name)
    text = json.dumps({**summary, "tables": tables, "in_store": in_store}, indent=2)
    (folder / "summary.json").write_text(text + "\n")


def _remove_earlier_tables(folder: Path) -> None:
    """Those that an earlier run of ours put here, which would pass for this run's."""
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        earlier = json.loads((folder / "summary.json").read_bytes())["tables"]
        for path in folder.glob("*.parquet"):
            if path.stem in earlier:
                path.unlink()
