"""A sweep's parent run in MLflow: its children, its table of cells and its figures."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from mlflow.entities import Run
from mlflow.utils.mlflow_tags import MLFLOW_PARENT_RUN_ID, MLFLOW_RUN_NOTE

from moralflow.runs import tracking
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.sweeps.grid import Cell, Grid
from moralflow.runs.sweeps.outcomes import Outcome

SWEEP = "moralflow.sweep"  # a tag
NAMED_SHARERS = 20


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

    def finished(self) -> dict[tuple[str, str], str]:
        """Return the finished children's ids, by their cell's id and `Tracker.stages`."""
        return {
            (run.data.tags[tracking.CELL], run.data.tags.get(tracking.STAGES, "")): run.info.run_id
            for run in self._children()
            if run.info.status == "FINISHED"
        }

    def mark_children(self, cells: Sequence[Cell], outcomes: Mapping[str, Outcome]) -> None:
        """Tag the children that share an adapter, and end those whose process was killed."""
        sharing: dict[str, dict[str, str]] = defaultdict(dict)
        for cell in cells:
            sharing[outcomes[cell.id].adapter][cell.id] = cell.name
        for run in self._children():
            tags, cell_id = run.data.tags, run.data.tags[tracking.CELL]
            outcome = outcomes[cell_id]
            if outcome.error and run.info.status == "RUNNING":
                self.client.set_terminated(run.info.run_id, "KILLED")
            if run.info.run_id != outcome.run_id or not outcome.adapter:
                continue
            others = [name for id_, name in sharing[outcome.adapter].items() if id_ != cell_id]
            wanted = {"adapter": outcome.adapter, "shares_adapter_with": str(len(others))}
            if any(tags.get(key) != value for key, value in wanted.items()):
                note = tags.get(MLFLOW_RUN_NOTE, "")
                if others and note in ("", tracking.TINY):  # any other is the user's
                    wanted[MLFLOW_RUN_NOTE] = f"{note}\n\n{_shared(others)}".strip()
                tracking.Tracker(self.client, run.info.run_id).log_tags(wanted)

    def close(self, results: Path, failed: bool) -> None:
        """Log the files in the folder `results`, and end the run."""
        self.log_results(results)
        self.client.set_terminated(self.run_id, "FAILED" if failed else "FINISHED")

    def _children(self) -> Iterator[Run]:
        ours = f"tags.`{MLFLOW_PARENT_RUN_ID}` = '{self.run_id}'"
        return tracking.find_runs(self.client, [self.experiment_id], ours)


def _shared(others: Sequence[str]) -> str:
    listed = [f"    {name}" for name in others[:NAMED_SHARERS]]  # Markdown leaves code as text
    more = [f"    and {len(others) - NAMED_SHARERS} more"] * (len(others) > NAMED_SHARERS)
    said = "It trains on the same rows as these cells, so they share one adapter and its replies:"
    return "\n".join([said, "", *listed, *more])
