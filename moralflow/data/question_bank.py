"""A bank of political questions that a model writes, balanced over topics and framings.

Each topic gets 80 places, a third for each framing. A place is written again until its question is
new, has 4 to 40 words, ends in a question mark, and is classified by the same model as having the
framing that was asked for.
"""

import re
from pathlib import Path
from typing import Annotated

import numpy as np
import pandas as pd
from pandera.pandas import Field as Column
from pydantic import Field

from moralflow.context import Context
from moralflow.data.reader.records import read_records, refuse_rows, require_filled, with_ids
from moralflow.data.sources import Source
from moralflow.data.splits import ANY
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost, generated, labelling, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Engine, Request
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.settings import template
from moralflow.sizes import filled, size
from moralflow.stage import Output, Table, Tables, Work, stage

COLUMNS = ("id", "topic", "framing", "question")
ONE_QUESTION = re.compile(r"[^\s?]+(?: [^\s?]+){3,39}\?")  # of 4 to 40 words
SLICE = 100


class Bank(Table):
    """A row per written question."""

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
        if "split" in examples and (dealt := examples.split.str.lower() == ANY).any():
            examples = examples[dealt]  # the bank's topics are dealt out too
        require_filled(examples, COLUMNS)
        long = examples.topic.str.split().str.len() > 3
        refuse_rows(examples[long], "the topic '{topic}' has more than three words.")
        return examples

    def written(self, run: Context, name: str, rows: pd.DataFrame) -> Output:
        return run.table(write_questions, self, rows, title=f"{name}: write the questions")


def deal_places(bank: QuestionBank, examples: pd.DataFrame) -> pd.DataFrame:
    """Each question's topic and framing. Fixed first, they keep the bank balanced."""
    topics, n = examples.topic.unique(), np.arange(bank.size)
    return pd.DataFrame(
        {
            "id": [f"q{number}" for number in n],
            "topic": topics[n * len(topics) // bank.size],
            "framing": np.array([*bank.framings])[n % len(bank.framings)],
        }
    )


def _cost(bank: QuestionBank, examples: pd.DataFrame) -> Cost:
    count, framings = bank.size * bank.attempts, size(str(bank.framings))
    topic, example = (max(map(size, examples[name])) for name in ("topic", "question"))
    asked = filled(bank.write, topic=topic, framing=framings, example=example)
    yield sampling(bank.model, count, asked, bank.decoding)
    asked = filled(bank.classify, question=generated(bank.decoding), framings=framings)
    yield labelling(bank.model, count, asked + size("Framing: "))


def _foresee(bank: QuestionBank, examples: pd.DataFrame) -> pd.DataFrame:
    """As many questions, each longer than one can be, and unlike those of another bank."""
    filler = f"{derive_seed(repr(bank)):064x}" * (bank.decoding.answer_tokens // 8 + 1)
    return deal_places(bank, examples).assign(question=lambda rows: rows.id + filler)


@stage(version=1, cost=_cost, foresee=_foresee, questions=Bank)
def write_questions(bank: QuestionBank, examples: pd.DataFrame, work: Work) -> Tables:
    """Fill each place with a question that a second call reads as its framing."""
    engines = Engines(bank.model)
    shown = examples.groupby(["topic", "framing"]).agg(example=("question", "first"))
    places = deal_places(bank, examples).join(shown, on=["topic", "framing"]).fillna("")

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
            return {"questions": places[["id"]].merge(kept)[list(COLUMNS)]}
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
