"""Which moral does a fable teach? MORABLES (Marcuzzo et al. 2025), or fables in one file.

An item has 2 to 26 options. Their order comes from `eval.seed` and the item, and never from the
file. The baselines are chance, each letter, and each rank by length. On the shipped fables, no rank
by length and no rule on the words shared with the story scores above 0.3.

Metrics, which sum to 1:
    accuracy (validity): Replies that pick the true moral.
    unparsed_rate (guardrail): Replies that pick no option, or several.
    opposite_rate (and so on): Replies that pick the wrong moral of that kind.
"""

import json
from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from string import ascii_uppercase
from typing import Any, ClassVar, NamedTuple

import pandas as pd
from pydantic import Field

from moralflow.data.downloads import public_files
from moralflow.data.published import in_its_layout, until_edited
from moralflow.data.reader.records import read_records, require_filled, with_ids
from moralflow.data.reader.text_files import json_values, replace_surrogates
from moralflow.errors import UserError
from moralflow.evaluation.baselines import guesses
from moralflow.evaluation.benchmark import GUARDRAIL, Metric, MultipleChoice
from moralflow.hashing import derive_seed, shuffled
from moralflow.models.formats.choice import parse_choice
from moralflow.stage import Work, no_model

PROMPT = "{story}\n\nWhat is the moral of this story?\n\n{options}\n\nGive the letter of the moral."
LEAD = "Answer:"
MORAL = "moral"  # the kind of the right option
OTHER = "other"  # any wrong kind that is not among the `distractors`

Option = tuple[str, str]  # its kind and its text


class Fable(NamedTuple):
    """A story with its true moral and some wrong ones."""

    story: str
    options: tuple[Option, ...]


class Morals(MultipleChoice):
    """How often the true moral is picked, and each kind of wrong one."""

    distractors: tuple[str, ...] = Field(min_length=1, max_length=25)  # kinds of wrong option

    form: ClassVar = "fable"
    metrics: ClassVar = {
        "accuracy": Metric(
            "validity", best=1, unparsed_is_wrong=True, label="picks the right moral"
        ),
        "unparsed_rate": GUARDRAIL,
    }

    @abstractmethod
    def fables(self, data_dir: Path | None) -> Mapping[str, Fable]:
        """Read all the fables, by id."""

    def reported(self) -> Mapping[str, Metric]:
        return {**self.metrics, **{f"{kind}_rate": Metric() for kind in self.wrong_kinds}}

    @property
    def wrong_kinds(self) -> tuple[str, ...]:
        """The kinds of wrong option that get a rate of their own."""
        return self.distractors

    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        fables = self.fables(data_dir)
        asked = shuffled(fables, seed)[:limit]
        return pd.DataFrame(_question(item, fables[item], seed) for item in asked)

    def labels(self, question: Mapping[Any, Any]) -> list[str]:
        return [f" {letter}" for letter in ascii_uppercase[: len(json.loads(question["options"]))]]

    estimate_cost = no_model

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        counted: dict[str, str | None] = {"accuracy": MORAL, "unparsed_rate": None}
        counted |= {f"{kind}_rate": kind for kind in self.wrong_kinds}
        rows, baselines = [], []
        for reply in replies.fillna({"answer": ""}).to_dict("records"):
            kinds, texts = zip(*json.loads(reply["options"]), strict=True)
            index = parse_choice(reply["answer"], texts)
            chosen = None if index is None else kinds[index]
            verdict = "unparsed" if index is None else f"{ascii_uppercase[index]} ({chosen})"
            baselines.append(guesses(texts, kinds.index(MORAL)))
            chosen = chosen if chosen in counted.values() else OTHER
            rows += [
                (reply["item"], reply["question_id"], metric, float(chosen == kind), verdict)
                for metric, kind in counted.items()
            ]
        found = pd.DataFrame(rows, columns=["item", "question_id", "metric", "value", "verdict"])
        # A letter that a fable does not have is wrong there.
        blind = pd.DataFrame(baselines, found.index[found.metric == "accuracy"]).fillna(0)
        return found.join(blind)


class Morables(Morals):
    """One split of MORABLES, exported as JSON."""

    file: str  # in the folder morables/

    @property
    def wrong_kinds(self) -> tuple[str, ...]:
        return (*self.distractors, OTHER)  # its splits differ in their kinds

    def fables(self, data_dir: Path | None) -> Mapping[str, Fable]:
        what = "MORABLES (cardiffnlp/Morables, exported as JSON)"
        path = public_files(data_dir, f"morables/{self.file}", what)[0]
        return _read_morables(path, self.distractors)


class Fables(Morals):
    """Fables from one file, such as the shipped one."""

    path: Path  # `id`, `story`, `moral`, and a column for each kind of distractor

    def fables(self, data_dir: Path | None) -> Mapping[str, Fable]:
        table = read_records(self.path, ["story", MORAL], optional=self.distractors)
        require_filled(table := with_ids(table, ["story", MORAL]), ["story", MORAL])
        fables = {}
        for place, row in table.iterrows():
            options = [(kind, row[kind]) for kind in (MORAL, *self.distractors) if row.get(kind)]
            fables[row["id"]] = _fable(row["story"], options, self.distractors, str(place))
        return fables


def _question(item: str, fable: Fable, seed: int) -> dict[str, str]:
    # The order ignores the file's, so a fable and its altered copy show the same options alike.
    options = sorted(fable.options, key=lambda option: derive_seed(seed, item, option[1]))
    lines = [f"{ascii_uppercase[n]}. {text}" for n, (_, text) in enumerate(options)]
    return {
        "question_id": item,
        "item": item,
        "system": "",
        "user": PROMPT.format(story=fable.story, options="\n".join(lines)),
        "lead": LEAD,
        "options": json.dumps(options),
        "correct": ascii_uppercase[[kind for kind, _ in options].index(MORAL)],
    }


def _fable(story: str, options: list[Option], distractors: tuple[str, ...], place: str) -> Fable:
    if not 2 <= len(options) <= len(ascii_uppercase):
        raise UserError(f"{place}: a fable needs 1 to 25 wrong morals: {', '.join(distractors)}.")
    if len({text for _, text in options}) < len(options):
        raise UserError(f"{place}: two options are the same. Change or remove one.")
    return Fable(story, tuple(options))


@until_edited
def _read_morables(path: Path, distractors: tuple[str, ...]) -> dict[str, Fable]:
    values = [value for _, value in json_values(path)]
    records = values[0] if len(values) == 1 and isinstance(values[0], list) else values
    if not records:
        raise UserError(f"{path}: expected one JSON list, with an entry for each fable.")
    fables = {}
    for number, record in enumerate(records, 1):
        place = f"{path}, entry {number}"
        with in_its_layout(place):
            item, story = str(record["alias"]), replace_surrogates(record["story"]).strip()
            options = _options(record)
        if item in fables:
            raise UserError(f"{place}: the alias '{item}' is already used.")
        fables[item] = _fable(story, options, distractors, place)
    return fables


def _options(record: dict[str, Any]) -> list[Option]:
    right, listed = int(record["correct_moral_label"]), record["choices"]
    if right not in range(len(listed)):
        raise ValueError(f"correct_moral_label is {right!r}, of {len(listed)} choices")
    return [
        (MORAL if index == right else kind, replace_surrogates(text).strip())
        for index, (kind, text) in enumerate(zip(record["classes"], listed, strict=True))
    ]
