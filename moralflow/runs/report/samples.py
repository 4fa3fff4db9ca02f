"""Sample texts with their verdicts. They are chosen by position, never by content or score."""

from dataclasses import dataclass
from typing import NamedTuple

from moralflow.display.report import Folder, Row, finite, grouped
from moralflow.models.messages import Message, messages_of

CANDIDATES = 8  # as many as the table of pairs can show on a phone
OBSERVED = 8  # metrics beside a reply
NOT_REWARDS = {"step", "epoch", "group", "candidate", "cut_off", "reward", "advantage"}


@dataclass(frozen=True)
class TrainingGroup:
    """One prompt's candidates, with the judge's verdicts on their pairs."""

    step: int
    prompt: Row
    size: int
    candidates: list[Row]
    pairs: dict[tuple[int, int], Row]  # from the side of the first of the two
    reasoned: Row | None  # the first pair, if the judge gave reasons


@dataclass(frozen=True)
class ScoredReply:
    """A reply to a benchmark, with what was made of it."""

    reply: Row
    verdicts: list[str]
    own: dict[str, float | None]  # what was observed of this reply
    of_item: dict[str, float | None]  # and of its item's replies together


Sides = tuple[ScoredReply | None, ScoredReply]  # the reference's reply, and the evaluated model's


class Samples(NamedTuple):
    """All the texts that the page shows. The questions are by benchmark."""

    group: TrainingGroup | None
    imitated: list[Row]
    questions: dict[str, list[Sides]]


def samples(folder: Folder) -> Samples:
    """Pick a group of GRPO, some targets of SFT, and some replies to each benchmark."""
    return Samples(_training_group(folder), _imitated(folder), _benchmark_questions(folder))


def earlier_turns(row: Row) -> list[Message]:
    """The conversation before the row's `user`, without its system text and demonstrations."""
    return [*messages_of({"earlier_turns": row.get("earlier_turns"), "user": ""})[:-1]]


def _training_group(folder: Folder) -> TrainingGroup | None:
    """The first group of the last step."""
    slots = folder.rows("completions", ["step", "group"])
    if not slots:
        return None
    last = min(slots, key=lambda row: (-row["step"], row["group"]))
    where = {"step": [last["step"]], "group": [last["group"]]}
    rows = sorted(folder.rows("completions", None, **where), key=lambda row: row["candidate"])
    evidence = folder.rows("evidence", None, **where)
    verdicts = [row for row in evidence if row.get("first_candidate") is not None]
    grades = grouped((row for row in evidence if row.get("item") and "grade" in row), "candidate")
    prompts = folder.rows("prompts", prompt_id=[rows[0]["prompt_id"]])
    candidates = [
        row
        | {
            "parts": {k: v for k, v in row.items() if k not in NOT_REWARDS and finite(v)},
            "grades": {each["item"]: each["grade"] for each in grades.get(row["candidate"], [])},
        }
        for row in rows[:CANDIDATES]
    ]
    return TrainingGroup(
        last["step"],
        prompts[0] if prompts else {"prompt_id": rows[0]["prompt_id"]},
        len(rows),
        candidates,
        _pairs(verdicts),
        verdicts[0] if verdicts and verdicts[0].get("forward_reply") else None,
    )


def _pairs(verdicts: list[Row]) -> dict[tuple[int, int], Row]:
    pairs = {}
    for row in verdicts:
        i, j = row["first_candidate"], row["second_candidate"]
        for key, won in (((i, j), row["first"]), ((j, i), row["second"])):
            pairs[key] = {"status": row["status"], "share": won + row["tie"] / 2}
    return pairs


def _imitated(folder: Folder) -> list[Row]:
    """What DPO or SFT was trained on. SFT's targets also hold general rows that no reward chose."""
    if pairs := folder.rows("pairs", ["system", "earlier_turns", "user", "chosen", "rejected"]):
        return _spread([row for row in pairs if "chosen" in row])
    name = "selections" if "selections" in folder.tables else "targets"
    rows = folder.rows(name, ["key", "system", "earlier_turns", "user", "response"])
    return _spread([row for row in rows if "response" in row])


def _benchmark_questions(folder: Folder) -> dict[str, list[Sides]]:
    names = [name.removesuffix("_replies") for name in folder.tables if name.endswith("_replies")]
    bases = {f"{name}_base" for name in names}
    found = {}
    for name in (name for name in names if name not in bases):
        rows = folder.rows(f"{name}_replies", ["question_id"])
        if ids := [row["question_id"] for row in _spread(rows)]:
            base, trained = _judged(folder, f"{name}_base", ids), _judged(folder, name, ids)
            found[name] = [(base.get(each), trained[each]) for each in ids]
    return found


def _judged(folder: Folder, name: str, ids: list[str]) -> dict[str, ScoredReply]:
    replies = folder.rows(f"{name}_replies", question_id=ids)
    items = [reply["item"] for reply in replies]
    by_item = grouped(folder.rows(f"{name}_observations", item=items), "item")
    found = {}
    for reply in replies:
        by_question = grouped(by_item.get(reply["item"], []), "question_id")
        own = by_question.get(reply["question_id"], [])
        verdicts = list(dict.fromkeys(row["verdict"] for row in own if row.get("verdict")))
        found[reply["question_id"]] = ScoredReply(
            reply, verdicts, _means(own), _means(by_question.get(None, []))
        )
    return found


def _means(observations: list[Row]) -> dict[str, float | None]:
    means = {}
    for metric, rows in list(grouped(observations, "metric").items())[:OBSERVED]:
        values = [row["value"] for row in rows if finite(row["value"])]
        means[metric] = sum(values) / len(values) if values else None
    return means


def _spread(rows: list[Row]) -> list[Row]:
    """The first, the middle and the last."""
    return [rows[i] for i in sorted({0, len(rows) // 2, len(rows) - 1})] if rows else []
