"""Walk through every cell of a sweep without computing: what is stored, and what is lacking."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from moralflow.data.downloads import Pin
from moralflow.display.terminal import logging_to
from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.runs.dry import DryRun, DryStore
from moralflow.runs.needs import Needs, surveying
from moralflow.runs.run import runs_started_by
from moralflow.runs.sweeps.grid import Cell
from moralflow.stage import Output, Pending
from moralflow.tasks import run_task
from moralflow.tasks.planning.costs import Cost, cost

# These leave the reading of results to `Run.show`.
WALKABLE = "train", "evaluate", "preview", "fit_reward"


@dataclass
class Surveyed:
    needs: Needs
    run: DryRun | None = None
    error: str = ""
    warnings: list[str] = field(default_factory=list)  # those that are known before any work

    @property
    def faults(self) -> list[str]:
        return [*dict.fromkeys(filter(None, [*self.needs.missing, self.error]))]

    @property
    def pending(self) -> list[str]:
        """The keys of its stages that have yet to run."""
        return [r.key for r in self.run.store.records if not r.reused] if self.run else []


@dataclass
class Survey:
    failed: dict[Pin, str] | None = None  # a sweep's failed downloads; a plan makes none
    cells: dict[str, Surveyed] = field(default_factory=dict)  # by id
    stages: dict[str, dict[str, Output]] = field(default_factory=dict)  # outputs, by key
    _known: dict[str, Any] = field(default_factory=dict)

    def add(self, cell: Cell, config: Config) -> None:
        found = self.cells[cell.id] = Surveyed(Needs(self._known, self.failed))

        @contextmanager
        def dry_run(config: Config) -> Iterator[DryRun]:
            found.run = DryRun(config, DryStore(config.home.resolve() / "stages", seen=self.stages))
            yield found.run

        if config.task in WALKABLE:
            try:
                with (
                    surveying(found.needs),
                    runs_started_by(dry_run),
                    logging_to(io.StringIO()) as found.warnings,
                ):
                    run_task(config)
            except Exception as error:  # a user's own class can raise anything
                known = isinstance(error, UserError | OSError)
                found.error, found.run = str(error) if known else repr(error), None

    def costs(self, cells: Sequence[Cell]) -> dict[str, Cost]:
        """Of the stages that these cells have yet to run, by key."""
        keys = {key: None for cell in cells for key in self.cells[cell.id].pending}
        outputs = {key: next(iter(self.stages[key].values())) for key in keys}
        with surveying(Needs(self._known)):
            return {
                k: cost(o.stage, o.inputs) for k, o in outputs.items() if isinstance(o, Pending)
            }
