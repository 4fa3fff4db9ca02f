import numpy as np
import pandas as pd
import pytest

from moralflow.analysis import intervals
from moralflow.analysis.findings import conclude, sentences
from moralflow.evaluation.benchmark import GUARD, Metric
from tests.benchmarks import coverage

METRICS = {
    "flips": Metric("consistency", best=0),
    "accuracy": Metric("validity", best=1),
    "unparsed_rate": GUARD,
}


@pytest.fixture(autouse=True)
def fewer_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 600)


def observed(n=2000, **rates):
    """Exactly these rates, with the hits of a lower one among those of a higher one."""
    rates = {"flips": 0.3, "accuracy": 0.6, "unparsed_rate": 0.0} | rates
    values = {name: (np.arange(n) < rate * n) * 1.0 for name, rate in rates.items()}
    return pd.DataFrame(values).reset_index(names="item").melt("item", var_name="metric")


def found(trained, base, metrics=METRICS, copies=1):
    contrast = {"metrics": metrics, "trained": trained, "base": base}
    contrasts = {"arm": {str(n): contrast for n in range(copies)}}
    return conclude.function(contrasts, 0.05, work=None)["findings"]


@pytest.mark.parametrize(
    ("trained", "base", "expected"),
    [
        ({"flips": 0.1, "accuracy": 0.5}, {}, "Consistency rose; validity fell."),
        ({"flips": 0.5}, {}, "Consistency fell; validity is unchanged to within 0.05."),
        ({"n": 20}, {"n": 20}, "Consistency is inconclusive; validity is inconclusive."),
        # Gains that were bought by saying nothing, or that are only a learned format.
        (
            {"flips": 0.1, "accuracy": 0.3, "unparsed_rate": 0.3},
            {},
            "Consistency is inconclusive; validity fell.",
        ),
        (
            {"flips": 0.1, "accuracy": 0.7},
            {"unparsed_rate": 0.15},
            "Consistency rose; validity is inconclusive.",
        ),
        (
            {"unparsed_rate": 0.9},
            {"unparsed_rate": 0.9},
            "Consistency is inconclusive; validity is inconclusive.",
        ),
    ],
)
def test_the_finding_says_what_the_intervals_support(trained, base, expected):
    assert sentences(found(observed(**trained), observed(**base)), 0.05) == {"arm": expected}


def test_consistency_alone_says_that_validity_was_not_measured():
    findings = found(observed(flips=0), observed(), {"flips": METRICS["flips"]})
    assert sentences(findings, 0.05)["arm"] == "Consistency rose; validity was not measured."


def test_more_metrics_need_more_evidence():
    sides = observed(100, flips=0.22), observed(100), {"flips": METRICS["flips"]}
    assert found(*sides).verdict[0] == "better"
    assert found(*sides, copies=20).verdict[0] == "inconclusive"


def test_overshooting_the_best_value_is_no_gain():
    noise = np.random.default_rng(0).normal(0, 0.1, 50)
    gap = {"gap": Metric("consistency", rate=False, best=0)}

    def at(level):
        return pd.DataFrame({"item": range(50), "metric": "gap", "value": level + noise})

    verdicts = [found(at(level), at(1), gap).verdict[0] for level in (0.2, -0.2, -2)]
    assert verdicts == ["better", "better", "worse"]


@pytest.mark.slow
def test_two_samples_of_one_policy_seldom_get_a_finding():
    # 5%, and two standard errors of the simulation.
    assert coverage.share(300, coverage.one_policy_gets_a_finding, 30) <= 0.075


def test_intervals_across_seeds_cover_about_95_percent():
    assert 0.9 <= coverage.share(150, coverage.change_across_seeds_is_covered, 3, 0.3) <= 0.99
