"""A run's results as one folder: its tables, its adapter, summary.json and report.html."""

import json
import math
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from moralflow.display.report import finite
from moralflow.evaluation.exams import ARM
from moralflow.runs.earlier import ORIGIN, Origin
from moralflow.runs.report.page import write_report
from moralflow.stage import Input, Output, opened

PREFIXES = {"trained": "", "base": "base/", "delta": "delta/"}


def metrics_table(by_benchmark: Mapping[str, Output]) -> pd.DataFrame:
    """A comparison's table names its own arms and benchmarks."""
    parts = [
        table.assign(**{k: v for k, v in (("arm", ARM), ("benchmark", name)) if k not in table})
        for name, stored in by_benchmark.items()
        for table in [stored.read()]
    ]
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()


def named_metrics(metrics: pd.DataFrame) -> dict[str, dict[str, float | None]]:
    """Each row of the table under its name in summary.json, such as `delta/fables/accuracy`."""
    several = bool(len(metrics)) and metrics.arm.nunique() > 1
    return {
        f"{row['arm']}/" * several + f"{PREFIXES[row['side']]}{row['benchmark']}/{row['metric']}": {
            key: row[key] if math.isfinite(row[key]) else None
            for key in ("value", "low", "high", "n")
        }
        | ({"baseline": row["baseline"]} if finite(row.get("baseline")) else {})
        for row in metrics.to_dict("records")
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
    origin: Origin,
    largest: float = math.inf,
) -> None:
    """A stored result of more than `largest` bytes is not copied. The summary says where it is."""
    tables, in_store = [], {}
    for name, output in outputs.items():
        parts = output if isinstance(output, list) else [output]
        stored = [part.path for part in parts if isinstance(part, Output)]
        size = sum(file.stat().st_size for path in stored for file in (path, *path.glob("*")))
        if size > largest:
            in_store[name] = ["/".join(path.parts[-4:]) for path in stored]  # under home
        elif stored and stored[0].is_dir():
            for path in stored:
                shutil.copytree(path, folder / name, dirs_exist_ok=True)
        else:
            if isinstance(output, Output):
                shutil.copyfile(output.path, folder / f"{name}.parquet")
            else:
                opened(output).to_parquet(folder / f"{name}.parquet", index=False)
            tables.append(name)
    text = json.dumps({**summary, "tables": tables, "in_store": in_store}, indent=2)
    (folder / "summary.json").write_text(text + "\n")
    (folder / ORIGIN).write_text(origin.model_dump_json(indent=2) + "\n", "utf-8")
    write_report(folder)
