"""The stage store: each result is kept under a key made of the stage's inputs.

A changed setting, file, model commit, precision or adapter gives a new key. The key of a class of
your own covers its source, every module of yours that it imports, and the files that its settings
name. It does not cover installed libraries, or a file whose name stands only in the code.

These are in no key, so a run can resume with other values: any model's `batch_tokens` and
`compile`, `reward.checks`, and `trainer`'s `micro_batch_tokens`, `gradient_checkpointing`,
`checkpoint_every`, `signal_checks`, `devices`, `strategy` and `max_server_gap`.

A stage with a file that differs from its manifest is computed again, and the file moves to
`KEY.kept/`. Training with a damaged checkpoint starts again. A full disk stops the run, which
resumes once there is room. A stage repeats its warnings when it is reused.
"""

import json
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel

from moralflow.display.notes import KEPT, kept_in, repeat
from moralflow.errors import UserError, warn
from moralflow.hashing import file_digest
from moralflow.plugins.sources import module_sources
from moralflow.runs.earlier import Name
from moralflow.runs.keys import Digest, Identify, digest, identity
from moralflow.runs.owned import digest_at, free_name, remove
from moralflow.stage import Output, Stage, Work, opened, write_table

MANIFEST = "manifest.json"

Progress = Callable[[int, int, str], None]


@dataclass
class Record:
    """What happened to a stage in this run."""

    name: str
    key: str
    reused: bool = False
    seconds: float = 0.0


Watch = Callable[[str, Record], AbstractContextManager[Progress]]


@dataclass
class Store:
    """The folder of all stages, and whom it tells of their progress, their curves and their use."""

    folder: Path
    watch: Watch = lambda title, record: nullcontext(lambda done, total, note: None)
    on_curves: Callable[[int, Mapping[str, float]], None] = lambda step, values: None
    on_use: Callable[[Path], None] = lambda folder: None
    records: list[Record] = field(default_factory=list)

    def run(
        self, stage: Stage, *inputs: object, title: str = "", identify: Identify = identity
    ) -> dict[str, Output]:
        """The stage's outputs by name, computed only if no intact copy is stored."""
        started = time.monotonic()
        record = Record(stage.name, key_of(stage, inputs, identify))
        final = self.folder / stage.name / record.key
        self.on_use(final)
        final.parent.mkdir(parents=True, exist_ok=True)
        with self.watch(title, record) as progress, FileLock(f"{final}.lock"):
            outputs = stored_outputs(final)
            record.reused = bool(outputs)
            if not record.reused:
                work = Work(final.with_suffix(".partial"), progress, self.on_curves)
                _compute(stage, inputs, work)
                remove_stage(final)
                if final.exists():
                    kept = final.rename(free_name(final.with_suffix(".kept")))
                    warn(f"A stored result had been changed. What differed is now in {kept}.")
                work.folder.rename(final)
                shutil.rmtree(Work(final).scratch)
                outputs = _outputs(final)
            else:
                repeat(final)
                if "curves" in outputs:
                    for step, values in outputs["curves"].read().set_index("step").iterrows():
                        self.on_curves(int(step), values.to_dict())
            record.seconds = round(time.monotonic() - started, 1)
        self.records.append(record)
        return outputs


def key_of(
    stage: Stage,
    inputs: tuple[object, ...],
    identify: Identify = identity,
    of_part: Digest | None = None,
) -> str:
    """The name of the stage's folder. A user's own stage also brings its source."""
    if not isinstance(stage, Stage):
        raise UserError(
            f"{stage!r} is no stage. Mark it with @moralflow.stage.stage(version=1, ...)."
        )
    parts = [stage.name, stage.version, *_own_source(stage.function), *inputs]
    return digest(parts, identify, of_part)[:20]


@cache  # as it was when first run: an edit does not change the code that is running
def _own_source(function: Callable[..., object]) -> list[str]:
    return module_sources([function.__module__])


def stored_outputs(folder: Path) -> dict[str, Output]:
    """None unless every file is as it was written."""
    try:
        files = _manifest(folder).files
        intact = all(digest_at(folder, name) == expected for name, expected in files.items())
        return _outputs(folder) if intact else {}
    except (OSError, ValueError):
        return {}


def remove_stage(folder: Path) -> None:
    """Its scratch, and the files that are as the stage wrote them."""
    shutil.rmtree(folder / "scratch", ignore_errors=True)
    with suppress(OSError, ValueError):  # it is unfinished, or its manifest is damaged
        remove(folder, {name: [each] for name, each in _manifest(folder).files.items()})
        (folder / MANIFEST).unlink()
    if folder.suffix:
        (folder / KEPT).unlink(missing_ok=True)
    with suppress(OSError):  # something else is in it
        folder.rmdir()


def _compute(stage: Stage, inputs: tuple[object, ...], work: Work) -> None:
    work.folder.mkdir(exist_ok=True)
    with kept_in(work.folder):
        tables = stage.function(*map(opened, inputs), work=work)
    if not (isinstance(tables, Mapping) and tables.keys() >= stage.schemas.keys()):
        raise UserError(
            f"The stage {stage.name} must return a dict of the tables {[*stage.schemas]}."
        )
    outputs = {name: digest(work.folder / name) for name in stage.folders}
    for name, schema in stage.schemas.items():
        table = schema.checked(tables[name], f"The stage {stage.name}")
        write_table(table, work.folder / f"{name}.parquet")
        outputs[f"{name}.parquet"] = digest(table)
    files = {
        path.relative_to(work.folder).as_posix(): file_digest(path)
        for path in sorted(work.folder.rglob("*"))
        if path.is_file() and path.name != MANIFEST and not path.is_relative_to(work.scratch)
    }
    manifest = {"version": stage.version, "outputs": outputs, "files": files}
    (work.folder / MANIFEST).write_text(json.dumps(manifest, indent=2))


class _Manifest(BaseModel):
    outputs: dict[Name, str]
    files: dict[str, str]


def _manifest(folder: Path) -> _Manifest:
    return _Manifest.model_validate_json((folder / MANIFEST).read_bytes())


def _outputs(folder: Path) -> dict[str, Output]:
    stored = _manifest(folder).outputs
    return {Path(name).stem: Output(folder / name, value) for name, value in stored.items()}
