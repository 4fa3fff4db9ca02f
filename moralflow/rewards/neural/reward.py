"""A neural reward model's score as the reward."""

from collections.abc import Sequence

import pandas as pd

from moralflow.models.engine import Engines
from moralflow.models.settings import RewardModelSettings
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.rewards.selection import check_unscored


class NeuralReward(Reward):
    model: RewardModelSettings

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        scorer = engines.scorer(self.model)
        slots = [(g, k) for g, group in enumerate(groups) for k in range(len(group.candidates))]
        rows = [
            scorer.encode(group.messages, candidate.text)
            for group in groups
            for candidate in group.candidates
        ]
        table = pd.DataFrame(slots, columns=["group", "candidate"])
        table["reward"] = scorer.scores(rows)
        return Scores(table, curves={"unscored_rate": table.reward.isna().mean()})

    def check(self, curves: pd.DataFrame) -> None:
        if len(curves) >= 4 and "unscored_rate" in curves:
            check_unscored(curves.unscored_rate.tail(4).mean(), "the last 4 steps' responses")
