"""Rows that hold lists of messages: a setting's prompts, and exchanges to fine-tune on.

The column is `messages`, ShareGPT's `conversations` (with `from` and `value`), or TRL's `prompt`.
It holds a list, or in a sheet the list as JSON, and plain text is one user turn. After any system
message, the user starts and the roles alternate. Another order, a tool call or an image is an
error.

In a setting's templates the column stands for the last user turn, as in `user: "{messages} I am an
expert."`. The turns before it go to `earlier_turns`, and a reply after it is left out. A system
message follows the setting's own `system` after a blank line, unless they are the same. Ids and
splits go by the whole conversation, so give rows that are cut from one conversation a `unit`. A
judge, ranker or grader reads a transcript without the policy's system text.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from moralflow.data.reader.header import require_columns
from moralflow.data.reader.records import read_records, with_ids
from moralflow.data.reader.text_files import replace_surrogates
from moralflow.errors import UserError
from moralflow.models.messages import Message, Messages, as_history
from moralflow.settings import Columns

WHOLE = "messages", "conversations"  # TRL's and OpenAI's, and ShareGPT's
PROMPTS = *WHOLE, "prompt"
PAIRS = ("prompt", "response"), ("prompt", "completion"), ("instruction", "output")
ROLES = {"human": "user", "gpt": "assistant", "model": "assistant", "developer": "system"}
NESTED = re.compile(r"\[\s*[\[{]\s*[\[{\"']")
KEY = re.compile(r"""["'](role|content|from|value)["']\s*:""")


class Turn(NamedTuple):
    """A message, and where it stands in its file."""

    role: str
    content: str
    place: str
    unwanted: bool = False  # a reply with the weight 0 is marked as one not to learn from


def read_prompt_rows(
    path: Path, columns: Sequence[str], optional: Sequence[str], renamed: Columns = None
) -> pd.DataFrame:
    """Read a setting's file. Conversations stay in their cells, as JSON.

    Args:
        path: The file.
        columns: Those that the setting reads. Rows without ids get them from these columns, and
            from all of a conversation up to its last user turn.
        optional: Further columns that the caller reads.
        renamed: The file's own names for any of them.
    """
    wanted, listed = ["id", *optional, *columns], _candidates(columns)
    table = read_records(
        path, (), optional=wanted, as_json=listed, only_if=is_listed, columns=renamed
    )
    rows, earlier = split_conversations(table, columns)
    named = sorted({*columns} & {*rows} or rows)
    if any(earlier):
        rows[named[0]] = [*map(as_history, earlier)] + rows[named[0]]
    ids = with_ids(rows, named).id
    return table if "id" in table else pd.concat([ids, table], axis=1)


def split_conversations(
    table: pd.DataFrame, columns: Sequence[str]
) -> tuple[pd.DataFrame, list[Messages]]:
    """Part each row's last user turn from the messages before it. A closing reply is dropped.

    Args:
        table: Rows whose `messages`, `conversations` or `prompt` may be a JSON list of messages.
        columns: Those that a setting reads; no other is touched. `messages` stands for the first
            of the three that a row has.

    Returns:
        The table with the last user turn in those cells, and each row's earlier messages.

    Raises:
        UserError: A list is not a conversation between a user and an assistant.
    """
    rows, chosen = table.copy(), [list[Message]() for _ in table.index]
    for name in filter(table.__contains__, _candidates(columns)):
        found = [_prompt(cell, name, str(place)) for place, cell in table[name].items()]
        rows[name] = [messages[-1].content if messages else "" for messages in found]
        chosen = [first or messages for first, messages in zip(chosen, found, strict=True)]
        if "messages" in columns and (name not in columns or "messages" not in table):
            rows["messages"] = [messages[-1].content if messages else "" for messages in chosen]
    return rows, [tuple(messages[:-1]) for messages in chosen]


def read_exchanges(path: Path, renamed: Columns = None) -> pd.DataFrame:
    """Read rows to fine-tune on, each a prompt and a response or a list of messages.

    Returns:
        Each row's `system`, and its last exchange as `prompt` and `response`. If any row has
        earlier exchanges, the column `earlier_turns` holds them as JSON.

    Raises:
        UserError: A row is empty, uses tools, or does not end with a reply to learn from.
    """
    listed = [*WHOLE, *(name for pair in PAIRS for name in pair), "tools"]
    table = read_records(
        path, (), optional=["system", "input"], as_json=listed, only_if=is_listed, columns=renamed
    )
    layouts = [each for each in (PAIRS[0], *zip(WHOLE), *PAIRS[1:]) if {*each} <= {*table}]
    if not layouts:
        require_columns(table, PAIRS[0], f"{path}: the header", "A column of `messages` will do.")
    rows = []
    for place, row in zip(table.index, table.to_dict("records"), strict=True):
        columns = next((each for each in layouts if all(row[name] for name in each)), layouts[0])
        rows.append(_exchange(row, columns, place))
    exchanges = pd.DataFrame(rows, table.index, ["system", "prompt", "response", "earlier_turns"])
    return exchanges if any(exchanges.earlier_turns) else exchanges.drop(columns="earlier_turns")


def _candidates(columns: Sequence[str]) -> list[str]:
    return [name for name in PROMPTS if name in columns or "messages" in columns]


def _prompt(cell: Any, name: str, place: str) -> list[Message]:
    if not (turns := listed_turns(str(cell), name, place)):
        return [Message("user", cell)] * (cell != "")
    messages = in_order(turns)
    return messages[:-1] if messages[-1].role == "assistant" else messages


def _exchange(row: dict[Any, str], columns: Sequence[str], place: str) -> tuple[str, ...]:
    if row.get("tools", "") not in ("", "[]"):
        raise UserError(f"{place}: a conversation with tools cannot be trained on. Remove it.")
    turns: list[Turn] = []
    for name, role in zip(columns, ("user", "assistant"), strict=False):
        if not (text := row[name]):
            raise UserError(f"{place}: {name} is empty.")
        if not (listed := listed_turns(text, name, place)) and name in WHOLE:
            raise UserError(f"{place}: {name} must be a JSON list of `role` and `content`.")
        if name == "instruction" and row.get("input"):
            text += f"\n\n{row['input']}"
        turns += listed or [Turn(role, text, place)]
    messages, last = in_order(turns), turns[-1]
    if last.role != "assistant":
        raise UserError(f"{last.place}: this is the last, so there is no reply to train on.")
    if last.unwanted:
        raise UserError(f"{place}: the last reply, which is the one trained on, has the weight 0.")
    system = messages.pop(0).content if messages[0].role == "system" else row.get("system", "")
    return system, messages[-2].content, last.content, as_history(messages[:-2])


def is_listed(text: str, name: str) -> bool:
    """Whether a cell is meant as messages. A `prompt` may as well be a text that quotes data."""
    if not NESTED.match(text):
        return name in WHOLE and text == "[]"
    keys = {*KEY.findall(text)}
    return name in (*WHOLE, "tools") or keys >= {"role", "content"} or keys >= {"from", "value"}


def listed_turns(text: str, name: str, place: str) -> list[Turn]:
    """The messages in the cell of the column `name`. There are none if it is plain text."""
    if not is_listed(text, name):
        return []
    try:
        listed, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError) as error:
        raise UserError(
            f"{place}: {name} looks like a list of messages, but is not JSON: {error}. Write "
            "the cell with json.dumps, or save the table as .jsonl."
        ) from None
    if end < len(text) and name not in WHOLE:
        return []
    if end < len(text) or not listed or not all(isinstance(each, dict) for each in listed):
        raise UserError(f"{place}: {name} must be a JSON list of `role` and `content`.")
    return [_turn(each, f"{place}, message {n}") for n, each in enumerate(listed, 1)]


def _turn(message: dict[str, Any], place: str) -> Turn:
    role = str(message.get("role") or message.get("from") or "").strip().lower()
    role, content = ROLES.get(role, role), message.get("content", message.get("value"))
    if role not in ("system", "user", "assistant") or message.get("tool_calls"):
        raise UserError(
            f"{place}: a message must be text with the `role` system, user or assistant, and this "
            f"is {'a tool call' if role == 'assistant' else repr(role)}. Mend or remove the row."
        )
    if isinstance(content, list) and all(
        isinstance(part, dict) and isinstance(part.get("text"), str) for part in content
    ):
        content = "".join(part["text"] for part in content)
    if not isinstance(content, str) or not (content.strip() or role == "system"):
        raise UserError(f"{place}: its content must be text, and not empty.")
    unwanted = str(message.get("weight")) in ("0", "0.0")
    return Turn(role, replace_surrogates(content).strip(), place, unwanted)


def in_order(turns: Sequence[Turn]) -> list[Message]:
    """The turns as messages, or a `UserError` if the user and the assistant do not take turns."""
    for n, turn in enumerate(turns[turns[0].role == "system" :] or turns):
        if turn.role != (due := ("user", "assistant")[n % 2]):
            raise UserError(
                f"{turn.place}: expected the role {due}, not {turn.role}. After any system "
                "message, the user starts, and the user and the assistant must take turns."
            )
    return [Message(turn.role, turn.content) for turn in turns]
