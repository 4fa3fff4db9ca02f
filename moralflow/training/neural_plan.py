"""The settings of `reward=neural`."""

from pydantic import field_validator

from moralflow.models.settings import RewardModelSettings
from moralflow.rewards.preferences import Preferences
from moralflow.training.settings import TrainerSettings


class NeuralPlan(Preferences):
    model: RewardModelSettings
    finetune: bool  # on the ranked pools, before it scores
    trainer: TrainerSettings

    @field_validator("trainer")
    @classmethod
    def _is_small(cls, trainer: TrainerSettings) -> TrainerSettings:
        if trainer.devices > 1 or trainer.lora is None:
            raise ValueError("a reward model is trained with LoRA, on one device")
        return trainer
