"""What takes space in mlruns/, and the removal of what no run refers to."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout
from mlflow import MlflowClient
from mlflow.entities import ViewType

from moralflow.runs.home import Home


@dataclass(frozen=True)
class Entry:
    path: Path
    kind: str  # such as stages/train
    runs: tuple[str, ...]  # those that refer to it

    @cached_property
    def size(self) -> int:
        return sum(file.lstat().st_size for file in self.path.rglob("*") if not file.is_dir())


def deleted_runs(client: MlflowClient) -> set[str]:
    """A run that MLflow does not know is not among them: it may be another server's."""
    experiments = [each.experiment_id for each in client.search_experiments(ViewType.ALL, 50_000)]
    found: set[str] = set()
    token = None
    while True:
        page = client.search_runs(experiments, "", ViewType.DELETED_ONLY, page_token=token)
        found |= {run.info.run_id for run in page}
        if not (token := page.token):
            return found


def entries(home: Home, deleted: set[str]) -> Iterator[Entry]:
    referring: dict[Path, set[str]] = {}
    for file in (each for each in home.references.glob("*") if each.name not in deleted):
        for line in map(Path, file.read_text("utf-8").splitlines()):
            for place in (line, *line.parents):
                referring.setdefault(home.folder / place, set()).add(file.name)
    for path in (
        *home.stages.glob("*/*"),
        *home.artifacts.glob("*"),
        *home.folder.glob("fetched/*"),
    ):
        if path.is_dir():
            own = {path.name} - deleted if path.parent.parent == home.folder else set()
            runs = own | referring.get(path.with_suffix(""), set())  # also of KEY.partial
            kind = path.parent.relative_to(home.folder).as_posix()
            yield Entry(path, kind, tuple(sorted(runs)))


def clean(home: Home, deleted: set[str]) -> list[int]:
    """The sizes of what it removed. No run can come to refer to it meanwhile: that locks too."""
    removed = []
    with home.lock:
        for entry in [each for each in entries(home, deleted) if not each.runs]:
            staged = entry.path.is_relative_to(home.stages)
            lock = FileLock(entry.path.with_suffix(".lock"), timeout=0) if staged else home.lock
            with suppress(Timeout), lock:  # a stage that is at work is spared
                removed.append(entry.size)
                shutil.rmtree(entry.path)
        for run in deleted:
            (home.references / run).unlink(missing_ok=True)
    return removed
