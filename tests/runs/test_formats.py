"""Stores that released versions wrote. Never renew one: if it stops opening, write a migration.

Each has a finished run and a stopped one, of `scale=smoke eval=quiz dilemmas.limit=2`.
"""

import shutil
from pathlib import Path

import pytest
from mlflow import MlflowClient

from moralflow.runs.home import FORMAT, Home
from moralflow.runs.space import clean
from moralflow.runs.store import stored_outputs
from moralflow.stage import Work
from moralflow.training.journal import Journal
from tests.support import run_task


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_released_store_opens_whole(tmp_path, number):
    shutil.unpack_archive(Path(__file__).parent / f"stores/format_{number}.tar.xz", tmp_path)
    home = Home(tmp_path / "mlruns")
    client = MlflowClient(home.uri)
    runs = client.search_runs([client.get_experiment_by_name("tournament").experiment_id])
    ids = {run.info.status: run.info.run_id for run in runs}
    assert {*ids} == {"FINISHED", "KILLED"}
    finished = ids["FINISHED"]
    assert len(client.get_metric_history(finished, "train/kl")) == 2
    assert {"adapter", "report.html"} <= {file.path for file in client.list_artifacts(finished)}

    assert clean(home, deleted=set()) == []
    (stopped,) = home.stages.glob("train/*.partial")
    assert Journal(Work(stopped)).resume_from()
    assert all(map(stored_outputs, {*home.stages.glob("*/*/")} - {stopped}))

    again = "task=evaluate", "eval=quiz", f"run={finished}"
    compared = "task=compare", f"compare.runs=[{finished}]"
    for overrides in (again, compared):
        found = run_task(home.folder, tmp_path / "out", *overrides)
        assert found["metrics"]["delta/quiz/accuracy"]["n"] == 2
    assert any("scored by version 0.1.0" in note for note in found["notes"])
