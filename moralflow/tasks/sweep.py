"""Run the cells of a sweep that are not finished yet, and compare them all."""

import json
import shutil
import socket
import traceback
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from omegaconf import DictConfig

from moralflow.display.secrets import scrub
from moralflow.display.terminal import logging_to, say, silence_libraries
from moralflow.errors import UserError
from moralflow.evaluation.summary import show_metrics
from moralflow.models.local.memory import refuse_too_large
from moralflow.runs.config import Config
from moralflow.runs.earlier import SUMMARY
from moralflow.runs.home import Home
from moralflow.runs.out import check_sweep_out, replacing
from moralflow.runs.plan import Plan
from moralflow.runs.run import MEANINGLESS, Run, say_where
from moralflow.runs.sweeps.board import cell_warnings, following, show_ending, show_faults
from moralflow.runs.sweeps.collector import collecting_seldom
from moralflow.runs.sweeps.grid import Cell
from moralflow.runs.sweeps.launch import Launch
from moralflow.runs.sweeps.outcomes import Ending, Outcome, SweepFolder
from moralflow.runs.sweeps.parent import Listed, Parent, finished
from moralflow.runs.sweeps.results import draw_sweep, sweep_metrics, write_sweep
from moralflow.runs.tracking import Child, plain_faults
from moralflow.tasks import run_task
from moralflow.tasks.plan import Survey
from moralflow.tasks.settings import check_config

TABLES_UP_TO = 10  # cells; a larger sweep's metrics would not fit a screen


class _Log(TextIOWrapper):
    def write(self, text: str) -> int:
        return super().write(scrub(text))


@dataclass
class CellJob:
    """Runs one cell, in whichever process the launcher gives it."""

    folder: SweepFolder
    experiment_id: str
    parent_id: str
    host: str = field(default_factory=socket.gethostname)

    def __call__(self, cell: Cell, composed: DictConfig) -> Outcome:
        silence_libraries()
        folder = self.folder
        # The lock: jobs of an earlier, interrupted command may still be at work.
        with FileLock(folder.file(cell, "lock")):
            log = _Log(folder.file(cell, "log").open("ab"), "utf-8", "replace", line_buffering=True)
            with log, logging_to(log) as warnings:
                folder.file(cell, "started").touch()
                say(cell.command)
                try:
                    outcome = self._run(cell, cell.placed(check_config(composed, cell.overrides)))
                except Exception as error:
                    known = isinstance(error, UserError | OSError)
                    outcome = Outcome(
                        error=scrub(str(error)) if known else scrub(repr(error))[:500]
                    )
                    say(f"Error: {error}" if known else traceback.format_exc())
                outcome.warnings = [*map(scrub, warnings)]
            folder.report(cell, outcome)
        return outcome

    def _run(self, cell: Cell, config: Config) -> Outcome:
        if not config.tracking.uri and socket.gethostname() != self.host:
            raise UserError(
                "SQLite is not safe to write from several machines. Start an MLflow server, and "
                "name it with tracking.uri=."
            )
        run = Run(config, Child(self.experiment_id, self.parent_id, cell.id, cell.name))
        run_task(config, run)
        return run.outcome(run.tracker.run_id) if run.tracker else Outcome()


@plain_faults()
def run(
    launch: Launch, configs: Mapping[str, Config], survey: Survey, drawn: bool = True
) -> Ending:
    """A cell that fails stops no other. If none could run, no parent run is started.

    Without `drawn`, the cells' metrics get no figures and are not printed.
    """
    cells, outcomes, first = launch.grid.cells, launch.outcomes, next(iter(configs.values()))
    faults = {id_: _faults(found, launch.elsewhere) for id_, found in survey.cells.items()}
    say(f"At scale={', '.join(dict.fromkeys(config.scale for config in configs.values()))}")
    show_faults(faults, len(cells))
    if all(faults.values()):
        return Ending(["\n  ".join(each) for each in faults.values()])

    if first.out:
        check_sweep_out(first.out.parent, [*configs.values()])
    home = Home(first.home)
    parent = Parent(home, launch.grid, first)
    folder, children = SweepFolder(home.sweeps / launch.grid.id), parent.children()
    done = finished(children)
    folder.path.mkdir(parents=True, exist_ok=True)
    for cell in cells:
        found, before = survey.cells[cell.id], folder.outcome(cell)
        if faults[cell.id]:
            outcomes[cell.id] = Outcome(error="\n  ".join(faults[cell.id]))
            folder.file(cell, "log").write_text(f"Error: {outcomes[cell.id].error}\n", "utf-8")
        elif found.walked and not found.pending and before and not before.error:
            run_id = done.get((cell.id, found.stages))
            if run_id:
                outcomes[cell.id] = _as_stored(found, run_id, before.warnings)

    # One model's cells in a row, so that a worker loads it once.
    left = [cell for cell in cells if cell.id not in outcomes]
    left.sort(key=lambda cell: configs[cell.id].subject.name)
    if left:
        say(f"{len(left)} of {len(cells)} cells to run")
        with parent.ending_on_error():
            _launch(launch, left, survey, CellJob(folder, parent.experiment_id, parent.run_id))
    try:
        if left or any(faults.values()):  # or else nothing has changed them
            children = parent.children()
        _compare(cells, configs, outcomes, parent, children, home, drawn)
    finally:
        show_ending(cells, outcomes, folder)
    whole = first.model_copy(update={"out": first.out and first.out.parent})
    say_where(whole, parent.run_id)
    return Ending([each.error for each in outcomes.values() if each.error], parent.run_id, whole)


def _faults(found: Plan, elsewhere: bool) -> list[str]:
    try:
        for model in found.models if found.pending and not elsewhere else ():
            refuse_too_large(model)
    except UserError as error:
        return found.faults or [str(error)]
    return found.faults


def _as_stored(run: Run, run_id: str, warnings: list[str]) -> Outcome:
    run.notes = warnings  # a plan has not met them
    run.copy_out(run_id)
    return run.outcome(run_id).model_copy(update={"warnings": warnings})


def _launch(launch: Launch, cells: Sequence[Cell], survey: Survey, job: CellJob) -> None:
    costs = survey.bounds(cells) if launch.kind != "BasicLauncher" else {}
    peak = max((cost.memory or 0 for cost in costs.values()), default=0)
    # On a cluster, hundreds of jobs would each hold a GPU while they wait for the same grades.
    # So the first cell to need each shared stage goes ahead.
    users = Counter(key for cell in cells for key in {*survey.cells[cell.id].pending})
    shared = {
        key for key, cost in costs.items() if users[key] > 1 and (cost.read or not cost.complete)
    }
    ahead = []
    for cell in cells if launch.elsewhere else ():
        if shared & {*survey.cells[cell.id].pending}:
            shared -= {*survey.cells[cell.id].pending}
            ahead.append(cell)

    for cell in cells:
        job.folder.reset(cell)
    with following(cells, job.folder):
        launch.run(ahead, job, job.folder, peak)
        launch.run(cells, job, job.folder, peak)


@collecting_seldom()
def _compare(
    cells: Sequence[Cell],
    configs: Mapping[str, Config],
    outcomes: Mapping[str, Outcome],
    parent: Parent,
    children: Sequence[Listed],
    home: Home,
    drawn: bool,
) -> None:
    metrics = sweep_metrics(cells, outcomes, home.stages)
    if drawn and len(cells) <= TABLES_UP_TO:
        for name, table in metrics.groupby("cell", sort=False):
            say(str(name), "bold")
            show_metrics(table)
    notes = cell_warnings(cells, outcomes)
    note = MEANINGLESS if any(each.startswith(MEANINGLESS) for each in notes) else ""

    parent.mark_children(children, cells, outcomes)
    with TemporaryDirectory() as folder:
        write_sweep(Path(folder), cells, outcomes, metrics, note)
        if drawn:
            draw_sweep(Path(folder), cells, configs, outcomes, metrics, note)
        summary = {
            "run_id": parent.run_id,
            "meaningless": bool(note),
            "findings": {cell.name: said for cell in cells if (said := outcomes[cell.id].finding)},
            "notes": notes,
        }
        Path(folder, SUMMARY).write_text(json.dumps(summary, indent=2) + "\n")
        if out := next(iter(configs.values())).out:
            with replacing(out.parent) as copy:
                shutil.copytree(folder, copy, dirs_exist_ok=True, copy_function=shutil.copyfile)
        parent.close(Path(folder), failed=any(outcome.error for outcome in outcomes.values()))
