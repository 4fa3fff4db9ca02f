"""Remove from `home` what no run refers to.

Delete a run in MLflow, and then clean to remove its files for good, with the stages that no other
run uses. A run that failed keeps its work until you delete it, and so does one that MLflow does not
know, so clean before `mlflow gc`, and give `tracking.uri=` for runs on a server. Cleaning is safe
while other runs go on. It leaves `out` folders, your own files and edited ones, but cannot tell an
edit in an unfinished stage's `scratch/`, or under `artifacts/` of a 0.1.0 run.
"""

from rich.filesize import decimal

from moralflow.display.terminal import say
from moralflow.runs.config import TaskConfig
from moralflow.runs.space import clean
from moralflow.tasks.store import open_store


def main(config: TaskConfig, run: object) -> None:
    """Remove those folders, and say how much that freed."""
    removed = clean(*open_store(config))
    say(f"Removed {len(removed)} folders, {decimal(sum(removed))}.")
