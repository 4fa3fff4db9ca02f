"""The folder `out`. Results replace our earlier ones, but no input, edit or only copy.

`.moralflow-files.json` records the digests of what was written. Nothing is written or removed
through a link.

If `out` holds:
    Earlier results, of which `home` has a copy: They are replaced.
    A result that you edited, or that the new run reads: The run is refused before it starts.
    A file of yours with a result's name: The run is refused, at its start for the report, summary,
        metrics and adapter, and otherwise at its end. Move the file and repeat the command, which
        computes nothing again.
    Results of which `home` has no copy: They move to `earlier/`, which `run=` can open. If they
        include an adapter, a task that trains none is refused.
    Results of version 0.1.0: They are replaced if they equal the copy in `home`, and otherwise move
        to `earlier/`.
    A sweep's results for a single run, or the reverse: The command is refused.
    Any `rubric.yaml`, or a `verified.csv`, `questions.jsonl` or `dilemmas.csv` that is edited, an
        input or yours: It stays, and the new file gets a number, as in `verified_2.csv`.
    Anything else: It stays.
"""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.runs.earlier import ORIGIN, SUMMARY, Summary, open_runs, read_record
from moralflow.runs.metric_tables import FOR_A_PAPER
from moralflow.runs.owned import Owned, digest_at, digests, free_name, in_the_way, inside
from moralflow.runs.store import stored_outputs
from moralflow.settings import walk

ABOUT = SUMMARY, ORIGIN, "report.html"  # every run has them, and they tell of its other files
OF_TRAINING = "adapter/adapter_config.json", "prompts.parquet", "curves.parquet"
OF_A_SWEEP = "cells.parquet", "cells.csv", "metrics.parquet", *FOR_A_PAPER, SUMMARY


def check_out(config: Config, inputs: dict[Path, str] | None = None) -> None:
    """As far as that is known before the run."""
    if not (out := config.out):
        return
    if (out / "cells.parquet").exists():
        raise UserError(f"out={out} would overwrite a sweep's results. Choose another.")
    owned, trains = Owned(out), config.task == "train"
    scores = ["metrics.parquet"] if config.task != "draft_rubric" else []
    scores += FOR_A_PAPER if config.task == "compare" else ()
    _refuse_others(owned, [*ABOUT, *scores, *OF_TRAINING * trains])
    if owned.results:
        _refuse_inputs(owned, _inputs_of([config]) if inputs is None else inputs)
    if not trains and "adapter" in map(_top, _only_copies(owned, config.home, {})):
        raise UserError(
            f"out={out} would lose {out / 'adapter'}, of which home={config.home} has no copy. "
            "Choose another folder, or remove the adapter."
        )
    out.mkdir(parents=True, exist_ok=True)


def check_sweep_out(out: Path, cells: Sequence[Config]) -> None:
    """`check_out` for a sweep's own folder, and for that of each cell."""
    if (out / ORIGIN).exists():
        raise UserError(f"out={out} would overwrite a single run's results. Choose another.")
    owned, inputs = Owned(out), _inputs_of(cells) if out.exists() else {}
    _refuse_others(owned, OF_A_SWEEP)
    _refuse_inputs(owned, inputs)
    for cell in cells:
        if cell.out and cell.out.exists():
            check_out(cell, inputs)  # one cell's earlier result may be another's input


@contextmanager
def replacing(out: Path, home: Path | None = None) -> Iterator[Path]:
    """An empty folder to fill. What an earlier run left would pass for this one's, so it goes."""
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=out) as name:
        yield (folder := Path(name))
        owned, new = Owned(out), digests(folder)
        _refuse_others(owned, new)
        if _only_copies(owned, home, new):
            _set_aside(owned)
        elif "adapter" in {*map(_top, owned.results)} - {*map(_top, new)}:
            say(f"{out / 'adapter'} is removed with its run. {home} still has both.")
        for name, recorded in owned.results.items():  # 0.1.0's have just been found elsewhere
            recorded += [] if recorded else [digest_at(out, name) or ""]
        owned.install(folder)


@contextmanager
def creating(out: Path) -> Iterator[Path]:
    """An empty folder to fill, whose files appear in `out` only once the block has ended well.

    They are then the user's, and no later run removes them.

    Raises:
        UserError: `out` exists and is not an empty folder, before the block or after it.
    """

    def refuse_filled(but: Path | None = None) -> None:
        if os.path.lexists(out) and not (out.is_dir() and {*out.iterdir()} <= {but}):
            raise UserError(f"out={out} is not empty. Choose a new folder, or remove that one.")

    refuse_filled()
    out.parent.mkdir(parents=True, exist_ok=True)
    there = out.exists()  # it may be a mount point or the working folder, so it is not replaced
    with TemporaryDirectory(prefix=".partial-", dir=out if there else out.parent) as name:
        (folder := Path(name, "new")).mkdir()  # with the user's usual permissions
        yield folder
        refuse_filled(but=out / Path(name).name)
        for path in [*folder.iterdir()] if there else [folder]:
            path.rename(out / path.relative_to(folder))


def save_sheet(config: Config, name: str, content: bytes, replace: bool = True) -> Path:
    """A file for people to edit. If the name is taken by one to keep, the new one is numbered."""
    folder, inputs = config.out or config.home, _inputs_of([config])
    path = Owned(folder).put(name, content, lambda old: not replace or old.resolve() in inputs)
    if path.name != name:
        say(f"{folder / name} is kept as it was. The new file is {path.name}.", "bold")
    return path


def discard_sheet(config: Config, name: str, content: bytes | None) -> None:
    """If it is still just this, and the run does not read it."""
    path = inside(config.out or config.home, name)
    if path and path.read_bytes() == content and path.resolve() not in _inputs_of([config]):
        path.unlink()


def _inputs_of(configs: Iterable[Config]) -> dict[Path, str]:
    """What they may read, and what to call it. By value: a user's class has its own keys."""
    named: dict[str, str] = {}
    labels: dict[str, Config] = {}
    for config in configs:
        for key, value in walk(config.model_dump(mode="json", exclude={"out", "home"})):
            if isinstance(value, str) and value.isprintable():
                named.setdefault(value, f"{key}={value}")
        labels |= dict.fromkeys(config.earlier_runs, config)
    found = {}
    for text, name in named.items():
        with suppress(OSError, RuntimeError):  # it cannot be a path
            found[Path(text).expanduser().resolve()] = name
    for label, config in labels.items():
        for run in open_runs(label, config.home, config.tracking.uri):
            found[run.folder.resolve() / SUMMARY] = f"the run {label}"
    return found


def _refuse_inputs(owned: Owned, inputs: dict[Path, str]) -> None:
    out = owned.folder.resolve()
    for name in sorted(owned.results, key=lambda name: name != SUMMARY):
        for place in (out / name, *(out / above for above in Path(name).parents[:-1])):
            if place in inputs:
                raise UserError(
                    f"out={owned.folder} would overwrite {inputs[place]}. Choose another."
                )


def _refuse_others(owned: Owned, names: Collection[str]) -> None:
    out, ours = owned.folder, {*map(_top, owned.results)}
    # Weights are a whole: ours must not be mixed into a folder of somebody's own.
    weights = {top for top in map(_top, names) if top.endswith("adapter")} - ours
    others = [top for top in weights if (out / top).is_dir() and any((out / top).iterdir())]
    others += [name for name in in_the_way(out, names) if name not in owned.results]
    faults = [f"{name}, which was changed after the run that wrote it" for name in owned.changed()]
    if faults := faults + [f"{name}, which no earlier run put there" for name in others]:
        raise UserError(
            f"out={out} would overwrite {faults[0]}. Move it, or choose another folder. Finished "
            "stages are not run again."
        )


def _only_copies(owned: Owned, home: Path | None, new: dict[str, str]) -> list[str]:
    """Earlier results that neither `home` nor the new results could give back."""
    try:
        summary = read_record("", owned.folder, SUMMARY, Summary)
    except UserError:
        summary = None
    stages = [home / "stages" / s.name / s.key for s in summary.stages] if home and summary else []
    kept = home and summary and home / "artifacts" / summary.run_id / "artifacts"
    # They are made from a run's stages, or from a sweep's cells.
    derived = all(map(stored_outputs, stages)) if stages else ORIGIN not in owned.listed

    def has_copy(name: str) -> bool:
        if owned.results[name] and (derived or name in ABOUT):
            return True
        return digest_at(owned.folder, name) in (new.get(name), kept and digest_at(kept, name))

    return [name for name in owned.results if not has_copy(name)]


def _set_aside(owned: Owned) -> None:
    """The whole run, so that `run=` can still open it."""
    aside = free_name(owned.folder / "earlier")
    for name in owned.results:
        os.renames(owned.folder / name, aside / name)
    owned.results = {}
    say(f"{owned.folder} held results that have no other copy. They are in {aside}.", "bold")


def _top(name: str) -> str:
    return name.partition("/")[0]
