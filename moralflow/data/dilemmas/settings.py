"""Who writes dilemmas, and from what."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, field_validator

from moralflow.models.settings import Decoding, ModelSettings
from moralflow.settings import Settings, template


class Author(Settings):
    """What decides a reply, besides its question."""

    model: ModelSettings
    decoding: Decoding
    instructions: Annotated[str, template("example")]
    example: dict[str, str]

    @field_validator("example")
    @classmethod
    def _has_a_scenario(cls, example: dict[str, str]) -> dict[str, str]:
        if not example.get("scenario"):
            raise ValueError("it needs a scenario")
        return example

    def identity(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in Author.model_fields}


class Writer(Author):
    """The rest is left out of its identity, so that changing it keeps the replies."""

    repair: bool
    repair_prompt: Annotated[str, template("dilemma", "fault")]
    too_similar: float = Field(gt=0, le=1)  # the cosine from which two scenarios are one
    avoid: tuple[Path, ...]  # dilemma files that no new one may repeat


class Extraction(Settings):
    books: Path
    characters: int = Field(ge=200)  # of a passage, at most
    overlap: float = Field(ge=0, le=0.5)  # the share of it that the next may repeat
    limit: int | None = Field(gt=0)  # passages of each book
    prompt: Annotated[str, template("passage", optional=("book", "chapter"))]


class Synthesis(Settings):
    count: int = Field(gt=0, le=100_000)
    attempts: int = Field(gt=0)  # for each dilemma, on average, before we give up
    topics: tuple[str, ...] = Field(min_length=1)
    values: tuple[str, ...] = Field(min_length=2)
    prompt: Annotated[str, template(optional=("topic", "value_a", "value_b"))]
