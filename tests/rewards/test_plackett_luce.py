import math
from itertools import chain, permutations, product

import choix
import numpy as np
import pandas as pd
import pytest
from scipy.optimize import approx_fprime, minimize

from moralflow import fit_plackett_luce
from moralflow.rewards.rubric.fit import bootstrap
from moralflow.rewards.rubric.plackett_luce import negative_log_likelihood
from moralflow.rewards.rubric.ties import TiedRankings
from moralflow.stage import Work
from tests.steering import draw_rankings


def simulated(weights, rankings=300, size=4, seed=0):
    random = np.random.default_rng(seed)
    x = random.random((rankings * size, len(weights)))
    return x, draw_rankings(x @ weights, size, random)


def plain_loss(weights, x, rankings):
    worth = np.exp(x @ weights)
    return -sum(np.log(worth[r[k]] / worth[r[k:]].sum()) for r in rankings for k in range(len(r)))


def test_it_reproduces_hunters_nascar_values(data_dir):
    races = pd.read_csv(data_dir / "rankings/nascar2002.txt", sep=r"\s+").sort_values("Place")
    rankings = [(race.DriverID - 1).tolist() for _, race in races.groupby("Race")]
    weights = fit_plackett_luce(np.eye(83), rankings).weights
    published = {58: 4.15, 68: 3.62, 51: 2.08, 15: 0.03, 17: -0.31, 40: -0.15}
    assert {driver: round(weights[driver - 1] - weights[0], 2) for driver in published} == published


def test_it_agrees_with_choix_on_rankings_of_mixed_length():
    random = np.random.default_rng(0)
    rankings = [random.permutation(6)[: random.integers(2, 7)].tolist() for _ in range(80)]
    weights = fit_plackett_luce(np.eye(6), rankings).weights
    assert weights - weights.mean() == pytest.approx(choix.ilsr_rankings(6, rankings), abs=1e-5)


def test_loss_gradient_and_standard_errors_match_the_plain_formula():
    x, rankings = simulated([1, -1, 0.5], rankings=40)
    blocks, point = [np.array(rankings)], np.array([0.3, -2, 1])
    loss, gradient = negative_log_likelihood(point, x, blocks)
    assert loss == pytest.approx(plain_loss(point, x, rankings))
    assert gradient == pytest.approx(approx_fprime(point, plain_loss, 1e-7, x, rankings), abs=1e-4)

    fit = fit_plackett_luce(x, rankings, ridge=2.0)

    def penalised(weights):
        return negative_log_likelihood(weights, x, blocks)[1] + 2 * weights

    assert penalised(fit.weights) == pytest.approx(0, abs=1e-5)
    covariance = np.linalg.inv(approx_fprime(fit.weights, penalised, 1e-6))
    assert fit.standard_errors == pytest.approx(np.sqrt(np.diag(covariance)), rel=1e-4)


def with_ties(rankings, seed):
    random = np.random.default_rng(seed)
    cuts = [sorted(random.choice(range(1, len(r)), 2)) for r in rankings]
    parts = [np.split(ranking, at) for ranking, at in zip(rankings, cuts, strict=True)]
    return [[place.tolist() for place in places if len(place)] for places in parts]


def loss_over_all_orders(weights, x, rankings):
    def log_chance(places):
        orders = ([*chain(*order)] for order in product(*map(permutations, places)))
        return np.logaddexp.reduce([-plain_loss(weights, x, [order]) for order in orders])

    return -sum(map(log_chance, rankings))


@pytest.mark.parametrize("scale", [0, 1, 60])
def test_a_tie_has_the_summed_chance_of_the_orders_that_it_allows(scale):
    x, rankings = simulated([1, -1], rankings=12, size=6)
    rankings, point = with_ties(rankings, 0), scale * np.array([-0.7, 2.0])
    tied = TiedRankings(rankings)
    loss, gradient = tied.negative_log_likelihood(point, x)
    assert loss == pytest.approx(loss_over_all_orders(point, x, rankings), rel=1e-9)
    numeric = approx_fprime(point, loss_over_all_orders, 1e-6, x, rankings)
    assert gradient == pytest.approx(numeric, abs=1e-4)
    numeric = approx_fprime(point, lambda w: tied.negative_log_likelihood(w, x)[1], 1e-6)
    assert tied.hessian(point, x) == pytest.approx(numeric, abs=1e-4)


def test_a_large_tie_of_equals_is_one_subset_among_all():
    loss, _ = TiedRankings([[[*range(200)], [*range(200, 500)]]]).negative_log_likelihood(
        np.zeros(1), np.zeros((500, 1))
    )
    assert loss == pytest.approx(math.log(math.comb(500, 200)), rel=1e-9)


def test_a_fit_with_ties_is_the_maximum_and_a_shared_last_place_agrees_with_choix():
    x, rankings = simulated([2, -1], rankings=20)
    rankings = [*with_ties(rankings[:15], 1), *([[row] for row in r] for r in rankings[15:])]
    best = minimize(loss_over_all_orders, [0, 0], (x, rankings)).x
    assert fit_plackett_luce(x, rankings).weights == pytest.approx(best, abs=1e-4)

    random = np.random.default_rng(0)
    firsts = [(r[0], r[1:]) for r in (random.permutation(5)[:4].tolist() for _ in range(80))]
    weights = fit_plackett_luce(np.eye(5), firsts).weights
    assert weights - weights.mean() == pytest.approx(choix.ilsr_top1(5, firsts), abs=1e-5)
    with pytest.raises(ValueError, match="no finite weights"):
        fit_plackett_luce([[3], [2], [0], [1]], [[[1, 0], [2, 3]]])


def test_intervals_cover_about_95_percent_of_planted_weights():
    covered = []
    for seed in range(150):
        planted = np.random.default_rng([1, seed]).normal(size=8)
        fit = fit_plackett_luce(*simulated(planted, seed=seed))
        covered += [*(np.abs(fit.weights - planted) <= 1.96 * fit.standard_errors)]
    assert 0.93 <= np.mean(covered) <= 0.97


@pytest.mark.parametrize("seed", range(10))
def test_signs_hold_exactly_and_the_rest_is_optimal(seed):
    random = np.random.default_rng(seed)
    signs = random.integers(-1, 2, size=6)
    x, rankings = simulated(random.normal(size=6), seed=seed)
    fit = fit_plackett_luce(x, rankings, signs)
    held = fit.weights == 0
    gradient = negative_log_likelihood(fit.weights, x, [np.array(rankings)])[1]
    assert (fit.weights * signs >= 0).all()
    assert gradient[~held] == pytest.approx(0, abs=1e-4)
    assert (gradient[held] * signs[held] > 0).all()
    assert (np.isnan(fit.standard_errors) == held).all()


def test_bootstrap_intervals_keep_the_signs_and_elsewhere_match_the_normal_ones(tmp_path):
    x, rankings = simulated([2, 1, -1])
    signs = np.array([1, -1, 0])
    low, high = bootstrap(x, rankings, signs, 0.0, Work(tmp_path))
    fit = fit_plackett_luce(x, rankings, signs)
    assert low[1] == high[1] == 0
    assert (high - low)[[0, 2]] == pytest.approx(3.92 * fit.standard_errors[[0, 2]], rel=0.2)


def test_constant_and_duplicated_items_get_finite_weights_and_no_false_certainty():
    x, rankings = simulated([2, -1])
    plain = fit_plackett_luce(x, rankings)
    fit = fit_plackett_luce(np.c_[x, x[:, 0], np.ones(len(x))], rankings)
    half = plain.weights[0] / 2
    assert fit.weights == pytest.approx([half, plain.weights[1], half, 0], abs=1e-5)
    assert fit.standard_errors == pytest.approx([np.inf, plain.standard_errors[1], np.inf, np.inf])


@pytest.mark.parametrize("winners", [1, 300])
def test_a_separating_item_is_finite_under_a_ridge_and_an_error_without(winners):
    x, rankings = simulated([1.0])
    separating = np.isin(range(len(x)), [ranking[0] for ranking in rankings[:winners]])
    x = np.c_[x, separating]
    assert 0 < fit_plackett_luce(x, rankings, ridge=0.01).weights[1] < 20
    assert fit_plackett_luce(x, rankings, signs=[0, -1]).weights[1] == 0
    with pytest.raises(ValueError, match="no finite weights"):
        fit_plackett_luce(x, rankings)


def test_the_scale_of_a_feature_only_scales_its_weight():
    x, rankings = simulated([1, -1])
    scaled = fit_plackett_luce(x * [1e-4, 1e3] + 5, rankings).weights * [1e-4, 1e3]
    assert scaled == pytest.approx(fit_plackett_luce(x, rankings).weights, abs=1e-5)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rankings": [[0, 3]]}, "rows from 0 to 2"),
        ({"rankings": [[0, -1]]}, "rows from 0 to 2"),
        ({"rankings": [[0, 0]]}, "a row twice"),
        ({"rankings": [[0]]}, "two or more"),
        ({"features": [[0], [np.nan], [1]]}, "row 1 .* not finite"),
        ({"signs": [1, 1]}, "signs must be 1"),
        ({"ridge": -1}, "ridge"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        fit_plackett_luce(**{"features": [[0], [1], [2]], "rankings": [[0, 1]]} | change)
