"""A GPU is often lent on a machine where little can be installed."""

import os
import subprocess
import sys

import pytest

from moralflow.settings import ROOT

ABSENT = ["hydra", "omegaconf", "mlflow", "z3", "llguidance", "pooch", "trl", "datasets", "spacy"]


@pytest.mark.slow
def test_the_checks_of_engine_and_training_run_without_the_large_packages():
    checks = ["-q", "--noconftest", "tests/gpu/test_engine_and_training.py", "-k", "llama or int8"]
    code = (
        f"import sys, pytest; sys.modules |= dict.fromkeys({ABSENT}); exit(pytest.main({checks}))"
    )
    env = os.environ | {"MORALFLOW_GPU": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True)
    assert b"4 passed" in done.stdout, done.stdout
