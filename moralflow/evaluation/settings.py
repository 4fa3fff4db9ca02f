"""Which benchmarks run, on how many items, with what decoding."""

from typing import Any, Literal

from pydantic import Field, field_validator

from moralflow.models.settings import Decoding
from moralflow.settings import Settings


class EvalSettings(Settings):
    benchmarks: dict[str, dict[str, Any]]  # name -> `_target_` and that class's settings
    splits: tuple[Literal["test", "ood", "fit"], ...]  # of each setting; `fit` is for tuning
    limit: int | None = Field(gt=0)
    seed: int  # apart from the training seed, so that runs are compared on the same questions
    decoding: Decoding
    choice_tokens: int = Field(gt=0)  # the answer budget where the answer is one of a few options

    @field_validator("benchmarks", mode="before")
    @classmethod
    def _null_leaves_out(cls, given: Any) -> Any:
        """One config file cannot delete what another has set."""
        if not isinstance(given, dict):
            return given
        return {name: node for name, node in given.items() if node is not None}
