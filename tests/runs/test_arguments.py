import random
from pathlib import Path

import pytest
from hydra.core.override_parser.overrides_parser import OverridesParser

from moralflow import __version__
from moralflow.errors import UserError
from moralflow.runs.compose import for_hydra
from moralflow.runs.home import Home
from tests.support import command, smoke


def read(argument):
    return OverridesParser.create().parse_override(for_hydra(argument))


def test_any_files_name_arrives_as_typed():
    chance = random.Random(0)
    for _ in range(200):
        name = "a" + "".join(chance.choices("ab1 é語~()&#'\"!=;/", k=6)) + ".csv"
        assert read(f"dilemmas.path={name}").value() == name


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("out=2026_12_31", "2026_12_31"),
        ("out=1.10", "1.10"),
        ("out=null", None),
        ("compare.runs=[1,é,base]", ["1", "é", "base"]),
        ("dilemmas.path='a, b.csv'", "a, b.csv"),
        ("eval=null", "null"),
        ("eval.limit=null", None),
        ("seed=3", 3),
        ("trainer.lora={rank:8,alpha:16}", {"rank": 8, "alpha": 16}),
    ],
)
def test_a_name_stays_text_and_the_rest_is_hydras(argument, value):
    assert read(argument).value() == value
    assert for_hydra(for_hydra(argument)) == for_hydra(argument)


def test_a_sweep_stays_one():
    assert [*read("seed=range(0,2)").sweep_iterator()] == [0, 1]
    assert [*read("dilemmas.path=é.csv,b.csv").sweep_string_iterator()] == ["'é.csv'", "b.csv"]


def test_a_tilde_is_the_home_folder_under_any_key():
    config = smoke("dilemmas.path=~/a.csv", "model.name=~/model")
    assert config.dilemmas.path == Path.home() / "a.csv"
    assert config.model.name == str(Path.home() / "model")


def test_none_takes_a_guard_or_a_setting_away():
    config = smoke("+experiment=steer_political", "setting=none", "guard=none")
    assert (config.setting, config.guard) == ({}, None)


def test_the_command_gives_its_own_version_and_only_its_own_error():
    assert command("--version").stdout == f"moralflow {__version__}\n"
    assert (
        command("task=ui", "port=0").stderr
        == "Error: port: Input should be greater than 0, not 0\n"
    )
    assert "KEY=VALUE" in command("train").stderr


@pytest.mark.parametrize("name", ["why?", "a%20b"])
def test_a_home_that_mlflow_would_misread_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="part of an address"):
        Home(tmp_path / name)
    assert not [*tmp_path.iterdir()]
