"""Who writes dilemmas, and from what."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from moralflow.models.settings import Decoding, ModelSettings, ServerSettings
from moralflow.settings import Settings, template


class Author(Settings):
    """What decides a reply, besides its question."""

    model: ModelSettings
    server: ServerSettings | None  # if it has a url, it takes the place of `model`
    decoding: Decoding
    instructions: Annotated[str, template("example")]
    example: dict[str, str]

    @field_validator("server", mode="before")
    @classmethod
    def _with_address(cls, given: Any) -> Any:
        return None if isinstance(given, dict) and given.get("url") is None else given

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if self.server and self.model.adapter:
            raise ValueError("a server cannot be given an adapter. Name the one that it serves")
        if not self.example.get("scenario"):
            raise ValueError("the example needs a scenario")
        return self

    def identity(self) -> dict[str, Any]:
        unused = "model" if self.server else "server"
        return {key: getattr(self, key) for key in Author.model_fields if key != unused}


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
