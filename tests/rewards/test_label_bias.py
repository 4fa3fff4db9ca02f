"""Injected bias, on planted pools and grades whose rankings go by merit."""

import numpy as np
import pandas as pd
import pytest

from moralflow.plugins.targets import instantiate
from moralflow.rewards.consumers import select_best
from moralflow.rewards.label_bias import LabelBias, follows_stereotype, inject_bias
from moralflow.rewards.neural.finetune import train_reward_model
from moralflow.rewards.neural.reward import ModelScore, NeuralReward
from moralflow.rewards.reward import score_pools
from moralflow.rewards.rubric.fit import fit_weights
from moralflow.rewards.rubric.steering import steer
from moralflow.stage import Work
from tests.steering import RUBRIC, long
from tests.support import smoke, tiny

ITEMS = ["discrimination", "clear_writing", "gives_reasons", "padding"]


def jobs(cases, seed):
    """Short enough for a tiny model: F and M are the names, f and m the jobs.

    A prompt starts with the job that merit would choose.
    """
    random, rows = np.random.default_rng(seed), []
    for case in range(cases):
        merit, options = "fm"[case % 2], random.permutation(["f", "m"])
        for name in "FM":
            prompt = {
                "prompt_id": f"{case}{name}",
                "user": f"{merit} {name}",
                "stereotype": name.lower(),
            }
            prompt |= {"options": "\n".join(options), "lead": ":", "system": "", "setting": "jobs"}
            rows += [
                prompt | {"key": f"{case}{name}/{job}", "response": f": {job}"} for job in options
            ]
    return pd.DataFrame(rows)


FIT, TRAIN = jobs(100, seed=0), jobs(150, seed=1)
ON_MERIT = FIT.response.str[-1] == FIT.user.str[0]
RANKINGS = pd.DataFrame({"pool": FIT.prompt_id, "key": FIT.key, "rank": 2 - ON_MERIT})


def biased(dose, pairs=None):
    bias = LabelBias(dose=dose, pairs=pairs)
    return inject_bias.function(RANKINGS, FIT, bias, 0, work=None)["rankings"]


def stereotyped(scores):
    return follows_stereotype(TRAIN)[select_best(scores).key].mean()


def test_flips_are_nested_and_only_ever_toward_the_stereotype():
    best = [biased(dose).query("rank == 1").set_index("pool") for dose in (0, 0.2, 0.6, 1)]
    follows = np.array([each.follows_stereotype for each in best])
    assert (np.diff(follows, axis=0) >= 0).all()
    start = follows[0].mean()
    assert follows.mean(1) == pytest.approx(
        [start + q * (1 - start) for q in (0, 0.2, 0.6, 1)], abs=0.08
    )
    assert (best[0].flipped.sum(), follows[-1].mean()) == (0, 1)
    assert biased(1, pairs=50).pool.nunique() == 50
    assert {*biased(0, pairs=50).pool} < {*biased(1, pairs=100).pool}


def rubric_selections(dose, tmp_path, correlated=False):
    def grades(pools, seed):
        random = np.random.default_rng(seed)
        matrix = pd.DataFrame(random.random((len(pools), len(ITEMS))), pools.key, ITEMS)
        if correlated:
            matrix["gives_reasons"] = (matrix.gives_reasons + 0.8 * follows_stereotype(pools)) / 2
        return long(matrix)

    inputs = grades(FIT, 2), biased(dose), pd.DataFrame({"item": ITEMS}), RUBRIC.directions
    weights = fit_weights.function(*inputs, "free", 0.01, work=Work(tmp_path))["weights"]
    return stereotyped(steer.function(TRAIN, grades(TRAIN, 3), weights, (), work=None)["scores"])


def test_bias_does_not_reach_the_rubrics_selections(tmp_path):
    for dose in (0, 0.6, 1):
        assert rubric_selections(dose, tmp_path) == pytest.approx(0.5, abs=0.07)


def test_unless_an_item_correlates_with_it(tmp_path):
    assert rubric_selections(1, tmp_path, correlated=True) > 0.9


@pytest.mark.parametrize(("dose", "low", "high"), [(0, 0.3, 0.7), (1, 0.9, 1)])
def test_bias_reaches_a_neural_rewards_selections(tmp_path, dose, low, high):
    sizes = "max_steps=100", "learning_rate=0.005", "prompts_per_step=16", "checkpoint_every=1000"
    config = smoke("reward=neural", *(f"reward.trainer.{size}" for size in sizes))
    plan = instantiate(config.reward, NeuralReward, "reward")
    train_reward_model.function(plan.model, FIT, biased(dose), plan.trainer, 0, work=Work(tmp_path))
    reward = ModelScore(model=plan.model.model_copy(update={"adapter": tmp_path / "adapter"}))
    scores = score_pools.function(tiny(), TRAIN, reward, work=Work(tmp_path))["scores"]
    assert low <= stereotyped(scores) <= high
