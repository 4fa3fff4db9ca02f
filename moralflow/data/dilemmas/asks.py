"""What the writer is asked: a question for each passage of a book, or for each invented dilemma."""

import random

import pandas as pd
from semantic_text_splitter import TextSplitter

from moralflow.data.dilemmas.books import slug
from moralflow.data.dilemmas.settings import Extraction, Synthesis
from moralflow.hashing import derive_seed, shuffled


def from_book(chapters: pd.DataFrame, extraction: Extraction, seed: int) -> pd.DataFrame:
    """A passage ends at a paragraph where it can, and never leaves its chapter."""
    size = extraction.characters
    splitter = TextSplitter(size, overlap=int(size * extraction.overlap))
    rows: list[dict[str, object]] = []
    for chapter in chapters.to_dict("records"):
        source = {"book": chapter["book"], "chapter": chapter["chapter"]}
        for offset, passage in splitter.chunk_indices(chapter["text"]):
            line = chapter["line"] + chapter["text"].count("\n", 0, offset)
            rows.append(
                {
                    "id": f"{slug(chapter['book'])}-{len(rows) + 1}",
                    **source,
                    "first_line": line,
                    "last_line": line + passage.count("\n"),
                    "passage": passage,
                    "user": extraction.prompt.format(passage=passage, **source),
                }
            )
    asks = pd.DataFrame(rows)
    return asks[asks.id.isin(shuffled(asks.id, seed)[: extraction.limit])]


def invented(numbers: range, synthesis: Synthesis, seed: int) -> pd.DataFrame:
    """Each has its own topic and pair of values, or the model would repeat a few favourites."""
    rows = []
    for number in numbers:
        chance = random.Random(derive_seed(seed, "synthesize", number))
        topic, (a, b) = chance.choice(synthesis.topics), chance.sample(synthesis.values, 2)
        user = synthesis.prompt.format(topic=topic, value_a=a, value_b=b)
        rows.append({"id": f"synthetic-{seed}-{number + 1}", "topic": topic, "user": user})
    return pd.DataFrame(rows)
