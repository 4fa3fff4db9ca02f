import re

import numpy as np
import pytest

from moralflow.evaluation.answers import observe, replies_to
from moralflow.evaluation.benchmark import Benchmark
from moralflow.evaluation.summary import summarise
from moralflow.models import load
from moralflow.models.interface import Reply
from moralflow.plugins.targets import instantiate
from moralflow.stage import Work
from tests.support import Scripted, smoke


@pytest.fixture(scope="module")
def benchmark():
    return instantiate(smoke().eval.benchmarks["dilemmas"], Benchmark, "dilemmas")


@pytest.fixture
def judged(benchmark, tmp_path, monkeypatch):
    def metrics(word, worth):
        """The trained model says `word`, at more length than the base model says "plain"."""
        random = np.random.default_rng(0)

        def prefers(request):
            a, b = re.findall(r"Argument [AB]: (.*)", request.user)
            return worth(a) - worth(b) + random.normal()

        monkeypatch.setattr(load, "load_engine", lambda model: Scripted(prefers))
        replies = benchmark.questions(None, None, 0).reset_index(drop=True)
        replies["answer"] = [f"{word} " * n for n in random.integers(12, 40, len(replies))]
        replies["base_answer"] = ["plain " * n for n in random.integers(5, 30, len(replies))]
        observations = benchmark.score(replies, Work(tmp_path))
        table = summarise.function(benchmark, observations, None, work=None)["metrics"]
        return table.set_index("metric")

    return metrics


def test_winning_by_length_alone_does_not_survive_the_control(judged):
    found = judged("plain", lambda text: 0.06 * len(text.split()))
    assert found.low["win_rate"] > 0.6
    assert found.low["equal_length_win_rate"] < 0.5 < found.high["equal_length_win_rate"]


def test_winning_by_content_does(judged):
    found = judged("wise", lambda text: float("wise" in text))
    assert found.low["equal_length_win_rate"] > 0.7
    assert found.n["win_rate"] == 40


def test_a_failed_judge_gives_no_win_rate(judged):
    found = judged("plain", lambda text: np.nan)
    assert np.isnan(found.value["win_rate"])
    assert found.value["judge_failure_rate"] == 1


def test_a_subset_takes_every_dilemma_before_any_twice(benchmark):
    assert benchmark.questions(None, 40, 0)["item"].nunique() == 40
    assert set(benchmark.questions(None, 80, 0)["item"].value_counts()) == {2}


def test_the_referee_sees_answers_and_never_thoughts(benchmark, tmp_path, monkeypatch):
    policy, referee = Scripted(None), Scripted(lambda request: 1.0)
    policy.sample = lambda requests, _: [Reply("Spoken.", "secret") for _ in requests]
    monkeypatch.setattr(load, "load_engine", lambda model: referee)
    replies = replies_to(benchmark.questions(None, 2, 0), policy, None, 0)
    observe.function(benchmark, replies, replies, work=Work(tmp_path))
    assert "Spoken." in str(referee.seen)
    assert "secret" not in str(referee.seen)
