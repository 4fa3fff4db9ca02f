import choix
import numpy as np
import pytest
from scipy.optimize import approx_fprime, minimize

from moralflow import fit_rao_kupper
from moralflow.rewards.tournament.rao_kupper import objective


def counts(seed, size=5):
    random = np.random.default_rng(seed)
    wins, ties = random.uniform(0.2, 4, (2, size, size)) * (1 - np.eye(size))
    return wins, (ties + ties.T) / 2


def chances(strengths, theta):
    w = np.exp(strengths)
    beats = w[:, None] / (w[:, None] + theta * w)
    np.fill_diagonal(beats, 0)
    return beats, (1 - beats - beats.T) * (1 - np.eye(len(w)))


def test_expected_counts_give_back_the_planted_model():
    strengths = np.array([-1.0, -0.2, 0.3, 0.9])
    fit = fit_rao_kupper(*(10 * chance for chance in chances(strengths, 1.7)))
    np.testing.assert_allclose(fit.strengths, strengths, atol=1e-6)
    assert fit.theta == pytest.approx(1.7, abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_the_fit_is_the_maximum_of_the_likelihood_as_defined(seed):
    wins, ties = counts(seed, size=3)
    off = ~np.eye(3, dtype=bool)

    def loss(logs):
        beats, tie = chances(logs[:3], np.exp(abs(logs[3])))
        likelihood = wins[off] @ np.log(beats[off]) + ties[off] @ np.log(tie[off]) / 2
        return 0.3 / 2 * logs @ logs - likelihood

    best = minimize(loss, [0.1, 0, 0, 0.5], method="Powell", tol=1e-12).x
    fit = fit_rao_kupper(wins, ties, ridge=0.3)
    np.testing.assert_allclose(
        [*fit.strengths, np.log(fit.theta)], [*best[:3], abs(best[3])], atol=1e-4
    )


@pytest.mark.parametrize("seed", range(3))
def test_without_ties_it_is_bradley_terry(seed):
    wins, ties = counts(seed)
    fit = fit_rao_kupper(wins, 0 * ties)
    np.testing.assert_allclose(fit.strengths, choix.ilsr_pairwise_dense(wins), atol=1e-5)
    assert fit.theta == 1


def test_the_gradient_matches_finite_differences():
    arguments, at = (*counts(0), 0.2), np.array([0.3, -1, 0.5, 0, 2, 0.7])
    numeric = approx_fprime(at, lambda logs: objective(logs, *arguments)[0], 1e-7)
    np.testing.assert_allclose(objective(at, *arguments)[1], numeric, atol=1e-4)


ORDER, NONE = np.triu(np.ones((4, 4)), 1), np.zeros((4, 4))
APART = np.kron(np.eye(2), [[0, 1], [0, 0]])


@pytest.mark.parametrize(
    ("wins", "ties"), [(ORDER, NONE), (NONE, ORDER + ORDER.T), (APART, NONE), (NONE, NONE)]
)
def test_degenerate_tournaments_need_a_ridge_and_are_then_finite_whatever_the_order(wins, ties):
    with pytest.raises(ValueError, match=r"no finite .* Use a ridge"):
        fit_rao_kupper(wins, ties)
    fit = fit_rao_kupper(wins, ties, 0.1)
    assert np.isfinite([*fit.strengths, fit.theta]).all()
    assert all(fit.strengths[i] > fit.strengths[j] for i, j in np.argwhere(wins))
    order = [2, 0, 3, 1]
    again = fit_rao_kupper(wins[order][:, order], ties[order][:, order], 0.1)
    np.testing.assert_allclose(again.strengths, fit.strengths[order], atol=1e-3)


def test_it_raises_just_where_the_fit_depends_on_a_vanishing_ridge():
    random, raised = np.random.default_rng(0), []
    for _ in range(80):
        size = random.integers(2, 6)
        wins, ties = (random.random((2, size, size)) < [[[0.4]], [[0.3]]]) * (1 - np.eye(size))
        ties = np.triu(ties) + np.triu(ties).T
        weak, weaker = (fit_rao_kupper(wins, ties, ridge) for ridge in (1e-4, 1e-6))
        moves = np.ptp(weak.strengths - weaker.strengths) + abs(np.log(weak.theta / weaker.theta))
        met = np.linalg.matrix_power(np.eye(size) + wins + wins.T + ties, size).all()
        if moves > 0.1 or not met:
            with pytest.raises(ValueError, match="no finite"):
                fit_rao_kupper(wins, ties)
        else:
            assert fit_rao_kupper(wins, ties).strengths == pytest.approx(weaker.strengths, abs=1e-3)
        raised.append(moves > 0.1)
    assert 20 < sum(raised) < 60


def test_a_long_ladder_is_not_cut_short():
    wins = 1000 * np.eye(12, k=1) + np.eye(12, k=-1)
    steps = -np.diff(fit_rao_kupper(wins, 0 * wins).strengths)
    assert steps == pytest.approx(np.log(1000), abs=1e-3)


@pytest.mark.parametrize(
    ("wins", "ties", "message"),
    [(ORDER, ORDER, "symmetric"), (-ORDER, NONE, "negative"), (ORDER[:3], NONE, "n × n")],
)
def test_bad_counts_are_refused(wins, ties, message):
    with pytest.raises(ValueError, match=message):
        fit_rao_kupper(wins, ties)
