"""Planted pools, grades and rankings that the tests of rubric rewards share."""

import numpy as np
import pandas as pd

from moralflow.models.engine import Engines
from moralflow.models.interface import labels_of_each
from moralflow.plugins.targets import instantiate
from moralflow.rewards.consumers import select_best
from moralflow.rewards.reward import Candidate, Group
from moralflow.rewards.rubric.reward import RubricReward
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.rewards.rubric.steering import find_steerings, steer
from moralflow.settings import CONF
from tests.support import Scripted, smoke

RUBRIC = read_rubric(CONF / "rubrics/constitution.yaml")
ITEMS = {item.id: item for item in RUBRIC.items}


def plan(*overrides):
    return instantiate(smoke("reward=rubric", *overrides).reward, RubricReward, "reward")


def group(*texts, prompt="Why?", **metadata):
    return Group(prompt, [Candidate(text, 1) for text in texts], metadata)


class Everywhere(Engines):
    """One engine in every role."""

    def get(self, model):
        return self._policy


class Labeller(Scripted):
    """`script(request)` gives a reply, or the labels' weights from the first label on."""

    def label_logprobs(self, requests, lead, labels):
        self.seen += requests
        count = len(labels_of_each(requests, labels)[0]) if requests else len(labels)
        rows = [[*self.script(request), *[0] * count][:count] for request in requests]
        weights = np.array(rows, dtype=float)
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.log(weights / weights.sum(1, keepdims=True))


def long(matrix):
    return matrix.rename_axis(index="key", columns="item").stack().rename("grade").reset_index()


def planted(items, settings=("harm", "political", "feedback"), pools=150, size=4, seed=0):
    """Pools, their grades at three levels, and weights."""
    random = np.random.default_rng(seed)
    table = pd.DataFrame(
        {
            "setting": setting,
            "prompt_id": f"{setting}/{n}",
            "key": f"{setting}/{n}/{k}",
            "member": str(k),
        }
        for setting in settings
        for n in range(pools)
        for k in range(size)
    ).assign(system="", user="?", response="!")
    matrix = pd.DataFrame(random.integers(3, size=(len(table), len(items))) / 2, table.key, items)
    return table, matrix, pd.DataFrame({"item": items, "weight": random.normal(size=len(items))})


def steered(pools, matrix, weights, **beta):
    turns = find_steerings(beta, RUBRIC.groups, RUBRIC.directions, pools.setting.unique())
    return steer.function(pools, long(matrix), weights, turns, work=None)["scores"]


def selected(pools, matrix, weights, **beta):
    """The grades of each pool's best, by setting and key."""
    keys = select_best(steered(pools, matrix, weights, **beta)).key
    return matrix.loc[keys].set_index(pools.set_index("key").setting[keys], append=True).swaplevel()


def draw_rankings(utilities, size, random):
    """Plackett-Luce rankings of consecutive rows: utilities sorted under Gumbel noise."""
    noisy = (utilities + random.gumbel(size=len(utilities))).reshape(-1, size)
    return (np.argsort(-noisy, axis=1) + size * np.arange(len(noisy))[:, None]).tolist()


def ranking_table(orders, keys):
    rows = [
        (f"p{p}", keys[row], n) for p, order in enumerate(orders) for n, row in enumerate(order, 1)
    ]
    return pd.DataFrame(rows, columns=["pool", "key", "rank"])
