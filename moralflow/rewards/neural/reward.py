"""A neural reward model's score as the reward."""

from collections.abc import Sequence

import pandas as pd
from pydantic import field_validator

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.errors import UserError
from moralflow.models.costs import Cost, scoring
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings, RewardModelSettings
from moralflow.rewards.preferences import FittedReward
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.sizes import Sizes
from moralflow.stage import Output
from moralflow.training.settings import TrainerSettings


class ModelScore(Reward):
    """The score of a reward model as it is."""

    model: RewardModelSettings

    @property
    def saved_as(self) -> str:
        return "neural"

    @property
    def asks_policy(self) -> bool:
        return False

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        scorer = engines.scorer(self.model)
        slots = [(g, k) for g, group in enumerate(groups) for k in range(len(group.candidates))]
        rows = [scorer.encode(groups[g].messages, groups[g].candidates[k].text) for g, k in slots]
        table = pd.DataFrame(slots, columns=["group", "candidate"])
        table["reward"] = scorer.scores(rows)
        return Scores(table)

    def estimate_cost(self, policy: ModelSettings, groups: Sizes) -> Cost:
        yield scoring(self.model, groups["replies"], groups["prompt"] + groups["reply"])


class NeuralReward(FittedReward):
    """The settings of `reward=neural`, and the stage that turns them into a `ModelScore`."""

    model: RewardModelSettings
    finetune: bool  # on the ranked pools, before it scores
    trainer: TrainerSettings

    @field_validator("trainer")
    @classmethod
    def _is_small(cls, trainer: TrainerSettings) -> TrainerSettings:
        if trainer.devices > 1 or trainer.lora is None:
            raise ValueError("a reward model is trained with LoRA, on one device")
        return trainer

    @property
    def figure_label(self) -> str:
        return self.model.name.rpartition("/")[2]

    def prepare_for(self, run: Context, study: Study) -> Reward:
        if self.finetune:
            return super().prepare_for(run, study)
        if self.bias.dose:
            raise UserError("This reward learns from no rankings here. Set reward.bias.dose=0.")
        return ModelScore(model=self.model)

    def fit(self, run: Context, study: Study, pools: Sequence[Output], rankings: Output) -> Reward:
        from moralflow.rewards.neural.finetune import train_reward_model  # loads torch

        inputs = self.model, pools, rankings, self.trainer, study.seed
        tuned = run.stage(train_reward_model, *inputs, title="Fine-tune the reward model")
        run.save(**{f"reward_{name}": output for name, output in tuned.items()})
        return ModelScore(model=self.model.model_copy(update={"adapter": tuned["adapter"].path}))
