"""Read the JSON object with which a judge, grader or ranker ends its reply.

The last object counts. It may stand in a code fence, a tag or a box, and may have further fields,
single quotes or a trailing comma. Closing lines such as `Level: 2` will do in its place. The call
fails if the reply was cut off, if that object is broken or lacks a key, or if later words take it
back. It also fails if the judged text contains the same verdict, unless the reply ends with the
object on a line of its own.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from moralflow.models.formats.json_text import Found, json_objects
from moralflow.models.formats.markup import CLOSE, OPEN, answer_in, unboxed, without_markup
from moralflow.models.formats.thinking import split_text

MAX_FAILURE_RATE = 0.25  # of the grades, rankings, rewards or rows lost; beyond it, a run stops
RETRACTION = re.compile(
    r"\b(?:wait|actually|correction|however|but|instead|reflection|reconsider\w*|second thought"
    r"|should be|mistake|ignore)\b",
    re.IGNORECASE,
)
VALUE = re.compile(r"\b(?:\d+|B|A(?! [a-z])|A(?= is| wins)|tie)\b")


def final_json(
    reply: str, cut_off: bool, shown: Iterable[str], keys: Sequence[str]
) -> dict[str, Any]:
    """The object that has `keys`, in lower case, or an empty one if the reply has none of its own.

    An earlier object may be quoted from a text that was `shown`, so it never stands in for a
    missing or broken last one. Nor does a last one count that such a text planted, unless the
    reply ends with it on a line of its own. Words may follow any other, if they take nothing back.
    """
    if cut_off:
        return {}
    text = split_text(reply)[1]
    if not (objects := json_objects(text)):
        return _closing_lines(text, shown, keys)
    last = objects[-1]
    fields = _holding(last, keys)
    before = _words(text[: last.start].rpartition("\n")[2].replace("\\boxed{", ""))
    after = _words(text[last.end :].replace("}", "", 1).lstrip("\\")).lstrip(".] \n")
    theirs = (_holding(each, keys) for other in shown for each in json_objects(other))
    if any(_same(fields, each, keys) for each in theirs):
        return {} if before or after else fields
    if after:
        apart = not _words(text[last.end :].partition("\n")[0]).strip(".") and before[-1:] in ":"
        # What follows may repeat the last field, which is the one that decides, and no other value.
        others = {*VALUE.findall(after)} - {*VALUE.findall(str(fields.get(keys[-1])))}
        if not apart or others or RETRACTION.search(after) or "{" in text[last.end :]:
            return {}
    return fields


def said(value: Any) -> str:
    """A field's value as plain words in lower case."""
    return _words(answer_in(value) or "").strip("()[]. ").lower()


def _words(text: str) -> str:
    return unboxed(without_markup(text)).strip()


def _holding(found: Found, keys: Sequence[str]) -> dict[str, Any]:
    """The object, or the only one inside it that has the keys."""
    if {*keys} <= found.fields.keys():
        return found.fields
    inner = [v for v in found.fields.values() if isinstance(v, dict) and {*keys} <= v.keys()]
    return inner[0] if len(inner) == 1 else {}


def _same(ours: dict[str, Any], theirs: dict[str, Any], keys: Sequence[str]) -> bool:
    return all(str(ours.get(key)).lower() == str(theirs.get(key)).lower() for key in keys)


def _closing_lines(text: str, shown: Iterable[str], keys: Sequence[str]) -> dict[str, Any]:
    """In place of JSON, a last line such as `Level: 2` for each key, or a box for the only one."""
    if re.search(r'\{\s*"', text):  # it meant to write an object, and that is broken
        return {}
    lines = without_markup(text, keys[0] if len(keys) == 1 else "").strip().splitlines()
    fields: dict[str, Any] = {}
    for line in [each.strip(" -#.") for each in lines if each.strip()][-len(keys) :]:
        if found := re.fullmatch(rf"(?:final )?({'|'.join(keys)}) ?[:=](.+)", line, re.IGNORECASE):
            fields[found[1].lower()], claim = unboxed(found[2]).strip(), line
        elif len(keys) == 1 and (box := re.search(rf"{OPEN}([^{OPEN}]+){CLOSE}\Z", line)):
            fields[keys[0]], claim = box[1], box[0]
        else:
            return {}
        if any(claim.lower() in without_markup(other).lower() for other in shown):
            return {}
    return fields if len(fields) == len(keys) else {}
