"""Remove from `home` what no run refers to."""

from rich.filesize import decimal

from moralflow.display.terminal import say
from moralflow.runs.config import TaskConfig
from moralflow.runs.space import clean
from moralflow.tasks.store import open_store


def main(config: TaskConfig, run: object) -> None:
    """Remove those folders, and say how much that freed."""
    removed = clean(*open_store(config))
    say(f"Removed {len(removed)} folders, {decimal(sum(removed))}.")
