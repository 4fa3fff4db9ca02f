"""One file for each `task=`. Its `main(config, run)` checks the input and wires stages."""

from importlib import import_module
from typing import Any

from moralflow.display.terminal import taking_notes
from moralflow.runs.config import TaskConfig
from moralflow.runs.servers import one_command


def run_task(config: TaskConfig, run: Any = None) -> None:
    """Carry out a task.

    Args:
        config: Its settings, from `check_config`.
        run: Its context. By default that is a new `Run`; a sweep and a plan bring their own.
    """
    from moralflow.runs.run import Run  # from here on, imports take seconds

    task, run = import_module(f"{__name__}.{config.task}"), run or Run(config)  # type: ignore[arg-type]
    with one_command([config]), taking_notes() as run.notes:
        task.main(config, run)
