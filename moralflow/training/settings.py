"""The settings that the training algorithms share."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator

from moralflow.models.settings import LoraSettings
from moralflow.settings import Columns, Settings, with_a_path


class Masking(Settings):
    """Which of a sample's tokens are reinforced."""

    reinforce_thinking: bool  # whether the policy gradient and the length penalty cover thoughts


class Supplement(Settings):
    """General rows that keep SFT from narrowing the model."""

    path: Path | None  # `prompt` and `response`; None is Tülu 3 under data_dir
    columns: Columns = None  # of that file
    share: float = Field(ge=0, lt=1)  # of all rows

    _of_a_file = field_validator("columns")(with_a_path)


class TrainerSettings(Settings):
    """The length of a run, its optimiser, and how it uses memory and devices."""

    epochs: int = Field(gt=0)
    max_steps: int | None = Field(gt=0)  # if set, this is the length of the run, in place of epochs
    prompts_per_step: int = Field(gt=0)
    learning_rate: float = Field(gt=0)
    warmup_steps: int = Field(ge=0)
    max_grad_norm: float = Field(gt=0)
    lora: LoraSettings | None  # None: full fine-tuning
    micro_batch_tokens: int = Field(gt=0)
    gradient_checkpointing: bool
    checkpoint_every: int = Field(gt=0)
    signal_checks: bool  # let the reward stop a run that has nothing to learn from
    devices: int = Field(gt=0)
    strategy: Literal["ddp", "fsdp"]
    max_server_gap: float = Field(gt=0)

    def identity(self) -> dict[str, Any]:
        # These do not change the weights, so a run that stopped can go on with other values.
        knobs = "micro_batch_tokens", "gradient_checkpointing", "checkpoint_every", "signal_checks"
        return self.without(*knobs, "devices", "strategy", "max_server_gap")
