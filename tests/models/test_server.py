import pytest
from pydantic import ValidationError

from moralflow.errors import UserError
from moralflow.models.engine import Request
from moralflow.models.server import ServerEngine
from moralflow.models.settings import Decoding, ServerSettings
from tests.server import serving


def sample(url, *texts):
    engine = ServerEngine(ServerSettings(url=url, name="served", concurrency=3))
    decoding = Decoding(temperature=0.5, thinking_tokens=0, answer_tokens=9)
    return [reply.answer for reply in engine.sample([*map(Request, texts)], decoding)]


def test_replies_keep_their_order_through_a_short_outage():
    outage = [503, 429, 500]
    with serving(lambda user: outage.pop() if user == "a" and outage else user * 2) as (url, _):
        assert sample(url, *"abcde") == ["aa", "bb", "cc", "dd", "ee"]


def test_a_refused_text_costs_one_reply_but_refused_options_stop_the_run():
    with serving(lambda user: 400 if user == "b" else user) as (url, _):
        assert sample(url, *"abc") == ["a", "", "c"]
    with serving(lambda user: 400) as (url, _), pytest.raises(UserError, match="gave no reply"):
        sample(url, "a")


def test_only_our_own_key_is_sent_and_it_is_never_shown(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, "theirs")
    monkeypatch.setenv("MORALFLOW_API_KEY", "hush")
    with serving(lambda user: 401) as (url, seen), pytest.raises(UserError) as raised:
        sample(url, "a")
    assert seen[0]["headers"]["authorization"] == "Bearer hush"
    assert "theirs" not in str(seen)
    assert "Bearer (hidden)" in str(raised.value)


@pytest.mark.parametrize("url", ["127.0.0.1:8000", "http://me:hush@127.0.0.1/v1"])
def test_a_bad_address_is_refused(url):
    with pytest.raises(ValidationError, match="it must"):
        ServerSettings(url=url, name="served", concurrency=1)
