"""Each task has its own settings."""

from importlib import import_module

import pytest
import yaml

from moralflow.errors import UserError
from moralflow.settings import CONF
from moralflow.tasks.settings import TASKS, say_unused
from tests.support import command, smoke


def test_each_task_has_a_file_a_config_and_settings():
    assert {path.stem for path in (CONF / "task").iterdir()} == {*TASKS, "plan"}
    assert all(import_module(f"moralflow.tasks.{name}").main for name in TASKS)


def test_cfg_job_lists_what_the_task_uses(tmp_path):
    def listed(*arguments):
        return yaml.safe_load(command("--cfg", "job", *arguments, cwd=tmp_path).stdout)

    verify = listed("task=verify", "--resolve")
    assert not verify.keys() & {"model", "trainer", "reward", "eval", "port"}
    assert [*verify["dilemmas"]] == ["path", "columns"]
    assert listed("-p", "decoding")["answer_tokens"] == 96
    train = listed()
    assert (train["algorithm"]["group_size"], train["trainer"]["max_steps"]) == (4, 8)
    assert not train.keys() & {"scaled", "port", "evaluate", "compare"}


def test_a_fault_in_what_the_task_does_not_use_is_none_of_its_errors(capsys):
    wrong = "trainer.max_steps=-1", "eval.limit=0", "model.adapter=nowhere"
    config = smoke("task=compare", *wrong)
    say_unused(config, ["scale=smoke", "eval.margin=0.1", *wrong])
    said = "task=compare does not use trainer.max_steps, eval.limit, model.adapter.\n"
    assert capsys.readouterr().out == said
    with pytest.raises(UserError, match=r"^eval.margin: [^\n]*$"):
        smoke("task=compare", "eval.margin=2", *wrong)
    with pytest.raises(UserError, match=r"unknown key 'traner'\. Did you mean 'trainer'"):
        smoke("task=compare", "+traner.max_steps=1")
