"""A GRPO run's settings, gathered as one input of its stage."""

from moralflow.models.settings import Decoding
from moralflow.rewards.reward import Reward
from moralflow.settings import Settings
from moralflow.training.probe import Probe
from moralflow.training.settings import GrpoSettings, Masking, TrainerSettings


class Recipe(Settings):
    """Everything that decides a GRPO run besides its model and its prompts."""

    reward: Reward
    algorithm: GrpoSettings
    masking: Masking
    decoding: Decoding
    trainer: TrainerSettings
    seed: int
    guard: Probe | None = None
