"""One MLflow run for each run of ours. It uses the client, which keeps no global state."""

import json
import math
import re
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import yaml
from mlflow import MlflowClient
from mlflow.entities import Metric, Param, Run, RunTag
from mlflow.exceptions import MlflowException
from mlflow.utils.file_utils import local_file_uri_to_path
from mlflow.utils.mlflow_tags import MLFLOW_LOGGED_ARTIFACTS, MLFLOW_PARENT_RUN_ID, MLFLOW_RUN_NOTE
from mlflow.utils.validation import MAX_PARAM_VAL_LENGTH
from sqlalchemy.exc import DBAPIError

import moralflow
from moralflow.display.secrets import shareable
from moralflow.runs.compose import ROOT
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.owned import Owned, digests
from moralflow.runs.remote import server_client
from moralflow.settings import flatten

SHOWN_ROWS = 2000  # MLflow's table viewer loads a whole JSON file; the Parquet files have every row
LARGEST_COPY = 10_000_000  # bytes; hundreds of cells would each copy the same pools and grades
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
    client: MlflowClient
    run_id: str
    largest_copy: float = math.inf
    stages: str = ""

    def log_curves(self, step: int, values: Mapping[str, float]) -> None:
        self.log_metrics({f"train/{name}": value for name, value in values.items()}, step)

    def log_metrics(self, values: Mapping[str, float | None], step: int = 0) -> None:
        now = int(time.time() * 1000)
        # MLflow would store infinity as the largest float, which reads like a result.
        finite = {k: v for k, v in values.items() if v is not None and math.isfinite(v)}
        metrics = [Metric(_allowed(name), value, now, step) for name, value in finite.items()]
        self.client.log_batch(self.run_id, metrics)

    def log_params(self, values: Mapping[str, object]) -> None:
        texts = {_allowed(key): str(value)[:MAX_PARAM_VAL_LENGTH] for key, value in values.items()}
        self.client.log_batch(self.run_id, params=[Param(*each) for each in texts.items()])

    def log_tags(self, tags: Mapping[str, str]) -> None:
        self.client.log_batch(self.run_id, tags=[RunTag(*tag) for tag in tags.items()])

    def mark_meaningless(self) -> None:
        """For a run that turns out to have used a tiny model in any role."""
        if not (name := self.client.get_run(self.run_id).info.run_name).endswith(MARKED):
            self.client.update_run(self.run_id, name=name + MARKED)
            self.log_tags({MLFLOW_RUN_NOTE: TINY})

    def log_files(self, folder: Path) -> None:
        """Those that go into `home` are recorded there, for cleaning. They replace earlier ones."""
        uri = self.client.get_run(self.run_id).info.artifact_uri
        if self.client.tracking_uri.startswith("sqlite:") and uri.startswith("file:"):
            owned = Owned.of(Path(local_file_uri_to_path(uri)).parent)
            new = {f"artifacts/{name}": digest for name, digest in digests(folder).items()}
            config = {name: each[-1] for name, each in owned.results.items() if name == CONFIG}
            owned.make_room(config | new)
        self.client.log_artifacts(self.run_id, str(folder))

    def log_results(self, folder: Path, stages: str = "") -> None:
        """With each table as `log_table` writes it. That call reads the whole run every time."""
        views = []
        for path in sorted(folder.glob("*.parquet")):
            if len(shown := pd.read_parquet(path).tail(SHOWN_ROWS)):
                (folder / "tables").mkdir(exist_ok=True)
                views.append({"path": f"tables/{path.stem}.json", "type": "table"})
                shown.columns = shown.columns.str.replace(".", "/")  # or the viewer shows no value
                shown.to_json(folder / views[-1]["path"], orient="split", index=False)
        self.log_files(folder)
        self.log_tags({MLFLOW_LOGGED_ARTIFACTS: json.dumps(views), STAGES: stages})
        self.stages = stages


@contextmanager
def plain_faults() -> Iterator[None]:
    """A full disk or a lost server is no bug, and needs no traceback."""
    try:
        yield
    except (MlflowException, DBAPIError) as error:
        raise OSError(f"MLflow failed: {str(error).splitlines()[0]}") from error


def connect(home: Home, uri: str | None) -> MlflowClient:
    if uri:
        return server_client(uri)
    with home.lock:  # parallel jobs would race on SQLite's first migration
        if not home.database.exists():  # and one that is cut short cannot go on
            with TemporaryDirectory(dir=home.folder) as folder:
                MlflowClient(f"sqlite:///{folder}/new.db").search_experiments()
                Path(folder, "new.db").rename(home.database)
        return MlflowClient(home.uri)


def experiment_id(client: MlflowClient, name: str, home: Home) -> str:
    with home.lock:
        experiment = client.get_experiment_by_name(name)
        if experiment is None:
            ours = client.tracking_uri == home.uri  # a server has its own place for artifacts
            return client.create_experiment(name, home.artifacts.as_uri() if ours else None)
        if experiment.lifecycle_stage == "deleted":  # in the UI; MLflow keeps its name reserved
            client.restore_experiment(experiment.experiment_id)
    return str(experiment.experiment_id)


def create_run(
    client: MlflowClient, experiment: str, name: str, tiny: bool, tags: Mapping[str, str]
) -> str:
    tags = _code_version() | dict(tags) | ({MLFLOW_RUN_NOTE: TINY} if tiny else {})
    run = client.create_run(experiment, tags=tags, run_name=name + MARKED * tiny)
    return str(run.info.run_id)


@contextmanager
def ending(client: MlflowClient, run_id: str) -> Iterator[None]:
    status = "KILLED"
    try:
        yield
        status = "FINISHED"
    except Exception:
        status = "FAILED"
        raise
    finally:
        client.set_terminated(run_id, status)


@contextmanager
def tracked(home: Home, config: Config, child: Child | None = None) -> Iterator[Tracker]:
    client, tags = connect(home, config.tracking.uri), {"scale": config.scale}
    if child:
        experiment, name, earlier = child.experiment_id, child.name, _attempts(client, child)
        tags |= {MLFLOW_PARENT_RUN_ID: child.parent_id, CELL: child.cell}
    else:
        experiment, earlier = experiment_id(client, config.experiment, home), []
        name = f"{config.experiment}-{config.scale}-seed{config.seed}"
    run_id = create_run(client, experiment, name, config.model.tiny, tags)
    tracker = Tracker(client, run_id, LARGEST_COPY if child else math.inf)
    with ending(client, run_id):
        settings = shareable(config)
        with TemporaryDirectory() as folder:
            Path(folder, "config.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
            tracker.log_files(Path(folder))
        tracker.log_params(dict(flatten(settings)))
        tracker.log_metrics(_dials(config))
        yield tracker
        for run in earlier:
            if run.data.tags.get(STAGES) == tracker.stages:
                client.delete_run(run.info.run_id)
            else:  # the data or the settings have changed: it stays, outside the sweep
                client.set_tag(run.info.run_id, "superseded_by", run_id)
                client.delete_tag(run.info.run_id, MLFLOW_PARENT_RUN_ID)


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
