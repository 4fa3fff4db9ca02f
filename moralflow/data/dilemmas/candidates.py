"""The stages in which the writer proposes dilemmas, and mends those that fail the gate."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, get_args

import pandas as pd
from pandera.pandas import Field

from moralflow.data.dilemmas.gate import Outcome, counter_example, verify_dilemma
from moralflow.data.dilemmas.replies import FIELDS, read_reply, schema
from moralflow.data.dilemmas.settings import Author
from moralflow.data.dilemmas.table import FORMULAS
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines, Request
from moralflow.stage import Table, Tables, Work, stage

SLICE = 16
FAILED = tuple(outcome for outcome in get_args(Outcome) if outcome != "genuine")
OUTCOMES = ("genuine", *FAILED, "no_dilemma", "bad_reply")

Ask = Callable[[Sequence[str], Sequence[str], str], list[str]]  # ids, questions, schema -> replies


class Candidates(Table):
    """A row for each question, with its columns and the reply's fields, which may be empty."""

    id: str = Field(unique=True)
    reply: str
    first_outcome: str = Field(isin=OUTCOMES)
    outcome: str = Field(isin=OUTCOMES)
    outcome_reason: str
    conflict_without_premise: bool


@stage(version=2, candidates=Candidates)
def propose(asks: pd.DataFrame, author: Author, seed: int, work: Work) -> Tables:
    ask, form = _asker(author, seed), schema(FIELDS, may_be_null="passage" in asks)

    def write(part: pd.DataFrame) -> pd.DataFrame:
        rows = []
        for reply in ask([*part.id], [*part.user], form):
            fields = read_reply(reply, FIELDS)
            none = {"outcome": "bad_reply" if fields is None else "no_dilemma"}
            empty = dict.fromkeys([*FIELDS, "outcome_reason"], "")
            blank = {"reply": reply, **empty, "conflict_without_premise": False}
            rows.append(blank | (_gated(fields) if fields else none))
        return part.drop(columns="user").join(pd.DataFrame(rows, index=part.index))

    candidates = work.in_slices(asks, author.model.at_once(SLICE), write)
    return {"candidates": candidates.assign(first_outcome=candidates.outcome)}


@stage(version=2, candidates=Candidates)
def repair(candidates: pd.DataFrame, author: Author, prompt: str, seed: int, work: Work) -> Tables:
    """Once, and only the formulas: a story must not be rewritten to get it through the gate."""
    ask, form = _asker(author, derive_seed(seed, "repair")), schema(FORMULAS)

    def mend(part: pd.DataFrame) -> pd.DataFrame:
        rows: list[dict[Any, Any]] = part.to_dict("records")
        questions = [prompt.format(dilemma=_shown(row), fault=_fault(row)) for row in rows]
        for row, reply in zip(rows, ask([*part.id], questions, form), strict=True):
            formulas = read_reply(reply, FORMULAS)
            row |= {"repair_reply": reply} | (_gated(formulas) if formulas else {})
        return pd.DataFrame(rows)

    failed = candidates.outcome.isin(FAILED)
    parts = [candidates[~failed].assign(repair_reply="")]
    if failed.any():
        parts.append(work.in_slices(candidates[failed], author.model.at_once(SLICE), mend))
    return {"candidates": pd.concat(parts).set_index("id").loc[candidates.id].reset_index()}


def _gated(fields: Mapping[str, str]) -> dict[str, object]:
    result = verify_dilemma(*(fields[name] for name in FORMULAS))
    return {
        **fields,
        "outcome": result.outcome,
        "outcome_reason": result.reason,
        "conflict_without_premise": result.conflict_without_premise,
    }


def _shown(fields: Mapping[str, str]) -> str:
    dilemma = {name: fields[name] for name in FIELDS if name in fields}
    return json.dumps({"dilemma": dilemma}, ensure_ascii=False)


def _fault(row: Mapping[str, str]) -> str:
    both = row["outcome"] == "co_satisfiable"
    case = counter_example(*(row[name] for name in FORMULAS)) if both else {}
    values = ", ".join(f"{name} is {str(value).lower()}" for name, value in case.items())
    return row["outcome_reason"] + (f", as when {values}" if values else "")


def _asker(author: Author, seed: int) -> Ask:
    system = author.instructions.format(example=_shown(author.example))
    engines = Engines(author.model)

    def ask(ids: Sequence[str], questions: Sequence[str], form: str) -> list[str]:
        requests = [
            Request(question, system, derive_seed(seed, id_), schema=form)
            for id_, question in zip(ids, questions, strict=True)
        ]
        replies = engines.get(None).sample(requests, author.decoding)
        return [reply.answer.encode(errors="replace").decode() for reply in replies]

    return ask
