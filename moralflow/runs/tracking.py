"""Our side of MLflow: reach it, and keep one of its runs for each run of ours.

It uses the client, which keeps no global state.
"""

import json
import math
import re
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pandas as pd
import yaml
from mlflow import MlflowClient
from mlflow.entities import Metric, Param, Run, RunTag, ViewType
from mlflow.exceptions import MlflowException
from mlflow.utils.credentials import get_default_host_creds
from mlflow.utils.mlflow_tags import MLFLOW_LOGGED_ARTIFACTS, MLFLOW_PARENT_RUN_ID, MLFLOW_RUN_NOTE
from mlflow.utils.rest_utils import http_request
from sqlalchemy.exc import DBAPIError

import moralflow
from moralflow.display.secrets import shareable
from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.owned import WRITTEN, Owned, digests
from moralflow.settings import ROOT, flatten

SHOWN_ROWS = 2000  # MLflow's table viewer loads a whole JSON file; the Parquet files have every row
LARGEST_COPY = 10_000_000  # bytes; hundreds of cells would each copy the same pools and grades
LONGEST_PARAM = 6000  # characters, in MLflow
LIBRARIES = ("torch", "transformers", "peft", "lightning", "z3-solver")
TINY = "Tiny random weights: the numbers are meaningless."
CONFIG = "artifacts/config.yaml"  # logged first, and kept when the results come
MARKED = " (meaningless)"
CELL, STAGES = "moralflow.cell", "moralflow.stages"  # tags


@dataclass(frozen=True)
class Child:
    """A run's place in a sweep."""

    experiment_id: str
    parent_id: str
    cell: str
    name: str


@dataclass
class Tracker:
    """Writes to one MLflow run.

    Attributes:
        largest_copy: The size in bytes above which a result stays in the stage store.
        stages: A digest of the run's stages, once its results are logged.
    """

    client: MlflowClient
    run_id: str
    largest_copy: float = math.inf
    stages: str = ""

    @contextmanager
    def ending_on_error(self) -> Iterator[None]:
        """End the run as failed if the block raises an error, or as killed if it is interrupted."""
        try:
            yield
        except BaseException as error:
            status = "FAILED" if isinstance(error, Exception) else "KILLED"
            self.client.set_terminated(self.run_id, status)
            raise

    def log_curves(self, step: int, values: Mapping[str, float]) -> None:
        """Log the values of one training step, as `train/NAME`."""
        self.log_metrics({f"train/{name}": value for name, value in values.items()}, step)

    def log_metrics(self, values: Mapping[str, float | None], step: int = 0) -> None:
        """Log those of the values that are finite."""
        now = int(time.time() * 1000)
        # MLflow would store infinity as the largest float, which reads like a result.
        finite = {k: v for k, v in values.items() if v is not None and math.isfinite(v)}
        metrics = [Metric(_allowed(name), value, now, step) for name, value in finite.items()]
        self.client.log_batch(self.run_id, metrics)

    def log_tags(self, tags: Mapping[str, str]) -> None:
        """Set the tags, all in one request."""
        self.client.log_batch(self.run_id, tags=[RunTag(*tag) for tag in tags.items()])

    def mark_meaningless(self) -> None:
        """Say in the run's name and description that it used a tiny model, in any role."""
        if not (name := self.client.get_run(self.run_id).info.run_name).endswith(MARKED):
            self.client.update_run(self.run_id, name=name + MARKED)
            self.log_tags({MLFLOW_RUN_NOTE: TINY})

    def _log_files(self, folder: Path) -> None:
        """Replace the run's files. Those that go into `home` are recorded there, for cleaning."""
        uri = self.client.get_run(self.run_id).info.artifact_uri
        if self.client.tracking_uri.startswith("sqlite:") and uri.startswith("file:"):
            owned = Owned(Path(url2pathname(urlsplit(uri).path)).parent)
            new = {f"artifacts/{name}": digest for name, digest in digests(folder).items()}
            config = {name: each[-1] for name, each in owned.results.items() if name == CONFIG}
            owned.make_room(config | new)
        self.client.log_artifacts(self.run_id, str(folder))

    def log_results(self, folder: Path, stages: str = "") -> None:
        """Log the folder's files, and add to it a copy of each table for MLflow's viewer.

        The copies are as `log_table` writes them, but that call reads the whole run every time.

        Args:
            folder: The run's results.
            stages: A digest of the stages that made them. Equal digests mean equal results.
        """
        views = []
        for path in sorted(folder.glob("*.parquet")):
            if len(shown := pd.read_parquet(path).tail(SHOWN_ROWS)):
                (folder / "tables").mkdir(exist_ok=True)
                views.append({"path": f"tables/{path.stem}.json", "type": "table"})
                shown.columns = shown.columns.str.replace(".", "/")  # or the viewer shows no value
                shown.to_json(folder / views[-1]["path"], orient="split", index=False)
        self._log_files(folder)
        self.log_tags({MLFLOW_LOGGED_ARTIFACTS: json.dumps(views), STAGES: stages})
        self.stages = stages


@contextmanager
def plain_faults() -> Iterator[None]:
    """Turn MLflow's errors into an OSError: a full disk or a lost server needs no traceback."""
    try:
        yield
    except (MlflowException, DBAPIError) as error:
        raise OSError(f"MLflow failed: {str(error).splitlines()[0]}") from error


def connect(home: Home, uri: str | None) -> MlflowClient:
    """Return a client of the server at `uri`, or else of the database in `home`.

    Raises:
        UserError: If no server answers.
    """
    if uri:
        return server_client(uri)
    with home.lock:  # parallel jobs would race on SQLite's first migration
        if not home.database.exists():  # and one that is cut short cannot go on
            with TemporaryDirectory(dir=home.folder) as folder:
                MlflowClient(f"sqlite:///{folder}/new.db").search_experiments()
                Path(folder, "new.db").rename(home.database)
        return MlflowClient(home.uri)


def experiment_id(client: MlflowClient, name: str, home: Home) -> str:
    """Return the id of the experiment of that name, which is created or restored if need be."""
    with home.lock:
        experiment = client.get_experiment_by_name(name)
        if experiment is None:
            ours = client.tracking_uri == home.uri  # a server has its own place for artifacts
            return client.create_experiment(name, home.artifacts.as_uri() if ours else None)
        if experiment.lifecycle_stage == "deleted":  # in the UI; MLflow keeps its name reserved
            client.restore_experiment(experiment.experiment_id)
    return str(experiment.experiment_id)


def find_runs(
    client: MlflowClient,
    experiments: Sequence[str],
    query: str = "",
    view: int = ViewType.ACTIVE_ONLY,
) -> Iterator[Run]:
    """Yield all matching runs. Pages are small, since a run comes with its settings and metrics."""
    token = None
    while True:
        page = client.search_runs([*experiments], query, view, max_results=50, page_token=token)
        yield from page
        if not (token := page.token):
            return


def create_run(
    client: MlflowClient, experiment: str, name: str, tiny: bool, tags: Mapping[str, str]
) -> str:
    """Start a run that is tagged with the code's version, and return its id.

    Args:
        experiment: The experiment's id.
        tiny: Whether the model has random weights. The run is then marked as meaningless.
    """
    tags = _code_version() | dict(tags) | ({MLFLOW_RUN_NOTE: TINY} if tiny else {})
    run = client.create_run(experiment, tags=tags, run_name=name + MARKED * tiny)
    return str(run.info.run_id)


@contextmanager
def tracked(
    home: Home, config: Config, child: Child | None = None, tiny: bool = False
) -> Iterator[Tracker]:
    """Start a run, log its settings, and end it as finished, failed or killed with the block.

    Args:
        tiny: Whether its model has random weights.
        child: The run's place in a sweep. Once it has finished, earlier runs of that cell are
            deleted, or leave the sweep if they had other stages.
    """
    client, tags = connect(home, config.tracking.uri), {"scale": config.scale}
    if child:
        experiment, name, earlier = child.experiment_id, child.name, _attempts(client, child)
        tags |= {MLFLOW_PARENT_RUN_ID: child.parent_id, CELL: child.cell}
    else:
        experiment, earlier = experiment_id(client, config.experiment, home), []
        name = f"{config.experiment}-{config.scale}-seed{config.seed}"
    run_id = create_run(client, experiment, name, tiny, tags)
    tracker = Tracker(client, run_id, LARGEST_COPY if child else math.inf)
    with tracker.ending_on_error():
        settings = shareable(config)
        with TemporaryDirectory() as folder:
            Path(folder, "config.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
            tracker._log_files(Path(folder))
        texts = {_allowed(key): str(value)[:LONGEST_PARAM] for key, value in flatten(settings)}
        client.log_batch(run_id, params=[Param(*each) for each in texts.items()])
        tracker.log_metrics(_dials(config))
        yield tracker
        for run in earlier:
            if run.data.tags.get(STAGES) == tracker.stages:
                client.delete_run(run.info.run_id)
            else:  # the data or the settings have changed: it stays, outside the sweep
                client.set_tag(run.info.run_id, "superseded_by", run_id)
                client.delete_tag(run.info.run_id, MLFLOW_PARENT_RUN_ID)
    client.set_terminated(run_id)


def _allowed(name: str) -> str:
    """MLflow would fail the run over a user's name for something, such as pass@1."""
    return re.sub(r"[^\w./ -]", "_", name)


def _attempts(client: MlflowClient, child: Child) -> list[Run]:
    """The cell's earlier runs that finished. The others are deleted: they hold no result."""
    same = f"tags.`{MLFLOW_PARENT_RUN_ID}` = '{child.parent_id}' and tags.`{CELL}` = '{child.cell}'"
    runs = client.search_runs([child.experiment_id], same)
    for run in runs:
        if run.info.status != "FINISHED":
            client.delete_run(run.info.run_id)
    return [run for run in runs if run.info.status == "FINISHED"]


def _dials(config: Config) -> dict[str, float]:
    """As metrics, since the UI sorts parameters as text. β / (1 + |β|) gives infinity a place."""
    found = {"dose": config.dose} if config.dose is not None else {}
    for name, beta in config.betas.items():
        squashed = math.copysign(1, beta) if math.isinf(beta) else beta / (1 + abs(beta))
        found |= {f"beta/{name}": beta, f"beta/{name}/squashed": squashed}
    return found


@cache
def _code_version() -> dict[str, str]:
    tags = {f"version.{name}": version(name) for name in LIBRARIES}
    tags["version.moralflow"] = moralflow.__version__
    if (ROOT / ".git").exists():
        command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
        described = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        tags["mlflow.source.git.commit"] = described.stdout.strip()
    return tags


def server_client(uri: str) -> MlflowClient:
    """Return a client of the MLflow server at `uri`.

    Raises:
        UserError: If no server answers.
    """
    try:  # the client would try for minutes, in silence
        http_request(get_default_host_creds(uri), "/health", "GET", max_retries=2, timeout=20)
    except MlflowException as error:
        raise UserError(f"tracking.uri: no MLflow server answers at {uri}.") from error
    return MlflowClient(uri)


@cache
def fetch_results(uri: str, run_id: str, folder: Path) -> Path:
    """Download a run's files from a server into `folder`, once in a process, and return it.

    Raises:
        UserError: If the server does not answer, or does not give the run.
    """
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(prefix=".partial-", dir=folder) as partial:
            server_client(uri).download_artifacts(run_id, "", partial)
            (Path(partial) / WRITTEN).unlink(missing_ok=True)  # the record is ours to make
            Owned(folder).install(Path(partial))
        return folder
    except MlflowException as error:
        raise UserError(f"{uri} does not give us the run {run_id}: {error}") from error
