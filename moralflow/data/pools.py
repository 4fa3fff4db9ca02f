"""A pool of candidate replies for each prompt."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.data.decisions import decision
from moralflow.data.settings import Member
from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost, generated, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Request
from moralflow.models.messages import messages_of, with_last_turn
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.sizes import Size, Sizes, changed, foreseen, size, sizes
from moralflow.stage import Table, Tables, Work, stage

SLICE = 12  # prompts between two saves
FEW = 5  # so many may get no pool by chance, even if that is most of them


class Pools(Table):
    """A row per candidate, with its prompt's columns. A pool's rows stand together, in order."""

    key: str = Field(unique=True)
    prompt_id: str
    system: str
    user: str
    member: str
    response: str = Field(str_length={"min_value": 1})


def _member_sizes(prompts: Any, members: Mapping[str, Member]) -> tuple[list[Sizes], list[Sizes]]:
    """The prompts of each member that a model writes, and of each given one with its `reply`."""
    table = foreseen(prompts)
    rows, records = sizes(table), cache(lambda: table.to_dict("records"))

    def text(template: str) -> Size:
        if "{" not in template:
            return size(template)
        return np.array([size(template.format_map(row)) for row in records()], dtype=int)

    def asked(member: Member) -> Sizes:
        prompt = rows["prompt"] + text(f"\n\n{member.instruction}")
        lead = rows["lead"] + text(f" {member.primer} {member.says or ''}{member.lead}")
        return changed(rows, prompt=prompt, lead=lead)

    written, given = [], []
    for member in members.values():
        fixed = member.text is not None or member.column in getattr(table, "columns", ())
        replies = [member.given(row) for row in records()] if fixed else [None]
        if fixed:
            given.append(changed(rows, reply=np.array([size(r or "") for r in replies], dtype=int)))
        if None in replies:
            written.append(asked(member))
    return written, given


def _cost(model: ModelSettings, prompts: Any, members: Any, decoding: Decoding, _: int) -> Cost:
    if asked := _member_sizes(prompts, members)[0]:
        rows = np.concatenate(asked)
        yield sampling(model, 1, rows["prompt"], decoding, rows["lead"])


def _foresee(model: ModelSettings, prompts: Any, members: Any, decoding: Decoding, _: int) -> Sizes:
    asked, given = _member_sizes(prompts, members)
    replies = [rows["lead"] + generated(decoding) for rows in asked]
    replies += [rows["reply"] for rows in given]
    return changed(sizes(prompts), replies=len(members), reply=np.max(replies, axis=0))


@stage(version=2, cost=_cost, foresee=_foresee, pools=Pools)
def generate_candidates(
    model: ModelSettings,
    prompts: pd.DataFrame,
    members: Mapping[str, Member],
    decoding: Decoding,
    seed: int,
    work: Work,
) -> Tables:
    """For each prompt, a reply of each member. A prompt whose replies fail gets no pool."""
    engines = Engines(model)

    def pools(part: pd.DataFrame) -> pd.DataFrame:
        slots = [(row, name) for row in part.to_dict("records") for name in members]
        requests = [
            _request(row, members[name], derive_seed(seed, row["prompt_id"], name))
            for row, name in slots
            if members[name].given(row) is None
        ]
        replies = engines.get(None).sample(requests, decoding) if requests else []
        written = (
            without_fragment(reply.answer, request.prefill) if reply.cut_off else reply.answer
            for request, reply in zip(requests, replies, strict=True)
        )
        return pd.DataFrame(_candidate(row, name, members[name], written) for row, name in slots)

    table = work.in_slices(prompts, SLICE, pools)
    table = table[table.groupby("prompt_id").as_seeded.transform("all") & (table.response != "")]
    table = table[table.prompt_id.duplicated(keep=False)].drop(columns="as_seeded")
    dropped = len(prompts) - table.prompt_id.nunique()
    said = (
        f"{dropped} of {len(prompts)} prompts got no pool: their replies were empty, or went back "
        "on the option that they were seeded with."
    )
    if table.empty or dropped > max(len(prompts) / 2, FEW):
        raise UserError(f"{said} Change the setting's `members`, or choose another model.")
    if dropped:
        warn(f"{said} They are left out.")
    return {"pools": table}


def _request(row: dict[Any, Any], member: Member, seed: int) -> Request:
    opening = [row.get("lead", ""), (member.says or "").format_map(row)]
    lead = " ".join(filter(None, opening)) + member.lead.format_map(row)
    lead = " ".join(filter(None, [member.primer.format_map(row), lead]))
    user = f"{row['user']}\n\n{member.instruction.format_map(row)}".strip()
    return Request(with_last_turn(messages_of(row), user), seed=seed, prefill=lead)


def without_fragment(reply: str, lead: str) -> str:
    """A reply that ran into its budget, up to its last whole sentence if that leaves any of it.

    A policy trained on the fragment would learn to stop in mid-sentence.
    """
    ends = [end.end() for end in re.finditer(r"(?<!\d)[.!?][\"')]?(?=\s|$)", reply)]
    return reply[: ends[-1]] if ends and ends[-1] > len(lead) + 1 else reply


def _candidate(
    row: dict[Any, Any], name: str, member: Member, written: Iterator[str]
) -> dict[str, Any]:
    """A member without a text of its own takes the next of the `written` replies."""
    if (response := member.given(row)) is None:
        response = next(written)
        if member.primer:  # or the policy would learn a catchphrase
            rest = response.removeprefix(member.primer.format_map(row).strip()).lstrip(" ,:\n")
            response = rest[:1].upper() + rest[1:]
    as_seeded = True
    if member.says is not None:
        seeded = row["options"].splitlines().index(member.says.format_map(row).strip())
        as_seeded = decision(response, row) == seeded
    return row | {
        "key": f"{row['prompt_id']}/{name}",
        "member": name,
        "response": response,
        "shows": " ".join(member.shows),
        "as_seeded": as_seeded,
    }
