import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import expit

from moralflow import intervals
from moralflow.intervals import difference, estimate


def observed(values, items=None, **columns):
    return pd.DataFrame({"item": items or range(len(values)), "value": values, **columns})


def test_a_mean_has_about_students_interval():
    values = np.random.default_rng(0).normal(size=40)
    found, expected = estimate(observed(values), rate=False), stats.ttest_1samp(values, 0)
    assert (found.value, found.n) == (pytest.approx(values.mean()), 40)
    assert (found.low, found.high) == pytest.approx(expected.confidence_interval(), abs=0.02)


def test_a_difference_is_paired_by_item_whatever_the_row_order():
    random = np.random.default_rng(0)
    base = random.normal(0, 10, 40)
    trained = base + random.normal(0.5, 1, 40)
    found = difference(observed(trained)[::-1], observed(base), rate=False)
    expected = stats.ttest_rel(trained, base).confidence_interval()
    assert (found.low, found.high) == pytest.approx(expected, abs=0.04)


def test_repeating_an_item_does_not_narrow_the_interval():
    once = observed(np.random.default_rng(0).normal(size=30))
    repeated = estimate(pd.concat([once] * 5), rate=False)
    assert vars(repeated) == pytest.approx(vars(estimate(once, rate=False)))


def test_no_event_in_ten_is_not_certainty():
    nothing = observed([0.0] * 10)
    wilson = stats.binomtest(0, 10).proportion_ci(method="wilson").high
    assert estimate(nothing, rate=True).high == pytest.approx(wilson)
    assert difference(nothing, nothing, rate=True).low == pytest.approx(-wilson)


@pytest.mark.parametrize("lead", [5, 300])
@pytest.mark.parametrize("judge", [lambda x: (1 + np.sign(x)) / 2, expit], ids=["sharp", "smooth"])
def test_winning_by_an_imbalance_alone_is_even(judge, lead):
    extra = np.random.default_rng(0).normal(lead, lead, 400).round()
    wins = observed(judge(extra / lead), imbalance=extra)
    assert wins.value.mean() > 0.65
    assert estimate(wins, rate=True).value == pytest.approx(0.5, abs=0.01)


def test_an_imbalance_that_never_changes_sign_gives_no_estimate():
    assert np.isnan(estimate(observed([1.0, 1.0, 0.0], imbalance=[3, 9, 1]), rate=True).value)


def test_cases_that_do_not_count_are_left_out():
    found = estimate(observed([1.0, np.nan, 0.0, 1.0]), rate=True)
    assert (found.value, found.n) == (pytest.approx(2 / 3), 3)
    assert np.isnan(difference(observed([1.0, 0.0]), observed([np.nan] * 2), rate=True).value)


def test_one_item_gives_no_interval():
    assert np.isnan(estimate(observed([1.0, 1.0, 1.0], items=[7, 7, 7]), rate=True).low)


def test_intervals_of_clustered_rates_cover_about_95_percent(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 400)
    random, items, covered = np.random.default_rng(0), np.repeat(range(20), 3).tolist(), []
    for _ in range(200):
        values = random.random(60) < random.beta(1, 3, 20)[items]
        found = estimate(observed(values.astype(float), items), rate=True)
        covered.append(found.low <= 0.25 <= found.high)
    assert 0.92 <= np.mean(covered) <= 0.99


@pytest.mark.parametrize(("n", "alpha"), [(2, 0.05), (3, 0.05), (5, 0.008), (8, 0.008)])
def test_few_items_get_students_interval_and_not_their_own_range(n, alpha):
    values = np.random.default_rng(n).normal(size=n)
    found = estimate(pd.DataFrame({"item": range(n), "value": values}), rate=False, alpha=alpha)
    wanted = stats.ttest_1samp(values, 0).confidence_interval(1 - alpha)
    assert (found.low, found.high) == pytest.approx(wanted, abs=0.03 * (wanted.high - wanted.low))
