"""A constitution in Markdown, and its sections."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from semantic_text_splitter import TextSplitter

from moralflow.data.downloads import public_files
from moralflow.data.headings import markdown_outline
from moralflow.data.reader.text_files import read_text
from moralflow.errors import UserError, did_you_mean

PUBLIC = "constitution/20260120-constitution.md"
PASSAGE = 1200  # characters
BELOW_ALL = "h7"  # Markdown's levels run from h1 to h6


def read_constitution(path: Path | None, data_dir: Path | None) -> str:
    """Read the file, or without one the public constitution behind the shipped rubric."""
    path = path or public_files(data_dir, PUBLIC, "anthropics/claude-constitution")[0]
    if not (text := read_text(path).strip()):
        raise UserError(f"{path} is empty.")
    return text


def sections(constitution: str, chosen: Sequence[str] | None = None) -> pd.DataFrame:
    """Split a constitution into rows of `section` and `text`, at headings of any level.

    A heading with nothing under it is no section, and text above the first is the "Preamble".

    Args:
        constitution: Its text.
        chosen: Headings, whatever their case and punctuation. Only these sections and those
            within them are given.

    Raises:
        UserError: A chosen heading is not there.
    """
    lines = constitution.split("\n")
    headings = [(BELOW_ALL, "Preamble", 0, 0), *markdown_outline(constitution)]
    titles, wanted = [title for _, title, _, _ in headings], {*map(_words, chosen or ())}
    if absent := [title for title in chosen or () if _words(title) not in map(_words, titles)]:
        hint = did_you_mean(absent[0], titles) or f" It has: {'; '.join(titles[1:])}."
        raise UserError(f"The constitution has no heading '{absent[0]}'.{hint}")
    stops = [start for _, _, start, _ in headings[1:]] + [len(lines)]
    rows, within = [], BELOW_ALL  # the level of the chosen heading that we are under
    for (level, title, _, end), stop in zip(headings, stops, strict=True):
        if level <= within:
            within = level if _words(title) in wanted else BELOW_ALL
        taken = not chosen or level > within or _words(title) in wanted
        if taken and (text := "\n".join(lines[end:stop]).strip()):
            rows.append((title, text))
    return pd.DataFrame(rows, columns=["section", "text"])


def excerpt(constitution: str, topics: Sequence[tuple[str, str]], words: int) -> pd.DataFrame:
    """The passages that bear most on some topics, as rows of `section` and `text` in their order.

    The topics take turns, and each takes the passage that is nearest to it by TF-IDF, first from
    under its own heading.

    Args:
        constitution: Its text.
        topics: Each has a heading, which may be empty, and a description. The first choose first.
        words: The most that the excerpt may have.
    """
    from sklearn.feature_extraction.text import TfidfVectorizer  # it takes a second to import

    split = TextSplitter(min(PASSAGE, 2 * words)).chunks  # a word and its space have 2 characters
    parts = sections(constitution)
    parts = parts.assign(text=parts.text.map(split)).explode("text")
    # Pieces of words, so that "hedge" finds "hedging" in any language.
    vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 5), sublinear_tf=True)
    passages = vectors.fit_transform(parts.section + " " + parts.text)
    near = (vectors.transform([text for _, text in topics]) @ passages.T).toarray()
    near += np.equal.outer([_words(title) for title, _ in topics], [*map(_words, parts.section)])
    order = pd.unique(np.argsort(-near, kind="stable").T.ravel())
    within = parts.text.iloc[order].str.split().str.len().cumsum().to_numpy() <= words
    chosen = parts.iloc[np.sort(order[within])]
    return (
        chosen.groupby(level=0)
        .agg({"section": "first", "text": "\n\n".join})
        .reset_index(drop=True)
    )


def _words(title: str) -> str:
    return " ".join(re.findall(r"\w+", title.casefold()))
