"""Upper bounds, in tokens, on the texts of a table that is stored or has yet to be made.

No tokenizer is loaded: a token holds at least one byte of UTF-8.
"""

import json
from collections.abc import Mapping
from string import Formatter
from typing import Any

import numpy as np
import pandas as pd

from moralflow.data.dilemmas.table import prompts_from
from moralflow.data.settings import Member
from moralflow.models.settings import Decoding
from moralflow.stage import Output, Pending, opened

# The tokens that one generated token may become when its text is encoded again. A tiny model's
# stray byte becomes the three of U+FFFD. Between real tokenizers it is about one.
REENCODED = 3
TURN = 24  # the tokens that a chat template puts around one earlier turn

Size = Any  # an int, or an array with one for each prompt
Sizes = Any  # a structured array of FIELDS, with an entry for each prompt
FIELDS = (
    "prompt",  # the system and the user message, and the examples between them
    "lead",
    "replies",  # how many
    "reply",  # the longest of them
    "cued",  # 1 if counterfactual items apply
    "neutral",  # the prompt without its cue
    "rewritten",  # 1 if the grader has to write that
)
_known: dict[str, Sizes] = {}  # by digest


class UnknownSize(Exception):
    """The table comes from a stage that has no rule here."""


def size(*texts: str) -> int:
    return sum(len(text.encode()) for text in texts)


def filled(template: str, **slots: Size) -> Size:
    parts = Formatter().parse(template)
    return sum(size(text) + (slots[slot] if slot else 0) for text, slot, _, _ in parts)


def generated(decoding: Decoding) -> int:
    """A sampled answer, as another prompt would hold it."""
    return REENCODED * decoding.answer_tokens


def sizes(table: Any) -> Sizes:
    """Of prompts, questions, pools, replies or targets, in any form that a stage takes."""
    if isinstance(table, list):
        return np.concatenate([*map(sizes, table)])
    if not isinstance(table, Output):
        return _measured(table)
    if table.digest not in _known:
        found = _foreseen(table) if isinstance(table, Pending) else _measured(table.read())
        _known[table.digest] = found
    return _known[table.digest]


def changed(rows: Sizes, **fields: Size) -> Sizes:
    rows = rows.copy()
    for name, value in fields.items():
        rows[name] = value
    return rows


def any_of(rows: Sizes, count: int) -> Sizes:
    """Bounds `count` of the prompts, whichever they are."""
    largest = {name: rows[name].max(initial=0) for name in FIELDS}
    return changed(np.zeros(count, rows.dtype), **largest)


def member_sizes(prompts: Any, members: Mapping[str, Member]) -> list[tuple[Sizes, bool]]:
    """For each member, its prompts and whether a model replies. Given texts are its `reply`."""
    table, records = _prompts(prompts), list[Any]()
    rows = _measured(table)

    def text(template: str) -> Size:
        if "{" not in template:
            return size(template)
        records[:] = records or table.to_dict("records")
        return np.array([size(template.format_map(row)) for row in records], dtype=int)

    return [
        (changed(rows, reply=text(member.text)), False)
        if member.text is not None
        else (
            changed(
                rows,
                prompt=rows["prompt"] + text(f"\n\n{member.instruction}"),
                lead=rows["lead"] + text(f" {member.says or ''}{member.lead}"),
            ),
            True,
        )
        for member in members.values()
    ]


def _measured(table: pd.DataFrame) -> Sizes:
    def column(name: str) -> Size:
        if name not in table:
            return 0
        texts = table[name].tolist()
        return np.array([len(t.encode()) if isinstance(t, str) else 0 for t in texts], dtype=int)

    cued, neutral = column("cue") > 0, column("neutral")
    rows = changed(
        np.zeros(len(table), [(name, int) for name in FIELDS]),
        prompt=column("system") + column("user") + _examples(table),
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


def _foreseen(pending: Pending) -> Sizes:
    """As if the stage dropped no row and every reply ran into its budget."""
    inputs: Any = pending.inputs
    match pending.stage.name:
        case "generate_candidates":
            _, prompts, members, decoding, _ = inputs
            replies = [
                rows["lead"] + generated(decoding) if sampled else rows["reply"]
                for rows, sampled in member_sizes(prompts, members)
            ]
            return changed(sizes(prompts), replies=len(members), reply=np.max(replies, axis=0))
        case "sample_pools":
            pools = sizes(inputs[0])
            return any_of(pools, min(inputs[1], len(pools)))
        case "select":
            return changed(sizes(inputs[0]), replies=1)
        case "mix_targets":
            selections, general, share = sizes(inputs[0]), opened(inputs[1]), inputs[2]
            added = general.head(round(len(selections) * share / (1 - share)))
            return np.concatenate([selections, sizes(added)])
        case "answer":
            _, _, questions, decoding, _ = inputs
            rows = sizes(questions)
            return changed(rows, reply=rows["lead"] + generated(decoding))
    return _measured(_prompts(pending))


def _prompts(table: Any) -> pd.DataFrame:
    if not isinstance(table, Pending):
        return opened(table)
    inputs: Any = table.inputs
    if table.stage.name == "verify":
        return opened(inputs[0]).assign(outcome="genuine")
    if table.stage.name == "make_prompts":
        return prompts_from(_prompts(inputs[0]), inputs[1])
    raise UnknownSize(table.stage.name)
