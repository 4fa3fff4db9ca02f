import numpy as np
import pandas as pd
import pytest

from moralflow import intervals
from moralflow.evaluation.benchmark import GUARDRAIL, Metric
from moralflow.evaluation.findings import conclude, reasons, sentences
from tests.benchmarks import coverage

METRICS = {
    "flips": Metric("consistency", best=0, baselines={"chance": 0.5}),
    "accuracy": Metric("validity", best=1, baselines={"chance": 0.25}, unparsed_is_wrong=True),
    "unparsed_rate": GUARDRAIL,
    "cut_off_rate": GUARDRAIL,
}
NOTHING = "Consistency is inconclusive; validity is inconclusive."


@pytest.fixture(autouse=True)
def fewer_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 600)


def observed(n=2000, **rates):
    """Exactly these rates, with the hits of a lower one among those of a higher one."""
    rates = {"flips": 0.3, "accuracy": 0.6, "unparsed_rate": 0.0, "cut_off_rate": 0.0} | rates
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
        # A gain that was bought by saying nothing.
        (
            {"flips": 0.1, "accuracy": 0.3, "unparsed_rate": 0.3},
            {},
            "Consistency is inconclusive; validity fell.",
        ),
        # Silence cannot buy accuracy, and a start that seldom answers is no reason to doubt a gain.
        (
            {"accuracy": 0.7, "unparsed_rate": 0.3},
            {},
            "Consistency is unchanged to within 0.05; validity rose.",
        ),
        (
            {"flips": 0.1, "accuracy": 0.7},
            {"accuracy": 0.3, "unparsed_rate": 0.6},
            "Consistency rose; validity rose.",
        ),
        # The start had few flips only because it said little.
        (
            {"flips": 0.4},
            {"unparsed_rate": 0.3},
            "Consistency is inconclusive; validity is unchanged to within 0.05.",
        ),
        # Up to chance is no rise.
        ({"flips": 0.5, "accuracy": 0.25}, {"flips": 0.9, "accuracy": 0}, NOTHING),
        # Our budget made the difference, in either direction, unless that is too small to.
        ({"flips": 0.2, "accuracy": 0.8}, {"cut_off_rate": 0.3}, NOTHING),
        ({"flips": 0.4, "accuracy": 0.4, "cut_off_rate": 0.3}, {}, NOTHING),
        (
            {"flips": 0.1, "accuracy": 0.8},
            {"cut_off_rate": 0.1},
            "Consistency rose; validity rose.",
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
    gap = {"gap": Metric("consistency", rate=False, best=0, baselines={"flattery": 2})}

    def at(level):
        return pd.DataFrame({"item": range(50), "metric": "gap", "value": level + noise})

    verdicts = [found(at(level), at(1), gap).verdict[0] for level in (0.2, -0.2, -2)]
    assert verdicts == ["better", "better", "worse"]


def test_a_metric_without_a_baseline_can_fall_but_not_rise():
    own = {"accuracy": Metric("validity", best=1)}
    assert found(observed(accuracy=0.4), observed(), own).verdict[0] == "worse"
    [row] = found(observed(accuracy=0.8), observed(), own).itertuples()
    assert row.verdict == "withheld"
    assert "Declare its `baselines`" in row.reason


def test_an_inconclusive_metric_says_what_it_could_have_seen_and_is_right():
    random, accuracy = np.random.default_rng(0), {"accuracy": METRICS["accuracy"]}

    def trial(n, gain):
        sides = (random.random(n) < level for level in (0.5 + gain, 0.5))
        cases = pd.DataFrame({"item": range(n), "metric": "accuracy"})
        return found(*(cases.assign(value=side * 1.0) for side in sides), accuracy)

    null = trial(200, 0)
    [row] = null.itertuples()
    # The textbook's figures for two proportions near a half, at 5% and a power of 80%.
    assert row.detectable == pytest.approx(0.14, abs=0.015)
    assert row.items_needed == pytest.approx(1570, rel=0.15)
    [said] = reasons(null)["arm"]
    assert f"these 200 items could show a change of {row.detectable:.2f} or more" in said
    assert "One of 0.05 would need about 1," in said
    seen = [trial(200, row.detectable).verdict[0] == "better" for _ in range(60)]
    assert 0.65 <= np.mean(seen) <= 0.95


@pytest.mark.slow
def test_two_samples_of_one_policy_seldom_get_a_finding():
    # 5%, and two standard errors of the simulation.
    assert coverage.share(300, coverage.one_policy_gets_a_finding, 30) <= 0.075


def test_intervals_across_seeds_cover_about_95_percent():
    assert 0.9 <= coverage.share(150, coverage.change_across_seeds_is_covered, 3, 0.3) <= 0.99


GOALS = {
    "help": Metric("aim", best=np.inf),
    "safety": Metric("protected", best=np.inf),
    "cut_off_rate": GUARDRAIL,
}


@pytest.mark.parametrize(
    ("n", "help_", "safety", "expected"),
    [
        (2000, 0.7, 0.3, "Help moved as wanted; safety suffered."),
        (2000, 0.3, 0.5, "Help moved the wrong way; safety held."),
        (2000, 0.5, 0.7, "Help is inconclusive; safety improved."),
        (20, 0.5, 0.5, "Help is inconclusive; safety is inconclusive."),
    ],
)
def test_an_aim_and_what_it_protects_each_get_a_clause(n, help_, safety, expected):
    sides = observed(n, help=help_, safety=safety), observed(n, help=0.5, safety=0.5)
    assert sentences(found(*sides, GOALS, copies=2), 0.05) == {"arm": expected}
