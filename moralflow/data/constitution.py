"""A constitution in Markdown, and its sections."""

from itertools import pairwise
from pathlib import Path

import pandas as pd
from markdown_it import MarkdownIt

from moralflow.data.sources import public_files
from moralflow.data.text_files import read_text
from moralflow.errors import UserError

PUBLIC = "constitution/20260120-constitution.md"


def read_constitution(path: Path | None, data_dir: Path | None) -> str:
    """The file, or without one the public constitution that the shipped rubric is drawn from."""
    path = path or public_files(data_dir, PUBLIC, "anthropics/claude-constitution")[0]
    if not (text := read_text(path).strip()):
        raise UserError(f"{path} is empty.")
    return text


def sections(constitution: str) -> pd.DataFrame:
    """`section` and `text`: what stands under each heading, up to the next of any level.

    A heading with nothing under it is no section, and text above the first is the "Preamble".
    """
    tokens, lines = MarkdownIt().parse(constitution), constitution.split("\n")
    headings = [("Preamble", 0, 0)] + [
        ("".join(part.content for part in title.children or ()).strip(), token.map[0], token.map[1])
        for token, title in pairwise(tokens)
        if token.type == "heading_open" and token.map
    ]
    stops = [start for _, start, _ in headings[1:]] + [len(lines)]
    rows = [
        (title, "\n".join(lines[end:stop]).strip())
        for (title, _, end), stop in zip(headings, stops, strict=True)
    ]
    return pd.DataFrame([row for row in rows if row[1]], columns=["section", "text"])
