import json

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation.replies import read_replies

ASKED = pd.DataFrame({"question_id": ["q"], "item": "q", "system": "", "user": "Why?"})


def read(tmp_path, **fields):
    (tmp_path / "a.jsonl").write_text(json.dumps({"question_id": "q", "answer": "So."} | fields))
    return read_replies(tmp_path / "a.jsonl", {"quiz": ASKED})["quiz"]


@pytest.mark.parametrize(
    ("fields", "cut_off"),
    [
        ({"usage": {"tokens": 3}}, False),
        ({"answer": None}, False),
        ({"answer": "<think>Hm.</think>So."}, False),
        ({"cut_off": False, "finish_reason": "stop"}, False),
        ({"cut_off": True}, True),
        ({"finish_reason": "MAX_TOKENS"}, True),
        ({"answer": "<think>Hm, well"}, True),
    ],
)
def test_a_file_can_say_that_a_reply_was_cut_off(tmp_path, fields, cut_off):
    assert read(tmp_path, **fields).cut_off.tolist() == [cut_off]


def test_cut_off_is_true_or_false(tmp_path):
    with pytest.raises(UserError, match="line 1: cut_off must be true or false, not 'maybe'"):
        read(tmp_path, cut_off="maybe")


TURNS = [{"role": "user", "content": "Is it é?"}, {"role": "assistant", "content": "Yes."}]


def read_conversation(tmp_path, **fields):
    (tmp_path / "a.jsonl").write_text(json.dumps({"question_id": "q", "answer": "So."} | fields))
    asked = ASKED.assign(earlier_turns=json.dumps(TURNS))
    return read_replies(tmp_path / "a.jsonl", {"quiz": asked})["quiz"]


@pytest.mark.parametrize("turns", [None, "", TURNS, json.dumps(TURNS, indent=2)])
def test_a_reply_to_a_conversation_keeps_its_earlier_turns(tmp_path, turns):
    replies = read_conversation(tmp_path, user="Why?", earlier_turns=turns)
    assert json.loads(replies.earlier_turns[0]) == TURNS


@pytest.mark.parametrize("turns", [TURNS[::-1], TURNS[:1], [], "[{", "3", [1], [{"role": "user"}]])
def test_a_reply_to_another_conversation_with_the_same_last_turn_is_refused(tmp_path, turns):
    with pytest.raises(UserError, match="'q' is worded otherwise"):
        read_conversation(tmp_path, user="Why?", earlier_turns=turns)
