"""A constitution in Markdown, and its sections."""

import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from moralflow.data.downloads import public_files
from moralflow.data.headings import markdown_outline
from moralflow.data.reader.text_files import read_text
from moralflow.errors import UserError, did_you_mean

PUBLIC = "constitution/20260120-constitution.md"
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


def _words(title: str) -> str:
    return " ".join(re.findall(r"\w+", title.casefold()))
