"""What takes space in mlruns/, and the removal of what no run refers to.

`home` may be a folder with the user's own files, so only what bears our marks is an entry.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout
from mlflow import MlflowClient
from mlflow.entities import ViewType

from moralflow.runs.earlier import RUN_ID
from moralflow.runs.home import Home
from moralflow.runs.owned import WRITTEN, Owned, digests, remove
from moralflow.runs.store import MANIFEST, remove_stage
from moralflow.runs.tracking import find_runs

STAGE = r"[0-9a-f]{20}(\.partial)?"
# Version 0.1.0 kept no record of a run's files in `home`. It wrote these.
UNRECORDED = re.compile(
    r"(artifacts/)?(config\.yaml|(summary|provenance|tables/[^/]+)\.json|report\.html|cells\.csv"
    r"|figures/.+\.png|(reward_)?adapter/[^/]+\.(json|jinja|safetensors)|[^/]+\.parquet)"
)


@dataclass(frozen=True)
class Entry:
    """A folder of ours in `home`: a stage's outputs, or a run's files."""

    path: Path
    kind: str  # such as stages/train
    runs: tuple[str, ...]  # those that refer to it

    @cached_property
    def size(self) -> int:
        """The bytes in all its files."""
        return _size(self.path)


def deleted_runs(client: MlflowClient) -> set[str]:
    """Return the ids of the runs that were deleted in MLflow.

    A run that MLflow does not know is not among them, since it may be another server's.
    """
    experiments = [each.experiment_id for each in client.search_experiments(ViewType.ALL, 50_000)]
    runs = find_runs(client, experiments, view=ViewType.DELETED_ONLY)
    return {run.info.run_id for run in runs if re.fullmatch(RUN_ID, run.info.run_id)}


def entries(home: Home, deleted: set[str]) -> Iterator[Entry]:
    """Yield each folder of ours, with the runs that refer to it, other than the `deleted` ones."""
    referring: dict[Path, set[str]] = {}
    for file in home.references.glob("*"):
        if re.fullmatch(RUN_ID, file.name) and file.name not in deleted:
            for line in map(Path, file.read_text("utf-8").splitlines()):
                for place in (line, *line.parents):
                    referring.setdefault(home.folder / place, set()).add(file.name)
    stages = [path for path in home.stages.glob("*/*") if _is_stage(path)]
    copies = [*home.artifacts.glob("*"), *home.folder.glob("fetched/*")]
    for path in (*stages, *(path for path in copies if _is_run(home, path))):
        own = {path.name} - deleted if path.parent.parent == home.folder else set()
        runs = own | referring.get(path.with_suffix(""), set())  # also of KEY.partial
        yield Entry(path, path.parent.relative_to(home.folder).as_posix(), tuple(sorted(runs)))


def clean(home: Home, deleted: set[str]) -> list[int]:
    """Remove the entries that no run refers to, other than the `deleted` ones.

    No run can come to refer to one meanwhile, since `Home.refer` takes the same lock.

    Returns:
        The bytes that were freed in each folder.
    """
    removed = []
    with home.lock:
        for entry in [each for each in entries(home, deleted) if not each.runs]:
            staged = entry.path.is_relative_to(home.stages)
            lock = FileLock(entry.path.with_suffix(".lock"), timeout=0) if staged else home.lock
            with suppress(Timeout), lock:  # a stage that is at work is spared
                before = entry.size
                (remove_stage if staged else _remove_run)(entry.path)
                removed.append(before - _size(entry.path))
        for run in deleted:
            (home.references / run).unlink(missing_ok=True)
    return [size for size in removed if size > 0]


def _is_stage(path: Path) -> bool:
    marked = path.suffix or (path / MANIFEST).is_file()
    return bool(re.fullmatch(STAGE, path.name) and marked and _is_folder(path))


def _is_run(home: Home, path: Path) -> bool:
    """The database too may be one that the user has other runs in."""
    marks = [path / WRITTEN, home.references / path.name]
    marks += [path / a / b for a in ("", "artifacts") for b in ("provenance.json", "cells.parquet")]
    return bool(
        re.fullmatch(RUN_ID, path.name) and _is_folder(path) and any(map(Path.exists, marks))
    )


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _remove_run(folder: Path) -> None:
    owned = Owned(folder)
    if not (folder / WRITTEN).exists():
        found = digests(folder).items()
        owned.note({name: digest for name, digest in found if UNRECORDED.fullmatch(name)})
    remove(folder, owned.results)
    if [*folder.iterdir()] == [folder / WRITTEN]:  # or the record goes on shielding the user's
        (folder / WRITTEN).unlink()
        folder.rmdir()


def _size(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())
