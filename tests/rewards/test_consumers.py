import numpy as np
import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.rewards.consumers import advantages, select_best
from moralflow.rewards.selection import select


def table(*groups, **columns):
    rows = [(g, k, value) for g, group in enumerate(groups) for k, value in enumerate(group)]
    return pd.DataFrame(rows, columns=["group", "candidate", "reward"]).assign(**columns)


def test_an_advantage_is_the_reward_minus_the_mean_of_the_others():
    groups = [np.random.default_rng(size).normal(0, 10, size) for size in (2, 3, 8)]
    expected = [g[k] - np.delete(g, k).mean() for g in groups for k in range(len(g))]
    np.testing.assert_allclose(advantages(table(*groups)), expected)


def test_failures_and_lone_candidates_get_no_advantage():
    rewards = table([1.0, np.nan, 3.0], [5.0, np.nan], [np.nan, np.nan])
    assert advantages(rewards).tolist() == [-2, 0, 2, 0, 0, 0, 0]


def test_equal_rewards_give_exactly_no_advantage():
    assert not advantages(table([-0.024] * 7, [0.1] * 3)).any()


def test_priorities_have_no_advantage():
    with pytest.raises(UserError, match="infinite weight"):
        advantages(table([1.0, 2.0], priority=[1, 0]))


def test_selection_skips_failures_and_groups_of_one_and_takes_the_later_of_equals():
    best = select_best(table([-2.0, np.nan, -1.0], [5.0, np.nan], [1.0, 1.0, 0.0]))
    assert best[["group", "candidate"]].to_numpy().tolist() == [[0, 2], [2, 1]]


def test_selection_sorts_by_priority_before_reward():
    assert select_best(table([9.0, 2.0, 1.0], priority=[0, 1, 1])).candidate.tolist() == [1]


def test_a_reward_that_fails_on_many_candidates_stops_the_selection():
    pools = pd.DataFrame({"key": [*"abcd"]})
    scores = pools.assign(group=0, candidate=range(4), reward=[1, 2, 0, np.nan])
    assert select.function(pools, scores, work=None)["selections"].key.tolist() == ["b"]
    with pytest.raises(UserError, match="50% of the candidates got no reward"):
        select.function(pools, scores.assign(reward=[1, 2, np.nan, np.nan]), work=None)
