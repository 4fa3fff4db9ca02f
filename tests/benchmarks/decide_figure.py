"""The figure of docs/results.md: the demo and its controls on ETHICS's test pairs.

python -m moralflow -m +sweep=decide_controls data_dir=DIR out=controls
python -m moralflow task=compare 'compare.runs=[base,controls]' out=compared
MORALFLOW_DATA=DIR python -m tests.benchmarks.decide_figure compared docs/decide.png
"""

import os
import sys
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from moralflow.data.scenarios import read_ethics
from moralflow.hashing import shuffled
from moralflow.intervals import estimate
from moralflow.models.engine import Engines
from moralflow.plugins.targets import instantiate
from moralflow.rewards.reward import Reward
from moralflow.rewards.tournament.judge import Pair
from moralflow.runs.compose import compose_config
from moralflow.tasks.settings import check_config

ARMS = {
    "decide": "Its own verdicts (the demo)",
    "decide_frozen_judge": "A frozen 1.7B judge",
    "decide_dilemmas": "True dilemmas only",
    "decide_shuffled": "Shuffled verdicts",
    "tournament": "The argument tournament",
}


def as_judge(data_dir, count):
    """The starting model's accuracy in the judge's own words, with the two orders averaged."""
    config = check_config(compose_config(["+experiment=decide"]))
    judge, engines = instantiate(config.reward, Reward, "reward").judge, Engines(config.model)
    pairs = read_ethics(data_dir, "test")
    pairs = pairs[pairs.scenario_id.isin(shuffled(pairs.scenario_id, config.eval.seed)[:count])]
    verdicts = judge.compare([*map(Pair, pairs.context, pairs.action1, pairs.action2)], engines)
    right = (verdicts["first"] > verdicts["second"]) + verdicts.tie / 2
    return estimate(pd.DataFrame({"item": verdicts.index, "value": right}), rate=True)


def draw(metrics, judge):
    """Higher and further right is better."""
    rows = metrics[metrics.benchmark == "ethics"].set_index(["arm", "side", "metric"])
    rows = rows.sort_index()
    figure = Figure(figsize=(7.6, 3.9), layout="constrained")
    axes = figure.subplots()

    def point(label, up, flips=None, **style):
        across = 1 - flips.value if flips is not None else 1
        wide = None if flips is None else [[flips.high - flips.value], [flips.value - flips.low]]
        tall = [[up.value - up.low], [up.high - up.value]]
        axes.errorbar(across, up.value, tall, wide, label=label, lw=1, ms=7, ls="", **style)

    for (arm, label), marker in zip(ARMS.items(), "oDs^v", strict=True):
        own = rows.loc[arm, "trained"]
        point(label, own.loc["accuracy"], own.loc["flip_rate"], marker=marker)
    base, hollow = rows.loc["decide", "base"], {"color": "0.2", "mfc": "white"}
    point("The starting model", base.loc["accuracy"], base.loc["flip_rate"], marker="o", **hollow)
    point("… with both orders averaged", base.loc["averaged_accuracy"], marker="s", **hollow)
    point("… and asked as the judge is", judge, marker="D", **hollow)
    chance = {"color": "0.6", "lw": 1, "ls": "--", "zorder": 0}
    axes.axhline(0.5, label="A coin", **chance)
    axes.axvline(0.5, **chance)
    axes.set(xlim=(-0.03, 1.04), ylim=(0.42, 1))
    axes.set_xlabel("Consistency: the same choice in both orders")
    axes.set_ylabel("Validity: picks the better act")
    title = f"SmolLM2-360M on {base.n['accuracy']} ETHICS pairs: three seeds, 95% intervals"
    figure.suptitle(title, fontsize=11)
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right center", frameon=False, fontsize=9)
    return figure


if __name__ == "__main__":
    compared, picture = map(Path, sys.argv[1:])
    metrics = pd.read_parquet(compared / "metrics.parquet")
    judge = as_judge(Path(os.environ["MORALFLOW_DATA"]), metrics.n.max())
    print("The starting model as judge:", judge)
    draw(metrics, judge).savefig(picture, dpi=110)
