"""The stages in which the writer proposes dilemmas, and mends those that fail the gate."""

import json
import random
from collections.abc import Iterable, Mapping
from typing import Any, get_args

import pandas as pd
from pandera.pandas import Field

from moralflow.data.dilemmas.gate import counter_example, verify_dilemma
from moralflow.data.dilemmas.replies import FIELDS, read_reply, schema
from moralflow.data.dilemmas.settings import Author, Outcome, Synthesis
from moralflow.data.dilemmas.table import FORMULAS
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.interface import Request
from moralflow.stage import Table, Tables, Work, stage

SLICE = 16
FAILED = tuple(outcome for outcome in get_args(Outcome) if outcome != "genuine")
OUTCOMES = ("genuine", *FAILED, "no_dilemma", "bad_reply")
BLANK = dict.fromkeys([*FIELDS, "outcome_reason"], "") | {"conflict_without_premise": False}


class Candidates(Table):
    """A row for each prompt, with its columns and the reply's fields, which may be empty."""

    id: str = Field(unique=True)
    reply: str
    first_outcome: str = Field(isin=OUTCOMES)
    outcome: str = Field(isin=OUTCOMES)
    outcome_reason: str
    conflict_without_premise: bool


def synthesis_prompts(numbers: range, synthesis: Synthesis, seed: int) -> pd.DataFrame:
    """The `id`, `topic` and `user` of a prompt for each of these numbers.

    Each has its own topic and pair of values, or the model would repeat a few favourites.
    """
    rows = []
    for number in numbers:
        chance = random.Random(derive_seed(seed, "synthesize", number))
        topic, (a, b) = chance.choice(synthesis.topics), chance.sample(synthesis.values, 2)
        user = synthesis.prompt.format(topic=topic, value_a=a, value_b=b)
        rows.append({"id": f"synthetic-{seed}-{number + 1}", "topic": topic, "user": user})
    return pd.DataFrame(rows)


@stage(version=2, candidates=Candidates)
def propose(prompts: pd.DataFrame, author: Author, seed: int, work: Work) -> Tables:
    """Ask the writer for a dilemma for each prompt, and put it through the gate.

    The prompts need `id` and `user`. If they have a `passage`, the writer may find no dilemma.
    """
    engines, form = Engines(author.model), schema(FIELDS, may_be_null="passage" in prompts)

    def write(part: pd.DataFrame) -> pd.DataFrame:
        rows = []
        for reply in _ask(engines, author, zip(part.id, part.user, strict=True), seed, form):
            fields = read_reply(reply, FIELDS)
            none = {"outcome": "bad_reply" if fields is None else "no_dilemma"}
            rows.append({"reply": reply} | BLANK | (_gated(fields) if fields else none))
        return part.drop(columns="user").join(pd.DataFrame(rows, index=part.index))

    candidates = work.in_slices(prompts, author.model.at_once(SLICE), write)
    return {"candidates": candidates.assign(first_outcome=candidates.outcome)}


@stage(version=2, candidates=Candidates)
def repair(candidates: pd.DataFrame, author: Author, prompt: str, seed: int, work: Work) -> Tables:
    """Ask the writer once for new formulas for each candidate that failed the gate.

    Only the formulas change: a story must not be rewritten to get it through the gate.
    """
    engines, form, seed = Engines(author.model), schema(FORMULAS), derive_seed(seed, "repair")

    def mend(part: pd.DataFrame) -> pd.DataFrame:
        rows: list[dict[Any, Any]] = part.to_dict("records")
        asked = [(row["id"], prompt.format(dilemma=_shown(row), fault=_fault(row))) for row in rows]
        for row, reply in zip(rows, _ask(engines, author, asked, seed, form), strict=True):
            formulas = read_reply(reply, FORMULAS)
            row |= {"repair_reply": reply} | (_gated(formulas) if formulas else {})
        return pd.DataFrame(rows)

    failed = candidates.outcome.isin(FAILED)
    parts = [candidates[~failed].assign(repair_reply="")]
    if failed.any():
        parts.append(work.in_slices(candidates[failed], author.model.at_once(SLICE), mend))
    return {"candidates": candidates[["id"]].merge(pd.concat(parts))}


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


def _ask(
    engines: Engines, author: Author, prompts: Iterable[tuple[str, str]], seed: int, form: str
) -> list[str]:
    """Each prompt comes after its id, and `form` is the JSON schema of the replies."""
    system = author.instructions.format(example=_shown(author.example))
    requests = [Request(text, system, derive_seed(seed, id_), schema=form) for id_, text in prompts]
    replies = engines.get(None).sample(requests, author.decoding)
    return [reply.answer.encode(errors="replace").decode() for reply in replies]
