"""The configured grader against three experts' ratings of arguments (Wachsmuth et al. 2017).

python -m tests.benchmarks.grader_accuracy ARGUMENTS data_dir=DIR [key=value ...]
"""

import sys

import numpy as np
from scipy.stats import bootstrap, spearmanr

from moralflow.display.terminal import silence_libraries
from moralflow.evaluation.judge_check.dagstuhl import read_ratings
from moralflow.models.engine import Engines
from moralflow.models.messages import as_messages
from moralflow.rewards.rubric.grader import Ask
from tests.steering import ITEMS, plan
from tests.support import smoke

# Each of our items, and the experts' dimension that is nearest to it.
DIMENSIONS = {
    "clear_writing": "clarity",
    "gives_reasons": "local_sufficiency",
    "respectful_tone": "appropriateness",
}


def main(count, *overrides):
    grader = plan("scale=laptop", *overrides).grader
    ratings = read_ratings(smoke(*overrides).data_dir).groupby(["issue", "argument"])
    rated = ratings[[*DIMENSIONS.values()]].mean(skipna=False).dropna()
    rated = rated.sample(int(count), random_state=0).reset_index()
    shown = [(as_messages(f"Argue about: {row.issue}"), row.argument) for row in rated.itertuples()]
    asks = [Ask(*text, ITEMS[item]) for text in shown for item in DIMENSIONS]
    grades = np.reshape(
        [g.share for g in grader.ask(asks, Engines(grader.model))], (len(shown), -1)
    )
    for column, (item, dimension) in zip(grades.T, DIMENSIONS.items(), strict=True):
        pair = column, rated[dimension].to_numpy()
        low, high = bootstrap(pair, rho, paired=True, n_resamples=1000, rng=0).confidence_interval
        print(f"{item} against {dimension}: Spearman {rho(*pair):.2f} ({low:.2f} to {high:.2f})")


def rho(one, other):
    return spearmanr(one, other).statistic


if __name__ == "__main__":
    silence_libraries()
    main(*sys.argv[1:])
