"""Find an earlier run's results, by its MLflow id or by its `out` folder."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, ValidationError

from moralflow.errors import UserError

if TYPE_CHECKING:
    import pandas as pd

ORIGIN = "provenance.json"


class Scored(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="strings")

    scoring: str  # a digest. Results that were scored otherwise cannot be compared
    metrics: dict[str, dict[str, Any]]  # the fields of each `Metric`


class Origin(BaseModel):
    """How a run's policy came to be, and how it was scored."""

    name: str
    seed: int
    settings: dict[str, str]  # equal for runs that differ only in their seed
    model: dict[str, Any]  # the starting model
    decoding: str  # of the evaluation
    benchmarks: dict[str, Scored] = {}


@dataclass(frozen=True)
class Earlier:
    label: str  # what the user called it
    folder: Path
    home: Path
    summary: Mapping[str, Any]
    origin: Origin

    @property
    def adapter(self) -> Path:
        for folder in (self.folder / "adapter", *self._in_store("adapter")):
            if folder.is_dir() and self.summary["task"] == "train":
                return folder
        raise UserError(f"The run {self.label} has no adapter here. Is home= the one it used?")

    def table(self, name: str) -> "pd.DataFrame | None":
        import pandas as pd  # a config is checked without it

        copied = name in self.summary["tables"]
        paths = [self.folder / f"{name}.parquet"] if copied else self._in_store(name)
        try:
            parts = [pd.read_parquet(path, page_checksum_verification=True) for path in paths]
        except (OSError, ValueError) as error:
            raise UserError(f"The run {self.label} has lost its table {name}: {error}") from error
        return pd.concat(parts, ignore_index=True) if parts else None

    def _in_store(self, name: str) -> list[Path]:
        return [self.home / path for path in self.summary["in_store"].get(name, ())]


def open_runs(label: str, home: Path, uri: str | None) -> list[Earlier]:
    """The run itself, or the finished cells of a sweep."""
    folder = _folder(label, home, uri)
    if (folder / "cells.parquet").is_file():
        import pandas as pd

        cells = pd.read_parquet(folder / "cells.parquet").query("status == 'finished'")
        places = cells.run_id if folder != Path(label) else [f"{folder}/{n}" for n in cells.number]
        return [run for place in places for run in open_runs(place, home, uri)]
    try:
        summary = json.loads((folder / "summary.json").read_bytes())
        origin = Origin.model_validate_json((folder / ORIGIN).read_bytes())
    except (FileNotFoundError, json.JSONDecodeError, ValidationError) as error:
        raise UserError(f"{label} holds no results of a finished run.") from error
    return [Earlier(label, folder, home, summary, origin)]


def open_run(label: str, home: Path, uri: str | None) -> Earlier:
    runs = open_runs(label, home, uri)
    if len(runs) != 1:
        raise UserError(f"run={label} is a sweep of {len(runs)} finished cells. Name one of them.")
    return runs[0]


def _folder(label: str, home: Path, uri: str | None) -> Path:
    if Path(label).is_dir():
        return Path(label)
    if re.fullmatch("[0-9a-f]{32}", label):
        if uri:
            from moralflow.runs.remote import fetch_results

            return fetch_results(uri, label, home / "fetched" / label)
        if (folder := home / "artifacts" / label / "artifacts").is_dir():
            return folder
    raise UserError(f"'{label}' is neither a folder of results nor the id of a run in {home}.")
