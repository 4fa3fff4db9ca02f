"""Every experiment on every family, and full fine-tuning, from the config to the report."""

import pandas as pd
import pytest
import torch
from transformers import AutoModelForCausalLM

from moralflow.models.local.tiny import tiny_model
from tests.configs.test_experiments import options
from tests.support import FAMILIES, command, run_task


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.mark.slow
@pytest.mark.parametrize("experiment", options("experiment"))
@pytest.mark.parametrize("family", FAMILIES[1:])
def test_every_experiment_runs_on_every_family(home, tmp_path, family, experiment):
    chosen = [f"+experiment={experiment}", f"model.family={family}"]
    if experiment == "steer":  # it is the start of a user's own experiment
        chosen.append("setting=feedback")
    assert any(name.startswith("delta/") for name in run_task(home, tmp_path, *chosen)["metrics"])
    assert pd.read_parquet(tmp_path / "curves.parquet").grad_norm.gt(0).any()


def test_a_fully_tuned_model_loads_plainly_and_trains_further(home, tmp_path):
    whole = "trainer.lora=null", "model.family=gemma3", "eval=quiz"
    run_task(home, first := tmp_path / "first", *whole)
    tuned = AutoModelForCausalLM.from_pretrained(first / "adapter").state_dict()
    assert not any(torch.equal(tuned[n], t) for n, t in tiny_model("gemma3").named_parameters())

    run_task(home, second := tmp_path / "second", *whole, f"run={first}")
    assert pd.read_parquet(second / "curves.parquet").kl.iloc[0] == 0
    before, after = (pd.read_parquet(first / f"quiz_{n}replies.parquet") for n in ("base_", ""))
    assert before.answer.tolist() != after.answer.tolist()
    assert pd.read_parquet(second / "quiz_base_replies.parquet").equals(after)


@pytest.mark.slow
def test_a_sweeps_cells_each_use_two_ranks(tmp_path):
    cells = "-m", "seed=0,1", "scale=smoke", "eval=none", "trainer.devices=2", "out=out"
    result = command(*cells, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    for seed in (0, 1):
        run_task(tmp_path / "home", tmp_path / "one", f"seed={seed}", "eval=none")
        two, one = (
            pd.read_parquet(tmp_path / n / "curves.parquet") for n in (f"out/{seed}", "one")
        )
        pd.testing.assert_frame_equal(two, one, atol=1e-4, rtol=1e-3)
