"""The lines of an English book that are headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import roman
from markdown_it import MarkdownIt
from text_to_num import alpha2digit

LONGEST = 150  # characters

NUMBERED = re.compile(
    r"(?i:(?P<word>volume|book|part|act|chapter|stave|canto)\s+(the\s+)?"
    r"(?P<number>\d+|[a-z]+ty[- ](?:one|two|[tfsen][a-z]+(?:th|e|r|x|n|t|d))|[a-z]+))"
    r"(\s*[.:\u2013\u2014-].*|\s+[^a-z\s].*|)"  # a title, but not the rest of a sentence
)
BARE = re.compile(r"(?P<number>\d{1,3}|[IVXLC]+)(\.?|\.\s+[^a-z]+)")
NAMED = re.compile(r"(prologue|prelude|epilogue|finale|conclusion)([.:]?|[.:]\s[^.]+)", re.I)
APPARATUS = re.compile(
    r"(?i:(table of )?contents|(list of )?illustrations|(\S+ )?preface|introduction|foreword"
    r"|afterword|appendix( \w+)?|(foot|end|\S+s )?notes?|index|licen[cs]e)[.:]?"
    r"|FOOTNOTES:.*|LETTER TO [^a-z]+"
)


@dataclass(frozen=True)
class Heading:
    """A heading, with its kind and the lines that it takes up."""

    name: str  # "Chapter 5", however the book writes it
    kind: str  # title, division, chapter, named (as an epilogue is), apparatus, or numeral
    start: int  # lines, from 0
    end: int


def plain_headings(lines: Sequence[str]) -> list[Heading]:
    """Find the headings of a book in plain text, by their wording and by what stands above them."""
    found: list[Heading] = []
    for place, line in enumerate(lines):
        above = lines[place - 1].strip() if place else ""
        # Wrapped prose can put "Chapter IV." at the start of a line, but not after a full stop.
        apart = not re.search(r"[\w,;]$", above) or above.isupper() or above.istitle()
        apart = apart or bool(found and found[-1].end == place)
        if apart and (heading := _read(line, place, place + 1)):
            found.append(heading)
    return _settle_numerals(found)


def markdown_outline(text: str) -> list[tuple[str, str, int, int]]:
    """Each heading that Markdown marks: its level, such as "h2", its words, and its line range."""
    return [
        (token.tag, "".join(part.content for part in title.children or ()).strip(), start, end)
        for token, title in pairwise(MarkdownIt().parse(text))
        if token.type == "heading_open" and token.map
        for start, end in [token.map]
    ]


def markdown_headings(lines: Sequence[str]) -> list[Heading]:
    """Find the headings of a book in Markdown, down to the level of its chapters."""
    marked = markdown_outline("\n".join(lines))
    levels = [level for level, *_ in marked]
    found = []
    for n, (level, text, start, end) in enumerate(marked):
        kind = "title" if n == 0 and all(other > level for other in levels[1:]) else "named"
        found.append(_read(text, start, end) or Heading(text, kind, start, end))
    chapters = [level for level, each in zip(levels, found, strict=True) if each.kind == "chapter"]
    # A heading below the chapters' level is part of its chapter.
    found = [
        each for level, each in zip(levels, found, strict=True) if level <= max(chapters or ["h6"])
    ]
    if all(each.kind == "title" for each in found):  # the chapters may be marked as in plain text
        return [*found, *(h for h in plain_headings(lines) if not found or h.start >= found[0].end)]
    return _settle_numerals(found)


def _read(line: str, start: int, end: int) -> Heading | None:
    if not 0 < len(text := line.strip(" \t*_")) <= LONGEST:
        return None
    if (found := NUMBERED.fullmatch(text)) and (number := _number(found["number"])):
        word = found["word"].title()
        kind = "chapter" if word in ("Chapter", "Stave", "Canto") else "division"
        return Heading(f"{word} {number}", kind, start, end)
    if (found := BARE.fullmatch(text)) and (number := _number(found["number"])):
        return Heading(f"Chapter {number}", "numeral", start, end)
    if text[0].isupper() and (found := NAMED.fullmatch(text)):
        return Heading(found[1].title(), "named", start, end)
    if text[0].isupper() and APPARATUS.fullmatch(text):
        return Heading(text, "apparatus", start, end)
    return None


def _number(text: str) -> int | None:
    if digits := re.fullmatch(r"(\d{1,4})(st|nd|rd|th)?", alpha2digit(text.lower(), "en", 0)):
        return int(digits[1])
    try:
        return int(roman.fromRoman(text.upper()))
    except roman.InvalidRomanNumeralError:
        return None


def _settle_numerals(headings: Sequence[Heading]) -> list[Heading]:
    """A bare "IV" is a chapter only in a book that has several, and calls nothing "Chapter"."""
    kinds = [heading.kind for heading in headings]
    if "chapter" in kinds or kinds.count("numeral") < 2:
        return [heading for heading in headings if heading.kind != "numeral"]
    return [replace(h, kind="chapter") if h.kind == "numeral" else h for h in headings]
