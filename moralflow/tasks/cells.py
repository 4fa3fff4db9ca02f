"""The way into a sweep or a plan: from the command line to cells whose configs are checked."""

from collections.abc import Sequence
from pathlib import Path

from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.runs.servers import one_command
from moralflow.runs.sweeps.board import Bar
from moralflow.runs.sweeps.composer import Composer
from moralflow.runs.sweeps.grid import Cell, Grid, expand


def run(arguments: Sequence[str], config_dir: Path | None) -> bool:
    """Whether all went well."""
    composer = Composer(config_dir)
    folders = [Path("sweeps"), *([config_dir / "sweeps"] if config_dir else [])]
    grid = expand([each for each in arguments if each != "task=plan"], folders, composer.parser)
    count = len(grid.cells)
    say(f"{grid.name or 'The command line'}: {count} cell{'s' * (count > 1)}", "bold")

    configs = {}
    with Bar("Check the settings", count) as bar:
        for cell in grid.cells:
            configs[cell.id] = _config(composer, cell)
            bar.update(len(configs))

    with one_command(configs.values()):
        return _start(composer, grid, configs, planning="task=plan" in arguments)


def _start(composer: Composer, grid: Grid, configs: dict[str, Config], planning: bool) -> bool:
    with Bar("Look for stored results", len(grid.cells)) as bar:
        from moralflow.tasks.planning.survey import Survey  # from here on, imports take seconds

        survey = Survey(failed=None if planning else {})
        for cell in grid.cells:
            survey.add(cell, configs[cell.id])
            bar.update(len(survey.cells))

    if planning:
        from moralflow.tasks import plan

        return plan.run(grid.cells, survey)
    from moralflow.runs.sweeps.launch import Launch
    from moralflow.tasks import sweep

    return sweep.run(Launch(composer, grid), configs, survey)


def _config(composer: Composer, cell: Cell) -> Config:
    try:
        config = composer.config(cell.overrides)
    except UserError as error:
        raise UserError(f"{error}\nThat is in the cell: {cell.command}") from error
    if config.task in ("ui", "compare", "store", "clean"):
        raise UserError(f"task={config.task} cannot be swept.")
    return cell.placed(config)
