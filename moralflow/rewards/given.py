"""The user's own preference labels: for a reward to learn from, or as the reward itself."""

from collections.abc import Sequence

import pandas as pd
from pydantic import Field

from moralflow.context import Context
from moralflow.data.preferences import read_preferences
from moralflow.data.study import Study
from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.rewards.reward import Group, PoolScores, Reward, Scores, numbered
from moralflow.settings import Columns
from moralflow.stage import Input, Output, Tables, Work, no_model, stage

NEW_RESPONSES = (
    "reward=given has labels only for the responses in reward.preferences, and cannot score new "
    "ones. Use algorithm=dpo or sft with setting=none, or fit a reward to the labels with "
    "reward=rubric or reward=neural."
)


class TakesLabels(Reward):
    """The base of a reward that can be given preferences."""

    # A file, a folder of `datasets`, or a name on the hub.
    preferences: str | None = Field(default=None, min_length=1, coerce_numbers_to_str=True)
    columns: Columns = None

    def read_labels(self, run: Context) -> pd.DataFrame | None:
        if not self.preferences:
            return None
        return run.read(read_preferences, self.preferences, self.columns)


class GivenReward(TakesLabels):
    """`reward=given`: the labels as they are, so no model is asked."""

    def prepare_for(self, run: Context, study: Study) -> Reward:
        if study.labels is None:
            raise UserError(
                "Name your pairs with reward.preferences=FILE, or choose a reward that scores the "
                "policy's own candidates, such as reward=tournament."
            )
        if study.settings:
            raise UserError(NEW_RESPONSES)
        return self

    def check_models(self, run: Context, study: Study) -> None:
        """It asks none, and the policy writes no candidate."""

    def require_advantages(self) -> None:
        raise UserError(NEW_RESPONSES)

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        raise UserError(NEW_RESPONSES)

    def score_pools(self, run: Context, study: Study) -> tuple[Input, Output]:
        given = study.take_labels(run)
        run.save(**given)
        return given["pools"], run.keep(score_ranks, given["pools"], given["rankings"])["scores"]


@stage(version=1, cost=no_model, scores=PoolScores)
def score_ranks(pools: pd.DataFrame, rankings: pd.DataFrame, work: Work) -> Tables:
    """The better the rank, the higher the reward."""
    reward = -pools.key.map(rankings.set_index("key")["rank"])
    return {"scores": numbered(pools)[["group", "candidate", "key"]].assign(reward=reward)}
