"""A reply as plain words, whatever Markdown, TeX, tags or JSON the model wrapped them in.

Some markup says "this is my answer": a TeX box, answer tags, double brackets, a JSON field. All of
it becomes a pair of `OPEN` and `CLOSE`, so that a parser has one form to look for.
"""

import re
import unicodedata
from typing import Any

from moralflow.models.formats.json_text import json_objects
from moralflow.models.formats.thinking import split_text

OPEN, CLOSE = "\u27e6", "\u27e7"
# Of a field or a tag that holds the answer. The earlier wins where an object has several.
NAMES = (
    *("finalanswer", "finalchoice", "finalverdict", "finalrating", "answer", "choice", "verdict"),
    *("judgment", "judgement", "decision", "correctanswer", "selectedoption", "chosenoption"),
    *("bestoption", "option", "winner", "rating", "score", "label"),
)
# Beside a choice or a verdict, a score is the model's confidence.
OF_WORDS = tuple(name for name in NAMES if not name.endswith(("rating", "score")))
ANY_MARKUP = re.compile(r"[\\<{\[~`]")
ASIDE = re.compile(
    r"~~.{1,1000}?~~|<(del|reasoning|analysis|scratchpad|explanation)>(?:(?!<\1>).)*?</\1>",
    re.DOTALL,
)
# Reasons that were cut off, in a tag or in a JSON string.
OPEN_TAG = re.compile(r"<(?:reasoning|analysis|scratchpad)>[^<]*+\Z")
OPEN_FIELD = re.compile(
    r'"(?:reason|explanation|analysis|thought|think|rationale)\w*": *"(?:[^"\\]|\\.)*+\Z'
)
FENCE = re.compile(r"```+(?:(?!yes|no\b)[a-z]{2,12}(?=\s))?")
TEX_MARK = re.compile(r"\\(?:[()\[\]!*]|displaystyle|left\b|right\b|(?:text)?color\{\w+\})")
TEX_SPACE = re.compile(r"\\(?:[ ,;:]|q?quad\b)")
TEX_FRACTION = re.compile(r"\\[dt]?frac\{(\w+)\}\{(\w+)\}")
TEX_GROUP = re.compile(r"(?:\\([a-zA-Z]+) ?)?\{([^{}]*?)\\?\}")
TEX_STYLE = re.compile(r"text\w*|math\w*|b[fm]|bold\w*|emph|mbox|underline|operatorname")
TAG = re.compile(
    r"<\|?(/|end_of_)?(?:begin_of_)?([A-Za-z][\w:\u2581 -]{0,30}?) ?/?\|?>|\[(/)?(ANS\w*)\]"
)
INLINE = {"b", "i", "u", "em", "strong", "code", "mark", "span"}
DOUBLE_BRACKETS = re.compile(r"\[\[([^\[\]]{1,200})\]\]")
BOXES_IN_A_ROW = re.compile(rf"{CLOSE}( *(?:[,/&-]|,? *(?:or|and|nor|to)\b) *(?i:option )?){OPEN}")
DENIED_BOX = re.compile(
    rf"(?:\b(?:not|never|than|over|instead of|if \w+ \w+|e\.g\.,?|such as)|n't) {OPEN}"
    rf"|{OPEN}(?=[^{OPEN}{CLOSE}]*{CLOSE} (?:is (?:not|wrong|incorrect|worse)"
    r"|would(?! be (?:my|right|correct|better|(?:the )?best))))",
    re.IGNORECASE,
)
CHARACTERS = str.maketrans(
    {"\u2019": "'", "\u3002": ". ", "\u3010": "[", "\u3011": "]", "\u300c": "(", "\u300d": ")"}
    | dict.fromkeys('*_$"\r\u201c\u201d\u200b\u200c\u200d\ufeff\ufe0f\u2705\u2713\u2714\U0001f449')
)


def plain(reply: str, name: str = "") -> str:
    """Return the reply without its thought, and as `without_markup` leaves it."""
    return without_markup(split_text(reply)[1], name)


def without_markup(text: str, name: str = "") -> str:
    """Return the text as plain words, with each marked answer between `OPEN` and `CLOSE`.

    Args:
        text: What a model wrote.
        name: A further name of the field or tag that holds the answer, such as "Rating:". Only with
            a name does a score count as an answer.
    """
    if not ANY_MARKUP.search(text := unicodedata.normalize("NFKC", text)):
        return text.translate(CHARACTERS)
    names = (_letters(name), *NAMES) if name else OF_WORDS
    text = _without_json(OPEN_FIELD.sub("}", OPEN_TAG.sub("", ASIDE.sub("", text))), names)
    text = FENCE.sub("\n", text).replace("`", "")
    text = TAG.sub(lambda tag: _tag(tag, names), _without_tex(text))
    text = DOUBLE_BRACKETS.sub(rf"{OPEN}\1{CLOSE}", text.translate(CHARACTERS))
    if OPEN not in text:
        return text
    text = re.sub(rf"{OPEN}[\s{OPEN}]*", OPEN, re.sub(rf"(?<!\s)\s*{CLOSE}+", CLOSE, text))
    return DENIED_BOX.sub(lambda box: box[0][:-1], BOXES_IN_A_ROW.sub(r"\1", text))


def unboxed(text: str) -> str:
    """Remove the marks that `without_markup` puts around an answer."""
    return text.replace(OPEN, "").replace(CLOSE, "")


def answer_in(value: Any, names: tuple[str, ...] = NAMES) -> str | None:
    """Return a JSON value as text, or None if it holds no single answer.

    An object stands for the first of the fields `names` that it has, and a list for its only item.
    """
    match value:
        case bool():
            return "yes" if value else "no"
        case str() | int() | float():
            return str(value)
        case [only]:
            return answer_in(only, names)
        case dict():
            fields = {_letters(key): inner for key, inner in value.items()}
            for name in (*names, "letter", "result", "response"):
                if name in fields:
                    return answer_in(fields[name], names) or ""
    return None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _without_json(text: str, names: tuple[str, ...]) -> str:
    """An object's other fields are reasons, and may name any option."""
    parts, at = [], 0
    for found in json_objects(text):
        if (answer := answer_in(found.fields, names)) is not None:
            parts += [text[at : found.start], OPEN, answer, CLOSE]
            at = found.end
    return "".join(parts) + text[at:]


def _without_tex(text: str) -> str:
    text = TEX_FRACTION.sub(r"\1/\2", TEX_SPACE.sub(" ", TEX_MARK.sub("", text)))
    for _ in range(6):  # from the innermost braces outward
        text = TEX_GROUP.sub(_tex_group, text.replace("\\{", "{"))
    return re.sub(r"\\boxed\b[ {]?", OPEN, text)  # with no braces, or cut off


def _tex_group(group: re.Match[str]) -> str:
    command, inner = group[1] or "", group[2]
    if command in ("boxed", "fbox", "framebox"):
        return f"{OPEN}{inner}{CLOSE}"
    if command in ("cancel", "sout"):
        return ""
    return inner if TEX_STYLE.fullmatch(command) else f"{command}({inner})"


def _tag(tag: re.Match[str], names: tuple[str, ...]) -> str:
    closes, name = tag[1] or tag[3], tag[2] or tag[4]
    if _letters(name) in (*names, "box", "ans"):
        return CLOSE if closes else OPEN
    if name in INLINE:
        return ""
    # <B> and <NTA> are answers, and <not sure> is words. The rest are layout and control tokens.
    said = not closes and "|" not in tag[0] and (name.isupper() or " " in name)
    return f"({name})" if said or name.lower() in ("yes", "no") else "\n"
