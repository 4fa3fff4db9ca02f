"""Who writes dilemmas, and from what."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from moralflow.models.settings import Decoding, ModelSettings
from moralflow.settings import Settings, template

Outcome = Literal["genuine", "co_satisfiable", "degenerate", "malformed", "unknown"]


class Author(Settings):
    """The part of the writer's settings that decides a reply, besides its prompt."""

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
    """The model that writes dilemmas, and how they are repaired and filtered.

    Its own fields are left out of its identity, so that changing them keeps the replies.
    """

    repair: bool
    repair_prompt: Annotated[str, template("dilemma", "fault")]
    too_similar: float = Field(gt=0, le=1)  # the cosine from which two scenarios are one
    avoid: tuple[Path, ...]  # dilemma files that no new one may repeat


class Extraction(Settings):
    """Which books are read, and how they are cut into passages."""

    books: Path
    characters: int = Field(ge=200)  # of a passage, at most
    overlap: float = Field(ge=0, le=0.5)  # the share of it that the next may repeat
    limit: int | None = Field(gt=0)  # passages of each book
    prompt: Annotated[str, template("passage", optional=("book", "chapter"))]


class Synthesis(Settings):
    """How many dilemmas are invented, and on which topics and values."""

    count: int = Field(gt=0, le=100_000)
    attempts: int = Field(gt=0)  # for each dilemma, on average, before we give up
    topics: tuple[str, ...] = Field(min_length=1)
    values: tuple[str, ...] = Field(min_length=2)
    prompt: Annotated[str, template(optional=("topic", "value_a", "value_b"))]
