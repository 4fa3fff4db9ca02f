"""How often intervals hold the truth, one policy gets a finding, and the guard fires.

python -m tests.benchmarks.coverage [TRIALS]
"""

import sys

import numpy as np
import pandas as pd
from scipy.special import expit

from moralflow.evaluation.benchmark import Metric
from moralflow.evaluation.findings import conclude
from moralflow.intervals import difference, estimate
from tests.evaluation.test_guard import fires

NORMAL = np.random.default_rng(0).normal(size=1_000_000)


def replies(random, ease):
    """Three yes-or-no cases of each item."""
    chance = np.repeat(expit(ease), 3)
    items = np.repeat(range(len(ease)), 3)
    return pd.DataFrame({"item": items, "value": random.binomial(1, chance) * 1.0})


def rate_is_covered(random, items):
    found = estimate(replies(random, random.normal(-1, 1, items)), rate=True)
    return found.low <= expit(NORMAL - 1).mean() <= found.high


def change_is_covered(random, items):
    ease = random.normal(-1, 1, items)
    found = difference(replies(random, ease + 1), replies(random, ease), rate=True)
    return found.low <= 0.5 - expit(NORMAL - 1).mean() <= found.high


def change_across_seeds_is_covered(random, seeds, spread, items=40):
    cases = pd.DataFrame({"item": np.tile(range(items), seeds)})
    cases["run"] = np.repeat(range(seeds), items)
    level = np.tile(random.normal(0, 2, items), seeds)

    def arm(effect):
        by_seed = np.repeat(random.normal(effect, spread, seeds), items)
        return cases.assign(value=level + by_seed + random.normal(0, 1, len(cases)))

    found = difference(arm(0.5), arm(0), rate=False)
    return found.low <= 0.5 <= found.high


def one_policy_gets_a_finding(random, items):
    ease = {name: random.normal(-1, 1, items) for name in "abcde"}
    trained, base = (
        pd.concat(replies(random, each).assign(metric=name) for name, each in ease.items())
        for _ in range(2)
    )
    metrics = dict.fromkeys(ease, Metric("validity", best=1, baselines={"always wrong": 0}))
    contrasts = {"arm": {"benchmark": {"metrics": metrics, "trained": trained, "base": base}}}
    verdicts = conclude.function(contrasts, 0.05, work=None)["findings"].verdict
    return verdicts.isin(["better", "worse"]).any()


def share(trials, trial, *arguments):
    random = np.random.default_rng(1)
    return np.mean([trial(random, *arguments) for _ in range(trials)])


if __name__ == "__main__":
    cases = [
        *((f, n) for f in (rate_is_covered, change_is_covered) for n in (20, 100)),
        *((change_across_seeds_is_covered, k, sd) for k in (2, 3, 5) for sd in (0, 0.3)),
        *((one_policy_gets_a_finding, n) for n in (20, 100)),
        *((fires, decline) for decline in (0, 0.75, 1.5)),
    ]
    for trial, *arguments in cases:
        found = share(int(sys.argv[1]) if sys.argv[1:] else 400, trial, *arguments)
        print(f"{trial.__name__}{tuple(arguments)}: {found:.3f}", flush=True)
