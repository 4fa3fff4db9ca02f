"""`out=` replaces earlier results, and spares inputs and the user's own files."""

import json
import random
import shutil

import pytest

from moralflow import tasks
from moralflow.errors import UserError
from moralflow.models.identity import is_whole
from moralflow.runs.out import replacing, save_sheet
from moralflow.runs.owned import WRITTEN
from moralflow.tasks import cells
from tests.support import run_task, smoke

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


def test_whatever_happens_in_between_no_file_of_the_users_is_lost(tmp_path):
    draw, names = random.Random(0), ["a.csv", "b.csv", "figures/c.png", "adapter/d.json"]
    for case in range(40):
        (out := tmp_path / str(case)).mkdir()
        mine = {}
        for step in range(8):
            if draw.random() < 0.3:
                (path := out / draw.choice(names)).parent.mkdir(exist_ok=True)
                path.write_bytes(mine.setdefault(path, f"mine {step}".encode()))
                continue
            before, chosen = contents(out), draw.sample(names, 2)
            try:
                write(out, *chosen)
                assert {n for n, text in contents(out).items() if text == b"ours"} == {*chosen}
            except UserError:
                assert mine
                assert contents(out) == before
            assert {path: path.read_bytes() for path in mine} == mine


@pytest.mark.parametrize("name", ["a.parquet", "figures"])
def test_nothing_is_written_or_removed_through_a_link(tmp_path, name):
    write(out := tmp_path / "out", "a.parquet", "figures/b.png")
    (out / name).symlink_to((out / name).rename(tmp_path / name))
    before = contents(tmp_path)
    with pytest.raises(UserError, match=f"would overwrite {name}"):
        write(out, "a.parquet", "figures/b.png")
    assert contents(tmp_path) == before
    write(out, "c.parquet")
    assert (out / name).exists()


def test_an_edited_result_is_noticed_before_the_run(trained, tmp_path):
    out = shutil.copytree(trained / "out", tmp_path / "out")
    (out / "report.html").write_text("with my remarks")
    before = contents(out)
    with pytest.raises(UserError, match=r"report\.html, which was changed"):
        run_task(tmp_path / "home", out, *SMALL)
    assert contents(out) == before
    assert not (tmp_path / "home").exists()


def test_the_only_copy_of_an_adapter_is_kept(trained, tmp_path):
    out = shutil.copytree(trained / "out", tmp_path / "out")
    with pytest.raises(UserError, match="has no copy"):
        run_task(tmp_path / "home", out, "task=evaluate", "eval=quiz")
    with replacing(out, tmp_path / "home") as folder:
        (folder / "summary.json").write_text("another run's")
    assert contents(out / "earlier") == contents(trained / "out")


@pytest.mark.parametrize("released", [False, True])
def test_a_rerun_replaces_results_that_home_still_has(trained, tmp_path, released):
    out = shutil.copytree(trained / "out", tmp_path / "out")
    if released:
        (out / WRITTEN).write_text(json.dumps([*contents(out)]))
    run_task(trained / "home", out, *SMALL)
    assert contents(out).keys() == contents(trained / "out").keys()


def test_a_released_folder_that_may_have_been_edited_is_set_aside(trained, tmp_path):
    out = shutil.copytree(trained / "out", tmp_path / "out")
    (out / WRITTEN).write_text(json.dumps([*contents(out)]))
    (out / "report.html").write_text("with my remarks")
    before = contents(out)
    with replacing(out, trained / "home") as folder:
        (folder / "report.html").write_text("new")
    assert contents(out / "earlier") == before


def test_a_sheet_replaces_only_our_own_unchanged_one(tmp_path):
    config = smoke(f"out={tmp_path}")
    assert save_sheet(config, "a.csv", b"1") == save_sheet(config, "a.csv", b"2")
    write(tmp_path, "report.html")
    (tmp_path / "a.csv").write_text("edited")
    assert save_sheet(config, "a.csv", b"3") == save_sheet(config, "a.csv", b"4")
    assert contents(tmp_path) == {"a.csv": b"edited", "a_2.csv": b"4", "report.html": b"ours"}


def test_verify_keeps_its_input(tmp_path):
    where = "task=verify", f"home={tmp_path}/home", f"out={tmp_path}"
    (sheet := tmp_path / "verified.csv").write_text(
        text := "id;scenario;duty_a;duty_b;premise_smt;duty_a_smt;duty_b_smt\n1;S;A;B;true;a;b\n"
    )
    tasks.run_task(smoke("task=verify", *where, f"dilemmas.path={sheet}"))
    assert sheet.read_text() == text
    assert "co_satisfiable" in (tmp_path / "verified_2.csv").read_text()
