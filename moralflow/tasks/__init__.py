"""One file per `task=`. Each has `run(config)`, which wires stages and holds no logic."""

import importlib

from moralflow.display.terminal import taking_notes
from moralflow.runs.config import Config
from moralflow.runs.servers import one_command


def run_task(config: Config) -> None:
    task = importlib.import_module(f"{__name__}.{config.task}")  # each imports what it needs
    with one_command([config]), taking_notes():
        task.run(config)
