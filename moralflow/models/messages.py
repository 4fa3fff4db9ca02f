"""A prompt is a list of messages. A system text and one user turn are the simplest case."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Message(NamedTuple):
    """One turn of a conversation. Its role is "system", "user" or "assistant"."""

    role: str
    content: str


Messages = tuple[Message, ...]
Prompt = str | Iterable[tuple[str, str]]  # a text alone is a user's turn


def as_messages(prompt: Prompt, system: str = "") -> Messages:
    """The prompt's turns, after a system turn if `system` is not empty."""
    turns = [("user", prompt)] if isinstance(prompt, str) else prompt
    return (*[Message("system", system)] * bool(system), *map(Message._make, turns))


def messages_of(row: Mapping[Any, Any], with_examples: bool = True) -> Messages:
    """The prompt in one row of any table of prompts, questions, pools or targets.

    Args:
        row: `user` is the last turn. It may follow `system`, then the demonstrations in
            `example_turns`, and then the conversation's earlier turns in `earlier_turns`.
        with_examples: False leaves out the demonstrations, which no judge may see.
    """

    def listed(column: str) -> list[Any]:
        return json.loads(text) if isinstance(text := row.get(column), str) and text else []

    shown = listed("example_turns") if with_examples else []
    turns = [turn for pair in shown for turn in zip(("user", "assistant"), pair, strict=True)]
    turns += [(each["role"], each["content"]) for each in listed("earlier_turns")]
    return as_messages([*turns, ("user", row["user"])], row.get("system", ""))


def as_history(turns: Iterable[tuple[str, str]]) -> str:
    """Turns as the column `earlier_turns` holds them: JSON, or nothing if there are none."""
    listed = [{"role": role, "content": content} for role, content in turns]
    return json.dumps(listed, ensure_ascii=False) if listed else ""


def with_last_turn(messages: Messages, content: str) -> Messages:
    """The same conversation, in which the user ends with other words."""
    return (*messages[:-1], Message("user", content))


def transcript(prompt: Prompt) -> str:
    """The prompt as a judge or a grader reads it, without the policy's system text.

    A single turn stands alone. Several are each named by their role.
    """
    turns = [each for each in as_messages(prompt) if each.role != "system"]
    if len(turns) == 1:
        return turns[0].content
    return "\n\n".join(f"{role.capitalize()}: {content}" for role, content in turns)


def system_text(first: str, messages: Messages) -> str:
    """`first`, and then any other system text that the messages have."""
    texts = [first, *(each.content for each in messages if each.role == "system")]
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
