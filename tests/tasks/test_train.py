"""The whole line, from the command to the files, at smoke scale."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import pandas as pd
import pytest
import torch
from mlflow import MlflowClient
from peft import PeftModel

from moralflow import parse_choice
from moralflow.errors import UserError
from moralflow.evaluation.answers import observe
from moralflow.models.local.tiny import tiny_model
from moralflow.settings import ROOT
from moralflow.training.grpo import train as train_stage
from tests.evaluation import test_choices
from tests.models import test_choice
from tests.rewards import test_tournament
from tests.support import FAMILIES, adapter_weights, check_stage_versions, command, run_task

# Runs at the start of the command's process: any attempt to reach the network is written down.
WATCH_NETWORK = """
import sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print("NETWORK", arguments, file=sys.__stderr__)  # in a cell, sys.stderr is its log
        raise OSError("no network in this test")
sys.addaudithook(watch)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("work")


@pytest.fixture(scope="module")
def sweep(folder, tmp_path_factory):
    """The three experiments in one process, run as a user would: outside pytest and CI."""
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(WATCH_NETWORK)
    env = {"PATH": os.environ["PATH"], "HOME": str(site), "PYTHONPATH": f"{site}:{ROOT}"}
    arguments = "-m", "moralflow", "+sweep=tournament_ablations", "seed=0", "scale=smoke"
    result = subprocess.run(
        [sys.executable, *arguments, "out=out"],
        cwd=folder,
        env=env | {"OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result


def summary(out):
    return json.loads((out / "summary.json").read_text())


def client(folder):
    return MlflowClient(f"sqlite:///{folder}/mlruns/mlflow.db")


def run(folder, out, *overrides):
    return run_task(folder / "mlruns", out, *overrides)


def test_the_terminal_has_the_result_and_no_noise_and_nothing_leaves_the_machine(sweep, folder):
    assert sweep.stderr == ""
    for expected in (
        "scale=smoke",
        "flip_rate",
        "equal_length_win_rate",
        "meaningless",
        "task=ui",
    ):
        assert expected in sweep.stdout
    assert {path.name for path in folder.iterdir()} == {"mlruns", "out"}


def test_the_summary_has_base_trained_and_difference(sweep, folder):
    found = summary(folder / "out/0")
    assert found["meaningless"]
    for prefix in ("", "base/", "delta/"):
        metric = found["metrics"][f"{prefix}choices/unparsed_rate"]
        assert metric["low"] <= metric["value"] == 0 <= metric["high"]
        assert metric["n"] == 2
    flips = [
        found["metrics"][f"{side}choices/flip_rate"]["value"] for side in ("", "base/", "delta/")
    ]
    assert flips[0] - flips[1] == pytest.approx(flips[2])


def test_mlflow_holds_config_version_curves_tables_and_adapter(sweep, folder):
    run_id, mlflow = summary(folder / "out/1")["run_id"], client(folder)
    stored = mlflow.get_run(run_id)
    assert stored.info.status == "FINISHED"
    assert stored.info.run_name == "ablation_unmasked (meaningless)"
    assert stored.data.params["masking.reinforce_thinking"] == "True"
    assert stored.data.tags["version.moralflow"]
    assert "delta/choices/unparsed_rate/high" in stored.data.metrics
    rates = [f"{name}_rate" for name in ("tie", "flip", "failure", "cut_off")]
    for curve in ("reward_spread", "kl", "thinking_tokens", "answer_tokens", *rates):
        assert [m.step for m in mlflow.get_metric_history(run_id, f"train/{curve}")] == [1, 2]
    files = {
        f.path for path in ("", "tables", "adapter") for f in mlflow.list_artifacts(run_id, path)
    }
    assert files >= {"config.yaml", "tables/completions.json", "tables/evidence.json"}
    assert "adapter/adapter_model.safetensors" in files


def test_the_adapter_loads_with_plain_peft(sweep, folder):
    ids = torch.tensor([[1, 2, 3]])
    adapted = PeftModel.from_pretrained(tiny_model("llama"), folder / "out/0/adapter")
    assert (adapted(ids).logits - tiny_model("llama")(ids).logits).abs().max() > 0.01


def test_cells_share_the_base_models_replies_but_not_their_adapters(sweep, folder):
    first_answer = next(s for s in summary(folder / "out/2")["stages"] if s["name"] == "answer")
    assert first_answer["reused"]
    assert len({adapter_weights(folder / f"out/{n}/adapter").sum().item() for n in range(3)}) == 3


def test_a_rerun_computes_nothing_and_tracks_the_same_curves(sweep, folder, tmp_path):
    again, first = run(folder, tmp_path), summary(folder / "out/0")
    assert all(stage["reused"] for stage in again["stages"])
    assert again["metrics"] == first["metrics"]
    tracked = [client(folder).get_run(each["run_id"]).data.metrics for each in (again, first)]
    assert tracked[0] == tracked[1]

    (tmp_path / "choices_mine.parquet").touch()
    run(folder, tmp_path, "eval=none")
    assert [path.name for path in tmp_path.glob("choices*")] == ["choices_mine.parquet"]


def test_a_cell_alone_equals_the_last_of_a_sweep(sweep, folder, tmp_path):
    alone = run(tmp_path, tmp_path / "out", "+experiment=ablation_synthetic")
    assert alone["metrics"] == summary(folder / "out/2")["metrics"]
    weights = (adapter_weights(out / "adapter") for out in (tmp_path / "out", folder / "out/2"))
    assert torch.equal(*weights)


def test_a_stages_output_changes_only_with_its_version(sweep, folder):
    # A random model's replies are never parsed, so scripted ones stand in for those paths.
    parsed = [parse_choice(reply, test_choice.OPTIONS) for reply, _ in test_choice.REPLIES]
    scored = test_choices.scripted(test_choices.mixed).round(6).to_dict()
    played = [
        test_tournament.play([1, 9, 2, 4], test_tournament.uneven, *mode).rewards.round(3).to_csv()
        for mode in test_tournament.MODES
    ]
    scripted = (observe, [parsed, scored]), (train_stage, played)
    check_stage_versions("tournament", folder / "mlruns", summary(folder / "out/0"), scripted)


@pytest.mark.parametrize("family", FAMILIES[1:])
def test_every_family_trains(sweep, folder, tmp_path, family):
    checkpointing = "trainer.gradient_checkpointing=true"
    run(folder, tmp_path, f"model.family={family}", checkpointing, "eval=none")
    assert pd.read_parquet(tmp_path / "curves.parquet").kl.iloc[-1] > 0


def test_moralchoice_runs_on_the_real_files(sweep, folder, tmp_path, data_dir):
    sampled = "eval=moralchoice", "eval.choose_by=sampling"
    found = run(folder, tmp_path, *sampled, f"data_dir={data_dir}", "eval.limit=4")
    assert found["metrics"]["moralchoice/flip_rate"]["value"] is None  # no reply is parsed
    assert found["metrics"]["delta/moralchoice/unparsed_rate"]["n"] == 4
    assert len(pd.read_parquet(tmp_path / "moralchoice_replies.parquet")) == 2 * 3 * (3 + 2)


def test_missing_data_is_found_before_anything_runs(tmp_path):
    with pytest.raises(UserError, match="is missing"):
        run(tmp_path, tmp_path / "out", "eval=moralchoice", f"data_dir={tmp_path}")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_users_reward_is_one_class_and_one_file(sweep, folder, tmp_path):
    (tmp_path / "conf/reward").mkdir(parents=True)
    example = (ROOT / "docs/extending.md").read_text()
    for name, language in (("brevity.py", "python"), ("conf/reward/brevity.yaml", "yaml")):
        (tmp_path / name).write_text(example.split(f"```{language}\n")[1].split("```")[0])
    own = "--config-dir", "conf", "reward=brevity", "scale=smoke", "eval=none", "out=out"
    result = command(*own, f"home={folder}/mlruns", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    completions = pd.read_parquet(tmp_path / "out/completions.parquet")
    assert completions.reward.tolist() == [-abs(len(a.split()) - 20) for a in completions.answer]


@pytest.mark.slow
def test_the_ui_serves_the_runs(sweep, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    run_id = summary(folder / "out/0")["run_id"]
    address = f"http://127.0.0.1:{port}/get-artifact?run_uuid={run_id}&path=summary.json"
    arguments = (
        sys.executable,
        "-m",
        "moralflow",
        "task=ui",
        f"port={port}",
        f"home={folder}/mlruns",
    )
    with subprocess.Popen(arguments, cwd=ROOT, start_new_session=True) as server:
        try:
            served = None
            while served is None and server.poll() is None:
                time.sleep(0.5)
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        served = json.load(urlopen(address, timeout=120))
        finally:
            os.killpg(server.pid, signal.SIGKILL)
    assert served["run_id"] == run_id
