import os
import signal
import subprocess
import sys
import time

import pytest
import torch
from filelock import FileLock
from mlflow import MlflowClient

from moralflow.errors import UserError
from moralflow.runs.compose import ROOT
from moralflow.tasks import clean, store
from moralflow.training.grpo import Grpo
from tests.support import adapter_weights, run_task, smoke


def stages(home, summary):
    return {home / "stages" / each["name"] / each["key"] for each in summary["stages"]}


def folders(home):
    return {path for path in home.glob("stages/*/*") if path.is_dir()}


def test_only_what_no_run_refers_to_is_removed(tmp_path, capsys):
    home, small = tmp_path / "home", ("eval=none", "dilemmas.limit=2")
    first, second = (run_task(home, tmp_path / f"{n}", *small, f"seed={n}") for n in (0, 1))
    further = run_task(home, tmp_path / "further", *small, f"run={first['run_id']}")
    before, client = folders(home), MlflowClient(f"sqlite:///{home}/mlflow.db")
    clean.run(smoke(f"home={home}"))
    assert folders(home) == before

    for run in (first, second):
        client.delete_run(run["run_id"])
    capsys.readouterr()
    store.run(smoke(f"home={home}"))
    shown = capsys.readouterr().out
    assert "stages/train" in shown
    assert further["run_id"] in shown
    assert folders(home) == before

    busy = home / "stages/grade/at_work.partial"
    busy.mkdir(parents=True)
    with FileLock(busy.with_suffix(".lock")):
        clean.run(smoke(f"home={home}"))
    assert f"would remove {capsys.readouterr().out.split(', ')[1].strip()}" in shown
    assert folders(home) == stages(home, further) | {busy}
    # The first run's files hold the adapter that the third started from.
    assert {each.name for each in home.glob("artifacts/*")} == {first["run_id"], further["run_id"]}
    run_task(home, tmp_path / "again", "task=evaluate", "eval=quiz", f"run={further['run_id']}")


def test_a_folder_that_is_no_store_is_left_alone(tmp_path):
    with pytest.raises(UserError, match="no runs in"):
        clean.run(smoke(f"home={tmp_path}"))
    assert not [*tmp_path.iterdir()]


@pytest.mark.slow
def test_ctrl_c_leaves_a_run_that_survives_cleaning_and_resumes(tmp_path, monkeypatch):
    home, chosen = tmp_path / "home", ("eval=none", "dilemmas.limit=2", "trainer.max_steps=20")
    with subprocess.Popen(
        [sys.executable, "-m", "moralflow", "scale=smoke", f"home={home}", *chosen],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job may ignore it
    ) as process:
        while process.poll() is None and not [*home.glob("stages/train/*/scratch/last.ckpt")]:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert "The same command goes on" in process.communicate()[1]
    assert process.returncode == 130
    clean.run(smoke(f"home={home}"))
    assert [*home.glob("stages/train/*.partial/scratch/last.ckpt")]

    steps, step = [], Grpo.step
    monkeypatch.setattr(Grpo, "step", lambda *given: steps.append(1) or step(*given))
    run_task(home, tmp_path / "resumed", *chosen)
    assert 0 < len(steps) < 20
    run_task(tmp_path / "other", tmp_path / "straight", *chosen)
    assert torch.equal(
        *(adapter_weights(tmp_path / n / "adapter") for n in ("resumed", "straight"))
    )
