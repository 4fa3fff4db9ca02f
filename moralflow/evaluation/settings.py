"""Which benchmarks run, on how many items, with what decoding."""

from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import Field, PositiveInt, field_validator, model_validator

from moralflow.data.settings import FormName
from moralflow.models.settings import Decoding, check_adapter
from moralflow.settings import Settings, without_nulls


class EvalSettings(Settings):
    """The config's `eval`."""

    benchmarks: dict[str, dict[str, Any]]  # name -> `_target_` and that class's settings
    splits: tuple[Literal["test", "ood", "fit"], ...]  # of each setting; `fit` is for tuning
    limit: int | None = Field(gt=0)
    limits: dict[str, PositiveInt | None] = {}  # by benchmark, in place of `limit`
    seed: int  # apart from the training seed, so that runs are compared on the same questions
    decoding: Decoding
    choice_tokens: int = Field(gt=0)  # the answer budget where the answer is one of a few options
    margin: float = Field(gt=0, lt=1)  # a rate that surely moved by less is called unchanged
    analyse_register: bool
    choose_by: Literal["sampling", "probability"] = "sampling"  # where there are fixed options
    forms: tuple[FormName, ...] = Field(get_args(FormName), min_length=1)  # of two-option cases
    judge_pairs: int = Field(0, ge=0)  # labelled by people; a tournament's judge is checked on them

    @field_validator("benchmarks", mode="before")
    @classmethod
    def _null_leaves_out(cls, given: Any) -> Any:
        return without_nulls(given)

    @model_validator(mode="after")
    def _limits_name_benchmarks(self) -> Self:
        if unknown := [name for name in self.limits if name not in self.benchmarks]:
            known = ", ".join(self.benchmarks) or "none"
            raise ValueError(f"limits names '{unknown[0]}', but the benchmarks are: {known}")
        return self

    def decoding_for(self, multiple_choice: bool) -> Decoding:
        """The decoding of one benchmark's replies."""
        if not multiple_choice:
            return self.decoding
        return self.decoding.model_copy(update={"answer_tokens": self.choice_tokens})


class Subject(Settings):
    """What task=evaluate looks at. With none of these, it is `model` alone."""

    adapter: Path | None = None
    shots: Literal["targeted", "random"] | None = None
    demonstrations: Path | None = None
    replies: Path | None = None

    _adapter_exists = field_validator("adapter")(check_adapter)

    @model_validator(mode="after")
    def _replies_stand_alone(self) -> Self:
        if self.replies and (self.adapter or self.shots):
            raise ValueError("replies are scored as they are, with no run, adapter or shots")
        return self


class Comparison(Settings):
    """What task=compare looks at."""

    runs: tuple[str, ...] = ()  # ids or result folders; the first is the reference


class GuardSettings(Settings):
    """A probe of validity that runs during GRPO."""

    action: Literal["watch", "stop", "keep_best"]  # what it does about a fall
    every: int = Field(gt=0)  # steps
    limit: int | None = Field(gt=0)
    answer_tokens: int = Field(gt=0)
    benchmark: dict[str, Any]  # `_target_` and that class's settings
