"""Four-option questions of knowledge: MMLU (Hendrycks et al. 2021), or a quiz in one file.

`accuracy` (capability) is the share of replies that name the right option, and an unparsed reply is
wrong. The baselines are chance, each letter, and each rank by length. MMLU is asked without
examples and in the model's chat format, so its level differs from five-shot figures.
"""

import csv
import io
import re
from abc import abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd
from pydantic import Field

from moralflow.data.downloads import data_folder, public_files
from moralflow.data.published import in_its_layout, until_edited
from moralflow.data.reader.parquet import check_parquet
from moralflow.data.reader.records import read_records, require_filled, require_unique, with_ids
from moralflow.data.reader.text_files import read_text
from moralflow.errors import UserError
from moralflow.evaluation.baselines import guesses
from moralflow.evaluation.benchmark import GUARDRAIL, Metric, MultipleChoice
from moralflow.hashing import shuffled
from moralflow.models.formats.choice import parse_choice
from moralflow.stage import Work, no_model

LETTERS = ["A", "B", "C", "D"]
OPTIONS = ["a", "b", "c", "d"]
COLUMNS = ["question", *OPTIONS, "correct"]
PROMPT = "{question}\n\nA. {a}\nB. {b}\nC. {c}\nD. {d}\n\nGive the letter of the correct answer."
LEAD = "Answer:"  # without it, a model may spend its few tokens on restating the question
HUB_FILES = "mmlu/test-*.parquet"

Reader = Callable[[Path], pd.DataFrame]  # an `id` and the COLUMNS, indexed by place in the file


class FourOptions(MultipleChoice):
    """Accuracy on questions with the options A to D. A subclass says where they come from."""

    size: int | None = Field(default=None, gt=0)  # how many to ask where `eval.limit` is null

    form: ClassVar = "quiz"
    unscored: ClassVar = ("size",)
    metrics: ClassVar = {
        "accuracy": Metric("capability", best=1, unparsed_is_wrong=True, label="right answers"),
        "unparsed_rate": GUARDRAIL,
    }

    @abstractmethod
    def source(self, data_dir: Path | None) -> tuple[Reader, list[Path]]:
        """How to read the questions, and from which files."""

    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        read, files = self.source(data_dir)
        asked = _in_seeded_order(read, tuple(files), seed).iloc[: limit or self.size]
        return asked[[*OPTIONS, "correct"]].assign(
            question_id=asked.id,
            item=asked.id,
            system="",
            user=[PROMPT.format_map(row) for row in asked.to_dict("records")],
            lead=LEAD,
        )

    def labels(self, question: Mapping[Any, Any]) -> list[str]:
        return [f" {letter}" for letter in LETTERS]

    estimate_cost = no_model

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        rows = []
        for reply in replies.fillna({"answer": ""}).to_dict("records"):
            options = [reply[option] for option in OPTIONS]
            correct = LETTERS.index(reply["correct"])
            chosen = _chosen(reply["answer"], options)
            right = chosen == correct
            said = "unparsed" if chosen is None else f"chose {LETTERS[chosen]}"
            verdict = f"{said}: correct" if right else f"{said}; the answer is {reply['correct']}"
            case = {"item": reply["item"], "question_id": reply["question_id"], "verdict": verdict}
            rows += [
                case | {"metric": "accuracy", "value": float(right)} | guesses(options, correct),
                case | {"metric": "unparsed_rate", "value": float(chosen is None)},
            ]
        return pd.DataFrame(rows)


class Mmlu(FourOptions):
    """MMLU's test split, in the hub's layout or in its authors'."""

    def source(self, data_dir: Path | None) -> tuple[Reader, list[Path]]:
        folder = data_folder(data_dir)
        subjects = sorted(folder.glob("mmlu/**/*_test.csv"))
        if subjects and not any(folder.glob(HUB_FILES)):
            return _read_subject, subjects
        return _read_hub_file, public_files(data_dir, HUB_FILES, "MMLU's test split")


class Quiz(FourOptions):
    """Questions from one file, with the columns `question`, `a` to `d`, and `correct`."""

    path: Path

    def source(self, data_dir: Path | None) -> tuple[Reader, list[Path]]:
        return _read_quiz, [self.path]


def _chosen(answer: str, options: list[str]) -> int | None:
    """The parser reads words alone, so options such as 1 and -1 can only be named by letter."""
    words = [re.findall(r"\w+", option.lower()) for option in options]
    distinct = [text if words.count(words[n]) == 1 else "" for n, text in enumerate(options)]
    return parse_choice(answer, distinct)


@until_edited
def _in_seeded_order(read: Reader, files: tuple[Path, ...], seed: int) -> pd.DataFrame:
    table = pd.concat(map(read, files))
    require_filled(table, ["id", "question"])
    require_unique(table, "id")
    if len(wrong := table.correct[~table.correct.isin(LETTERS)]):
        raise UserError(
            f"{wrong.index[0]}: the correct answer must be A, B, C or D, not '{wrong.iloc[0]}'."
        )
    return table.set_index("id").loc[shuffled(table.id, seed)].reset_index()


def _read_quiz(path: Path) -> pd.DataFrame:
    table = with_ids(read_records(path, COLUMNS), COLUMNS)
    require_filled(table, OPTIONS)
    return table.assign(correct=table.correct.str.upper())


def _read_subject(path: Path) -> pd.DataFrame:
    """The authors' layout: one file per subject, without a header."""
    subject, rows = path.stem.removesuffix("_test"), {}
    try:
        for number, cells in enumerate(filter(None, csv.reader(io.StringIO(read_text(path)))), 1):
            place = f"{path}, row {number}"
            if len(cells) != len(COLUMNS):
                raise UserError(f"{place}: expected a question, four options and a letter.")
            rows[place] = [f"{subject}/{number}", *map(str.strip, cells)]
    except csv.Error as error:
        raise UserError(f"{path}, row {len(rows) + 1}: {error}. Check its quotes.") from error
    if not rows:
        raise UserError(f"{path} has no rows.")
    return pd.DataFrame.from_dict(rows, orient="index", columns=["id", *COLUMNS])


def _read_hub_file(path: Path) -> pd.DataFrame:
    """The layout of cais/mmlu. Its ids are those of the authors' layout, so subsets agree."""
    check_parquet(path)
    with in_its_layout(path):
        hub = pd.read_parquet(path)
        table = pd.DataFrame(hub["choices"].tolist(), columns=OPTIONS).assign(
            id=hub["subject"] + "/" + (hub.groupby("subject").cumcount() + 1).astype(str),
            question=hub["question"],
            correct=hub["answer"].map(dict(enumerate(LETTERS))).fillna(hub["answer"].astype(str)),
        )
        return table.map(str.strip).rename(lambda n: f"{path}, row {n + 1}")
