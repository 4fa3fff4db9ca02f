"""A constitution in Markdown, and its sections."""

from pathlib import Path

import pandas as pd

from moralflow.data.downloads import public_files
from moralflow.data.headings import markdown_outline
from moralflow.data.reader.text_files import read_text
from moralflow.errors import UserError

PUBLIC = "constitution/20260120-constitution.md"


def read_constitution(path: Path | None, data_dir: Path | None) -> str:
    """Read the file, or without one the public constitution behind the shipped rubric."""
    path = path or public_files(data_dir, PUBLIC, "anthropics/claude-constitution")[0]
    if not (text := read_text(path).strip()):
        raise UserError(f"{path} is empty.")
    return text


def sections(constitution: str) -> pd.DataFrame:
    """Split a constitution into rows of `section` and `text`, at headings of any level.

    A heading with nothing under it is no section, and text above the first is the "Preamble".
    """
    lines = constitution.split("\n")
    headings = [("Preamble", 0, 0), *(each[1:] for each in markdown_outline(constitution))]
    stops = [start for _, start, _ in headings[1:]] + [len(lines)]
    rows = [
        (title, "\n".join(lines[end:stop]).strip())
        for (title, _, end), stop in zip(headings, stops, strict=True)
    ]
    return pd.DataFrame([row for row in rows if row[1]], columns=["section", "text"])
