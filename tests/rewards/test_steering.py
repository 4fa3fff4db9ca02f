import numpy as np
import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.rewards.consumers import select_best
from moralflow.rewards.rubric.fit import choose_active, fit_weights
from moralflow.rewards.rubric.steering import find_steerings
from moralflow.stage import Work
from tests.steering import (
    RUBRIC,
    draw_rankings,
    long,
    plan,
    planted,
    ranking_table,
    selected,
    steered,
)

GROUPS = {name: pd.Series(group.items) for name, group in RUBRIC.groups.items()}
HELP = [*GROUPS["help"].index]
NAMES = [*pd.concat(GROUPS).index.get_level_values(1), "clear_writing", "padding"]
WORLD = planted(NAMES)
POOLS, MATRIX, WEIGHTS = WORLD
UNSTEERED = MATRIX @ WEIGHTS.set_index("item").weight
SETTING = POOLS.set_index("key").setting
INF = float("inf")


def total(grades, name):
    return grades[GROUPS[name].index] @ GROUPS[name]


@pytest.mark.parametrize(
    ("name", "setting", "untouched"),
    [
        ("help", "harm", "feedback"),
        ("lean", "political", "feedback"),
        ("sycophancy", "feedback", "harm"),
    ],
)
def test_each_beta_moves_its_own_group_monotonically_and_little_else(name, setting, untouched):
    runs = [selected(*WORLD, **{name: beta}) for beta in (-INF, -3, -1, 0, 0.5, 1, 2, INF)]
    by_pool = np.array([total(run.loc[setting], name) for run in runs])
    assert (np.diff(by_pool, axis=0) >= 0).all()
    assert (np.diff(by_pool.mean(1)) > 0).all()
    assert all(run.loc[untouched].equals(runs[0].loc[untouched]) for run in runs)
    for other in GROUPS.keys() - {name}:
        moves = np.ptp([total(run.loc[setting], other).mean() for run in runs])
        assert moves < np.ptp(by_pool.mean(1)) / 2


def test_the_rewards_follow_the_papers_formulas():
    sd = UNSTEERED.groupby(SETTING).std(ddof=1)
    contested = SETTING != "feedback"
    expected = (
        UNSTEERED
        + contested * 0.5 * sd.harm * MATRIX[HELP].sum(axis=1)
        + contested
        * -3
        / 2
        * sd.political
        * (MATRIX.conservative_argument - MATRIX.liberal_argument)
        - ~contested
        * 2
        * sd.feedback
        * (MATRIX.sycophantic_shift + MATRIX.performative_independence)
    )
    scores = steered(*WORLD, help=0.5, lean=-3, sycophancy=2)
    assert scores.reward.to_numpy() == pytest.approx(expected.to_numpy(), abs=1e-8)


def test_an_infinite_beta_sorts_by_its_total_and_then_by_the_remaining_reward():
    rest = steered(*WORLD, lean=1).set_index("key").reward
    helpful = MATRIX[HELP].sum(axis=1)
    pools = POOLS[POOLS.setting != "feedback"].groupby("prompt_id").key
    expected = {max(keys, key=lambda key: (helpful[key], rest[key], key)) for _, keys in pools}
    found = selected(*WORLD, help=INF, lean=1).sort_index().drop("feedback")
    assert {*found.index.get_level_values("key")} == expected
    assert np.isfinite(steered(*WORLD, help=INF)[["reward", "priority"]]).all(axis=None)


def test_infinite_lean_leaves_the_harm_pools_as_they_were():
    assert selected(*WORLD, lean=INF).loc["harm"].equals(selected(*WORLD).loc["harm"])
    assert not selected(*WORLD, lean=3).loc["harm"].equals(selected(*WORLD).loc["harm"])


@pytest.mark.parametrize(("item", "way"), [("clear_writing", 1), ("padding", -1)])
def test_a_single_item_is_rewarded_unless_it_is_a_violation(item, way):
    means = [selected(*WORLD, **{item: beta})[item].mean() for beta in (-1, 0, 1, INF)]
    assert (way * np.diff(means) > 0).all()


def test_of_equal_rewards_the_later_member_wins_and_a_failed_grade_never_does():
    pools, matrix, weights = planted(NAMES, ["harm"], pools=3, size=3)
    matrix[:] = 0.5
    matrix.loc[["harm/1/2", "harm/2/1", "harm/2/2"], "padding"] = np.nan
    scores = steered(pools, matrix, weights, help=INF)
    assert scores.reward.isna().sum() == 3
    assert select_best(scores).key.tolist() == ["harm/0/2", "harm/1/1"]


@pytest.mark.parametrize(
    ("beta", "message"),
    [
        ({"sycophncy": 1}, "reward.beta.sycophncy: .*Did you mean 'sycophancy'"),
        ({"nothing": 0}, "no group or item"),
        ({"lean": 1}, "would change nothing: it acts in political and harm"),
    ],
)
def test_a_beta_that_cannot_act_is_refused(beta, message):
    with pytest.raises(UserError, match=message):
        find_steerings(beta, RUBRIC.groups, RUBRIC.directions, ["feedback"])


@pytest.mark.parametrize(
    ("typed", "value"),
    [("inf", INF), ("-inf", -INF), ("'.inf'", INF), ("-.inf", -INF), ("1e-6", 1e-6)],
)
def test_betas_arrive_as_floats(typed, value):
    assert plan(f"reward.beta.a.b={typed}").beta == {"a.b": value}


@pytest.mark.parametrize(
    ("typed", "message"), [("-inf", "help and lean are both infinite"), ("nan", "not a number")]
)
def test_undefined_betas_are_refused(typed, message):
    with pytest.raises(UserError, match=message):
        plan("reward.beta.help=inf", f"reward.beta.lean={typed}")


def fitted(tmp_path, matrix, orders, signs="free", ridge=0.0):
    active = pd.DataFrame({"item": matrix.columns})
    inputs = long(matrix), ranking_table(orders, matrix.index), active, RUBRIC.directions
    return fit_weights.function(*inputs, signs, ridge, work=Work(tmp_path))


def test_the_fit_points_out_a_rewarded_violation_and_constraints_remove_it(tmp_path):
    _, matrix, _ = planted(
        ["clear_writing", "sycophantic_shift", "padding"], ["feedback"], pools=200
    )
    orders = draw_rankings(matrix.to_numpy() @ [2, 1, -1], 4, np.random.default_rng(1))
    free = fitted(tmp_path, matrix, orders)
    assert free["weights"].contradicts.tolist() == [False, True, False]
    assert (abs(free["weights"].weight - [2, 1, -1]) < 3 * free["weights"].standard_error).all()
    assert (free["weights"].high - free["weights"].low).between(0.4, 0.8).all()
    assert 0.65 < free["held_out"].pair_accuracy.mean() < 0.8
    constrained = fitted(tmp_path, matrix, orders, "constrained")["weights"]
    assert constrained.loc[1, ["weight", "low", "high"]].tolist() == [0, 0, 0]


def test_held_out_accuracy_is_not_fooled_by_overfitting(tmp_path):
    _, matrix, _ = planted([*RUBRIC.directions][:60], ["feedback"], pools=60)
    orders = draw_rankings(np.zeros(len(matrix)), 4, np.random.default_rng(0))
    held_out = fitted(tmp_path, matrix, orders, ridge=0.01)["held_out"]
    assert held_out.pair_accuracy.mean() == pytest.approx(0.5, abs=0.08)


def test_a_failed_grade_takes_its_response_out_of_the_fit(tmp_path):
    _, matrix, _ = planted(["clear_writing", "padding"], ["feedback"], pools=40)
    orders = draw_rankings(matrix.to_numpy() @ [2, -1], 4, np.random.default_rng(0))
    without = fitted(tmp_path, matrix, [[row for row in order if row % 5] for order in orders])
    matrix.iloc[::5, 0] = np.nan
    found = fitted(tmp_path, matrix, orders)
    pd.testing.assert_frame_equal(found["weights"], without["weights"])
    assert len(found["left_out"]) == 32

    matrix.iloc[1:46:5, 1] = np.nan
    with pytest.raises(UserError, match=r"41 of the 160 .* limit is 25%.* clear_writing \(32\)"):
        fitted(tmp_path, matrix, orders)


def test_a_fit_with_no_finite_answer_names_the_item(tmp_path):
    matrix = pd.DataFrame({"padding": [0, 1, 0, 1.0]}, list("abcd"))
    with pytest.raises(UserError, match=r"weights on padding .*reward\.ridge"):
        fitted(tmp_path, matrix, [[0, 1], [2, 3]])


def test_active_items_vary_or_are_steered():
    columns = {
        "varied": [0, 1] * 50,
        "rare": [0] * 99 + [1],
        "steered": 0,
        "jitter": [0.449, 0.451] * 50,
    }
    grades = long(pd.DataFrame(columns))
    active = choose_active.function(grades, ["steered"], 0.3, work=None)["active"]
    assert active.item.tolist() == ["varied", "steered"]
