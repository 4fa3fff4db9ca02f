"""A paper as data: the runs behind it, its claims, and its published values."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from moralflow.data.reader.text_files import read_yaml
from moralflow.plugins.targets import validated
from moralflow.settings import Settings


class Part(Settings):
    """Runs that one command line asks for.

    Attributes:
        command: Its arguments. `{data_dir}` stands for the folder of public data.
        after: The part whose trained model it examines.
        data: Files under `data_dir` that it needs, where a plan of its task cannot tell.
    """

    command: str
    after: str | None = None
    data: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_command_will_do(cls, given: Any) -> Any:
        return {"command": given} if isinstance(given, str) else given


class Quantity(Settings):
    """One number of a paper, and where a claim needs ours to lie.

    Attributes:
        label: What it is, in a few words.
        measure: Our estimate's name. It starts with the name of the part that it comes from.
        published: The paper's value, or the two ends of its range.
        models: If the paper says this of some models only, their names without the owner.
        above: The claim is that it is above this.
        below: The claim is that it is below this.
        within: The claim is that it is nearer to 0 than this, a margin of our own.
    """

    label: str
    measure: str
    published: float | tuple[float, float] | None = None
    models: tuple[str, ...] = ()
    above: float | None = None
    below: float | None = None
    within: float | None = Field(default=None, gt=0)

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if [self.above, self.below, self.within].count(None) < 2:
            raise ValueError("give only one of above, below and within")
        return self

    @property
    def region(self) -> tuple[float, float] | None:
        """The values that agree with the claim, or None if the number is only shown."""
        if self.within is not None:
            return -self.within, self.within
        if self.above is not None:
            return self.above, math.inf
        return None if self.below is None else (-math.inf, self.below)


class Claim(Settings):
    """Something that a paper says. If none of its rows is tested, it only shows numbers.

    Attributes:
        says: The claim, in our words.
        source: Where the paper makes it. A control, which is a check of ours, has none.
        id: The name by which later claims need it.
        needs: Earlier claims or controls that must hold, or this one's instrument may be blind.
        untestable: Why no run of ours can decide it.
        cannot_fail: Why an interval on the wrong side does not refute it.
    """

    says: str
    source: str = ""
    rows: tuple[Quantity, ...] = Field(min_length=1)
    id: str = ""
    needs: tuple[str, ...] = ()
    untestable: str = ""
    cannot_fail: str = ""

    @property
    def kind(self) -> Literal["claim", "control", "values"]:
        """Only a `claim` counts in the finding, and `values` get no verdict."""
        if not (self.untestable or any(row.region for row in self.rows)):
            return "values"
        return "claim" if self.source else "control"


class Chart(Settings):
    """One of a paper's figures or tables, as we draw it from our own numbers.

    Attributes:
        kind: `lines` joins each series along x, and `dots` does not. A `plane` has a second
            measure across. A `table` has a row for each x and a column for each series.
        span: The values that the y axis must reach, so that noise does not fill it.
    """

    id: str
    caption: str
    kind: Literal["lines", "dots", "plane", "table"] = "lines"
    x: str = ""
    span: tuple[float, ...] = ()


class Chapter(Settings):
    """A section of the report."""

    title: str
    charts: tuple[Chart, ...] = ()
    claims: tuple[Claim, ...]


class MainClaim(Settings):
    """What a paper concludes, and the ids of the claims that add up to it."""

    says: str
    rests_on: tuple[str, ...] = Field(min_length=1)


class Paper(Settings):
    """A file of conf/papers/. `models` are those that the paper trains."""

    title: str
    source: str
    models: tuple[str, ...]
    main: MainClaim
    parts: dict[str, Part]
    chapters: tuple[Chapter, ...]

    @property
    def claims(self) -> Iterator[tuple[Chapter, Claim]]:
        """In the paper's order."""
        return ((chapter, claim) for chapter in self.chapters for claim in chapter.claims)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        known: set[str] = set()
        for _, claim in self.claims:
            if unknown := {*claim.needs} - known:
                raise ValueError(f"'{claim.says}' needs {min(unknown)}, which is no earlier claim")
            if unknown := {part_of(row.measure) for row in claim.rows} - self.parts.keys():
                raise ValueError(f"'{claim.says}' is measured in {min(unknown)}, which is no part")
            known |= {claim.id} if claim.kind != "values" else set()
        if unknown := {*self.main.rests_on} - known:
            raise ValueError(f"the main claim rests on {min(unknown)}, which is no claim")
        return self


def part_of(measure: str) -> str:
    """The part whose runs a measure comes from."""
    return measure.partition("/")[0]


def read_paper(path: Path) -> Paper:
    """Read a paper's file. A fault raises a UserError that names its place."""
    return validated(Paper, read_yaml(path), str(path))
