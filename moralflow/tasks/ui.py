"""Serve MLflow's UI on our store, to this machine only."""

import os
import sys
import sysconfig

from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.runs.home import Home
from moralflow.tasks.settings import Ui


def main(config: Ui, run: object) -> None:
    """This process becomes MLflow's server."""
    if config.tracking.uri:
        raise UserError(f"That server has its own UI: open {config.tracking.uri} in a browser.")
    home = Home.existing(config.home)
    say(f"MLflow is starting at http://127.0.0.1:{config.port} (Ctrl-C stops it)", "bold")
    options = {
        "--backend-store-uri": home.uri,
        "--default-artifact-root": home.artifacts.as_uri(),
        "--host": "127.0.0.1",
        "--port": config.port,
        "--workers": 1,
    }
    command = [sys.executable, "-m", "mlflow", "server", *(f"{k}={v}" for k, v in options.items())]
    # Its web server imports from the working folder, whatever Python is told.
    os.chdir(sysconfig.get_path("purelib"))
    # Its background job runners serve features that we do not use, and take gigabytes.
    os.execve(sys.executable, command, os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"})
