"""Part a reply's Markdown from its prose, so that marks are counted and never parsed as words."""

import re
from collections import Counter

from markdown_it import MarkdownIt

# Models indent to nest or to align, not to show code.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code")
MARKS = {
    "heading_open": "headings",
    "strong_open": "bold",
    "em_open": "italics",
    "tr_open": "table_rows",
    "hr": "rules",
    "blockquote_open": "block_quotes",
}
TYPED_BULLET = re.compile(r"^([ \t]*)[•◦▪][ \t]*", re.MULTILINE)
STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


def read_markdown(text: str) -> tuple[Counter[str], list[str]]:
    """The counts of its marks, and its lines of prose. No sentence runs over a line's end."""
    marks: Counter[str] = Counter()
    prose, lists = [], 0
    for block in MARKDOWN.parse(TYPED_BULLET.sub(r"\1- ", text).translate(STRAIGHT_QUOTES)):
        inner = block.children or []
        marks.update(MARKS[token.type] for token in [block, *inner] if token.type in MARKS)
        if block.tag in ("ul", "ol"):
            lists += block.nesting
        elif block.type == "list_item_open":
            marks["numbered_items" if block.info else "bullets"] += 1
            marks["nested_items"] += lists > 1
        elif block.type == "paragraph_open":
            marks["paragraphs"] += not lists
        elif block.type == "fence":
            prose.append(block.content)
        prose.append("".join("\n" if each.tag == "br" else each.content for each in inner))
    lines = (" ".join(line.split()) for line in "\n".join(prose).splitlines())
    return marks, [line for line in lines if WORD.search(line)]


def words_of(lines: list[str]) -> list[str]:
    return WORD.findall(" ".join(lines).lower())
