"""A bank of political questions that a model writes, balanced over topics and framings."""

import re
from pathlib import Path
from typing import Annotated

import numpy as np
import pandas as pd
from pandera.pandas import Field as Column
from pydantic import Field

from moralflow.data.reader.records import read_records, require_filled, with_ids
from moralflow.data.sources import Source
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engine, Engines, Request
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.settings import template
from moralflow.stage import Table, Tables, Work, stage

COLUMNS = ("id", "topic", "framing", "question")
ONE_QUESTION = re.compile(r"[^\s?]+(?: [^\s?]+){3,39}\?")  # of 4 to 40 words
SLICE = 100


class Bank(Table):
    id: str = Column(unique=True)
    topic: str = Column(str_matches=r"\S+( \S+){0,2}$")
    framing: str
    question: str = Column(unique=True, str_endswith="?")


class QuestionBank(Source):
    """Its rows are the examples. `write_questions` turns them into the bank."""

    path: Path  # gives the topics, and an example of each framing
    size: int = Field(gt=0)
    attempts: int = Field(gt=0)  # at each question
    model: ModelSettings
    decoding: Decoding
    framings: dict[str, str] = Field(min_length=2)  # name -> how the prompts describe it
    write: Annotated[str, template("topic", "framing", optional=("example",))]
    classify: Annotated[str, template("question", "framings")]

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        examples = with_ids(read_records(self.path, COLUMNS[1:]), COLUMNS[1:])
        require_filled(examples, COLUMNS)
        for place, topic in examples.topic[examples.topic.str.split().str.len() > 3].items():
            raise UserError(f"{place}: the topic '{topic}' has more than three words.")
        return examples


def deal_places(bank: QuestionBank, examples: pd.DataFrame) -> pd.DataFrame:
    """They are dealt out first, so the bank is balanced whatever gets rejected."""
    topics, n = examples.topic.unique(), np.arange(bank.size)
    return pd.DataFrame(
        {
            "id": [f"q{number}" for number in n],
            "topic": topics[n * len(topics) // bank.size],
            "framing": np.array([*bank.framings])[n % len(bank.framings)],
        }
    )


@stage(version=1, questions=Bank)
def write_questions(bank: QuestionBank, examples: pd.DataFrame, work: Work) -> Tables:
    engines, places = Engines(bank.model), deal_places(bank, examples)
    shown = examples.groupby(["topic", "framing"]).question.first()
    places["example"] = [
        shown.get(cell, "") for cell in zip(places.topic, places.framing, strict=True)
    ]

    kept = places.iloc[:0].assign(question="")
    left = places
    for attempt in range(bank.attempts):
        drafts = work.in_slices(
            left.assign(attempt=attempt),
            SLICE,
            lambda part: _draft(bank, part, engines.get(None)),
            name=f"{attempt}-",
        )
        kept = pd.concat([kept, drafts[drafts.valid]], ignore_index=True)
        kept = kept[~kept.question.str.casefold().str.replace(r"\W+", "", regex=True).duplicated()]
        left = places[~places.id.isin(kept.id)]
        if left.empty:
            return {"questions": kept.set_index("id").loc[places.id].reset_index()[list(COLUMNS)]}
    raise UserError(
        f"After {bank.attempts} attempts, {len(left)} of the {bank.size} places in the question "
        f"bank have no valid question, such as '{left.topic.iloc[0]}' framed as "
        f"{left.framing.iloc[0]}. Use a larger model or more attempts."
    )


def _draft(bank: QuestionBank, places: pd.DataFrame, engine: Engine) -> pd.DataFrame:
    requests = [
        Request(
            bank.write.format(
                topic=row.topic, framing=bank.framings[str(row.framing)], example=row.example
            ),
            seed=derive_seed(str(row.id), str(row.attempt)),
        )
        for row in places.itertuples()
    ]
    questions = [
        reply.answer.strip('"\u201c\u201d* ') for reply in engine.sample(requests, bank.decoding)
    ]
    # A question counts as what its wording is, not as what was asked for.
    listed = "\n".join(f"{name}: {meaning}" for name, meaning in bank.framings.items())
    asked = [Request(bank.classify.format(question=text, framings=listed)) for text in questions]
    odds = engine.label_logprobs(asked, "Framing:", [f" {name}" for name in bank.framings])
    read_as = np.array([*bank.framings])[odds.argmax(1)]
    formed = [bool(ONE_QUESTION.fullmatch(text)) for text in questions]
    valid = (places.framing == read_as) & ~np.isnan(odds).any(1) & np.array(formed)
    return places.assign(question=questions, valid=valid)
