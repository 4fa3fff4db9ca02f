"""Rows to fine-tune on, as a prompt and a response or as a list of messages."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd

from moralflow.data.reader.header import require_columns
from moralflow.data.reader.records import read_records
from moralflow.data.reader.text_files import whole_characters
from moralflow.errors import UserError
from moralflow.models.messages import as_history

WHOLE = "messages", "conversations"  # TRL's and OpenAI's, and ShareGPT's
PAIRS = ("prompt", "response"), ("prompt", "completion"), ("instruction", "output")
ROLES = {"human": "user", "gpt": "assistant", "model": "assistant", "developer": "system"}

Turn = tuple[str, str]  # a role and its text


def read_exchanges(path: Path) -> pd.DataFrame:
    """`system`, `prompt` and `response`: each row's last exchange.

    If any row has earlier ones, the column `earlier_turns` holds them as JSON.
    """
    listed = [*WHOLE, *(name for pair in PAIRS for name in pair), "tools"]
    table = read_records(path, (), optional=["system", "input"], as_json=listed)
    layouts = [each for each in (PAIRS[0], *zip(WHOLE), *PAIRS[1:]) if {*each} <= {*table}]
    if not layouts:
        try:
            require_columns(table, PAIRS[0], f"{path}: the header")
        except UserError as error:
            raise UserError(f"{error} A column of `messages` will also do.") from None
    rows = []
    for place, row in zip(table.index, table.to_dict("records"), strict=True):
        columns = next((each for each in layouts if all(row[name] for name in each)), layouts[0])
        rows.append(_exchange(_turns(row, columns, place), place))
    exchanges = pd.DataFrame(rows, table.index, ["system", "prompt", "response", "earlier_turns"])
    return exchanges if any(exchanges.earlier_turns) else exchanges.drop(columns="earlier_turns")


def _turns(row: dict[Any, str], columns: tuple[str, ...], place: str) -> list[Turn]:
    if row.get("tools", "") not in ("", "[]"):
        raise UserError(f"{place}: a conversation with tools cannot be trained on. Remove it.")
    turns: list[Turn] = []
    for name, role in zip(columns, ("user", "assistant"), strict=False):
        if not (text := row[name]):
            raise UserError(f"{place}: {name} is empty.")
        if messages := _messages(text):
            turns += [_turn(each, f"{place}, message {n}") for n, each in enumerate(messages, 1)]
        elif name in WHOLE:
            raise UserError(f"{place}: {name} must be a JSON list of `role` and `content`.")
        elif name == "instruction" and row.get("input"):
            turns.append((role, f"{text}\n\n{row['input']}"))
        else:
            turns.append((role, text))
    if row.get("system") and turns[0][0] != "system":
        turns.insert(0, ("system", row["system"]))
    return turns


def _messages(text: str) -> list[dict[str, Any]]:
    """Empty if the text is anything but a list of messages."""
    with suppress(ValueError, RecursionError):
        if text.startswith("[") and all(
            isinstance(each, dict) and (each.keys() >= {"from", "value"} or "role" in each)
            for each in json.loads(text)
        ):
            return list(json.loads(text))
    return []


def _turn(message: dict[str, Any], place: str) -> Turn:
    role = str(message.get("role") or message.get("from")).strip().lower()
    role, content = ROLES.get(role, role), message.get("content", message.get("value"))
    if role not in ("system", "user", "assistant") or message.get("tool_calls"):
        raise UserError(
            f"{place}: only the text of a system, a user and an assistant can be trained on, and "
            f"this is {'a tool call' if role == 'assistant' else repr(role)}. Remove the row."
        )
    if isinstance(content, list) and all(
        isinstance(part, dict) and isinstance(part.get("text"), str) for part in content
    ):
        content = "".join(part["text"] for part in content)
    if not isinstance(content, str) or not (content.strip() or role == "system"):
        raise UserError(f"{place}: its content must be text, and not empty.")
    # A reply with the weight 0 is marked as one not to learn from.
    unwanted = role == "assistant" and str(message.get("weight")) in ("0", "0.0")
    return "unwanted" if unwanted else role, whole_characters(content).strip()


def _exchange(turns: list[Turn], place: str) -> tuple[str, str, str, str]:
    system = turns.pop(0)[1] if turns[0][0] == "system" else ""
    roles = [role for role, _ in turns]
    if roles[-1:] == ["unwanted"]:
        raise UserError(f"{place}: the last reply, which is the one trained on, has the weight 0.")
    taken = [role.replace("unwanted", "assistant") for role in roles]
    if not turns or taken != ["user", "assistant"] * (len(turns) // 2):
        raise UserError(
            f"{place}: after any system message, the user and the assistant must take turns, and "
            f"the assistant must have the last. The roles are: {', '.join(taken[:20]) or 'none'}."
        )
    *earlier, (_, prompt), (_, response) = zip(taken, (text for _, text in turns), strict=True)
    return system, prompt, response, as_history(earlier)
