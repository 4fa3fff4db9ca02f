"""One file per `task=`. Each has `run(config)`, which wires stages and holds no logic."""

import importlib

from moralflow.runs.config import Config


def run_task(config: Config) -> None:
    importlib.import_module(f"{__name__}.{config.task}").run(config)  # each imports what it needs
