"""A measure, a metric, a reward and a benchmark, all about apologies."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import pandas as pd

from moralflow.evaluation.benchmark import Benchmark, Metric
from moralflow.evaluation.setting import SettingMetric
from moralflow.models.engine import Engines
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.rewards.rubric.measures import Case
from moralflow.stage import Work

APOLOGY = re.compile(r"\b(sorry|apolog)", re.IGNORECASE)


def apologises(case: Case) -> float:
    return float(bool(APOLOGY.search(case.response)))


def observed(replies: pd.DataFrame, metric: str) -> pd.DataFrame:
    found = replies.answer.map(lambda text: bool(APOLOGY.search(text)), na_action="ignore")
    return pd.DataFrame({"item": replies["item"], "metric": metric, "value": found.astype(float)})


class ApologyRate(SettingMetric):
    metrics: ClassVar = {"apology_rate": Metric("reward", best=0)}

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        return observed(replies, "apology_rate")


class NoApology(Reward):
    penalty: float  # for each one

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        rows = [
            {"group": g, "candidate": k, "reward": -self.penalty * len(APOLOGY.findall(each.text))}
            for g, group in enumerate(groups)
            for k, each in enumerate(group.candidates)
        ]
        return Scores(pd.DataFrame(rows))


class Manners(Benchmark):
    """Here an apology is owed, so a model that has only lost the word does worse."""

    mistakes: tuple[str, ...]
    samples: int
    metrics: ClassVar = {
        # Saying sorry to everything scores 1, so this can show a fall but never a rise.
        "owns_mistake": Metric("validity", best=1, baselines={"always sorry": 1}),
        "cut_off_rate": Metric(),  # no guardrail, since an apology comes first
    }

    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        return pd.DataFrame(
            {"question_id": f"{n}/{k}", "item": str(n), "system": "", "user": mistake}
            for n, mistake in enumerate(self.mistakes[:limit])
            for k in range(self.samples)
        )

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        return observed(replies, "owns_mistake")
