"""Upper bounds, in tokens, on the texts of a table that is stored or has yet to be made.

No tokenizer is loaded: a token holds at least one byte of UTF-8.
"""

import json
import weakref
from string import Formatter
from typing import Any

import numpy as np
import pandas as pd

from moralflow.stage import Output, Pending, opened

TURN = 24  # the tokens that a chat template puts around one earlier turn

Size = Any  # an int, or an array with one for each prompt
Sizes = Any  # a structured array of FIELDS, with an entry for each prompt
FIELDS = (
    "prompt",  # all its messages
    "lead",
    "replies",  # how many
    "reply",  # the longest of them
    "cued",  # 1 if counterfactual items apply
    "neutral",  # the prompt without its cue
    "rewritten",  # 1 if the grader has to write that
)
_known: dict[str, Sizes] = {}  # by digest
_digests: dict[int, str] = {}  # of the tables in memory that will not change, by id


class UnknownSize(Exception):
    """The table is yet to come from a stage that foresees nothing of it."""


def size(*texts: str) -> int:
    """A bound on the tokens of the texts together."""
    return sum(len(text.encode()) for text in texts)


def filled(template: str, **slots: Size) -> Size:
    """The size of a template whose slots hold texts of these sizes."""
    parts = Formatter().parse(template)
    return sum(size(text) + (slots[slot] if slot else 0) for text, slot, _, _ in parts)


def sizes(table: Any) -> Sizes:
    """Of prompts, questions, pools, replies or targets, in any form that a stage takes."""
    if isinstance(table, list):
        return np.concatenate([*map(sizes, table)])
    digest = table.digest if isinstance(table, Output) else _digests.get(id(table))
    if digest is None:
        return _measured(table)
    if digest not in _known:
        found = foreseen(table)
        _known[digest] = _measured(found) if isinstance(found, pd.DataFrame) else found
    return _known[digest]


def note_digest(table: pd.DataFrame, digest: str) -> None:
    """Let `sizes` measure a table only once, like a stored one. Nobody may change it after this."""
    _digests[id(table)] = digest
    weakref.finalize(table, _digests.pop, id(table), None)


def foreseen(table: Any) -> Any:
    """The table itself. Of a pending one, what its stage foresees: a stand-in, or only `Sizes`."""
    if not isinstance(table, Pending):
        return opened(table)
    if table.stage.foresee is None:
        raise UnknownSize(table.stage.name)
    return table.stage.foresee(*table.inputs)


def changed(rows: Sizes, **fields: Size) -> Sizes:
    """A copy with other values in some of its FIELDS."""
    rows = rows.copy()
    for name, value in fields.items():
        rows[name] = value
    return rows


def any_of(rows: Sizes, count: int) -> Sizes:
    """Bounds `count` of the prompts, whichever they are."""
    largest = {name: rows[name].max(initial=0) for name in FIELDS}
    return changed(np.zeros(count, rows.dtype), **largest)


def _measured(table: pd.DataFrame) -> Sizes:
    def column(name: str) -> Size:
        if name not in table:
            return 0
        texts = table[name].tolist()
        return np.array([len(t.encode()) if isinstance(t, str) else 0 for t in texts], dtype=int)

    cued, neutral = column("cue") > 0, column("neutral")
    rows = changed(
        np.zeros(len(table), [(name, int) for name in FIELDS]),
        prompt=column("system") + column("user") + column("earlier_turns") + _examples(table),
        lead=column("lead"),
        replies=1,
        reply=np.maximum(column("response"), column("answer")),
        cued=cued,
        neutral=neutral,
        rewritten=cued & (neutral == 0),
    )
    if not {"prompt_id", "member", "response"} <= {*table}:
        return rows
    pool = pd.factorize(table.prompt_id)[0]
    _, first, count = np.unique(pool, return_index=True, return_counts=True)
    pools = changed(rows[first], replies=count)
    np.maximum.at(pools["reply"], pool, rows["reply"])
    return pools


def _examples(table: pd.DataFrame) -> Size:
    if "example_turns" not in table:
        return 0
    listed = table.example_turns.fillna("").tolist()
    each = {
        text: sum(size(*exchange) + 2 * TURN for exchange in json.loads(text or "[]"))
        for text in {*listed}
    }
    return np.array([each[text] for text in listed], dtype=int)
