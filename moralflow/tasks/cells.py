"""The way into a sweep or a plan: from the command line to cells whose configs are checked."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from omegaconf import OmegaConf

from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.runs.compose import CONFIG_GROUPS
from moralflow.runs.config import Config
from moralflow.runs.servers import one_command
from moralflow.runs.sweeps.board import cell_bar
from moralflow.runs.sweeps.collector import collecting_seldom
from moralflow.runs.sweeps.composer import Composer
from moralflow.runs.sweeps.grid import Cell, Grid, expand
from moralflow.runs.sweeps.outcomes import Ending
from moralflow.settings import flatten
from moralflow.tasks.settings import TASKS, Train, check_config, say_unused

if TYPE_CHECKING:
    from moralflow.tasks.plan import Survey

REPRODUCE = "task=reproduce"
# Each of these leads here without -m.
MANY = re.compile(rf"\+*sweep=.*|task=plan|{REPRODUCE}|hydra\.mode=MULTIRUN")
OF_A_PAPER = {"sweep", "experiment", "run", "reward", "algorithm", "setting", "cases", "eval"}
# These would reach the ablations too, and make them the same as the arm that they ablate.
OF_A_PAPER |= {"masking", "masking.reinforce_thinking", "dilemmas", "dilemmas.path"}
# What task=reproduce reads itself. Any other key may be one that only its runs have.
OF_REPRODUCE = re.compile(r"(task|scale|seed|home|out|data_dir|(tracking|reproduce)\.[\w.]+)=")


def run(arguments: Sequence[str], config_dir: Path | None) -> bool:
    """Whether all went well."""
    return not carry_out(arguments, config_dir).errors


def carry_out(arguments: Sequence[str], config_dir: Path | None) -> Ending:
    """Run or plan the cells that the overrides ask for.

    Raises:
        UserError: The grid or a cell's config is wrong. A cell that fails raises nothing.
    """
    composer = Composer(config_dir)
    if REPRODUCE in arguments:
        return _reproduce(composer, arguments, config_dir)
    folders = [Path("sweeps"), *([config_dir / "sweeps"] if config_dir else [])]
    grid = expand([each for each in arguments if each != "task=plan"], folders, composer.parser)
    count = len(grid.cells)
    say(f"{grid.name or 'The command line'}: {count} cell{'s' * (count > 1)}", "bold")

    configs = checked(composer, grid)
    say_unused(configs[grid.cells[0].id], grid.cells[0].overrides)
    with one_command(configs.values()):
        return _start(composer, grid, configs, planning="task=plan" in arguments)


def known_keys(arguments: Sequence[str], config_dir: Path | None) -> list[str]:
    """The keys that the command's task uses, under its choice of groups."""
    choices = [each for each in arguments if each.lstrip("+").partition("=")[0] in CONFIG_GROUPS]
    choices = [each if "[" in each else each.partition(",")[0] for each in choices]  # of a sweep
    config: Any = OmegaConf.to_container(Composer(config_dir).compose(choices))
    return [key for key, _ in flatten(TASKS.get(config["task"], Train).picked(config))]


def checked(composer: Composer, grid: Grid) -> dict[str, Config]:
    """Each cell's config, by its id. A wrong one raises a UserError that names the cell."""
    configs = {}
    with collecting_seldom(), cell_bar("Check the settings", len(grid.cells)) as (update, _):
        for cell in grid.cells:
            configs[cell.id] = _config(composer, cell)
            update(len(configs), len(grid.cells))
    return configs


def surveyed(grid: Grid, configs: dict[str, Config], planning: bool) -> "Survey":
    """What each cell has stored and what it lacks. Unless `planning`, public data is downloaded."""
    with collecting_seldom(), cell_bar("Look for stored results", len(grid.cells)) as (update, _):
        from moralflow.runs.plan import Shared  # from here on, imports take seconds
        from moralflow.tasks.plan import Survey

        survey = Survey(Shared(downloads=not planning))
        for cell in grid.cells:
            survey.add(cell, configs[cell.id])
            update(len(survey.cells), len(configs))
    return survey


def _start(composer: Composer, grid: Grid, configs: dict[str, Config], planning: bool) -> Ending:
    survey = surveyed(grid, configs, planning)
    if planning:
        from moralflow.tasks.plan import show_plan

        with collecting_seldom():
            show_plan(grid.cells, survey)
        return Ending([plan.error for plan in survey.cells.values() if plan.error])
    from moralflow.runs.sweeps.launch import Launch
    from moralflow.tasks import sweep

    return sweep.run(Launch(composer, grid), configs, survey)


def _reproduce(composer: Composer, arguments: Sequence[str], config_dir: Path | None) -> Ending:
    for each in composer.parser.parse_overrides([*arguments]):
        if each.key_or_group in OF_A_PAPER:
            raise UserError(f"{each.input_line}: {REPRODUCE} chooses the paper's runs itself.")
        if each.is_sweep_override():
            raise UserError(
                f"{each.input_line}: {REPRODUCE} takes one value for each key. The values that a "
                "part sweeps are in reproduce.sizes."
            )
    own = [each for each in arguments if OF_REPRODUCE.match(each) and each != "task=plan"]
    composed = composer.compose(own)
    # The shipped sweeps name a scale of their own, which the default must replace too.
    scale = f"scale={composed.hydra.runtime.choices['scale']}"
    config = check_config(composer.quickly(own), [scale, *arguments])

    from moralflow.runs.run import Run  # from here on, imports take seconds
    from moralflow.tasks import reproduce

    return reproduce.main(config, Run(config), config_dir)


def _config(composer: Composer, cell: Cell) -> Config:
    try:
        resolver = composer.resolver(cell.overrides)
        config = check_config(resolver.config, cell.overrides, resolver)
    except UserError as error:
        raise UserError(f"{error}\nThat is in the cell: {cell.command}") from error
    if not config.sweepable:
        raise UserError(f"task={config.task} cannot be swept.")
    return cell.placed(config)
