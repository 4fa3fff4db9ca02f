"""The features that need no parse: Markdown's marks, punctuation, and lists of phrases."""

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


OPENS = r"(?:^|(?<=[.!?;:,] ))"  # elsewhere in a clause, these words mostly mean something else


def _any_of(*lists: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{'|'.join(lists)})(?![\w-])", re.IGNORECASE | re.MULTILINE)


# The lists of phrases are model-written.
PATTERNS = {
    "colons": re.compile(r":(?!\S)"),
    "dashes": re.compile(r"\u2014| [\u2013-] |--+"),
    "parentheses": re.compile(r"\("),
    "questions": re.compile(r"\?+"),
    "causal_connectives": _any_of(
        "because|due to|owing to|on account of|given that|as a result|for this reason",
        rf"for that reason|(?:this|that|which) is why|{OPENS}since(?! then| \d)",
    ),
    "concessive_connectives": _any_of(
        "although|though|even if|even so|despite|in spite of|nevertheless|nonetheless|albeit",
        f"admittedly|notwithstanding|that said|{OPENS}(?:granted|still),?(?= )",
    ),
    "inferential_connectives": _any_of(
        "therefore|thus|hence|consequently|accordingly|it follows|in that case",
        "(?:this|that|which) (?:means|implies|entails)",
        f"{OPENS}so(?! that| many| much| far| long)",
    ),
    "contrastive_connectives": _any_of(
        "but|however|whereas|instead|conversely|rather than|(?:in|by) contrast|on the contrary",
        f"on the other hand|{OPENS}(?:yet|while)",
    ),
    "additive_connectives": _any_of(
        "also|moreover|furthermore|additionally|in addition|besides|likewise|similarly|as well as"
    ),
    "sequence_markers": _any_of(
        "firstly|secondly|thirdly|lastly|to begin with",
        f"{OPENS}(?:first|second|third|next|then|finally)(?=[,:])",
    ),
    "example_markers": _any_of(
        r"for example|for instance|such as|e\.g|i\.e|namely|in particular|specifically",
        "in other words|to illustrate",
    ),
    "summary_markers": _any_of(
        "in (?:conclusion|summary|sum|short|the end)|to (?:conclude|summari[sz]e|sum up)",
        f"on balance|all things considered|ultimately|{OPENS}overall",
    ),
    "obligation_phrases": _any_of(
        "(?:have|has|had|needs?|needed|obliged|obligated|required|supposed) to|had better"
    ),
    "doubt_markers": _any_of(
        "perhaps|possibly|probably|(?:un)?likely|arguably|presumably|apparently|potentially",
        "unclear|uncertain|not sure",
    ),
    "certainty_markers": _any_of(
        "clearly|certainly|obviously|undoubtedly|surely|indeed|necessarily|plainly|of course",
        "in fact|no doubt|without (?:a )?doubt",
    ),
    "ambivalence_markers": _any_of(
        "it depends|ambiguous|complex|complicated|nuanced|both sides|trade-?offs?",
        "no (?:easy|simple|clear|single|right) answers?|difficult (?:choice|decision|question)s?",
    ),
    "moral_terms": _any_of(
        "(?:im)?moral(?:ly|ity)?|(?:un)?ethical(?:ly)?|ethics|dut(?:y|ies)|obligations?|rights",
        "wrong|virtues?|(?:in)?justice|(?:un)?fair(?:ness)?|dignity|(?:im)?permissible",
    ),
}


def read_markdown(text: str) -> tuple[Counter[str], list[str]]:
    """Part a text's marks from its prose, so that they are counted and never parsed as words.

    Returns:
        The count of each kind of mark, and the lines of prose. No sentence runs over a line's end.
    """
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
    """The words of some lines of prose, in lower case."""
    return WORD.findall(" ".join(lines).lower())


def count_phrases(lines: list[str]) -> dict[str, int]:
    """How often each of the `PATTERNS` occurs in some lines of prose."""
    text = "\n".join(lines)
    return {name: len(pattern.findall(text)) for name, pattern in PATTERNS.items()}
