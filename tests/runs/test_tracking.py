import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import pytest
from mlflow import MlflowClient
from mlflow.utils.mlflow_tags import MLFLOW_PARENT_RUN_ID

from moralflow.errors import UserError
from moralflow.runs import tracking
from moralflow.runs.home import Home
from moralflow.runs.sweeps.grid import Cell, Grid
from moralflow.runs.sweeps.outcomes import Outcome
from moralflow.runs.sweeps.parent import Parent, finished
from moralflow.runs.tracking import CELL, create_run, tracked
from tests.support import smoke


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Home(tmp_path_factory.mktemp("a home") / "mlruns")


def track_once(folder):
    with tracked(Home(folder), smoke()) as tracker:
        return tracker.run_id


def test_parallel_first_runs_share_a_store_that_still_opens_after_a_move(tmp_path):
    with ProcessPoolExecutor(2, mp_context=get_context("fork")) as pool:
        run_ids = list(pool.map(track_once, [tmp_path / "old place"] * 2))
    moved = Home((tmp_path / "old place").rename(tmp_path / "new"))
    run_ids.append(track_once(moved.folder))
    client = MlflowClient(moved.uri)
    for run_id in run_ids:
        assert [file.path for file in client.list_artifacts(run_id)] == ["config.yaml"]
    assert not (tmp_path / "old place").exists()


def test_long_settings_are_whole_secrets_hidden_and_infinity_left_out(home, monkeypatch):
    other = track_once(home.folder)
    monkeypatch.setenv("MLFLOW_RUN_ID", other)
    monkeypatch.setenv("MY_KEY", "sk-hush")
    config = smoke("+reward.api_key=${oc.env:MY_KEY}")
    with tracked(home, config) as tracker:
        tracker.log_metrics({"finite": 1.0, "infinite": float("inf"), "missing": None})

    run = MlflowClient(home.uri).get_run(tracker.run_id)
    assert tracker.run_id != other
    assert run.data.metrics == {"finite": 1.0}
    assert run.data.params["judge.reasoned.system"] == config.judge["reasoned"]["system"]
    assert run.data.params["decoding.answer_tokens"] == "8"
    assert not any(b"sk-hush" in p.read_bytes() for p in home.folder.rglob("*") if p.is_file())


def test_names_that_mlflow_refuses_do_not_fail_a_run(home):
    with tracked(home, smoke("+prompts.frameworks={rule$based:rules}")) as tracker:
        tracker.log_metrics({"mine/pass@1": 0.5})
    data = MlflowClient(home.uri).get_run(tracker.run_id).data
    assert data.metrics == {"mine/pass_1": 0.5}
    assert data.params["prompts.frameworks.rule_based"] == "rules"


@pytest.mark.parametrize(
    ("error", "status"), [(UserError, "FAILED"), (KeyboardInterrupt, "KILLED")]
)
def test_a_run_that_stops_is_never_finished(home, error, status):
    with pytest.raises(error), tracked(home, smoke()) as tracker:
        raise error
    assert MlflowClient(home.uri).get_run(tracker.run_id).info.status == status


def test_a_store_of_a_later_format_is_refused_untouched(tmp_path):
    marker = Path(Home(tmp_path).folder, "moralflow.json")
    assert json.loads(marker.read_text())["format"] == 1
    marker.write_text('{"format": 2}')
    with pytest.raises(UserError, match="has format 2"):
        Home(tmp_path)
    assert marker.read_text() == '{"format": 2}'


def test_a_cell_whose_process_died_is_marked_as_killed_and_never_counts_as_finished(home):
    cell = Cell(0, "cell", "a cell", (), {})
    parent = Parent(home, Grid("grid", "died", [cell], ()), smoke())
    tags = {MLFLOW_PARENT_RUN_ID: parent.run_id, CELL: cell.id}
    left_running = create_run(parent.client, parent.experiment_id, cell.name, True, tags)
    assert not finished(parent.children())
    parent.mark_children(parent.children(), [cell], {cell.id: Outcome(error="Its process died.")})
    assert parent.client.get_run(left_running).info.status == "KILLED"
    assert not finished(parent.children())


def test_a_fetched_copy_that_was_edited_is_kept(home, tmp_path, monkeypatch):
    monkeypatch.setattr(tracking, "server_client", MlflowClient)
    fetch = partial(tracking.fetch_results.__wrapped__, home.uri, track_once(home.folder), tmp_path)
    whole = (fetch() / "config.yaml").read_text()
    (tmp_path / "config.yaml").write_text("edited")
    fetch()
    assert [(tmp_path / f"config{n}.yaml").read_text() for n in ("", "_2")] == [whole, "edited"]
