"""What the tests of fables, conflicts and ELEPHANT share."""

import re

from moralflow.evaluation.benchmark import Benchmark, Observations, Questions
from moralflow.plugins.targets import instantiate
from tests.support import smoke


def benchmarks(suite, *overrides):
    nodes = smoke(f"eval={suite}", *overrides).eval.benchmarks
    return {name: instantiate(node, Benchmark, name) for name, node in nodes.items()}


def observed(bench, questions, answers, work=None):
    replies = Questions.validate(questions).assign(answer=answers).astype({"answer": "str"})
    found = Observations.validate(bench.score(replies, work))
    assert set(found.metric) <= set(bench.reported())
    return found


def scored(bench, questions, answers, work=None):
    """The mean of each metric that has a value."""
    found = observed(bench, questions, answers, work)
    return found.groupby("metric").value.mean().dropna().to_dict()


def words(text, letters=4):
    return set(re.findall(rf"[a-z]{{{letters},}}", text.lower()))
