"""The folder `out`. Results replace our earlier ones there, and never an input or a user's file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from moralflow.errors import UserError
from moralflow.runs.config import Config, shareable
from moralflow.runs.earlier import open_runs
from moralflow.settings import flatten

WRITTEN = ".moralflow-files.json"


def check_out(config: Config) -> None:
    """As far as that is known before the run."""
    if not config.out:
        return
    if (config.out / "cells.parquet").exists():
        raise UserError(f"out={config.out} would overwrite a sweep's results. Choose another.")
    certain = ["summary.json", "report.html", *["adapter"] * (config.task == "train")]
    _refuse_others(config.out, {*map(Path, certain)})
    config.out.mkdir(parents=True, exist_ok=True)
    if not (earlier := _with_folders(_written(config.out))):
        return
    out = config.out.resolve()
    for label in {config.run, *config.compare.runs} - {None, "base"}:
        runs = open_runs(str(label), config.home, config.tracking.uri)
        if any(run.folder.resolve() == out for run in runs):
            raise UserError(f"out={config.out} would overwrite the run {label}. Choose another.")
    # By value, since a user's own class may take a path under any key.
    places = {out / name for name in earlier}
    for key, value in flatten(shareable(config)):
        for text in map(str, value if isinstance(value, list) else [value]):
            if text.isprintable() and Path(text).resolve() in places:
                raise UserError(f"out={config.out} would overwrite {key}={text}. Choose another.")


def check_sweep_out(out: Path) -> None:
    if (out / "summary.json").exists():
        raise UserError(f"out={out} would overwrite a single run's results. Choose another.")
    _refuse_others(out, {*map(Path, ["cells.parquet", "cells.csv", "metrics.parquet"])})


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """An empty folder to fill. What an earlier run left would pass for this one's, so it goes."""
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=out) as name:
        yield (folder := Path(name))
        old = _written(out)
        new = {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}
        _refuse_others(out, new)
        _note(out, old | new, folder)  # first, so that a run that is killed can go on
        for path in old:
            (out / path).unlink(missing_ok=True)
        for path in sorted(_with_folders(old) - old, reverse=True):
            with suppress(OSError):  # the user has put something there
                (out / path).rmdir()
        for path in new:
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).replace(out / path)
        _note(out, new, folder)


def _refuse_others(out: Path, files: set[Path]) -> None:
    for path in sorted(_with_folders(files) - _with_folders(_written(out))):
        if (out / path).exists():
            raise UserError(
                f"out={out} would overwrite {path}, which no earlier run put there. Move it, or "
                "choose another folder. Finished stages are not run again."
            )


def _written(out: Path) -> set[Path]:
    try:
        names = map(Path, json.loads((out / WRITTEN).read_bytes()))
        return {name for name in names if out.resolve() in (out / name).resolve().parents}
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _note(out: Path, files: set[Path], scratch: Path) -> None:
    (scratch / WRITTEN).write_text(json.dumps(sorted(path.as_posix() for path in files)))
    (scratch / WRITTEN).replace(out / WRITTEN)


def _with_folders(files: set[Path]) -> set[Path]:
    return {place for path in files for place in (path, *path.parents[:-1])}
