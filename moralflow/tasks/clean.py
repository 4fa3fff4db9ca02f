"""Remove from `home` what no run refers to."""

from rich.filesize import decimal

from moralflow.display.terminal import say
from moralflow.runs.config import Config
from moralflow.runs.space import clean
from moralflow.tasks.store import open_store


def run(config: Config) -> None:
    removed = clean(*open_store(config))
    say(f"Removed {len(removed)} folders, {decimal(sum(removed))}.")
