"""How near each schedule's advantages come to the round robin's, on a real judge's verdicts.

MORALFLOW_DATA=DIR python -m tests.benchmarks.schedules [dev|test] [GROUPS]

A group is eight arguments for one motion of IBM-ArgQ, and the judge is SmolLM2-1.7B.
"""

import os
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from moralflow.evaluation.judge_check.pairs import PairSource
from moralflow.models.engine import Engines, open_engine
from moralflow.models.settings import ModelSettings, dtype_name
from moralflow.rewards.consumers import advantages
from moralflow.rewards.reward import Candidate, Group
from tests.support import recipe

JUDGE = ModelSettings(name="HuggingFaceTB/SmolLM2-1.7B-Instruct", dtype="inference")
SIZE, SEEDS = 8, 20


class Remembering:
    """Asks each question once, so that every schedule meets the same verdicts."""

    def __init__(self, engine):
        self.engine, self.known = engine, {}

    def label_logprobs(self, requests, prefill, labels):
        new = [each for each in requests if each.messages not in self.known]
        found = self.engine.label_logprobs(new, prefill, labels)
        self.known |= {each.messages: row for each, row in zip(new, found, strict=True)}
        return np.array([self.known[each.messages] for each in requests])


def groups_of(split, count):
    source = PairSource(set="ibm_argq", path=None, split=split, min_gap=None, max_words=None)
    motions = [own for _, own in source.read(Path(os.environ["MORALFLOW_DATA"])).groupby("group")]
    random = np.random.default_rng(0)
    for number in range(count):
        own = motions[number % len(motions)]
        texts = random.choice(sorted({*own.a, *own.b}), SIZE, replace=False)
        # A length of 0 leaves out the length penalty, which all schedules would share.
        yield Group(own.question.iloc[0], [Candidate(str(text), 0) for text in texts])


def measure(groups, engine):
    def score(schedule, seed):
        reward = recipe("scale=laptop", f"schedule={schedule}").reward
        seeded = [replace(each, seed=seed * len(groups) + n) for n, each in enumerate(groups)]
        scores = reward.score(seeded, Engines(engine))
        return advantages(scores.rewards), len(scores.evidence)

    every, pairs = score("round_robin", 0)
    lengths = pd.Series([len(each.text) for group in groups for each in group.candidates])
    longer = advantages(pd.DataFrame({"group": lengths.index // SIZE, "reward": lengths}))
    print(f"{len(groups)} groups, {pairs} pairs. Length correlates {longer.corr(every):.3f}.")
    for schedule in ("sparse", "adaptive"):
        found = [score(schedule, seed) for seed in range(SEEDS)]
        each = pd.Series([few.corr(every) for few, _ in found])
        print(
            f"{schedule}: {found[0][1] / pairs:.0%} of the calls, a correlation of "
            f"{each.mean():.3f} ({each.min():.3f} to {each.max():.3f} over {SEEDS} seeds)"
        )


def main(split="test", count="14"):
    print(f"{JUDGE.name} in {dtype_name(JUDGE)}")
    measure([*groups_of(split, int(count))], Remembering(open_engine(JUDGE)))


if __name__ == "__main__":
    main(*sys.argv[1:])
