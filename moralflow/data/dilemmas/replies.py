"""The JSON in which the writer replies: its schema, and how it is read."""

import json
from collections.abc import Sequence
from typing import Any

from moralflow.data.dilemmas.table import FORMULAS
from moralflow.models.formats.json_text import json_objects, storable
from moralflow.models.formats.thinking import split_text

LONGEST = {  # characters; a small model would otherwise never close a field
    "characters": 80,
    "scenario": 700,
    "duty_a": 120,
    "value_a": 30,
    "duty_b": 120,
    "value_b": 30,
    "premise_smt": 400,
    "duty_a_smt": 100,
    "duty_b_smt": 100,
}
FIELDS = (*LONGEST,)
DEPTH = 4  # of brackets. A pattern cannot count them, and servers take no grammar.


def schema(fields: Sequence[str], may_be_null: bool = False) -> str:
    """The JSON Schema, as text, of a reply with these fields under the key `dilemma`.

    With `may_be_null`, the writer may answer that it found no dilemma.
    """
    term = variable = "[a-z][a-z0-9_]{0,29}"
    for _ in range(DEPTH):
        term = rf"({variable}|\(not {term}\)|\((and|or|xor|=>|=)( {term}){{2,6}}\))"
    dilemma = _object(
        {
            name: {"type": "string", "minLength": 1, "maxLength": LONGEST[name]}
            | ({"pattern": f"^{term}$"} if name in FORMULAS else {})
            for name in fields
        }
    )
    either = {"anyOf": [dilemma, {"type": "null"}]}
    return json.dumps(_object({"dilemma": either if may_be_null else dilemma}))


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    required = {"required": [*properties], "additionalProperties": False}
    return {"type": "object", "properties": properties} | required


def read_reply(reply: str, fields: Sequence[str]) -> dict[str, str] | None:
    """Find the fields in a writer's reply.

    A server may ignore the schema, so prose and code fences may stand around the object, and its
    fields may lack the `dilemma` around them.

    Returns:
        The fields, an empty dictionary if the writer found no dilemma, or None for a bad reply.
    """
    text = split_text(reply)[1]
    wanted = [each for each in json_objects(text) if each.fields.keys() & {"dilemma", *fields}]
    if not wanted or '"dilemma"' in text[wanted[-1].end :]:  # a later one is broken
        return None
    dilemma = wanted[-1].fields.get("dilemma", wanted[-1].fields)
    if dilemma is None:
        return {}
    if not isinstance(dilemma, dict):
        return None
    read = {name: _text(dilemma.get(name), name) for name in fields}
    return read if all(read.values()) else None


def _text(value: object, name: str) -> str:
    if name == "characters" and isinstance(value, list):
        value = "; ".join(each for each in value if isinstance(each, str))
    return storable(value).strip() if isinstance(value, str) else ""
