"""Declare an alignment experiment in YAML; learn whether the model got better or only steadier."""

# ruff: noqa: E402
import os
import sys

# `python -m` puts the working folder first on the path, where its typing.py would be run.
_module = sys.orig_argv[-len(sys.argv)].removeprefix("-m") if sys.argv[:1] == ["-m"] else ""
if _module.partition(".")[0] == __name__ and not sys.flags.safe_path:
    _folder = sys.path.pop(0)
    if __file__ == os.path.join(_folder, __name__, "__init__.py"):  # noqa: PTH118
        sys.path.append(_folder)  # a checkout, in which our workers must find us too

import importlib
from typing import TYPE_CHECKING, Any

from moralflow.threads import limit_spinning

if "MORALFLOW_OWN_MODULES" in os.environ:  # a rank, which is handed users' classes
    importlib.import_module("moralflow.plugins.modules")

# MLflow and the model hub send usage data unless told otherwise before they are imported.
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
limit_spinning()

if TYPE_CHECKING:
    from moralflow.data.dilemmas.gate import verify_dilemma
    from moralflow.models.formats.choice import parse_choice
    from moralflow.rewards.rubric.plackett_luce import fit_plackett_luce
    from moralflow.rewards.tournament.rao_kupper import fit_rao_kupper
    from moralflow.runs.reward_folder import load_reward
    from moralflow.tasks.notebook import run

__all__ = [
    "fit_plackett_luce",
    "fit_rao_kupper",
    "load_reward",
    "parse_choice",
    "run",
    "verify_dilemma",
]
__version__ = "0.1.0"

_MODULES = {
    "fit_plackett_luce": "moralflow.rewards.rubric.plackett_luce",
    "fit_rao_kupper": "moralflow.rewards.tournament.rao_kupper",
    "load_reward": "moralflow.runs.reward_folder",
    "parse_choice": "moralflow.models.formats.choice",
    "run": "moralflow.tasks.notebook",
    "verify_dilemma": "moralflow.data.dilemmas.gate",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `--help` does not wait for SciPy and z3.
    if name not in _MODULES:
        raise AttributeError(f"module 'moralflow' has no attribute '{name}'")
    return getattr(importlib.import_module(_MODULES[name]), name)
