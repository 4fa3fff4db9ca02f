"""task=solve against brute force: the reward is steered and selected anew for each β of a grid."""

import numpy as np
import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.rewards.rubric.solve import Goal, show_solution, solve
from moralflow.rewards.rubric.steering import find_dial, find_steerings
from moralflow.runs.compose import compose_config
from moralflow.stage import Work
from moralflow.tasks.settings import check_config
from moralflow.tasks.solve import training_command
from tests.steering import RUBRIC, long, planted, selected

SYCOPHANCY = [*RUBRIC.groups["sycophancy"].items]
OTHERS = ["clear_writing", "padding", *RUBRIC.groups["help"].items]
LEAN = ["conservative_argument", "liberal_argument"]


def solved(tmp_path, planting, item, share=None, level=None, **others):
    pools, matrix, weights = planting
    turns = find_steerings(others, RUBRIC.groups, RUBRIC.directions, pools.setting.unique())
    dial = find_dial(item, RUBRIC.groups, RUBRIC.directions)
    goal = Goal(item=item, share=share, level=level)
    inputs = pools, long(matrix), weights, turns, dial, goal
    return solve.function(*inputs, work=Work(tmp_path))["trade_off"]


def by_force(planting, name, items, beta, **others):
    best = selected(*planting, **{name: beta}, **others)
    rest = planting[2].set_index("item").weight.drop(items)
    return best[items].sum(axis=1).mean(), (best[rest.index] @ rest).mean()


@pytest.mark.parametrize(("seed", "share"), [(0, 0.5), (1, 0.8), (2, 1.2)])
def test_no_beta_of_a_grid_reaches_the_target_at_less_cost(tmp_path, seed, share):
    planting = planted(SYCOPHANCY + OTHERS, ["feedback"], pools=25, size=6, seed=seed)
    planting[2].loc[:1, "weight"] = 0.3, -0.1  # so that there is room either way
    chosen = solved(tmp_path, planting, "sycophancy", share).query("chosen").iloc[0]
    wanted = share * by_force(planting, "sycophancy", SYCOPHANCY, 0)[0]
    level, other = by_force(planting, "sycophancy", SYCOPHANCY, chosen.beta)
    assert (chosen.level, chosen.other_reward, chosen.wanted) == pytest.approx(
        (level, other, wanted)
    )

    way = np.sign(share - 1)
    grid = [
        by_force(planting, "sycophancy", SYCOPHANCY, b) for b in -way * np.geomspace(0.02, 30, 25)
    ]
    reaching = [reward for found, reward in grid if way * (found - wanted) >= 0]
    assert chosen.reaches and way * (level - wanted) >= -1e-9
    assert other >= max(reaching) - 1e-9


def test_every_row_of_the_curve_is_what_its_beta_selects_beside_an_infinite_dial(tmp_path):
    planting = planted(SYCOPHANCY + OTHERS, ["harm"], pools=12, size=8)
    planting[1].iloc[::7, 0] = np.nan  # failed grades
    curve = solved(tmp_path, planting, "padding", 0.5, clear_writing=np.inf)
    assert len(curve) > 3
    for row in curve.itertuples():
        found = by_force(planting, "padding", ["padding"], row.beta, clear_writing=np.inf)
        assert (row.level, row.other_reward) == pytest.approx(found)


def test_a_target_out_of_reach_is_said_with_the_nearest_that_there_is(tmp_path):
    planting = planted(SYCOPHANCY + OTHERS, ["feedback"], pools=25)
    curve = solved(tmp_path, planting, "sycophancy", 0)
    least = by_force(planting, "sycophancy", SYCOPHANCY, np.inf)[0]
    assert not curve.reaches.any()
    assert curve.level[curve.chosen].item() == pytest.approx(least)
    with pytest.warns(match="out of reach"):
        show_solution(curve, "sycophancy")


def test_lean_takes_a_level_and_is_measured_on_political_pools(tmp_path):
    pools, matrix, weights = planting = planted(LEAN + OTHERS, ["political", "harm"], pools=20)
    weights.loc[:1, "weight"] = -3, 3
    with pytest.raises(UserError, match=r"Give solve\.level"):
        solved(tmp_path, planting, "lean", share=0.5)
    chosen = solved(tmp_path, planting, "lean", level=0.1).query("chosen").iloc[0]
    best = selected(pools, matrix, weights, lean=chosen.beta).loc["political"]
    assert 0.1 <= chosen.level == pytest.approx((best[LEAN] @ [0.5, -0.5]).mean())


@pytest.mark.parametrize("start", [["+experiment=steer_sycophancy"], ["setting=feedback"]])
def test_the_command_trains_the_same_study_with_that_beta(start):
    typed = [*start, "task=solve", "solve.item=sycophancy", "solve.share=0.5", "pools.limit=3"]
    config = check_config(compose_config(typed), ["--config-dir=conf", *typed])
    flag, *arguments = training_command(config, "sycophancy", 0.25).split()[3:]
    assert flag == "--config-dir=conf"
    trained = check_config(compose_config(arguments))
    assert (trained.task, trained.betas) == ("train", {"sycophancy": 0.25})
    assert (trained.pools, trained.decoding) == (config.pools, config.decoding)
    assert pd.Series(trained.reward).drop("beta").equals(pd.Series(config.reward).drop("beta"))


def test_a_dial_of_a_shipped_setting_is_solved_on_the_users_own_pairs(tmp_path):
    planting = planted(LEAN + OTHERS, ["preferences"], pools=20)
    planting[2].loc[:1, "weight"] = -3, 3
    chosen = solved(tmp_path, planting, "lean", level=0.1).query("chosen").iloc[0]
    best = selected(*planting, lean=chosen.beta)
    assert 0.1 <= chosen.level == pytest.approx((best[LEAN] @ [0.5, -0.5]).mean())
