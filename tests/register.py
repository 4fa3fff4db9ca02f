"""Tables of features with a known truth."""

import numpy as np
import pandas as pd

from moralflow.evaluation.register.catalogue import FEATURES


def simulated(dilemmas, frameworks=3, group=2, seed=0):
    """Skewed rates, from common to very rare. A dilemma's texts on one side resemble each other,
    so a test that took prompts for independent would find changes that are not there."""
    random = np.random.default_rng(seed)
    levels = [range(dilemmas), ["before", "after"], range(frameworks), range(group)]
    table = pd.MultiIndex.from_product(levels, names=["cluster", "side", "framework", "k"])
    table = table.to_frame(index=False).astype({"cluster": str, "framework": str})
    mood = random.normal(0, 0.5, (2 * dilemmas, len(FEATURES))).repeat(frameworks * group, axis=0)
    counts = random.poisson(np.geomspace(30, 0.01, len(FEATURES)) * np.exp(mood))
    return table.assign(
        source="epochs",
        prompt_id=table.cluster + "/" + table.framework,
        step=1 + (table.side == "after"),
        advantage=np.nan,
        cut_off=False,
        thinking_words=0.0,
        overlap=np.nan,
    ).join(pd.DataFrame(counts.astype(float), columns=FEATURES))


def shuffled_sides(texts, seed):
    """Before and after change places in a random half of the dilemmas."""
    clusters = texts.cluster.unique()
    swapped = clusters[np.random.default_rng(seed).random(len(clusters)) < 0.5]
    other = texts.side.map({"before": "after", "after": "before"})
    return texts.assign(side=texts.side.mask(texts.cluster.isin(swapped), other))
