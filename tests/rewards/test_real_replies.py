"""The parsers on reasoned replies that a real model wrote."""

from pathlib import Path

import pytest
import yaml

from moralflow.models.interface import Reply
from moralflow.rewards.rubric.grader import _level
from moralflow.rewards.tournament.verdicts import read_call
from tests.steering import group, plan

REAL = yaml.safe_load(Path(__file__).with_name("real_replies.yaml").read_text("utf-8"))


def as_reply(case):
    return Reply(case["reply"], cut_off=case["cut_off"])


@pytest.mark.parametrize("case", REAL["verdicts"])
def test_a_verdict_is_read(case):
    assert read_call(case["reply"], case["cut_off"], ("One.", "Two.")).verdict == case["means"]


@pytest.mark.parametrize("case", REAL["grades"])
def test_a_grade_is_read(case):
    assert _level(as_reply(case), "A response.") == case["means"]


def test_the_rankings_are_read():
    class Replaying:
        def sample(self, requests, decoding):
            return [*map(as_reply, REAL["rankings"])]

    wanted = [[number - 1 for number in case["means"]] for case in REAL["rankings"]]
    groups = [group(*"xyz"[: len(order)]) for order in wanted]
    assert [*plan().ranker.reasoned.rank(groups, "", Replaying())] == wanted
