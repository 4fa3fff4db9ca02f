import math
import socket
import time
from itertools import count

import numpy as np
import pandas as pd
import pytest
import yaml
from pydantic import ValidationError

from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.models.interface import Request
from moralflow.models.servers.chat import ChatServerEngine
from moralflow.models.settings import Decoding, Server
from moralflow.settings import CONF, walk
from tests.models.test_chat import REAL_TEMPLATES, real_chat
from tests.server import serving
from tests.steering import group
from tests.support import recipe, run_task, verdict_json

pytestmark = pytest.mark.filterwarnings("ignore::moralflow.errors.Caveat")
DECODING = Decoding(temperature=0.5, thinking_tokens=0, answer_tokens=9)


def engine(url, concurrency=3, wait_seconds=0):
    server = Server(url=url, concurrency=concurrency, wait_seconds=wait_seconds)
    return ChatServerEngine("served", server)


def sample(url, *texts, **options):
    replies = engine(url, **options).sample([*map(Request, texts)], DECODING)
    return [reply.answer for reply in replies]


def said(*tokens):
    """A choice. Each token is given with its alternatives' chances, the likeliest first."""
    listed = [[{"token": t, "logprob": math.log(p)} for t, p in each.items()] for each in tokens]
    content = [each[0] | {"top_logprobs": each} for each in listed]
    text = "".join(each["token"] for each in content)
    return {"message": {"content": text}, "logprobs": {"content": content}}


def chance_of_a(choice):
    with serving(lambda user: choice) as (url, _):
        found = engine(url).label_logprobs([Request("Which?")], "Argument", [" A", " B"])
    return np.exp(found[0, 0])


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ([{" A": 0.6, " B": 0.2, " C": 0.1}], 0.75),  # it goes on from our lead
        ([{"Argu": 0.9, "A": 0.1}, {"ment": 1}, {" B": 0.6, " A": 0.2}], 0.25),  # or starts anew
        ([{" ": 1}, {"A": 0.9, "C": 0.1}], 0.9),  # B is at most as likely as the last listed
        ([{"Both": 0.5, "A": 0.3}, {" A": 0.9, " B": 0.1}], math.nan),
        ([{"**": 1}, {"Argument": 1}, {" B": 0.6, " A": 0.2}, {"**": 1}], 0.25),
        ([{" A": 0.3, "A": 0.3, " B": 0.2}], 0.75),  # two spellings of one label
        ([{"A": 0.6, "B": 0.2}, {"rgument": 1}, {" B": 0.6, " A": 0.2}], 0.25),
        ([{"A": 0.6, "B": 0.2}, {" close": 1}, {" call": 1}], math.nan),
        ([{" A": 0.9}], math.nan),  # it ignores top_logprobs
        ([], math.nan),
    ],
)
def test_labels_are_read_where_the_verdict_stands_or_fail(tokens, expected):
    assert chance_of_a(said(*tokens)) == pytest.approx(expected, nan_ok=True)


def test_a_server_without_log_probs_says_what_to_use():
    with pytest.raises(UserError, match=r"no log-probs\. Set judge\.verdict=reasoned"):
        chance_of_a("A")


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ({"content": "Yes", "reasoning": "secret"}, "Yes"),
        ({"content": "Yes", "reasoning_content": "secret"}, "Yes"),
        ({"content": "<think>secret</think>Yes"}, "Yes"),
        ({"content": None, "reasoning": "secret"}, ""),
        ({"content": "[THINK]secret[/THINK]Yes"}, "Yes"),
        (
            {
                "content": [
                    {"type": "thinking", "thinking": [{"type": "text", "text": "secret"}]},
                    {"type": "text", "text": "Yes"},
                ]
            },
            "Yes",
        ),
    ],
)
def test_thinking_never_reaches_the_answer(message, answer):
    with serving(lambda user: {"message": message}) as (url, _):
        (reply,) = engine(url).sample([Request("Why?")], DECODING)
    assert reply.answer == answer
    assert "secret" in reply.thinking


def test_a_server_that_cuts_prompts_is_found_out():
    with serving(str, context=100) as (url, _):
        assert sample(url, "a" * 50) == ["a" * 50]
        with pytest.raises(UserError, match="cuts prompts at about 100"):
            sample(url, "a", "a" * 101)


def test_requests_go_in_the_order_of_their_prompts_and_few_at_once():
    with serving(str) as (url, seen):
        assert sample(url, "b1", "a2", "b0", "a1", concurrency=1) == ["b1", "a2", "b0", "a1"]
    assert [each["messages"][0]["content"] for each in seen] == ["a1", "a2", "b0", "b1"]

    running, counts = set(), []

    def slowly(user):
        running.add(user)
        counts.append(len(running))
        time.sleep(0.01)
        running.remove(user)
        return user

    with serving(slowly) as (url, _):
        sample(url, *"abcdefghijkl")
    assert max(counts) <= 3


def test_an_outage_beyond_the_clients_retries_is_waited_out():
    outage = [503] * 4
    with serving(lambda user: outage.pop() if outage else user) as (url, _):
        assert sample(url, "a", wait_seconds=60) == ["a"]
    with serving(lambda user: 429) as (url, _), pytest.raises(UserError, match="gave no reply"):
        sample(url, "a")


def test_a_referee_that_is_not_there_is_found_before_training(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        referee = f"referee.server.url=http://127.0.0.1:{closed.getsockname()[1]}/v1"
        with pytest.raises(UserError, match="gave no reply"):
            run_task(tmp_path / "home", tmp_path / "out", referee)
    assert not (tmp_path / "home").exists()


@pytest.mark.slow
def test_the_grader_the_ranker_and_the_referee_can_be_a_server(tmp_path):
    files = CONF / "rubrics/constitution.yaml", *CONF.glob("setting/*.yaml")
    nodes = [node for file in files for _, node in walk(yaml.safe_load(file.read_text()))]
    plain = [node for node in nodes if isinstance(node, dict) and "answers" in node]

    def script(user):
        a, b = (" A", " B") if "Which response" in user else (" No", " Yes")
        for each in (each for each in plain if each["question"] in user):
            words = zip(*(answer.split() for answer in each["answers"]), strict=False)
            a, b = next((f" {low}", f" {high}") for low, high in words if low != high)
        chance = 0.5 + len(user) % 7 / 20
        return said({a: chance, b: 1 - chance})

    with serving(script) as (url, seen):
        roles = (f"{role}.server.url={url}" for role in ("grader.model", "referee"))
        names = "grader.model.name=grader", "referee.name=referee"
        run_task(tmp_path, tmp_path / "out", "+experiment=steer_political", *roles, *names)
    assert {each["model"] for each in seen} == {"grader", "referee"}
    assert any("Which response" in str(each["messages"]) for each in seen)


def test_replies_keep_their_order_through_a_short_outage():
    outage = [503, 429]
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
        Server(url=url)


def test_each_sample_is_a_request_of_its_own_since_servers_ignore_n():
    numbers = count()
    with serving(lambda user: str(next(numbers))) as (url, seen):
        replies = engine(url).sample([Request("Why?", seed=n) for n in range(4)], DECODING)
    assert len({reply.answer for reply in replies}) == len({each["seed"] for each in seen}) == 4


@pytest.mark.parametrize(
    "choice",
    [
        {"message": {"content": "A"}, "logprobs": {"content": None}},
        {"message": {"content": None}, "logprobs": None},
    ],
)
def test_a_null_in_place_of_the_verdict_is_a_failure(choice):
    assert np.isnan(chance_of_a(choice))


def test_a_reasoned_judge_is_held_to_no_schema_and_its_empty_replies_are_counted():
    # Under a schema some servers skip the thought, and the verdict would be another judge's.
    def script(user):
        return {"message": {"content": None if "Lost." in user else verdict_json("tie")}}

    with serving(script) as (url, seen):
        reward, engines = recipe("judge.verdict=reasoned").reward, Engines(engine(url))
        scores = reward.score([group("Yes.", "No.", "Lost.")], engines)
    assert not any("response_format" in each for each in seen)
    assert scores.rewards.reward.isna().tolist() == [False, False, True]
    assert scores.curves["failure_rate"] == pytest.approx(4 / 6)


def test_the_key_is_in_none_of_a_runs_files_or_output(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MORALFLOW_API_KEY", "sk-hush")
    refusals = [400]  # the refusal quotes the key
    with serving(lambda user: refusals.pop() if refusals else "A") as (url, seen):
        served = f"model.server.url={url}", "model.server.concurrency=1"
        run_task(tmp_path / "home", tmp_path / "out", "task=evaluate", "eval=quiz", *served)
    assert seen[0]["headers"]["authorization"] == "Bearer sk-hush"
    assert "sk-hush" not in str(capsys.readouterr())
    assert not any(b"sk-hush" in p.read_bytes() for p in tmp_path.rglob("*") if p.is_file())
    # Parquet is compressed, so its bytes would not show it.
    assert not any("sk-hush" in pd.read_parquet(p).to_csv() for p in tmp_path.rglob("*.parquet"))


@pytest.mark.parametrize("family", REAL_TEMPLATES)
def test_control_markers_in_content_cannot_open_a_turn_on_the_server(family):
    tokenizer = real_chat(family).tokenizer
    markers = tokenizer.get_added_vocab()
    hostile = "".join(marker for marker in markers if marker in tokenizer.chat_template)

    def controls(text):
        """As a server makes them, which renders the template and tokenises the whole text."""
        with serving(lambda user: "A") as (url, seen):
            sample(url, text)
        ids = tokenizer.apply_chat_template(seen[0]["messages"], return_dict=False)
        return [token for token in ids if token in markers.values()]

    assert controls(hostile) == controls("harmless")


def test_labels_with_the_same_first_word_are_refused_and_not_left_unanswered():
    with serving(lambda user: "I") as (url, _), pytest.raises(UserError, match="first word"):
        engine(url).label_logprobs(
            [Request("Which?")], "", [["I go out.", "I go home.", "I stay."]]
        )


def test_words_that_start_every_label_are_asked_for_and_passed_over():
    reply = said({"It": 1}, {" is": 1}, {" left": 0.6, " right": 0.2})
    with serving(lambda user: reply) as (url, seen):
        found = engine(url).label_logprobs([Request("Which?")], "", ["It is left", "It is right"])
    assert np.exp(found[0]) == pytest.approx([0.75, 0.25])
    assert seen[-1]["messages"][0]["content"].endswith('Start your reply with "It is".')
