"""The settings of `reward=rubric`: how the weights are fitted, and how they are steered."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from moralflow.models.settings import RewardModelSettings
from moralflow.rewards.preferences import Preferences
from moralflow.rewards.rubric.grader import Grader
from moralflow.settings import Settings, flatten

Signs = Literal["free", "constrained"]


def _as_people_type_it(beta: Any) -> Any:
    if not isinstance(beta, dict):
        return beta
    # YAML spells infinity .inf, which Hydra's command line leaves as text.
    return {
        name: value.replace(".inf", "inf") if isinstance(value, str) else value
        for name, value in flatten(beta)
    }


def _one_infinite_at_most(beta: dict[str, float]) -> dict[str, float]:
    for name in (name for name, value in beta.items() if math.isnan(value)):
        raise ValueError(f"{name} is not a number")
    if len(infinite := [name for name, value in beta.items() if math.isinf(value)]) > 1:
        raise ValueError(
            f"{' and '.join(infinite)} are both infinite, and only one can come first. "
            "Make one of them finite"
        )
    return beta


Betas = Annotated[
    dict[str, Annotated[float, Field(allow_inf_nan=True)]],
    BeforeValidator(_as_people_type_it),
    AfterValidator(_one_infinite_at_most),
]


class Release(Settings):
    path: Path | None  # the paper's release, in place of generating, grading and ranking
    model: str


class RubricPlan(Preferences):
    rubric: Path
    shortlist: bool  # grade only the rubric's shortlist for each setting
    min_entropy: float = Field(ge=0)  # in bits; an item that varies less is not fitted
    grader: Grader
    regraded: int = Field(gt=0)  # pools per setting that are graded again, for reliability
    signs: Signs
    ridge: float = Field(ge=0)
    beta: Betas
    compare_to: tuple[RewardModelSettings, ...]
    grades: Path | None  # with `rankings`: the user's own files, for task=fit_reward
    rankings: Path | None
    release: Release

    @field_validator("compare_to", mode="before")
    @classmethod
    def _names_will_do(cls, models: Any, known: ValidationInfo) -> Any:
        tiny = "grader" in known.data and known.data["grader"].model.tiny  # at scale=smoke
        models = models if isinstance(models, list | tuple) else [models]
        return [{"name": each, "tiny": tiny} if isinstance(each, str) else each for each in models]

    @model_validator(mode="after")
    def _sources_agree(self) -> Self:
        if bool(self.grades) != bool(self.rankings):
            raise ValueError("reward.grades and reward.rankings go together")
        if (self.grades or self.release.path) and (self.compare_to or self.bias.dose):
            raise ValueError("compare_to and bias.dose need a setting's own pools")
        return self
