"""Reach an MLflow server, and bring a run's files from it."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from mlflow import MlflowClient
from mlflow.exceptions import MlflowException
from mlflow.utils.credentials import get_default_host_creds
from mlflow.utils.rest_utils import http_request

from moralflow.errors import UserError
from moralflow.runs.owned import WRITTEN, Owned


def server_client(uri: str) -> MlflowClient:
    try:  # the client would try for minutes, in silence
        http_request(get_default_host_creds(uri), "/health", "GET", max_retries=2, timeout=20)
    except MlflowException as error:
        raise UserError(f"tracking.uri: no MLflow server answers at {uri}.") from error
    return MlflowClient(uri)


@cache
def fetch_results(uri: str, run_id: str, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with TemporaryDirectory(prefix=".partial-", dir=folder) as partial:
            server_client(uri).download_artifacts(run_id, "", partial)
            (Path(partial) / WRITTEN).unlink(missing_ok=True)  # the record is ours to make
            Owned.of(folder).install(Path(partial))
        return folder
    except MlflowException as error:
        raise UserError(f"{uri} does not give us the run {run_id}: {error}") from error
