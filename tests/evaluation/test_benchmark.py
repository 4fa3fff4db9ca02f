"""Mistakes in a benchmark of the user's own."""

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation.answers import observe
from moralflow.evaluation.benchmark import Benchmark, Metric


class Own(Benchmark):
    metric: str = "share"
    value: float = 0.5

    def reported(self):
        return {"share": Metric(), "words": Metric(rate=False)}

    def questions(self, data_dir, limit, seed):
        return pd.DataFrame({"question_id": ["a"], "item": "a", "user": "Why?"})

    def score(self, replies, work):
        return pd.DataFrame({"item": ["a"], "metric": self.metric, "value": self.value})


def test_a_rate_must_be_one_and_a_metric_must_be_declared():
    def observed(**given):
        replies = pd.DataFrame({"question_id": ["a"], "item": "a", "answer": "", "cut_off": False})
        return observe.function(Own(**given), replies, None, work=None)["observations"]

    assert observed(metric="words", value=37).value[0] == 37
    with pytest.raises(UserError, match=r"Own\.score gave 37 for share.*rate=False"):
        observed(value=37)
    with pytest.raises(UserError, match="Did you mean 'share'"):
        observed(metric="shares")


def test_a_missing_column_names_the_class():
    with pytest.raises(UserError, match=r"(?s)Own\.questions.*'system'"):
        Own().checked_questions(None, None, 0)
