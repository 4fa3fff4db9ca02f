"""A sweep's parent run in MLflow: its children, its table of cells and its figures."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mlflow.utils.mlflow_tags import MLFLOW_PARENT_RUN_ID, MLFLOW_RUN_NOTE

from moralflow.runs import tracking
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.sweeps.collector import collecting_seldom
from moralflow.runs.sweeps.grid import Cell, Grid
from moralflow.runs.sweeps.outcomes import Outcome

SWEEP = "moralflow.sweep"  # a tag
NAMED_SHARERS = 20


class Listed(NamedTuple):
    """A child run, as it was when it was listed."""

    run_id: str
    status: str
    tags: Mapping[str, str]


class Parent(tracking.Tracker):
    """The MLflow run under which a sweep's cells are nested.

    It is started, or reopened if the same cells were asked for before.

    Args:
        config: The config of any cell, which says where runs are tracked.
    """

    def __init__(self, home: Home, grid: Grid, config: Config) -> None:
        client, name = tracking.connect(home, config.tracking.uri), grid.name or config.experiment
        with home.lock:
            self.experiment_id = tracking.experiment_id(client, name, home)
            if found := client.search_runs([self.experiment_id], f"tags.`{SWEEP}` = '{grid.id}'"):
                run_id = found[0].info.run_id
                client.update_run(run_id, "RUNNING")
            else:
                title, tags = f"{name}-{config.scale}: {len(grid.cells)} cells", {SWEEP: grid.id}
                run_id = tracking.create_run(
                    client, self.experiment_id, title, config.subject.tiny, tags
                )
        super().__init__(client, run_id)

    def mark_children(
        self, children: Sequence[Listed], cells: Sequence[Cell], outcomes: Mapping[str, Outcome]
    ) -> None:
        """Tag the children that share an adapter, and end those whose process was killed."""
        sharing: dict[str, dict[str, str]] = defaultdict(dict)
        for cell in cells:
            sharing[outcomes[cell.id].adapter][cell.id] = cell.name
        for run in children:
            tags, cell_id = run.tags, run.tags[tracking.CELL]
            outcome = outcomes[cell_id]
            if outcome.error and run.status == "RUNNING":
                self.client.set_terminated(run.run_id, "KILLED")
            if run.run_id != outcome.run_id or not outcome.adapter:
                continue
            others = [name for id_, name in sharing[outcome.adapter].items() if id_ != cell_id]
            wanted = {"adapter": outcome.adapter, "shares_adapter_with": str(len(others))}
            if any(tags.get(key) != value for key, value in wanted.items()):
                note = tags.get(MLFLOW_RUN_NOTE, "")
                if others and note in ("", tracking.TINY):  # any other is the user's
                    wanted[MLFLOW_RUN_NOTE] = f"{note}\n\n{_shared(others)}".strip()
                tracking.Tracker(self.client, run.run_id).log_tags(wanted)

    def close(self, results: Path, failed: bool) -> None:
        """Log the files in the folder `results`, and end the run."""
        self.log_results(results)
        self.client.set_terminated(self.run_id, "FAILED" if failed else "FINISHED")

    def children(self) -> list[Listed]:
        """List them. That is slow, since MLflow sends all their settings and metrics too."""
        ours = f"tags.`{MLFLOW_PARENT_RUN_ID}` = '{self.run_id}'"
        with collecting_seldom():
            runs = tracking.find_runs(self.client, [self.experiment_id], ours)
            return [Listed(run.info.run_id, run.info.status, run.data.tags) for run in runs]


def finished(children: Sequence[Listed]) -> dict[tuple[str, str], str]:
    """Return the finished children's ids, by their cell's id and `Tracker.stages`."""
    return {
        (run.tags[tracking.CELL], run.tags.get(tracking.STAGES, "")): run.run_id
        for run in children
        if run.status == "FINISHED"
    }


def _shared(others: Sequence[str]) -> str:
    listed = [f"    {name}" for name in others[:NAMED_SHARERS]]  # Markdown leaves code as text
    more = [f"    and {len(others) - NAMED_SHARERS} more"] * (len(others) > NAMED_SHARERS)
    said = "It trains on the same rows as these cells, so they share one adapter and its replies:"
    return "\n".join([said, "", *listed, *more])
