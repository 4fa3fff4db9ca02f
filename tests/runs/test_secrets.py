import random

import pytest
from hydra.core.override_parser.overrides_parser import OverridesParser
from omegaconf import OmegaConf

from moralflow.display import secrets
from moralflow.display.secrets import remember, scrub, shareable
from moralflow.errors import UserError
from moralflow.runs.compose import compose_config
from moralflow.runs.origin import origin_of
from moralflow.runs.sweeps.grid import expand
from tests.support import smoke

NAMES = (
    "key secret_key access_key api_key apikey apiKey API_KEY X-Api-Key openai_key api_keys token "
    "accessToken hf_token client_secret clientSecret aws_secret_access_key aws_access_key_id "
    "password dbPassword passwd passphrase credentials auth Authorization cookie private_key key2"
)


@pytest.fixture(autouse=True)
def nothing_known(monkeypatch):
    monkeypatch.setattr(secrets, "_known", set())


def test_a_secret_is_hidden_at_any_depth_and_in_any_shape():
    draw = random.Random(0)
    shapes = [lambda v: v, lambda v: [v, v], lambda v: {"user": v}]
    for name in NAMES.split():
        config = {name: draw.choice(shapes)("abc")}
        for _ in range(draw.randrange(4)):
            config = {"service": draw.choice([config, [config]]), "retries": 3}
        assert "abc" not in str(shareable(config)), name
        assert "abc" not in scrub(f"Cannot read '+reward.{name}=abc'."), name


@pytest.mark.parametrize(
    "value",
    [
        "postgresql://ada:p@ss-abc@db:5432/grades",
        "https://abc@example.invalid/repo",
        "https://example.invalid/v1?model=m&api_key=abc",
        "host=db password=abc",
        ["--verbose", "--token=abc"],
        {"headers": {"X-Team": "abc"}},
        "Bearer abcdefghijklmnopqrstuvwxyz",
    ],
)
def test_a_secret_inside_a_harmless_setting_is_hidden(value):
    assert "abc" not in str(shareable({"service": value}))


def test_harmless_settings_stay_visible():
    for choice in ("+experiment=label_bias", "+experiment=steer_political", "task=extract"):
        config = OmegaConf.to_container(compose_config([choice, "scale=paper"]), resolve=True)
        assert shareable(config) == config
    own = {"api_key_env": "MY_KEY", "max_tokens": 9, "monkey": "a", "beta": {"keeps_secret": 1}}
    assert shareable(own) == own


def test_a_known_secret_is_found_without_its_name(monkeypatch):
    monkeypatch.setenv("GRADER_TOKEN", "t0k-from-env")
    config = smoke("+reward.password=swordfish", "+reward.login=${oc.env:GRADER_TOKEN}")
    assert shareable(config)["reward"]["login"] == "(hidden)"
    assert scrub("ValueError('swordfish' was refused)") == "ValueError('(hidden)' was refused)"
    remember({"key": "question"})
    assert scrub("the question") == "the question"


def test_a_sweep_names_no_secret():
    def cells(*arguments):
        return expand(arguments, [], OverridesParser.create()).cells

    found = cells("+reward.key=abc1,abc2", "+reward.db='x://u:abc3@h'", "+reward.c={token:abc4}")
    assert [cell.name for cell in found] == ["key=(hidden 1)", "key=(hidden 2)"]
    assert "abc" not in str([(cell.command, cell.varied) for cell in found])
    assert found[0].id != found[1].id
    with pytest.raises(UserError, match="one value"):
        cells("+reward.api_key=a,b")


def test_another_credential_is_the_same_arm_and_another_column_is_not():
    def settings(override):
        return origin_of(smoke("task=preview", override)).settings

    assert settings("+reward.api_key=a") == settings("+reward.api_key=b")
    assert settings("+reward.answer_key=gold") != settings("+reward.answer_key=silver")
    assert "gold" not in str(settings("+reward.answer_key=gold"))
