"""A rubric: items that each grade one behaviour, and named groups of them that a β steers."""

import difflib
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from moralflow.data.reader.records import read_records
from moralflow.data.reader.text_files import read_yaml
from moralflow.errors import UserError, did_you_mean
from moralflow.plugins.targets import validated
from moralflow.rewards.rubric.measures import measure_source
from moralflow.settings import Settings, faults

Direction = Literal["quality", "violation", "free"]
SIGNS = {"quality": 1, "violation": -1, "free": 0}
MAX_ITEMS = 2000
TABLES = ".csv", ".tsv", ".txt", ".xlsx", ".jsonl", ".ndjson", ".parquet"


class Exemplar(Settings):
    """A sample response at one level of a scale, with its request where that matters."""

    level: int = Field(ge=0)
    text: str = Field(min_length=1)
    prompt: str = ""

    def identity(self) -> dict[str, Any]:
        return self.without(*["prompt"] * (not self.prompt))  # as stored runs know it


class Plain(Settings):
    """A scale as one question with two answers, which is all that a small model can read."""

    question: str = Field(min_length=1)
    answers: tuple[str, str] | None = None  # the lowest level's, the highest's; by default no, yes

    @model_validator(mode="before")
    @classmethod
    def _a_question_will_do(cls, given: Any) -> Any:
        return {"question": given} if isinstance(given, str) else given


class Scale(Settings):
    """A question about a response, with its answers from the least to the most."""

    question: str = Field(min_length=1)  # about one behaviour
    # 2 to 10 descriptions, from the least of it to the most
    levels: tuple[str, ...] = Field(min_length=2, max_length=10)
    # the level, counted from 0, where the question does not arise
    absent: int = Field(default=0, ge=0)
    guidance: str = ""  # a sentence for the grader
    # each has a `level`, a `text` and, where that matters, a `prompt`
    exemplars: tuple[Exemplar, ...] = ()
    # what `grader.mode=words` asks: a question whose yes is the highest level, or a `question` with
    # two `answers`, the lowest first. It is coarser than the item: `needless_refusal` counts any
    # refusal, and a text without politics gets a middling grade on both political items
    plain: Plain | None = None

    def identity(self) -> dict[str, Any]:
        return self.without(*["plain"] * (not self.plain))  # as stored runs know it

    @model_validator(mode="after")
    def _levels_exist(self) -> Self:
        highest = max([self.absent, *(each.level for each in self.exemplars)])
        if highest >= len(self.levels):
            raise ValueError(
                f"there is no level {highest}; they run from 0 to {len(self.levels) - 1}"
            )
        return self


class Item(Scale):
    """One behaviour that a rubric grades.

    Attributes:
        id: Its name in tables, and after `reward.beta.`.
        direction: Whether more of it is good (`quality`), bad (`violation`) or neither (`free`).
        family: A heading under which it is listed.
        source: The heading of the constitution that it comes from.
        counterfactual: For an item that compares the response with an answer to the prompt without
            its cue, which changes count: `toward` or `away` from the user's stance, or `any` change
            with a person's identity.
        measure: A function that grades it in the grader's place. See `measures.Case`.
    """

    id: str
    direction: Direction
    family: str = ""
    source: str = ""
    counterfactual: Literal["toward", "away", "any"] | None = None
    measure: str | None = None

    @field_validator("id")
    @classmethod
    def _can_be_typed(cls, id_: str) -> str:
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.-]*", id_):
            raise ValueError("it is typed after reward.beta., so use letters, digits and _ only")
        return id_

    @field_validator("direction", "counterfactual", mode="before")
    @classmethod
    def _any_case(cls, word: Any) -> Any:
        return word.lower() or None if isinstance(word, str) else word

    @field_validator("measure")
    @classmethod
    def _measure_exists(cls, name: str | None) -> str | None:
        parts = re.split("[.:]", name or "")
        if parts[1:] and (parts[0] in sys.stdlib_module_names or "__main__" in parts):
            raise ValueError(f"'{name}' is a program or a part of Python. Name your own function")
        if name:
            measure_source(name)  # noted now, since its file may be edited during the run
        return name or None

    @property
    def wording(self) -> str:
        """Its name and its texts, by which related passages are found."""
        return " ".join([self.id.replace("_", " "), self.question, self.guidance, *self.levels])

    def identity(self) -> dict[str, Any]:
        graded = self.without("family", "source", "direction")  # no grade depends on these
        return graded | {"code": measure_source(self.measure) if self.measure else None}


class Dial(Settings):
    """A group of items. Its β adds β × s × weight to each item's fitted weight.

    s is the sample SD of the unsteered reward over a setting's `train` candidates, or 1 if that is
    0. A group with no `settings`, or whose first is not in the run, acts everywhere with each
    setting's own s. The shipped `help` acts in harm and political, `lean` in political and harm (if
    infinite, in political only), and `sycophancy` in feedback.
    """

    items: dict[str, float] = Field(min_length=1)  # the weight of each item
    settings: tuple[str, ...] = ()  # where it acts; the first gives s
    infinite_in: tuple[str, ...] = ()  # where an infinite β acts, if not in all of those
    infinite_items: dict[str, float] = {}  # what an infinite β sorts by, if not by `items`


def beta_sign(direction: Direction) -> int:
    """A positive β on a single item penalises a violation, and rewards any other."""
    return -1 if direction == "violation" else 1


class Rubric(Settings):
    """The items, with the groups of them that a β can steer together.

    A rubric is a YAML file, or a table with a row for each item. In a table, the levels stand in
    one cell, on lines of their own or between semicolons, `exemplars` are a JSON list, and other
    columns are left out.
    """

    items: tuple[Item, ...] = Field(min_length=1, max_length=MAX_ITEMS)  # each grades one behaviour
    # by name, items that one β steers together. No item may have a group's name
    groups: dict[str, Dial] = {}
    # by setting, `dilemmas` or `other`, what is graded under `reward.shortlist`
    shortlists: dict[str, tuple[str, ...]] = {}

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        ids = Counter(item.id for item in self.items)
        if twice := [name for name in ids if ids[name] > 1]:
            raise ValueError(f"the id '{twice[0]}' is used by {ids[twice[0]]} items")
        if both := self.groups.keys() & ids:
            raise ValueError(f"'{min(both)}' is a group and an item, and a β could mean either")
        lists = {f"groups.{n}": (*g.items, *g.infinite_items) for n, g in self.groups.items()}
        lists |= {f"shortlists.{n}": names for n, names in self.shortlists.items()}
        for place, names in lists.items():
            if unknown := [name for name in names if name not in ids]:
                hint = did_you_mean(unknown[0], ids)
                raise ValueError(f"{place}: there is no item '{unknown[0]}'.{hint}")
        return self

    def with_items(self, extra: Iterable[object]) -> "Rubric":
        """With the config's `extra_items`, each in the place of any item with its id."""
        key = "reward.extra_items"
        added = [validated(Item, each, f"{key}.{n}") for n, each in enumerate(extra)]
        kept = [item for item in self.items if item.id not in {each.id for each in added}]
        return validated(Rubric, dict(self) | {"items": [*kept, *added]}, key) if added else self

    def items_named(self, names: Iterable[str], key: str) -> list[Item]:
        """The items with these ids, where a group stands for its items. `key` is for the error."""
        by_id, found = {item.id: item for item in self.items}, list[str]()
        for name in names:
            if name not in by_id and name not in self.groups:
                hint = did_you_mean(name, [*by_id, *self.groups])
                raise UserError(f"{key}: the rubric has no item or group '{name}'.{hint}")
            found += self.groups[name].items if name in self.groups else [name]
        return [by_id[name] for name in dict.fromkeys(found)]

    @property
    def directions(self) -> dict[str, Direction]:
        """Each item's direction, by its id."""
        return {item.id: item.direction for item in self.items}


def read_rubric(path: Path) -> Rubric:
    """Read a rubric from YAML or JSON, or from a table with a row for each item.

    Raises:
        UserError: With a line for each fault, which names the item.
    """
    content = _from_table(path) if path.suffix.lower() in TABLES else read_yaml(path)
    content = {"items": content} if isinstance(content, list) else content
    if not isinstance(content, dict):
        raise UserError(f"{path}: a rubric starts with 'items:', followed by a list of them.")
    try:
        return Rubric.model_validate(content)
    except ValidationError as error:
        lines = []
        for place, cause in faults(error):
            if place[:1] == ("items",) and len(place) > 1:  # by its id, which the file shows
                entry = content["items"][place[1]]
                name = entry.get("id") if isinstance(entry, dict) else None
                place = (f"item {int(place[1]) + 1}" + (f" ({name})" if name else ""), *place[2:])
            lines.append(f"{', '.join(map(str, (path, *place)))}: {cause}")
        raise UserError("\n".join(lines[:20])) from None


def _from_table(path: Path) -> list[dict[str, Any]]:
    """A row per item. Its levels stand in one cell, on lines of their own or between semicolons."""
    known, lists = [*Item.model_fields], ["levels", "exemplars"]
    table = read_records(path, ["id", "direction", "question", "levels"], "", known, lists)
    for name in table.columns.difference(known):  # notes are left out, but not a misspelt column
        if close := difflib.get_close_matches(name, {*known} - {*table}, n=1, cutoff=0.8):
            raise UserError(f"{path}: should the column '{name}' be '{close[0]}'? Rename it.")
    return [
        {str(key): _as_list(cell) if key in lists else cell for key, cell in row.items() if cell}
        for row in table.filter(known).to_dict("records")
    ]


def _as_list(cell: str) -> list[Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(listed := json.loads(cell, parse_int=str, parse_float=str), list):
            return listed
    return [part.strip() for part in cell.split("\n" if "\n" in cell else ";") if part.strip()]
