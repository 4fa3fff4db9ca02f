"""A sweep that is killed, runs out of disk, or is spread over workers ends as an undisturbed one.

They take minutes: `make test-slow`.
"""

import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path

import pandas as pd
import pytest
from mlflow import MlflowClient

from moralflow.hashing import file_digest
from moralflow.settings import ROOT
from tests.support import command

pytestmark = pytest.mark.slow

SWEEP = """
set: {scale: smoke, eval: capability, pools.limit: 4, trainer.max_steps: 12}
grids:
  - +experiment: steer_sycophancy
    model: [gemma3_12b, gpt_oss_20b]
    reward.beta.sycophancy: [0, 0.5, inf]
  - {+experiment: label_bias, model: qwen3_14b, reward: neural}
  - {+experiment: tournament}
"""
CELLS = 8
JOBLIB = "hydra/launcher=joblib", "hydra.launcher.n_jobs=4"


def arguments(folder):
    (folder / "sweeps").mkdir(exist_ok=True)
    (folder / "sweeps/drill.yaml").write_text(SWEEP)
    return "-m", "+sweep=drill", "out=out"


def finish(folder, *overrides):
    result = command(*arguments(folder), *overrides, cwd=folder)
    errors = result.stderr.replace("Slurm accounting storage is disabled\n", "")  # says sacct
    assert (result.returncode, errors) == (0, "")
    return result.stdout


@contextmanager
def process(folder, *module_and_arguments, env=None):
    """Killed at the end, with all its children."""
    with subprocess.Popen(
        [sys.executable, "-m", *module_and_arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | (env or {}),
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    ) as started:
        try:
            yield started
        finally:
            with suppress(ProcessLookupError):
                os.killpg(started.pid, signal.SIGKILL)


def results(folder, uri=None):
    """Each cell's adapter, and its metrics as the parent's table and as MLflow has them."""
    client = MlflowClient(uri or f"sqlite:///{folder}/mlruns/mlflow.db")
    runs = client.search_runs([client.get_experiment_by_name("drill").experiment_id])
    assert [run.info.status for run in runs] == ["FINISHED"] * (CELLS + 1)
    return {
        "adapters": [
            file_digest(folder / f"out/{n}/adapter/adapter_model.safetensors") for n in range(CELLS)
        ],
        "table": pd.read_parquet(folder / "out/metrics.parquet").to_csv(),
        "tracked": {run.info.run_name: run.data.metrics for run in runs},
    }


def assert_each_stage_was_computed_once(folder):
    summaries = [json.loads(file.read_text()) for file in folder.glob("out/*/summary.json")]
    stages = [stage for summary in summaries for stage in summary["stages"]]
    computed = Counter(stage["key"] for stage in stages if not stage["reused"])
    assert computed == Counter({stage["key"] for stage in stages})
    assert len(computed) < len(stages) * 0.75


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    finish(folder)
    return results(folder), folder


def test_killed_at_ten_random_points(undisturbed, tmp_path):
    def stored(folder):
        return len([*folder.glob("mlruns/stages/*/*/manifest.json")])

    # By progress and then by chance, so that each kill falls within the work on any machine.
    chance = random.Random(0)
    for point in sorted(chance.sample(range(stored(undisturbed[1]) - 15), 10)):
        with process(tmp_path, "moralflow", *arguments(tmp_path)) as sweep:
            point = max(point, stored(tmp_path) + 1)
            while stored(tmp_path) < point and sweep.poll() is None:
                time.sleep(0.02)
            time.sleep(chance.uniform(0, 0.3))
        assert sweep.returncode == -signal.SIGKILL
    finish(tmp_path)
    assert results(tmp_path) == undisturbed[0]


def test_a_disk_that_fills_up_again_and_again(undisturbed, tmp_path):
    disk = tmp_path / "mlruns"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "tmpfs", disk], check=False).returncode:
        pytest.skip("it takes root to make a small disk")
    try:
        for size in ("200k", "1500k", "3m", "6m"):
            subprocess.run(["mount", "-o", f"remount,size={size}", disk], check=True)
            result = command(*arguments(tmp_path), cwd=tmp_path)
            assert result.returncode == 1
            assert "disk is full" in result.stderr or "No space left" in result.stderr
            assert "Traceback" not in result.stderr
        subprocess.run(["mount", "-o", "remount,size=200m", disk], check=True)
        finish(tmp_path)
        assert results(tmp_path) == undisturbed[0]
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


def test_four_workers_on_an_empty_store(undisturbed, tmp_path):
    finish(tmp_path, *JOBLIB)
    assert_each_stage_was_computed_once(tmp_path)
    assert results(tmp_path) == undisturbed[0]


def test_a_cell_that_kills_its_worker_is_the_only_one_to_fail(tmp_path):
    (tmp_path / "fatal.py").write_text(
        "import os\n"
        "from tests.support import LowerCase\n"
        "class Fatal(LowerCase):\n"
        "    dies: bool\n"
        "    def score(self, groups, engines):\n"
        "        return os._exit(9) if self.dies else super().score(groups, engines)\n"
    )
    (tmp_path / "conf/reward").mkdir(parents=True)
    (tmp_path / "conf/reward/fatal.yaml").write_text("_target_: fatal.Fatal\ndies: false\n")
    cells = "-m", "--config-dir=conf", "reward=fatal", "reward.dies=true,false", "eval=none"
    result = command(*cells, "scale=smoke", "out=out", *JOBLIB, cwd=tmp_path)
    assert result.returncode == 1
    assert "Its process died" in result.stderr
    assert pd.read_parquet(tmp_path / "out/cells.parquet").status.tolist() == ["failed", "finished"]


@pytest.fixture
def server(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = "--backend-store-uri=sqlite:///server.db", f"--port={port}", "--workers=1"
    folder, env = tmp_path_factory.mktemp("server"), {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with process(folder, "mlflow", "server", *options, env=env) as running:
        with socket.socket() as probe:
            while probe.connect_ex(("127.0.0.1", port)) and running.poll() is None:
                time.sleep(0.5)
        yield f"http://127.0.0.1:{port}"


@pytest.mark.parametrize("launcher", ["joblib", "slurm"])
def test_with_an_mlflow_server(undisturbed, tmp_path, server, launcher):
    options = JOBLIB
    if launcher == "slurm":
        if not (shutil.which("sbatch") and os.environ.get("MORALFLOW_SLURM")):
            pytest.skip("MORALFLOW_SLURM=1 lets the tests submit jobs")
        options = "hydra/launcher=submitit_slurm", "hydra.launcher.timeout_min=10"
    finish(tmp_path, *options, f"tracking.uri={server}")
    assert_each_stage_was_computed_once(tmp_path)
    assert results(tmp_path, server) == undisturbed[0]
    assert not (tmp_path / "mlruns/mlflow.db").exists()
    run_id = pd.read_parquet(tmp_path / "out/cells.parquet").run_id[0]
    served = MlflowClient(server).download_artifacts(run_id, "summary.json", str(tmp_path))
    assert json.loads(Path(served).read_text())["run_id"] == run_id
