"""Whose key a server gets, and for how long its replies are reused."""

import os
import re

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.models.servers.connection import api_key
from moralflow.models.settings import ModelSettings
from moralflow.runs.keys import digest, identity, trusting
from moralflow.runs.servers import one_command
from tests import vllm
from tests.server import serving
from tests.support import command, run_task, smoke, tiny

A, B = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"  # nothing connects to them
TWO = f"model.server.url={A}", f"referee.server.url={B}"


def keys(*overrides):
    config = smoke("task=evaluate", *overrides)
    with one_command([config]):
        grader = ModelSettings(**config.grader["model"])
        return [api_key(role.server) for role in (config.model, config.referee, grader)]


@pytest.fixture(autouse=True)
def exported(monkeypatch):
    for name, key in {"MORALFLOW_API_KEY": "default", "FIRST": "1", "SECOND": "2"}.items():
        monkeypatch.setenv(name, key)


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ([TWO[0], "referee.server.url=HTTP://127.0.0.1:1/other"], ["default"] * 3),
        ([TWO[0], "model.server.api_key_env=FIRST"], ["1"] * 3),
        ([*TWO, "model.server.api_key_env=FIRST", "referee.server.api_key_env=SECOND"], [*"121"]),
        ([*TWO, "model.server.api_key_env=MORALFLOW_API_KEY"], ["default", "", "default"]),
        ([*TWO, "referee.server.api_key_env=MORALFLOW_API_KEY"], ["", "default", ""]),
    ],
)
def test_a_server_gets_only_its_own_key(overrides, expected):
    assert keys(*overrides) == expected


def test_a_role_that_has_another_address_does_not_inherit_the_key(monkeypatch):
    monkeypatch.delenv("MORALFLOW_API_KEY")
    assert keys(*TWO, "model.server.api_key_env=FIRST") == ["1", "", "1"]


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (TWO, "several servers: model at .*:1, referee at .*:2. Say whose"),
        ([*TWO, "model.server.api_key_env=FIRST"], "Say whose"),
        ([TWO[0], "judge=frozen", f"judge.model.server.url={B}"], "judge.model at"),
        (
            [*TWO, "model.server.api_key_env=FIRST", "referee.server.api_key_env=FIRST"],
            "FIRST would go to several",
        ),
        ([TWO[0], "model.server.api_key_env=THIRD"], "THIRD, which is not set"),
        ([TWO[0], "model.server.api_key_env=sk-hush"], "^(?!(?s:.*)hush).*not a key"),
    ],
)
def test_a_key_whose_server_is_unclear_is_refused(overrides, message):
    with pytest.raises(UserError, match=message):
        keys(*overrides)


def test_the_cells_of_a_sweep_count_together():
    cells = [smoke("task=evaluate", f"model.server.url={url}") for url in (A, B)]
    with pytest.raises(UserError, match="Say whose"), one_command(cells):
        pass


def served(api, url=A, **server):
    return tiny(server={"url": url, "api": api} | server)


def key_in_a_command(model, identify=identity):
    with one_command([]):
        return digest(model, identify)


@pytest.mark.parametrize("api", ["chat", "vllm"])
def test_a_served_model_is_the_same_only_within_a_command_or_by_its_revision(api):
    assert key_in_a_command(served(api)) != key_in_a_command(served(api))
    with one_command([]):
        assert digest(served(api)) == key_in_a_command(served(api, concurrency=2))  # a cell
        assert digest(served(api)) != digest(served(api, B))
    first, again, second = (key_in_a_command(served(api, revision=n)) for n in (1, "1", 2))
    assert first == again != second


def test_a_revision_is_inherited_only_with_the_address_and_the_name():
    given = "task=evaluate", TWO[0], "model.server.revision=one"
    others = [], [TWO[1]], ["referee.name=other", f"referee.server.url={A}"]
    found = [smoke(*given, *each).referee.server.revision for each in others]
    assert found == ["one", None, None]


def test_a_stopped_command_says_how_to_go_on(monkeypatch):
    config = smoke("task=evaluate", TWO[0])
    with pytest.raises(KeyboardInterrupt) as stop, one_command([config]):
        before = digest(config.model)
        raise KeyboardInterrupt
    assert "MORALFLOW_RESUME" not in os.environ
    monkeypatch.setenv(*re.search(r"(MORALFLOW_\w+)=(\w+)", stop.value.__notes__[0]).groups())
    assert key_in_a_command(config.model) == before


def test_only_the_server_that_is_checked_is_trusted():
    policy, other = served("vllm"), served("vllm", B)

    def is_stable(model, identify):
        return key_in_a_command(model, identify) == key_in_a_command(model, identify)

    assert is_stable(policy, trusting(policy))
    assert not is_stable(other, trusting(policy))
    assert not is_stable(policy, trusting(tiny()))
    assert is_stable(other, trusting())


def test_other_weights_at_the_same_address_are_asked_again(tmp_path):
    def answers(*overrides):
        asked = "task=evaluate", "eval=quiz", f"model.server.url={url}"
        run_task(tmp_path / "home", tmp_path / "out", *asked, *overrides)
        return {*pd.read_parquet(tmp_path / "out/quiz_replies.parquet").answer}

    weights = ["A"]
    with serving(lambda user: weights[-1]) as (url, _):
        assert answers() == {"A"}
        weights.append("B")
        assert answers() == {"B"}


@pytest.mark.slow
def test_a_sweeps_workers_share_a_servers_replies_and_its_key(tmp_path):
    with serving(lambda user: "A") as (url, seen):
        sweep = "-m", "task=evaluate", "scale=smoke", "eval=quiz", f"home={tmp_path}"
        workers = "eval.margin=0.1,0.2", "hydra/launcher=joblib", "hydra.launcher.n_jobs=2"
        done = command(*sweep, *workers, f"model.server.url={url}")
        assert done.returncode == 0, done.stdout + done.stderr
        assert len(seen) == len({str(each["messages"]) for each in seen}) > 0
        assert {each["headers"]["authorization"] for each in seen} == {"Bearer default"}
        seen.clear()
        done = command(*sweep, f"model.server.url={url},{B}")
    assert "Say whose key" in done.stderr
    assert not seen


@pytest.mark.slow
@pytest.mark.parametrize("choice", ["judge=frozen", "algorithm=sft"])
def test_training_through_vllm_is_reused_and_its_evaluation_is_not(tmp_path, choice):
    with vllm.serving(vllm.StandIn(smoke().model.name)) as server:
        served = f"model.server.url={server['url']}", "model.server.api=vllm", "eval=quiz"
        for _ in range(2):
            summary = run_task(tmp_path / "home", tmp_path / "out", choice, *served)
    reused = {stage["name"]: stage["reused"] for stage in summary["stages"]}
    assert (reused["train"], reused["answer"]) == (True, False)


def test_the_engines_version_is_in_a_stages_key_and_not_in_a_comparison(tmp_path, monkeypatch):
    (tmp_path / "config.json").write_text("{}")
    model = ModelSettings(name=str(tmp_path))

    def digests():
        return digest(model, trusting(model)), digest(model, trusting())

    before = digests()
    monkeypatch.setattr("moralflow.models.settings.ENGINE", 0)
    assert [a == b for a, b in zip(before, digests(), strict=True)] == [False, True]
