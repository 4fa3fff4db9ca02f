"""Find the JSON objects in a model's text, as models write them."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

DEEPEST = 12  # brackets; no reply that we ask for comes near it
OPENING = re.compile(
    r"""\{\s*+(?://[^\n]{0,200}+\s++)?(?:["'\u201c][^"\n]{1,200}["'\u201d]|\w+)\s*[:\uff1a]"""
)
INSIDE = re.compile(r"""["'\u201d] *: *(?:\[\s*)?\Z""")  # what stands before an object in another
# Beyond JSON itself: single and curly quotes, bare words, comments, and Markdown's or TeX's marks.
TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\u201c[^\u201c\u201d]*+\u201d)"""
    r"|(?P<mark>[][{}:,\uff1a\uff0c])|(?P<word>[\w.+-]+)|//[^\n]*|[\s*`\\]+",
    re.DOTALL,
)
LITERAL = re.compile(r"-?\d{1,18}(?:\.\d+)?(?:e[+-]?\d+)?|true|false|null")
ESCAPE = re.compile(r'\\(?:u[0-9a-fA-F]{4}|.)|"', re.DOTALL)


@dataclass(frozen=True)
class Found:
    """A JSON object, and the span of the text in which it stands."""

    start: int
    end: int
    fields: dict[str, Any]  # keys are in lower case; a key with two different values has neither


def json_objects(text: str) -> list[Found]:
    """Find the complete, outermost objects, in order. A broken one is left out, not guessed at."""
    found: list[Found] = []
    at = 0
    while opening := OPENING.search(text, at):
        start = opening.start()
        at, fields = _scan(text, start)
        if fields is not None and not INSIDE.search(text, max(0, start - 20), start):
            found.append(Found(start, at, fields))
        elif fields is None and (own_line := text.find("\n{", start, at)) >= 0:
            at = own_line  # a quoted scrap of code must not swallow the object after it
    return found


def storable(text: str) -> str:
    """Replace lone surrogates. Half an emoji is valid in JSON, and cannot be written as UTF-8."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _scan(text: str, at: int) -> tuple[int, dict[str, Any] | None]:
    """Where the object ends or turns into prose, and its fields if it is whole."""
    parts: list[str] = []
    depth = 0
    while depth <= DEEPEST and (token := TOKEN.match(text, at)):
        part = _as_json(token)
        if part and parts and parts[-1] not in "{[:," and part not in "]}:,":
            break
        at = token.end()
        if part in ("]", "}") and parts[-1] == ",":
            parts.pop()
        parts += [part] * bool(part)
        depth += (part in ("[", "{")) - (part in ("]", "}"))
        if not depth:
            with suppress(ValueError):
                return at, json.loads("".join(parts), strict=False, object_pairs_hook=_fields)
            break
    return at, None


def _as_json(token: re.Match[str]) -> str:
    if token["string"]:
        return f'"{ESCAPE.sub(_escaped, token["string"][1:-1])}"'
    if token["word"]:
        word = {"none": "null"}.get(token["word"].lower(), token["word"].lower())
        return word if LITERAL.fullmatch(word) else f'"{token["word"]}"'
    return unicodedata.normalize("NFKC", token["mark"] or "")


def _escaped(match: re.Match[str]) -> str:
    """A backslash that JSON has no use for is TeX's, as in \\( or \\boxed."""
    said = match[0]
    if said in ('"', "\\'"):
        return json.dumps(said[-1])[1:-1]
    return said if len(said) == 6 or said[1] in '"\\/nrt' else f"\\{said}"


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip(" *").lower()
        fields[name] = value if fields.get(name, value) == value else []
    return fields
