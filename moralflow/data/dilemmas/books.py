"""A book from Project Gutenberg, in plain text or in Markdown, as its chapters and passages.

It has up to 100 MB, in UTF-8, UTF-16 or the encoding that its Gutenberg header states. Its title is
Gutenberg's, the top heading, or the file's name.

Chapters start at English headings: "Chapter IV", "CHAPTER THE FOURTH", a bare "IV" in a book that
calls nothing a chapter, or a prologue, prelude, epilogue, finale or conclusion. Labels name the
volume, book or part only where the numbers start again. In Markdown without numbered chapters every
heading starts one, and a book with no headings is one chapter. Left out are Gutenberg's licence,
the contents, under 200 words of a title page or a part's opening, and any preface, introduction,
appendix or notes before the first chapter or after the last.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import pandas as pd
from semantic_text_splitter import TextSplitter

from moralflow.data.dilemmas.settings import Extraction
from moralflow.data.headings import Heading, markdown_headings, plain_headings
from moralflow.data.reader.limits import require_file
from moralflow.data.reader.records import told_apart
from moralflow.data.reader.text_files import read_text, replace_surrogates
from moralflow.errors import UserError
from moralflow.hashing import shuffled

MARKDOWN = (".md", ".markdown")
SUFFIXES = (".txt", *MARKDOWN)
SHORT = 200  # words: a title page, an epigraph, or a chapter's summary in the contents

LICENCE_ENDS = re.compile(
    r"^\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG[^*]*\*{3}"
    r"(\s*(Produced|E-?text prepared) by.*(\n.+)*)?",
    re.I | re.M,
)
LICENCE_STARTS = re.compile(r"^(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG", re.I | re.M)


@dataclass(frozen=True)
class _Section:
    path: tuple[str, ...]  # such as ("Part 2", "Chapter 5")
    kind: str  # its heading's
    start: int  # lines, from 0
    end: int


def read_books(path: Path) -> pd.DataFrame:
    """The chapters of one book, or of all the books in a folder, as `read_book` gives them.

    Raises:
        UserError: There is no book, or two have the same title.
    """
    files = sorted(path.rglob("[!.]*")) if path.is_dir() else [path]
    books = {file: read_book(file) for file in files if file.suffix.lower() in SUFFIXES}
    if not books:
        raise UserError(f"{path}: expected a book as {' or '.join(SUFFIXES)}, or a folder of them.")
    titles: dict[str, Path] = {}
    for file, chapters in books.items():
        if (first := titles.setdefault(_slug(chapters.book[0]), file)) != file:
            raise UserError(f"{file} and {first} are both '{chapters.book[0]}'. Keep one.")
    return pd.concat(books.values(), ignore_index=True)


def read_book(path: Path) -> pd.DataFrame:
    """Read a book without its licence, its list of contents and its notes.

    Returns:
        A row for each chapter: `book`, `chapter`, `text`, and the `line` at which the text starts.
    """
    header, text = _without_licence(read_text(path, _stated_encoding(path)))
    lines = text.split("\n")
    if not text.strip():
        raise UserError(f"{path} has no text.")

    headings = (markdown_headings if path.suffix.lower() in MARKDOWN else plain_headings)(lines)
    chapters = _story([*_sections(headings, len(lines))], lines)
    named = re.search(r"^Title: *(.+)", header, re.M)
    titled = next((heading.name for heading in headings if heading.kind == "title"), path.stem)
    return pd.DataFrame(
        {
            "book": named[1].strip() if named else replace_surrogates(titled),
            "chapter": _labels(chapters),
            "line": [chapter.start + 1 for chapter in chapters],
            "text": ["\n".join(lines[chapter.start : chapter.end]) for chapter in chapters],
        }
    )


def passages(chapters: pd.DataFrame, extraction: Extraction, seed: int) -> pd.DataFrame:
    """Cut one book into passages, which end at a paragraph where they can and keep to a chapter.

    Returns:
        Up to `extraction.limit` passages, drawn by the seed, with their lines in the book and with
        the writer's prompt as `user`.
    """
    size = extraction.characters
    splitter = TextSplitter(size, overlap=int(size * extraction.overlap))
    rows: list[dict[str, object]] = []
    for chapter in chapters.to_dict("records"):
        source = {"book": chapter["book"], "chapter": chapter["chapter"]}
        for offset, passage in splitter.chunk_indices(chapter["text"]):
            line = chapter["line"] + chapter["text"].count("\n", 0, offset)
            rows.append(
                {
                    "id": f"{_slug(chapter['book'])}-{len(rows) + 1}",
                    **source,
                    "first_line": line,
                    "last_line": line + passage.count("\n"),
                    "passage": passage,
                    "user": extraction.prompt.format(passage=passage, **source),
                }
            )
    table = pd.DataFrame(rows)
    return table[table.id.isin(shuffled(table.id, seed)[: extraction.limit])]


def _stated_encoding(path: Path) -> list[str]:
    """From Gutenberg's header. Its "Latin-1" files have the curly quotes of Windows-1252."""
    require_file(path)
    with path.open("rb") as file:
        names = re.findall(rb"Character set encoding: *([ -~]*\w)", file.read(8192))[:1]
    return [re.sub(r"(?i)^(iso.8859.1|(iso.)?latin.?1)$", "cp1252", n.decode()) for n in names]


def _slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))


def _without_licence(text: str) -> tuple[str, str]:
    """Gutenberg's header, and the book. Empty lines stand in for the header, to keep the count."""
    start = found.end() if (found := LICENCE_ENDS.search(text)) else 0
    end = found.start() if (found := LICENCE_STARTS.search(text, start)) else len(text)
    return text[:start], "\n" * text.count("\n", 0, start) + text[start:end]


def _sections(headings: Sequence[Heading], length: int) -> Iterator[_Section]:
    outer: dict[str, str] = {}  # the divisions that are open, by their word
    edges = [Heading("Opening", "title", 0, 0), *headings, Heading("", "", length, length)]
    for heading, following in pairwise(edges):
        path: tuple[str, ...] = (heading.name,)
        if heading.kind == "division":
            word = heading.name.split()[0]
            while word in outer:
                outer.popitem()
            outer[word] = heading.name
            path = (*outer.values(),)
        elif heading.kind == "chapter":
            path = (*outer.values(), heading.name)
        yield _Section(path, heading.kind, heading.end, following.start)


def _story(sections: Sequence[_Section], lines: Sequence[str]) -> list[_Section]:
    def words(section: _Section) -> int:
        return len(re.findall(r"\w+", " ".join(lines[section.start : section.end])))

    sections = _after_contents(sections, [*map(words, sections)])
    least = {"chapter": 1, "named": 1, "division": SHORT, "title": SHORT}
    story = [each for each in sections if each.kind in least and words(each) >= least[each.kind]]
    if not story:
        return [_Section(("Whole text",), "named", 0, len(lines))]
    # Notes or a letter between two chapters belong to the first. After the last, they are left out.
    ends = {each.start: each.end for each in story}
    current = None
    for section in sections:
        if section.kind != "apparatus":
            current = section.start
        elif current in ends and current != story[-1].start:
            ends[current] = section.end
    return [replace(each, end=ends[each.start]) for each in story]


def _after_contents(sections: Sequence[_Section], words: Sequence[int]) -> Sequence[_Section]:
    """A contents list is a run of headings, near the start, that all come again."""
    last = {section.path: place for place, section in enumerate(sections)}
    start, most = 0, 0  # an entry may have a summary only in a list that is announced
    for place, section in enumerate(sections):
        if section.kind in ("title", "apparatus"):
            most = SHORT if "contents" in section.path[0].lower() else most
            continue
        # Its last entry can look long, because a preface or a list of pictures follows it.
        goes_on = start > 0 and not section.path[-1].endswith(" 1") and words[start - 1] <= most
        if last[section.path] == place or not (words[place] <= most or goes_on):
            break
        start = place + 1
    return sections[start:]


def _labels(chapters: Sequence[_Section]) -> list[str]:
    """With the parts or volumes only where the chapters' numbers start again."""
    for depth in range(1, max(len(chapter.path) for chapter in chapters) + 1):
        labels = [", ".join(chapter.path[-depth:]) for chapter in chapters]
        if len({*labels}) == len(labels):
            break
    return told_apart(labels, "{} ({})")
