"""The command line as one function, which returns a run's tables.

Each argument of `moralflow.run` is one override, without the shell's quotes, and `config_dir=`
stands for `--config-dir`. An error of the command line raises `moralflow.errors.UserError`, and so
does a sweep with a failed cell, once the others have finished. `task=ui` is refused, since it never
returns. Restart the kernel after you edit a class or a measure of your own.
"""

import json
import logging
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pandas as pd
import yaml
from hydra.errors import HydraException

from moralflow.display.secrets import remember, scrub
from moralflow.display.terminal import say, silence_libraries
from moralflow.errors import UserError
from moralflow.runs.compose import check_config_dir, explain, for_hydra
from moralflow.runs.config import Config
from moralflow.runs.earlier import SUMMARY, results_folder
from moralflow.runs.run import Run
from moralflow.runs.sweeps.composer import Composer
from moralflow.tasks import cells, run_task
from moralflow.tasks.settings import check_config, say_unused

MULTIRUN = "-m", "--multirun"
OF_A_SWEEP = "cells", "metrics"


@dataclass(frozen=True, eq=False)
class Result:
    """What a run or a sweep gave. For a task that keeps no run, all of it is empty.

    Attributes:
        run_id: Its id in MLflow, which `run=` and `compare.runs=` take.
        findings: Its sentences. That of a cell, or of one of several arms, starts with its name.
        notes: The warnings, which say among other things whether the numbers are meaningless.
        tables: By name, the tables that `out=` would get. A sweep has `cells` and `metrics`.
    """

    run_id: str | None = None
    findings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)

    def __repr__(self) -> str:
        shown = vars(self) | {"tables": [*self.tables]}  # their rows would fill the screen
        return f"Result({', '.join(f'{key}={value!r}' for key, value in shown.items())})"


def run(*overrides: str, config_dir: str | Path | None = None) -> Result:
    """Do what the command line does, as in `run("+experiment=decide", "seed=1")`.

    Args:
        *overrides: One `key=value` each, without the shell's quotes. "-m" makes a sweep of them.
        config_dir: A folder with configs of your own, as `--config-dir` names it.

    Returns:
        The run's findings and tables. A task that keeps no run, such as `plan` or `export`, prints
        and writes what it always does, and gives an empty result whose `run_id` is None.

    Raises:
        UserError: Whatever the command line would report as an error, a sweep's failed cells too.
    """
    for each in overrides:
        if not isinstance(each, str) or (each.startswith("-") and each not in MULTIRUN):
            raise UserError(
                scrub(f"moralflow.run cannot take {each!r}. ")
                + 'Give each override as a text of its own, such as "seed=1", and a folder of '
                "configs as config_dir=."
            )
    remember([*overrides])
    arguments = [for_hydra(each) for each in overrides if each not in MULTIRUN]
    many = len(arguments) < len(overrides) or any(map(cells.MANY.fullmatch, arguments))
    folder = None if config_dir is None else Path(config_dir).expanduser()
    try:
        if folder and not folder.is_dir():
            raise UserError(f"config_dir: there is no folder {folder}.")
        if folder:
            check_config_dir(folder)
        with _quiet_libraries():
            return (_run_cells if many else _run_one)(arguments, folder)
    except HydraException as error:
        keys = partial(cells.known_keys, arguments, folder)
        raise UserError(scrub(explain(error, keys))) from None
    except (OSError, yaml.YAMLError) as error:
        said = [str(error), *getattr(error, "__notes__", ())]
        raise UserError(scrub("\n".join(said))) from error


def _run_one(arguments: Sequence[str], config_dir: Path | None) -> Result:
    typed = [f"--config-dir={config_dir}"] * bool(config_dir) + [*arguments]
    config = check_config(Composer(config_dir).quickly(arguments), typed)
    if config.task == "ui":
        raise UserError("task=ui would turn this process into a server. Start it in a terminal.")
    say_unused(config, arguments)
    run_task(config, context := Run(config))
    return _read(context.tracker.run_id if context.tracker else None, config)


def _run_cells(arguments: Sequence[str], config_dir: Path | None) -> Result:
    ending = cells.carry_out(arguments, config_dir)
    if count := len(ending.errors):
        more = " The same call runs only the cells that have not finished." * bool(ending.run_id)
        raise UserError(
            f"{count} cell{'s' * (count > 1)} failed.{more} The first error: {ending.errors[0]}"
        )
    return _read(ending.run_id, ending.config)


def _read(run_id: str | None, config: Config | None) -> Result:
    """Now, since a later run may replace the files."""
    if not (run_id and config):
        say("This task keeps no run, so its result has no findings or tables.", "dim")
        return Result()
    if uri := config.tracking.uri:
        from moralflow.runs.tracking import fetch_results

        fetch_results.cache_clear()  # a sweep keeps its id when it is run again
    folder = config.out or results_folder(run_id, config.home, uri)
    summary = json.loads((folder / SUMMARY).read_bytes())
    said, names = summary["findings"], summary.get("tables", OF_A_SWEEP)
    alone = len(said) == 1 and "tables" in summary  # other cells may just have no finding
    return Result(
        run_id=run_id,
        findings=[each if alone else f"{name}: {each}" for name, each in said.items()],
        notes=summary["notes"],
        tables={name: pd.read_parquet(folder / f"{name}.parquet") for name in names},
    )


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """The caller's own logs and warnings come back afterwards."""
    level = logging.root.manager.disable
    try:
        with warnings.catch_warnings():
            silence_libraries()
            yield
    finally:
        logging.disable(level)
