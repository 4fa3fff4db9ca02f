"""`out=` replaces earlier results, and spares inputs and the user's own files."""

import json
import shutil

import pytest

from moralflow.errors import UserError
from moralflow.models.settings import is_whole
from moralflow.runs.out import WRITTEN, replacing
from moralflow.tasks import cells
from tests.support import run_task

SMALL = "eval=none", "dilemmas.limit=2", "trainer.max_steps=1"


def write(out, *names):
    with replacing(out) as folder:
        for name in names:
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text("ours")


def contents(out):
    files = (path for path in out.rglob("*") if path.is_file() and path.name != WRITTEN)
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    run_task(folder / "home", folder / "out", *SMALL)
    return folder


def test_earlier_results_go_and_the_users_files_stay(tmp_path):
    write(tmp_path, "a.parquet", "adapter/config.json", "figures/old.png")
    for name in ("notes.parquet", "figures/mine.png"):
        (tmp_path / name).write_text("mine")
    write(tmp_path, "b.parquet")
    assert {*contents(tmp_path)} == {"b.parquet", "notes.parquet", "figures/mine.png"}
    assert not (tmp_path / "adapter").exists()


@pytest.mark.parametrize("own", ["prompts.parquet", "adapter/config.json"])
def test_a_users_file_in_the_way_is_refused_and_nothing_changes(tmp_path, own):
    write(tmp_path, "a.parquet")
    (tmp_path / own).parent.mkdir(exist_ok=True)
    (tmp_path / own).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(UserError, match="no earlier run put there"):
        write(tmp_path, "prompts.parquet", "adapter/adapter_config.json")
    assert contents(tmp_path) == before


def test_the_list_of_earlier_files_cannot_reach_outside(tmp_path):
    (out := tmp_path / "out").mkdir()
    (mine := tmp_path / "mine").touch()
    (out / WRITTEN).write_text(json.dumps(["../mine", str(mine)]))
    write(out, "a.parquet")
    assert mine.exists()


def test_an_adapter_is_not_hidden_by_an_earlier_runs_whole_weights(trained, tmp_path):
    run_task(trained / "home", tmp_path, *SMALL, "trainer.lora=null")
    assert is_whole(tmp_path / "adapter")
    run_task(trained / "home", tmp_path, *SMALL)
    assert contents(tmp_path / "adapter") == contents(trained / "out/adapter")


@pytest.mark.parametrize(
    "reads",
    [
        "run={out}",
        "model.adapter={out}/adapter",
        "dilemmas.path={out}/verified.parquet",
        "task=evaluate eval=quiz run={out}",
        "task=evaluate eval=quiz evaluate.adapter={out}/adapter",
    ],
)
def test_a_run_may_not_replace_its_own_input(trained, tmp_path, reads):
    out = shutil.copytree(trained / "out", tmp_path / "out")
    with pytest.raises(UserError, match="would overwrite"):
        run_task(tmp_path / "home", out, *reads.format(out=out).split())
    assert contents(out) == contents(trained / "out")
    assert not (tmp_path / "home").exists()


def test_a_sweep_and_a_single_run_do_not_replace_each_other(trained, tmp_path):
    home, out = tmp_path / "home", shutil.copytree(trained / "out", tmp_path / "out")
    with pytest.raises(UserError, match="a single run's results"):
        cells.run(["scale=smoke", *SMALL, "seed=0,1", f"home={home}", f"out={out}"], None)
    write(tmp_path / "swept", "cells.parquet")
    with pytest.raises(UserError, match="a sweep's results"):
        run_task(home, tmp_path / "swept", *SMALL)
    assert not home.exists()


def test_an_adapter_of_the_users_is_noticed_before_training(trained, tmp_path):
    shutil.copytree(trained / "out/adapter", tmp_path / "adapter")
    with pytest.raises(UserError, match="would overwrite adapter"):
        run_task(tmp_path / "home", tmp_path, *SMALL)
    assert not (tmp_path / "home").exists()
