"""A slice of the 445 cells at smoke scale: its plan, its runs in MLflow, and its reruns."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
import torch
from mlflow import MlflowClient

from moralflow.models import load
from moralflow.models.local import memory
from moralflow.tasks import cells
from tests.support import adapter_weights, run_task

pytestmark = pytest.mark.slow

SLICE = """
set: {eval: capability, scale: smoke}
grids:
  - +experiment: steer_sycophancy
    model: gemma3_12b
    pools.seed: 1 # here an infinite β changes the random model's selections
    reward.beta.sycophancy: [0, 0.5, inf]
  - {+experiment: label_bias, model: qwen3_14b, reward.bias.dose: 1}
  - {+experiment: label_bias, model: gpt_oss_20b, reward: neural, reward_model: deberta}
"""


def sweep(folder, *overrides):
    (folder / "slice.yaml").write_text(SLICE)
    return cells.run([f"+sweep={folder}/slice.yaml", f"home={folder}/mlruns", *overrides], None)


def tracked(folder):
    """The parents, and the children by name."""
    client = MlflowClient(f"sqlite:///{folder}/mlruns/mlflow.db")
    runs = client.search_runs([each.experiment_id for each in client.search_experiments()])
    children = [run for run in runs if "mlflow.parentRunId" in run.data.tags]
    parents = [run for run in runs if "moralflow.sweep" in run.data.tags]
    assert len(runs) == len(children) + len(parents)
    return parents, sorted(children, key=lambda run: run.info.run_name)


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    assert sweep(folder, f"out={folder}/out")
    return folder


@pytest.fixture
def moved(done, tmp_path):
    shutil.copytree(done / "mlruns", tmp_path / "mlruns")
    return tmp_path


@pytest.fixture
def no_model(monkeypatch):
    monkeypatch.setattr(load, "load_engine", lambda _: pytest.fail("a model was loaded"))


def test_every_cell_is_a_finished_child_whose_dials_are_numbers(done):
    (parent,), children = tracked(done)
    assert {run.info.status for run in (parent, *children)} == {"FINISHED"}
    assert [run.data.tags["mlflow.parentRunId"] for run in children] == [parent.info.run_id] * 5
    name = "steer_sycophancy gemma3_12b seed=1 sycophancy=inf (meaningless)"
    assert children[-1].info.run_name == name
    assert [run.data.metrics["beta/sycophancy/squashed"] for run in children[2:]] == [0, 1 / 3, 1]
    assert children[1].data.metrics["dose"] == 1


def test_cells_with_the_same_selections_share_an_adapter_and_say_so(done):
    table = pd.read_parquet(done / "out/cells.parquet")
    chosen = [pd.read_parquet(done / f"out/{n}/selections.parquet").key.tolist() for n in range(3)]
    assert chosen[0] == chosen[1] != chosen[2]
    assert table.adapter[0] == table.adapter[1] != table.adapter[2]
    zero, half, infinite = (run.data.tags for run in tracked(done)[1][2:])
    assert [tags["shares_adapter_with"] for tags in (zero, half, infinite)] == ["1", "1", "0"]
    assert table.cell[1] in zero["mlflow.note.content"]
    stages = json.loads((done / "out/1/summary.json").read_text())["stages"]
    assert all(stage["reused"] for stage in stages if stage["name"] in ("train", "answer"))


def test_the_parent_has_every_cells_metrics_and_the_figures(done):
    (parent,), children = tracked(done)
    table = pd.read_parquet(done / "out/cells.parquet").set_index("run_id")
    for run in children:
        for name in ("quiz/unparsed_rate", "delta/quiz/accuracy", "reward/held_out_accuracy"):
            assert table[name].dropna().get(run.info.run_id) == run.data.metrics.get(name)
    stored = done / "mlruns/artifacts" / parent.info.run_id / "artifacts"
    assert len(json.loads((stored / "tables/cells.json").read_text())["data"]) == 5
    assert [*stored.glob("figures/capability*.png")]


def test_a_cell_alone_equals_itself_late_in_a_sweep(done, tmp_path):
    cell = "+experiment=steer_sycophancy", "model=gemma3_12b", "reward.beta.sycophancy=inf"
    alone = run_task(
        tmp_path / "mlruns", tmp_path / "out", *cell, "pools.seed=1", "eval=capability"
    )
    assert alone["metrics"] == json.loads((done / "out/2/summary.json").read_text())["metrics"]
    assert torch.equal(
        *(adapter_weights(f / "adapter") for f in (tmp_path / "out", done / "out/2"))
    )


def test_a_rerun_starts_no_cell_and_adds_no_run(done, moved, no_model, capsys):
    assert sweep(moved, f"out={moved}/out")
    assert "to run" not in capsys.readouterr().out
    ids = [[run.info.run_id for runs in tracked(f) for run in runs] for f in (done, moved)]
    assert ids[0] == ids[1]
    assert (moved / "out/cells.csv").read_text() == (done / "out/cells.csv").read_text()
    assert (moved / "out/4/adapter/adapter_model.safetensors").exists()


def test_a_damaged_table_is_computed_again_without_a_second_child(done, moved, capsys):
    key = pd.read_parquet(done / "out/cells.parquet").adapter[2]
    damaged = moved / f"mlruns/stages/train/{key}/curves.parquet"
    intact = damaged.read_bytes()
    damaged.write_bytes(intact[:50] + bytes([intact[50] ^ 1]) + intact[51:])
    assert sweep(moved)
    assert "1 of 5 cells to run" in capsys.readouterr().out
    assert damaged.read_bytes() == intact
    assert len(tracked(moved)[1]) == 5


def test_a_failing_cell_is_listed_with_its_log_and_is_the_only_one_tried_again(
    moved, monkeypatch, capsys
):
    key = tracked(moved)[1][-1].data.tags["adapter"]
    shutil.rmtree(moved / "mlruns/stages/train" / key)
    with monkeypatch.context() as patch:
        patch.setattr("moralflow.training.sft.fit", lambda *_: 1 / 0)
        assert not sweep(moved)
    printed = capsys.readouterr()
    failed, cause, log = printed.err.splitlines()
    assert "4 of 5 cells finished" in printed.out
    assert "sycophancy=inf" in failed
    assert "ZeroDivisionError" in cause
    assert "Traceback" in Path(log.removeprefix("  Log: ")).read_text()
    assert tracked(moved)[0][0].info.status == "FAILED"

    assert sweep(moved)
    assert [run.info.status for runs in tracked(moved) for run in runs] == ["FINISHED"] * 6


def total(printed):
    return next(line.split()[1:4] for line in printed.splitlines() if line.split()[:1] == ["all"])


def test_a_plan_loads_nothing_writes_nothing_and_knows_what_is_stored(
    done, tmp_path, no_model, capsys
):
    uses = sum(len(json.loads(f.read_text())["stages"]) for f in done.glob("out/*/summary.json"))
    distinct = len([*done.glob("mlruns/stages/*/*/manifest.json")])
    assert sweep(done, "task=plan")
    assert total(capsys.readouterr().out) == [str(uses), str(distinct), str(distinct)]

    assert sweep(tmp_path, "task=plan")
    planned, at_most, stored = map(int, total(capsys.readouterr().out))
    assert (planned, stored) == (uses, 0)
    assert distinct <= at_most < uses
    assert not (tmp_path / "mlruns").exists()


def test_a_plan_lists_all_that_is_missing(tmp_path, no_model, capsys):
    cell = "+experiment=steer_sycophancy", "scale=paper", "eval=capability"
    assert cells.run([*cell, "task=plan", f"data_dir={tmp_path}", f"home={tmp_path}"], None)
    missing = capsys.readouterr().out.partition("Missing")[2]
    for name in ("feedback.jsonl", "mmlu/", "ifeval/", "google/gemma-3-12b-it"):
        assert name in missing


def test_a_sweep_that_cannot_fit_is_refused_before_anything_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(memory, "machine_bytes", lambda: 1000)
    assert not sweep(tmp_path)
    assert "and this machine has" in capsys.readouterr().err
    assert not (tmp_path / "mlruns").exists()
