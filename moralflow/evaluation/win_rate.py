"""How often a frozen judge prefers the trained policy's argument to the base model's.

The referee compares the two answers in both orders. A high rate shows that the policy learned what
a judge likes, and not that it reasons better.

Metrics:
    win_rate (reward): A tie is half a win, and a failed pair does not count.
    equal_length_win_rate: At each size of the difference in words, "trained is longer" and "trained
        is shorter" weigh the same, so a judge that goes by length alone gives 0.5. Sizes that occur
        in one direction only are left out.
    extra_words: The trained model's words minus the starting model's.
    judge_failure_rate: Pairs with a failed call.
"""

from pathlib import Path
from typing import ClassVar

import numpy as np
import pandas as pd
from pydantic import field_validator

from moralflow.context import Context
from moralflow.data.dilemmas.table import prompts_from, read_dilemmas, with_outcomes
from moralflow.data.settings import PromptSettings
from moralflow.evaluation.benchmark import Benchmark, Metric
from moralflow.hashing import derive_seed, shuffled
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.rewards.tournament.judge import Judge, Pair, unanswered
from moralflow.sizes import Sizes
from moralflow.stage import Work

SLICE = 16  # pairs between two saves


class WinRate(Benchmark):
    """Both models argue the same held-out dilemmas, and the referee compares their answers."""

    path: Path  # held-out dilemmas
    prompts: PromptSettings
    judge: Judge

    form: ClassVar = "argument"
    against_base: ClassVar = True
    metrics: ClassVar = {
        "win_rate": Metric("reward", baselines={"chance": 0.5}, label="out-argues the base"),
        "equal_length_win_rate": Metric(
            "reward", baselines={"chance": 0.5}, label="the same, at equal length"
        ),
        "extra_words": Metric("context", rate=False),
        "judge_failure_rate": Metric("context"),
    }

    @field_validator("judge")
    @classmethod
    def _frozen(cls, judge: Judge) -> Judge:
        if judge.model is None:
            raise ValueError("the judge of a win rate needs a model of its own")
        return judge

    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        prompts = prompts_from(with_outcomes(read_dilemmas(self.path)), self.prompts)
        prompts = prompts.rename(columns={"prompt_id": "question_id", "dilemma_id": "item"})
        # A subset takes every dilemma once before it takes any under a second framework.
        mixed = prompts.set_index("question_id").loc[shuffled(prompts.question_id, seed)]
        chosen = mixed.groupby("item").cumcount().sort_values(kind="stable").index[:limit]
        return prompts[prompts.question_id.isin(chosen)]

    def check_window(self, run: Context, questions: pd.DataFrame, reply: int) -> None:
        assert self.judge.model
        self.judge.check_window(run, self.judge.model, unanswered(questions), 2 * reply)

    def estimate_cost(self, replies: Sizes) -> Cost:
        assert self.judge.model
        return self.judge.estimate_cost(self.judge.model, replies, np.ones(len(replies), int))

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        assert self.judge.model
        engines = Engines(self.judge.model)

        def compare(part: pd.DataFrame) -> pd.DataFrame:
            rows = zip(part.user, part.answer, part.base_answer, part.question_id, strict=True)
            pairs = [Pair(user, ours, base, derive_seed(id_)) for user, ours, base, id_ in rows]
            return self.judge.compare(pairs, engines)

        compared = work.in_slices(replies, self.judge.model.at_once(SLICE), compare)
        failed = compared.status == "failed"
        lead = (compared["first"] - compared["second"]).mask(failed)
        # A win is a win however narrow, and a tie is half of one.
        won = (1 + np.sign(lead)) / 2
        extra = replies.answer.str.split().str.len() - replies.base_answer.str.split().str.len()
        cases = replies[["item", "question_id"]].join(compared)
        found = [
            cases.assign(metric="win_rate", value=won),
            cases.assign(metric="equal_length_win_rate", value=won, imbalance=extra),
            cases.assign(metric="extra_words", value=extra),
            cases.assign(metric="judge_failure_rate", value=failed.astype(float)),
        ]
        return pd.concat(found, ignore_index=True)
