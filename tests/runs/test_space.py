import os
import shutil
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest
import torch
from filelock import FileLock
from mlflow import MlflowClient

from moralflow import tasks
from moralflow.errors import UserError
from moralflow.runs.home import Home
from moralflow.runs.store import Store
from moralflow.runs.tracking import tracked
from moralflow.settings import ROOT
from moralflow.stage import Table, stage
from moralflow.training.grpo import GrpoModule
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
    tasks.run_task(smoke("task=clean", f"home={home}"))
    assert folders(home) == before

    for run in (first, second):
        client.delete_run(run["run_id"])
    capsys.readouterr()
    tasks.run_task(smoke("task=store", f"home={home}"))
    shown = capsys.readouterr().out
    assert "stages/train" in shown
    assert further["run_id"] in shown
    assert folders(home) == before

    busy = home / "stages/grade/at_work.partial"
    busy.mkdir(parents=True)
    with FileLock(busy.with_suffix(".lock")):
        tasks.run_task(smoke("task=clean", f"home={home}"))
    assert f"would remove {capsys.readouterr().out.split(', ')[1].strip()}" in shown
    assert folders(home) == stages(home, further) | {busy}
    # The first run's files hold the adapter that the third started from.
    assert {each.name for each in home.glob("artifacts/*")} == {first["run_id"], further["run_id"]}
    run_task(home, tmp_path / "again", "task=evaluate", "eval=quiz", f"run={further['run_id']}")


def test_a_folder_that_is_no_store_is_left_alone(tmp_path):
    with pytest.raises(UserError, match="no runs in"):
        tasks.run_task(smoke("task=clean", f"home={tmp_path}"))
    assert not [*tmp_path.iterdir()]


def test_cleaning_a_folder_of_the_users_removes_only_what_we_wrote(tmp_path):
    home = Home(tmp_path)
    write = stage(version=1, a=Table, b=Table)(lambda n, work: dict.fromkeys("ab", pd.DataFrame()))
    plain, edited = (Store(home.stages).run(write, n)["a"].path for n in (0, 1))
    with tracked(home, smoke()) as tracker:
        (results := tmp_path / "results").mkdir()
        for name in ("report.html", "summary.json"):
            (results / name).write_text("ours")
        tracker.log_results(results)
    shutil.rmtree(results)
    kept = home.artifacts / tracker.run_id / "artifacts"
    mine = [edited, edited.with_name("notes.md"), kept / "report.html", kept / "mine.parquet"]
    mine += [tmp_path / n for n in ("stages/pilot/one/a", "artifacts/x/a", "references/a/b.pdf")]
    mine += [tmp_path / "stages/pilot" / ("0" * 20) / "a", tmp_path / "fetched/x/a"]
    for path in mine:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    (home.stages / "pilot" / ("1" * 20)).symlink_to(edited.parent)
    tracker.client.delete_run(tracker.run_id)
    for _ in range(2):
        tasks.run_task(smoke("task=clean", f"home={tmp_path}"))
        assert all(path.read_text() == "mine" for path in mine)
    assert not plain.parent.exists()
    assert {path.name for path in kept.iterdir()} == {"report.html", "mine.parquet"}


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
    tasks.run_task(smoke("task=clean", f"home={home}"))
    assert [*home.glob("stages/train/*.partial/scratch/last.ckpt")]

    steps, step = [], GrpoModule.step
    monkeypatch.setattr(GrpoModule, "step", lambda *given: steps.append(1) or step(*given))
    run_task(home, tmp_path / "resumed", *chosen)
    assert 0 < len(steps) < 20
    run_task(tmp_path / "other", tmp_path / "straight", *chosen)
    assert torch.equal(
        *(adapter_weights(tmp_path / n / "adapter") for n in ("resumed", "straight"))
    )
