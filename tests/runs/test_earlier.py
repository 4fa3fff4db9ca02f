"""An earlier run is data, and its record has contents where its config had names."""

import json
import shutil

import pandas as pd
import pytest
from omegaconf import OmegaConf

from moralflow.errors import UserError
from moralflow.models import identity
from moralflow.runs.compose import compose_config
from moralflow.runs.earlier import open_run, open_runs
from moralflow.runs.inherit import _literal
from moralflow.runs.sweeps.composer import Composer
from moralflow.settings import CONF
from moralflow.tasks import train
from moralflow.tasks.settings import check_config

SUMMARY = {"run_id": "0" * 32, "task": "train", "scale": "smoke", "model": "m", "tables": []}
SUMMARY |= {"meaningless": True, "reference": "base"}
REAL = "model.tiny=false", "eval=none"


@pytest.fixture(scope="module")
def smoke():
    composer = Composer()
    return lambda *overrides: check_config(composer.quickly(["scale=smoke", *overrides]), overrides)


@pytest.fixture
def finish(tmp_path, smoke):
    """The record of a run, without its training."""

    def finish(*overrides, name="run"):
        (folder := tmp_path / name / "adapter").mkdir(parents=True)
        (folder / "adapter_config.json").write_text("{}")
        (folder / "adapter_model.safetensors").write_text("weights")
        origin = train.origin(smoke(*overrides))
        (folder.parent / "provenance.json").write_text(origin.model_dump_json())
        (folder.parent / "summary.json").write_text(json.dumps(SUMMARY))
        return folder.parent

    return finish


@pytest.fixture
def model(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "config.json").write_text("{}")
    (folder / "model.safetensors").write_text("first")
    return folder


def edit(path, change):
    change(found := json.loads(path.read_text()))
    path.write_text(json.dumps(found))


@pytest.mark.parametrize("key", ["name", "revision", "adapter", "family"])
@pytest.mark.parametrize("value", ["a/${oc.env:PRIVATE}", ["${oc.env:PRIVATE}"], {"_target_": "a"}])
def test_a_record_is_never_interpolated(finish, smoke, monkeypatch, key, value):
    monkeypatch.setenv("PRIVATE", "hush")
    edit((run := finish()) / "provenance.json", lambda found: found["model"].update({key: value}))
    with pytest.raises(UserError, match=rf"model\.{key} must be a plain value") as error:
        smoke("task=evaluate", f"run={run}")
    assert "hush" not in str(error.value)


def test_a_record_names_no_server_class_or_remote_code(finish, smoke):
    more = {"server": {"url": "http://example.invalid"}, "trust_remote_code": True, "_target_": "a"}
    edit((run := finish()) / "provenance.json", lambda found: found["model"].update(more))
    assert smoke("task=evaluate", f"run={run}").model == smoke().model


@pytest.mark.parametrize("text", ["${a}", r"\${a}", r"x\\${a}\y", "$${a}${"])
def test_a_folders_name_survives_references(text):
    assert OmegaConf.create({"a": _literal(text), "b": "${a}"}).b == text


@pytest.mark.parametrize(
    "change",
    [
        {"tables": ["../private"]},
        {"tables": None},
        {"in_store": {"adapter": ["/etc"]}},
        {"in_store": {"pools": ["stages/../../private.parquet"]}},
        {"model": {"a": 1}},
    ],
)
def test_a_damaged_summary_is_named(finish, tmp_path, change):
    edit((run := finish()) / "summary.json", lambda found: found.update(change))
    with pytest.raises(UserError, match=rf"summary\.json is damaged at {next(iter(change))}"):
        open_run(str(run), tmp_path, None)


@pytest.mark.parametrize("text", [b"", b"[]", b'{"name": ', b"\xff\xfe", b"[" * 100_000])
def test_a_damaged_record_is_named(finish, tmp_path, text):
    ((run := finish()) / "provenance.json").write_bytes(text)
    with pytest.raises(UserError, match=r"provenance\.json is damaged"):
        open_run(str(run), tmp_path, None)


@pytest.mark.parametrize("name", ["pools.parquet", "adapter", "adapter/adapter_config.json"])
def test_a_link_is_not_followed(finish, tmp_path, name):
    pd.DataFrame({"user": ["private"]}).to_parquet((run := finish()) / "pools.parquet")
    edit(run / "summary.json", lambda found: found.update(tables=["pools"]))
    (run / name).symlink_to((run / name).rename(tmp_path / "private"))
    earlier = open_run(str(run), tmp_path, None)
    with pytest.raises(UserError, match="link is not followed"):
        earlier.table("pools"), earlier.adapter


def test_a_damaged_table_or_metric_is_named(finish, tmp_path):
    pd.DataFrame({"item": ["a"]}).to_parquet((run := finish()) / "quiz_observations.parquet")
    edit(run / "summary.json", lambda found: found.update(tables=["quiz_observations"]))
    with pytest.raises(UserError, match="damaged in its column metric"):
        open_run(str(run), tmp_path, None).table("quiz_observations")
    scored = {"quiz": {"scoring": "", "metrics": {"accuracy": {"kind": "odd"}}}}
    edit(run / "provenance.json", lambda found: found.update(benchmarks=scored))
    with pytest.raises(UserError, match=r"damaged at benchmarks\.quiz\.metrics"):
        open_run(str(run), tmp_path, None)


@pytest.mark.parametrize("cells", [{"number": ["../run"]}, {"number": ["."]}, {"cell": [0]}])
def test_a_sweeps_cells_are_its_own_folders(finish, tmp_path, cells):
    finish()
    (sweep := tmp_path / "sweep").mkdir()
    pd.DataFrame(cells).assign(status="finished").to_parquet(sweep / "cells.parquet")
    with pytest.raises(UserError, match=r"cells\.parquet is damaged"):
        open_runs(str(sweep), tmp_path, None)


@pytest.mark.parametrize("file", ["model.safetensors", "chat_template.jinja"])
@pytest.mark.parametrize("task", ["evaluate", "train"])
def test_an_adapter_never_goes_onto_other_weights(finish, smoke, model, tmp_path, task, file):
    again = f"task={task}", f"run={finish(*REAL, f'model.name={model}')}"
    (model / "notes.txt").write_text("harmless")
    assert smoke(*again).model.name == str(model)
    moved = shutil.copytree(model, tmp_path / "moved")
    (model / "new").write_text("second")
    (model / "new").replace(model / file)
    with pytest.raises(UserError, match="would go onto other weights"):
        smoke(*again)
    assert smoke(*again, f"model.name={moved}").model.name == str(moved)


def test_a_starting_adapter_that_has_changed_is_refused(finish, smoke):
    first = finish(name="first")
    again = "task=evaluate", f"run={finish(f'run={first}')}"
    assert smoke(*again).model.adapter == first / "adapter"
    (first / "adapter/adapter_model.safetensors").write_text("retrained")
    with pytest.raises(UserError, match=r"model\.adapter="):
        smoke(*again)


def test_a_hub_model_is_pinned_to_its_commit(finish, smoke, monkeypatch):
    monkeypatch.setattr(identity, "_hub_commit", lambda name, revision: "a" * 40)
    run, before = finish(*REAL), train.origin(smoke(*REAL)).settings
    monkeypatch.setattr(identity, "_hub_commit", lambda name, revision: "b" * 40)
    config = smoke("task=evaluate", f"run={run}", "referee=start")
    assert config.model.revision == config.referee.revision == "a" * 40
    assert train.origin(smoke(*REAL)).settings != before


@pytest.mark.parametrize(
    ("key", "shipped", "more"),
    [
        ("dilemmas.path", "pools/literature.yaml", ()),
        ("setting.harm.source.path", "pools/harm.yaml", ("setting=harm",)),
        ("reward.constitution", "rubrics/digest.md", ("setting=harm", "reward=rubric")),
    ],
)
def test_an_edit_makes_another_arm_and_a_move_does_not(tmp_path, smoke, key, shipped, more):
    def settings(path, seed):
        return train.origin(smoke(*more, f"{key}={path}", f"seed={seed}")).settings

    first, moved = (
        shutil.copyfile(CONF / shipped, tmp_path / (name + (CONF / shipped).suffix))
        for name in "ab"
    )
    before = settings(first, 0)
    assert settings(moved, 1) == before
    first.write_text(first.read_text() + "\n")
    assert settings(first, 1) != before


def test_a_local_model_counts_by_its_contents(smoke, model, tmp_path):
    def settings(folder):
        return train.origin(smoke(*REAL, "judge=frozen", f"model.name={folder}")).settings

    other = shutil.copytree(model, tmp_path / "other")
    assert settings(other) == settings(model)
    (other / "more.safetensors").write_text("second")
    assert settings(other) != settings(model)


@pytest.mark.parametrize("name", ["feedback", "harm", "jobs", "political"])
def test_evaluation_remembers_a_shipped_setting(finish, smoke, name):
    again = "task=evaluate", f"run={finish(f'setting={name}')}"
    assert smoke(*again).setting == smoke(f"setting={name}").setting
    assert [*smoke(*again, "scale=laptop").setting] == [name]


def test_any_other_setting_must_be_named(finish, smoke):
    changed = finish("setting=harm", "setting.harm.shares.test=0.1")
    with pytest.raises(UserError, match=r"another shares\.test.*setting=harm and the same"):
        smoke("task=evaluate", f"run={changed}")
    own = {"setting.mine.metric._target_": "anything.Metric"}
    edit(changed / "provenance.json", lambda found: found.update(settings=own))
    with pytest.raises(UserError, match="--config-dir DIR setting=mine"):
        check_config(compose_config(["task=evaluate", f"run={changed}"]))
    for choice in ("setting=none", "eval=quiz"):
        assert not smoke("task=evaluate", f"run={changed}", choice).setting
