"""The parts of a paper as the cells of a sweep: from their command lines to their results."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import pandas as pd
from omegaconf import OmegaConf

from moralflow.data.downloads import data_folder, public_files
from moralflow.display.terminal import say
from moralflow.errors import MissingError, UserError
from moralflow.evaluation.reproduction.paper import Paper
from moralflow.hashing import derive_seed
from moralflow.runs.config import Config
from moralflow.runs.earlier import open_run
from moralflow.runs.servers import one_command
from moralflow.runs.sweeps.composer import Composer
from moralflow.runs.sweeps.grid import Cell, Grid, expand
from moralflow.runs.sweeps.launch import Launch
from moralflow.runs.sweeps.outcomes import Ending, Outcome
from moralflow.studies.reproductions.ledger import Finished
from moralflow.tasks import cells, sweep
from moralflow.tasks.plan import Survey, show_plan
from moralflow.tasks.settings import Reproduce

PART = "part"  # among the values that tell a sweep's cells apart
NOT_PASSED_ON = "task", "out", "reproduce"
LEFT_OUT = "This scale leaves out the runs that measure it."


@dataclass
class Parts:
    """Runs a paper's parts, and keeps how each of their runs ended.

    Attributes:
        finished: The runs that gave a result.
        lacking: By part, why some or all of its runs gave none.
    """

    paper: Paper
    config: Reproduce
    config_dir: Path | None
    finished: list[Finished] = field(default_factory=list)
    lacking: dict[str, str] = field(default_factory=dict)
    _outcomes: dict[str, Outcome] = field(default_factory=dict)  # by the cell's name
    _taken: set[str] = field(default_factory=set)  # arguments that some run has a use for

    def __post_init__(self) -> None:
        self._composer, sizes = Composer(self.config_dir), self.config.reproduce.sizes
        self.lacking |= {name: LEFT_OUT for name in self.paper.parts if sizes[name] is None}

    @property
    def errors(self) -> list[str]:
        """One for each run that gave no result."""
        return [each.error for each in self._outcomes.values() if each.error]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each run, with its id, or else its error, and its warnings."""
        return pd.DataFrame(
            {"name": name} | each.model_dump(include={"run_id", "error", "warnings"})
            for name, each in self._outcomes.items()
        )

    def plan(self) -> Ending:
        """Say what the runs would do and need."""
        grid = self.grid(self.first)
        configs = cells.checked(self._composer, grid)
        with one_command(configs.values()):
            survey = self._survey(grid, configs, planning=True)
            show_plan(grid.cells, survey)
        for name, part in self.paper.parts.items():
            if part.after and name not in self.lacking:
                say(f"The plan leaves out {name}, which needs the result of {part.after}.")
        return Ending([plan.error for plan in survey.cells.values() if plan.error])

    def run(self) -> None:
        """Run all that is not stored yet."""
        grid = self.grid(self.first)
        configs = cells.checked(self._composer, grid)
        with one_command(configs.values()):
            self._launch(grid, configs)
            later, trained = {}, {each.part: each.results.label for each in self.finished}
            for name, part in self.paper.parts.items():
                if part.after in trained and name not in self.lacking:
                    later[name] = [f"run={trained[part.after]}"]
                elif part.after and name not in self.lacking:
                    self.lacking[name] = self.lacking[part.after]
            if later:
                grid = self.grid(later)
                self._launch(grid, cells.checked(self._composer, grid))

    def grid(self, wanted: Mapping[str, list[str]]) -> Grid:
        """One sweep of these parts, each with the further arguments that are given for it."""
        if not wanted:
            raise UserError("reproduce.sizes leaves out every part, so there is nothing to run.")
        found: list[Cell] = []
        for name, more in wanted.items():
            own = expand([*self._arguments(name), *more], [], self._composer.parser)
            for cell in own.cells:
                title = f"{name} {cell.name}" if own.cells[1:] else name
                varied = {PART: name, **cell.varied}
                found.append(replace(cell, number=len(found), name=title, varied=varied))
        paper = self.config.reproduce.paper
        id_ = f"{derive_seed(paper, *sorted(cell.id for cell in found)):016x}"
        return Grid(id_, paper, self._where_known(found), own.launcher)

    @property
    def first(self) -> dict[str, list[str]]:
        """The parts that wait for no other, as `grid` takes them."""
        parts = self.paper.parts.items()
        return {name: [] for name, part in parts if not (part.after or name in self.lacking)}

    def _arguments(self, name: str) -> list[str]:
        """Later ones win. What is typed changes a scale's sizes, but not what makes the part."""
        folder = str(data_folder(self.config.data_dir))
        own, sizes = (
            [each.replace("{data_dir}", folder) for each in shlex.split(line or "")]
            for line in (self.paper.parts[name].command, self.config.reproduce.sizes[name])
        )
        fixed = {*map(_key, own)}
        # A part with models of its own takes no name or server that is meant for the policy.
        kept_back = {*NOT_PASSED_ON, *fixed & {"model"}}
        typed = [
            each
            for each in self.config.typed
            if _key(each) not in fixed and _key(each).partition(".")[0] not in kept_back
        ]
        return [*own, *sizes, *typed]

    def _where_known(self, grid: list[Cell]) -> list[Cell]:
        """A typed setting such as reward.ridge goes to the runs that have it.

        One that none has stays, and is refused like any other misspelt key.
        """
        optional = {each for each in self.config.typed if re.match(r"\w+\.[\w.]+=", each)}
        absent, fitting = object(), []
        for cell in grid:
            usable = [each for each in cell.overrides if each not in optional]
            if own := optional.intersection(cell.overrides):
                select = partial(OmegaConf.select, self._composer.quickly(usable), default=absent)
                usable += [each for each in own if select(_key(each)) is not absent]
            fitting.append(usable)
            self._taken.update(usable)
        return [
            replace(
                cell,
                overrides=tuple(e for e in cell.overrides if e in usable or e not in self._taken),
            )
            for cell, usable in zip(grid, fitting, strict=True)
        ]

    def _survey(self, grid: Grid, configs: dict[str, Config], planning: bool) -> Survey:
        survey = cells.surveyed(grid, configs, planning)
        for cell in grid.cells:
            name, plan = cell.varied[PART], survey.cells[cell.id]
            try:
                if pattern := self.paper.parts[name].data:
                    public_files(self.config.data_dir, pattern, f"the input of the {name}")
            except MissingError as error:
                plan.missing.append(str(error))
        return survey

    def _launch(self, grid: Grid, configs: dict[str, Config]) -> None:
        survey, launch = self._survey(grid, configs, planning=False), Launch(self._composer, grid)
        if blocked := sum(bool(plan.faults) for plan in survey.cells.values()):
            say(
                f"{blocked} of {len(grid.cells)} runs cannot start, for the reasons below. The "
                "others go on. Once that is mended, the same command runs what is left.",
                "bold",
            )
        ending = sweep.run(launch, configs, survey, drawn=False)
        for number, cell in enumerate(grid.cells):
            # Where no cell could start, there are only their errors.
            outcome = launch.outcomes.get(cell.id) or Outcome(error=ending.errors[number])
            self._outcomes[cell.name], part = outcome, cell.varied[PART]
            if outcome.error:
                self.lacking.setdefault(part, f"The run '{cell.name}' gave no result.")
            else:
                results = open_run(outcome.run_id, self.config.home, self.config.tracking.uri)
                self.finished.append(Finished(part, configs[cell.id], results))


def _key(argument: str) -> str:
    return argument.partition("=")[0].lstrip("+~")
