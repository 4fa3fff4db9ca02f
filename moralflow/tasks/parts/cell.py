"""One cell of a sweep, in whichever process the launcher gives it."""

import socket
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import TextIOWrapper

from filelock import FileLock
from omegaconf import DictConfig

from moralflow.display.secrets import scrub
from moralflow.display.terminal import logging_to, say, silence_libraries
from moralflow.errors import UserError
from moralflow.runs.config import Config, check_config
from moralflow.runs.run import Run, runs_started_by, tracked_run
from moralflow.runs.sweeps.grid import Cell
from moralflow.runs.sweeps.outcomes import Outcome, SweepFolder
from moralflow.runs.tracking import Child
from moralflow.tasks import run_task


class _Log(TextIOWrapper):
    def write(self, text: str) -> int:
        return super().write(scrub(text))


@dataclass
class CellJob:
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
        runs = []

        @contextmanager
        def child_run(config: Config) -> Iterator[Run]:
            child = Child(self.experiment_id, self.parent_id, cell.id, cell.name)
            with tracked_run(config, child) as run:
                runs.append(run)
                yield run

        with runs_started_by(child_run):
            run_task(config)
        return (
            Outcome.of(runs[0], runs[0].tracker.run_id) if runs and runs[0].tracker else Outcome()
        )
