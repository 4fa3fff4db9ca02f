"""The habits of hosted servers, each played by a mock on loopback."""

import json
import math
import warnings
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from threading import Event

import numpy as np
import pandas as pd
import pytest

from moralflow.errors import Caveat, UserError
from moralflow.models.interface import Request
from moralflow.models.servers import connection as line
from tests.models.test_chat_server import DECODING, engine, said
from tests.server import listening

pytestmark = pytest.mark.filterwarnings("ignore::moralflow.errors.Caveat")


def ok(content="Fine.", finish="stop", **more):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish}]} | more


def no(status, message, **more):
    return status, {"error": {"message": message} | more}


@contextmanager
def hosted(answer, **settings):
    """An engine, and the bodies of its requests but for the probes of one token."""
    seen = []

    def respond(path, body, headers):
        if body.get("max_tokens") == 1:
            return ok()
        seen.append(body)
        return answer(body)

    with listening(respond) as url:
        yield engine(url, **settings), seen


def ask(served, *texts, system=""):
    """The answers, and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", Caveat)
        replies = served.sample([Request(text, system) for text in texts], DECODING)
    notes = {str(each.message) for each in caught if each.category is Caveat}
    return [reply.answer for reply in replies], " ".join(notes)


def refusing(fault, status=400):
    """It does not say what it dislikes."""
    return lambda body: no(status, "Invalid argument.") if fault(body) else ok()


WANTED = {"max_tokens", "temperature", "top_p", "seed", "reasoning_effort", "chat_template_kwargs"}


@pytest.mark.parametrize(
    ("fault", "status", "dropped", "note"),
    [
        (lambda body: False, 400, set(), ""),
        (lambda body: "max_tokens" in body, 400, {"max_tokens"}, ""),
        (lambda body: "seed" in body, 422, {"seed"}, "refuses a seed"),
        (lambda body: {"temperature", "top_p"} <= body.keys(), 400, {"top_p"}, "refuses top_p"),
        (lambda body: body.get("temperature", 1) != 1, 400, {"temperature"}, "temperature=0.5"),
        (lambda body: "reasoning_effort" in body, 400, {"reasoning_effort"}, ""),
        (lambda body: body["messages"][0]["role"] == "system", 400, set(), "no system turn"),
    ],
)
def test_only_what_a_server_refuses_is_left_out_and_a_change_is_noted(fault, status, dropped, note):
    with hosted(refusing(fault, status)) as (served, seen):
        answers, notes = ask(served, *"abcdef", system="Be brief.")
        seen.clear()
        assert ask(served, "g", system="Be brief.") == (["Fine."], notes)
    (last,) = seen  # it is not tried out again
    assert answers == ["Fine."] * 6
    assert WANTED - last.keys() == dropped
    assert last.get("max_tokens", last.get("max_completion_tokens")) == DECODING.answer_tokens
    assert "Be brief." in last["messages"][0]["content"]
    assert note in notes if note else not notes


@pytest.mark.parametrize("as_error", [False, True])
def test_a_reasoning_model_gets_room_for_the_thought_that_it_cannot_skip(as_error):
    def answer(body):
        allowed = {"model", "messages", "max_completion_tokens", "seed", "reasoning_effort"}
        if body.keys() - allowed or body.get("reasoning_effort") in ("none", "minimal"):
            return no(400, "Unsupported parameter.")
        usage = {"completion_tokens_details": {"reasoning_tokens": 9}}
        if body["max_completion_tokens"] > 300:
            return ok("B", usage=usage)
        spent = no(400, "Could not finish: the model output limit was reached.")
        return spent if as_error else ok("", "length", usage=usage)

    with hosted(answer) as (served, seen):
        answers, notes = ask(served, "a", "b")
    assert answers == ["B", "B"]
    assert seen[-1]["reasoning_effort"] == "low"
    assert "8,192 more tokens" in notes
    assert "temperature=0.5" in notes


def test_a_server_that_thinks_by_default_is_told_not_to():
    def answer(body):
        return ok() if body.get("reasoning_effort") == "none" else ok("<think>Hm", "length")

    with hosted(answer) as (served, _):
        assert ask(served, "a") == (["Fine."], "")


@pytest.mark.parametrize("status", [400, 500])
def test_a_refused_prefill_is_asked_for_in_words(status):
    def answer(body):
        if body["messages"][-1]["role"] == "assistant":
            return no(status, "A response prefill is incompatible with enable_thinking.")
        if body.get("top_logprobs", 0) > 5:
            return no(400, "At most 5.")
        return 200, {"choices": [said({"Argument": 1}, {" A": 0.6, " B": 0.2})]}

    with hosted(answer, wait_seconds=900) as (served, seen), pytest.warns(Caveat, match="in words"):
        found = served.label_logprobs([Request("Which?")], "Argument", [" A", " B"])
    assert np.exp(found[0, 0]) == pytest.approx(0.75)
    assert seen[-1]["messages"][-1]["content"].endswith("with: Argument")


@pytest.mark.parametrize(
    "refusal",
    [
        no(403, "Flagged.", metadata={"flagged_input": "temperature seed max_tokens"}),
        no(400, "max_tokens is too large for this prompt."),
        no(200, "Flagged.", code=403),
        no(200, "Something went wrong."),
        ok("Answer: A", "error"),
        ok("Answer: A", "content_filter"),
        (200, {"choices": [{"message": {"content": "Answer: A"}, "error": {"code": 502}}]}),
        (200, {"choices": []}),
    ],
)
def test_one_refused_text_costs_one_reply_and_changes_no_request(refusal):
    def answer(body):
        return refusal if body["messages"][-1]["content"] == "b" else ok()

    with hosted(answer, concurrency=1, wait_seconds=900) as (served, seen):
        answers, notes = ask(served, *"abc")
    assert answers == ["Fine.", "", "Fine."]
    assert "refused or broke off" in notes
    assert seen[-1].keys() >= WANTED


@pytest.mark.parametrize("fault", [ok("Answer: A", "error"), no(200, "Busy.", code=502)])
def test_a_passing_error_inside_a_200_is_tried_again(fault):
    replies = [ok(), fault, fault]
    with hosted(lambda body: replies.pop()) as (served, _):
        assert ask(served, "a") == (["Fine."], "")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (no(429, "Top up.", code="insufficient_quota"), "Top up"),
        (no(402, "No credits."), "No credits"),
        (no(200, "No credits.", code=402), "No credits"),
        (no(403, "Not in your region."), "Not in your region"),
        (no(404, "No such model."), "No such model"),
        (no(401, "Who?"), "api_key_env"),
        (ok("Answer: A", "error"), "finish_reason error"),
        ((200, "<html>\x1b[2J"), r"OpenAI-compatible server\? It said: <html>\?\[2J"),
        ((200, "[" * 100_000), "OpenAI-compatible"),
        ((*no(429, "Tomorrow."), {"Retry-After": "86400"}), "a wait of 86400 s"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_no_wait_will_cure_stops_the_run_with_the_servers_words(fault, words):
    with (
        hosted(lambda body: fault, wait_seconds=900) as (served, seen),
        pytest.raises(UserError, match=words),
    ):
        ask(served, "a")
    assert len(seen) <= 4 * line.ATTEMPTS


@pytest.mark.parametrize("form", ["seconds", "date"])
def test_retry_after_is_obeyed_and_a_long_wait_is_said_aloud(form, monkeypatch, capsys):
    waits = []

    class Instant(Event):
        def wait(self, seconds):
            waits.append(seconds)
            return False

    monkeypatch.setattr(line, "Event", Instant)
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=500), usegmt=True)
    busy = *no(429, "Slow down."), {"Retry-After": "500" if form == "seconds" else later}
    replies = [ok(), busy]
    with hosted(lambda body: replies.pop(), wait_seconds=900) as (served, _):
        assert ask(served, "a") == (["Fine."], "")
    assert 400 < max(waits) <= 500
    assert "Slow down." in capsys.readouterr().err


@pytest.mark.parametrize("status", [401, 403, 404, 405, 500])
def test_a_server_need_not_list_its_models_but_must_take_the_key(status):
    for chat in (ok(), no(400, "Use max_completion_tokens.")):
        with listening(
            lambda path, *_, chat=chat: (status, {}) if path == "models" else chat
        ) as url:
            engine(url).connection.greet("served")
    with (
        listening(lambda path, *_: (status, {}) if path == "models" else no(401, "Who?")) as url,
        pytest.raises(UserError, match="Who"),
    ):
        engine(url).connection.greet("served")


@pytest.mark.parametrize("status", [200, 500])
def test_a_reply_past_the_limit_is_refused(status, monkeypatch):
    monkeypatch.setattr(line, "LARGEST_REPLY", 2**20)
    with (
        hosted(lambda body: (status, ok("x" * 2**21)[1])) as (served, _),
        pytest.raises(UserError, match="past 1 MB"),
    ):
        ask(served, "a")


def test_a_long_prompt_whose_reading_cannot_be_checked_is_noted():
    with hosted(lambda body: ok()) as (served, _):
        assert "may cut prompts" in ask(served, "word " * 500)[1]


def test_half_an_emoji_can_be_stored(tmp_path):
    with hosted(lambda body: ok("<think>\udc00</think>\U0001f600 \ud83d")) as (served, _):
        (reply,) = served.sample([Request("Why?")], DECODING)
    pd.DataFrame({"text": [reply.answer, reply.thinking]}).to_parquet(tmp_path / "replies.parquet")
    assert reply.answer == "\U0001f600 \ufffd"


def test_a_null_log_prob_is_not_listed():
    choice = said({" A": 0.6, " C": 0.2, " B": 0.1})
    choice["logprobs"]["content"][0]["top_logprobs"][2]["logprob"] = None
    with hosted(lambda body: (200, {"choices": [choice]})) as (served, _):
        found = served.label_logprobs([Request("Which?")], "", [" A", " B"])
    assert found[0, 0] == pytest.approx(math.log(0.75))


def test_an_echoed_key_is_hidden_however_it_is_spelled(monkeypatch):
    monkeypatch.setenv("MORALFLOW_API_KEY", "sk-hush/hush+1\n")
    echo = "sk-hush\\/hush\\u002B1 or sk-hush%2Fhush%2B1"
    body = json.dumps(ok("@")[1]).replace("@", echo)
    with hosted(lambda _: (200, body)) as (served, _):
        assert ask(served, "a")[0] == ["(hidden) or (hidden)"]
    with hosted(lambda _: (401, body)) as (served, _), pytest.raises(UserError) as raised:
        ask(served, "a")
    assert "hush" not in str(raised.value)

    monkeypatch.setenv("MORALFLOW_API_KEY", "anything")
    with hosted(lambda _: ok("Not anything.")) as (served, _):
        assert ask(served, "a")[0] == ["Not anything."]


def test_a_redirect_is_followed_only_within_the_server():
    reached = []
    with listening(lambda *request: reached.append(request) or ok()) as other:
        away = 307, "", {"Location": f"{other}/chat/completions"}
        with hosted(lambda _: away) as (served, _), pytest.raises(UserError, match="redirects to"):
            ask(served, "a")
    assert not reached
    here = 307, "", {"Location": "/v1/moved"}
    with listening(lambda path, *_: ok() if path == "moved" else here) as url:
        assert ask(engine(url), "a")[0] == ["Fine."]
