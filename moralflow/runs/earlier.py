"""Find an earlier run's results, by its MLflow id or by its `out` folder.

It may be anybody's, so it is only data: checked, and never followed out of its folder.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, field_validator

from moralflow.errors import UserError
from moralflow.runs.owned import inside
from moralflow.settings import faults

if TYPE_CHECKING:
    import pandas as pd

ORIGIN, SUMMARY = "provenance.json", "summary.json"
RUN_ID = "[0-9a-f]{32}"
LARGEST = 100_000_000  # bytes of either file
COLUMNS = {  # those that a comparison or a model card reads, with their kind of dtype
    "replies": dict.fromkeys(("question_id", "item", "system", "user"), "O"),
    "observations": {"item": "O", "metric": "O", "value": "f"},
    "metrics": dict.fromkeys(("benchmark", "metric", "side"), "O")
    | dict.fromkeys(("value", "low", "high", "n"), "fi"),
    "findings": {"verdict": "O"},
}

M = TypeVar("M", bound=BaseModel)
Name = Annotated[str, Field(pattern=r"^[^/\x00]*[^/.\x00][^/\x00]*$")]
Stored = Annotated[str, Field(pattern=r"^[^/]+/\w+/[0-9a-f]{20}/\w[\w.]*$")]


class Scored(BaseModel):
    """How one benchmark's replies were scored."""

    scoring: str  # a digest. Results that were scored otherwise cannot be compared
    metrics: dict[str, dict[str, Any]]  # the fields of each `Metric`

    @field_validator("metrics")
    @classmethod
    def _are_metrics(cls, metrics: dict[str, Any]) -> dict[str, Any]:
        from moralflow.evaluation.benchmark import Metric  # it loads pandas

        TypeAdapter(dict[str, Metric]).validate_python(metrics)
        return metrics


class Weights(BaseModel):
    """What the starting model's names stood for."""

    commit: str | None = None  # on the hub
    files: dict[str, str] | None = None  # in a folder, with their digests
    adapter: str | None = None  # the digest of the one that it started from


class Origin(BaseModel):
    """How a run's policy came to be, and how it was scored."""

    model_config = ConfigDict(ser_json_inf_nan="strings")  # a metric's best value may be infinite

    name: str
    seed: int
    settings: dict[str, str]  # equal for runs that differ only in their seed
    files: dict[str, str] = {}  # the names of the files whose contents stand in `settings`
    model: dict[str, Any]  # the starting model
    weights: Weights | None = None  # version 0.1.0 did not record them
    decoding: str  # of the evaluation
    benchmarks: dict[Name, Scored] = {}

    @property
    def setting_names(self) -> list[str]:
        """The settings that the run was trained in."""
        keys = (key.split(".") for key in self.settings if key.startswith("setting."))
        return [*dict.fromkeys(key[1] for key in keys)]


class StageRecord(BaseModel):
    """A stage that the run used, by the name and key of its folder in the store."""

    name: Name
    key: Name


class Summary(BaseModel):
    """The part of summary.json that later runs rely on."""

    run_id: Name
    task: str
    scale: str
    model: str
    meaningless: bool
    reference: str | None
    findings: dict[str, str] = {}  # by arm
    reasons: dict[str, list[str]] = {}
    notes: list[str] = []
    stages: list[StageRecord] = []
    tables: list[Name]
    in_store: dict[str, list[Stored]] = {}


@dataclass(frozen=True)
class Earlier:
    """The results of a finished run. Large ones may lie in the stage store of `home`."""

    label: str  # what the user called it
    folder: Path
    home: Path
    summary: Mapping[str, Any]
    origin: Origin

    @property
    def adapter(self) -> Path:
        """The folder of the adapter that the run trained.

        Raises:
            UserError: If there is none, or it holds anything but plain files.
        """
        if self.summary["task"] == "train" and (found := self.stored_folder("adapter")):
            return found
        raise UserError(f"The run {self.label} has no adapter here. Is home= the one it used?")

    def stored_folder(self, name: str) -> Path | None:
        """One of the run's folders, or None if it is not here. It holds only plain files."""
        for root, place in [(self.folder, name), *self._in_store(name)]:
            if (root / place).is_dir():
                return plain_folder(self.label, root, place)
        return None

    def table(self, name: str) -> "pd.DataFrame | None":
        """Read one of the run's tables, or return None if it made none of that name.

        Raises:
            UserError: If the table is lost or damaged.
        """
        import pandas as pd  # a config is checked without it

        copied = name in self.summary["tables"]
        places = [(self.folder, f"{name}.parquet")] if copied else self._in_store(name)
        parts = [_table(self.label, *place) for place in places]
        return pd.concat(parts, ignore_index=True) if parts else None

    def _in_store(self, name: str) -> list[tuple[Path, str]]:
        paths = self.summary["in_store"].get(name, ())
        return [(self.home / "stages", path.partition("/")[2]) for path in paths]


def open_runs(label: str, home: Path, uri: str | None) -> list[Earlier]:
    """Open a run, or all the finished cells of a sweep.

    Args:
        label: An `out` folder, or the id of an MLflow run.
        home: The folder of runs.
        uri: The MLflow server to fetch an id's files from, if runs are tracked on one.

    Raises:
        UserError: If there is no such run, or its files are damaged.
    """
    folder = results_folder(label, home, uri)
    if not (folder / "cells.parquet").exists():
        return [_open(label, folder, home)]
    cells, by_id = _table(label, folder, "cells.parquet"), folder != Path(label)
    column, form = ("run_id", RUN_ID) if by_id else ("number", r"\d{1,9}")
    if not {"status", column} <= {*cells}:
        raise UserError(
            f"{label}: cells.parquet is damaged. It needs the columns status, {column}."
        )
    runs = []
    for name in dict.fromkeys(map(str, cells[column][cells.status == "finished"])):
        if not re.fullmatch(form, name):
            raise UserError(f"{label}: cells.parquet is damaged. '{name[:40]}' is no {column}.")
        if by_id:
            runs.append(_open(name, results_folder(name, home, uri), home))
        else:
            _file(label, folder, f"{name}/{SUMMARY}")
            runs.append(_open(f"{folder}/{name}", folder / name, home))
    return runs


def open_run(label: str, home: Path, uri: str | None) -> Earlier:
    """Open exactly one run, as `open_runs` does. A sweep of several raises a UserError."""
    runs = open_runs(label, home, uri)
    if len(runs) != 1:
        raise UserError(f"run={label} is a sweep of {len(runs)} finished cells. Name one of them.")
    return runs[0]


def read_record(label: str, folder: Path, name: str, form: type[M]) -> M:
    """Read a JSON file of the run `label`. A missing or damaged one raises a UserError."""
    try:
        with _file(label, folder, name).open("rb") as file:
            return form.model_validate_json(file.read(LARGEST))
    except ValidationError as error:
        place, cause = next(faults(error))
        at = f" at {'.'.join(map(str, place))}" if place else ""
        raise UserError(f"{label}: {name} is damaged{at}: {cause}. Get a new copy.") from None


def plain_folder(label: str, root: Path, name: str) -> Path:
    """Return the folder `name` in the files of the run `label`, which lie at `root`.

    Raises:
        UserError: If it is missing, lies outside `root`, or holds anything but plain files.
    """
    folder = root / name
    if Path(name).is_absolute() or ".." in Path(name).parts or not folder.is_dir():
        raise UserError(f"The run {label} has no folder '{name}' of its own. Get a new copy.")
    for file in (folder, *folder.rglob("*")):
        if file.is_symlink() or not file.is_dir():
            _file(label, root, file.relative_to(root).as_posix())
    return folder


def _open(label: str, folder: Path, home: Path) -> Earlier:
    if not all((folder / name).exists() for name in (SUMMARY, ORIGIN)):
        raise UserError(f"{label} holds no results of a finished run.")
    summary = read_record(label, folder, SUMMARY, Summary).model_dump()
    return Earlier(label, folder, home, summary, read_record(label, folder, ORIGIN, Origin))


def _file(label: str, root: Path, name: str) -> Path:
    if path := inside(root, name):
        return path
    if not (root / name).exists():
        raise UserError(f"The run {label} has lost its file {root / name}.")
    raise UserError(
        f"The run {label}: {root / name} is no plain file of that folder. A link is not followed, "
        "since it could lead to any file of yours. Put a copy in its place."
    )


def _table(label: str, root: Path, name: str) -> "pd.DataFrame":
    import pandas as pd
    from pyarrow import ArrowException

    from moralflow.data.reader.parquet import check_parquet

    check_parquet(path := _file(label, root, name))
    try:
        table = pd.read_parquet(path, page_checksum_verification=True)
    except (OSError, ValueError, TypeError, KeyError, ArrowException) as error:
        raise UserError(f"The run {label} has lost its table {name}: {error}") from error
    for column, kinds in COLUMNS.get(path.stem.rpartition("_")[2], {}).items():
        if column not in table or (len(table) and table[column].dtype.kind not in kinds):
            raise UserError(f"{label}: {name} is damaged in its column {column}. Get a new copy.")
    return table


def results_folder(label: str, home: Path, uri: str | None) -> Path:
    """Find the files of a run or a sweep, from the arguments of `open_runs`."""
    if Path(label).is_dir():
        return Path(label)
    if re.fullmatch(RUN_ID, label):
        if uri:
            from moralflow.runs.tracking import fetch_results

            return fetch_results(uri, label, home / "fetched" / label)
        if (folder := home / "artifacts" / label / "artifacts").is_dir():
            return folder
    raise UserError(f"'{label}' is neither a folder of results nor the id of a run in {home}.")
