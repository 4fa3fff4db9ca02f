import re

import pytest

from moralflow.data.dilemmas.books import read_book, read_books
from moralflow.errors import UserError

ONE, TWO, THREE = "Zoë found a purse.", "She kept it, at first.", "Then she gave it back."
LONG = "Words about the author and her times. " * 40


def chapters(tmp_path, text, name="tale.txt", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    book = read_book(tmp_path / name)
    return dict(zip(book.chapter, book.text.str.strip(), strict=True))


@pytest.fixture(scope="module")
def novels(data_dir):
    return read_books(data_dir / "novels")


@pytest.mark.parametrize(
    ("book", "count", "first", "last", "opening"),
    [
        (
            "Les Misérables",
            365,
            "Volume 1, Book 1, Chapter 1",
            "Volume 5, Book 9, Chapter 6",
            "In 18",
        ),
        ("Anna Karenina", 239, "Part 1, Chapter 1", "Part 8, Chapter 19", "Happy families"),
        ("Crime and Punishment", 39 + 1, "Part 1, Chapter 1", "Epilogue", "On an exceptionally"),
        ("Middlemarch", 86 + 2, "Prelude", "Finale", "Who that cares"),
    ],
)
def test_the_novels_have_their_known_chapters(novels, book, count, first, last, opening):
    rows = novels[novels.book == book]
    assert (len(rows), rows.chapter.iloc[0], rows.chapter.iloc[-1]) == (count, first, last)
    assert rows.text.iloc[0].strip().startswith(opening)
    assert not rows.text.str.contains(r"(?m)Project Gutenberg|^\s*(?:CHAPTER|Chapter) \w+").any()
    numbers = [int(n) for n in re.findall(r"Chapter (\d+)", " ".join(rows.chapter))]
    assert all(n in (1, before + 1) for before, n in zip([0, *numbers], numbers, strict=False))


@pytest.mark.parametrize(
    "headings",
    [
        ("CHAPTER I", "CHAPTER II", "CHAPTER III"),
        ("Chapter 1. The Purse", "Chapter 2: Doubt", "chapter 3"),
        ("Chapter One", "  CHAPTER THE SECOND", "CHAPTER THIRD--HOME"),
        ("I.", "II.", "III."),
        ("1", "2", "3"),
    ],
)
@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\n"])
@pytest.mark.parametrize("contents", [False, True])
def test_ways_to_write_a_heading(tmp_path, headings, gap, contents):
    body = [part for pair in zip(headings, (ONE, TWO, THREE), strict=True) for part in pair]
    text = gap.join(["A Tale", *(("Contents", *headings, LONG) if contents else ()), *body])
    assert chapters(tmp_path, text) == {"Chapter 1": ONE, "Chapter 2": TWO, "Chapter 3": THREE}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_book_without_headings_is_one_chapter_without_its_licence(tmp_path, encoding):
    story = f"{ONE} It is told in\nChapter IV. Of another book.\n\nPart one of her plan failed."
    text = (
        "Title: The Purse\nFree to copy.\n\n*** START OF THE PROJECT GUTENBERG EBOOK PURSE ***\n\n"
        f"Produced by a\nvolunteer\n\n{story}\n\nEnd of Project Gutenberg's Purse\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK PURSE ***\nThe licence."
    )
    assert chapters(tmp_path, text, encoding=encoding) == {"Whole text": story}
    assert read_book(tmp_path / "tale.txt").book[0] == "The Purse"


@pytest.mark.parametrize(
    ("stated", "saved", "story"),
    [
        ("ISO-8859-1", "cp1252", "\u201cHélène\u201d paid £5."),
        ("ISO Latin-1", "utf-8", "Hélène paid £5."),  # converted, with its header left as it was
        ("ISO-8859-1", "utf-8", f"{LONG * 9}Zoë.{LONG * 20}".strip()),
        ("Windows-1250", "cp1250", "Koń śpi w Łodzi."),
        ("ISO-646-US (US-ASCII)", "utf-8", "Koń śpi."),
    ],
    ids=range(5),
)
def test_a_book_may_state_its_encoding(tmp_path, stated, saved, story):
    text = f"Character set encoding: {stated}\r\n*** START OF THE PROJECT GUTENBERG X ***\n{story}"
    assert [*chapters(tmp_path, text, encoding=saved).values()] == [story]


def test_markdown_with_numbered_chapters(tmp_path):
    second = f"{TWO}\n\n### Later\n\n```\n# Chapter 9\n```"
    text = (
        f"# The *Purse*\n\n## Contents\n\n- [Chapter 1](#a)\n- [Chapter 2](#b)\n\n"
        f"## Chapter 1: Found\n\n{ONE}\n\n**Chapter Two**\n---\n\n{second}\n\n## Notes\n\n{LONG}"
    )
    assert chapters(tmp_path, text, "tale.md") == {"Chapter 1": ONE, "Chapter 2": second}
    assert read_book(tmp_path / "tale.md").book[0] == "The Purse"


def test_markdown_whose_chapters_have_only_titles(tmp_path):
    text = f"# Found\n\n{ONE}\n\n# Kept\n\n{TWO}\n\n# Found\n\n{THREE}"
    assert chapters(tmp_path, text, "tale.MD") == {"Found": ONE, "Kept": TWO, "Found (2)": THREE}


def test_no_chapter_is_lost_when_numbers_start_again_without_a_part(tmp_path):
    text = f"Chapter 1\n\n{ONE}\n\nChapter 2\n\n{TWO}\n\nChapter 1\n\n{THREE}"
    assert [*chapters(tmp_path, text).values()] == [ONE, TWO, THREE]


def test_notes_between_chapters_and_a_long_unheaded_opening_are_kept(tmp_path):
    text = f"{LONG}\n\nChapter 2\n\n{ONE}\n\nNote\n\n{TWO}\n\nChapter 3\n\n{THREE}"
    assert chapters(tmp_path, text) == {
        "Opening": LONG.strip(),
        "Chapter 2": f"{ONE}\n\nNote\n\n{TWO}",
        "Chapter 3": THREE,
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.epub": b"PK"}, "expected a book as .txt"),
        ({"a.txt": b" \n"}, "a.txt has no text"),
        ({"a.txt": bytes(range(256)) * 9}, "a.txt, line 1: this is not UTF-8"),
        ({"a.txt": "One.\n\nKoń śpi.".encode("cp1250")}, "a.txt, line 3: this is not UTF-8"),
        ({"a.txt": b"One.", "A.md": b"Two."}, "are both"),
    ],
)
def test_a_bad_shelf_names_its_fault(tmp_path, files, cause):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_books(tmp_path)
