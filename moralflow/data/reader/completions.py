"""Find the prompt and the replies in a row of preferences, however its cells divide them."""

import re
from collections.abc import Sequence

from moralflow.data.reader.conversations import ROLES, Turn, in_order, listed_turns
from moralflow.errors import UserError
from moralflow.models.messages import Message, Messages

UNSPACED = "\u0e00"  # from Thai on, a run of letters need not be one word


def prompt_and_replies(
    prompt: str | None, cells: Sequence[str], place: str
) -> tuple[Messages, list[str]]:
    """Part what the replies answer from the replies themselves.

    Args:
        prompt: A text, a JSON list of messages or a "Human:" transcript. With None, where the
            table has no prompts, it is what the cells share.
        cells: Each is a reply, or a conversation that ends with one, in any of those forms.
        place: Where the row stands.

    Returns:
        The messages up to the last user turn, and the text of each reply.

    Raises:
        UserError: The cells are not different replies to one prompt.
    """
    implicit, prompt = prompt is None, prompt or ""
    listed = listed_turns(prompt, "the prompt", place) or _transcript(prompt, place)
    if listed and listed[-1][:2] == ("assistant", ""):  # the cue for the reply
        listed.pop()
    sides = [listed_turns(cell, "a reply", place) for cell in cells]
    if not any(sides):
        sides = [_transcript(cell, place) for cell in cells]
        # A prompt may also ask for a dialogue, which is then the reply.
        if not any(side and _opens(prompt, listed, side) for side in sides):
            sides = [[] for _ in cells]
    if len(cells) > 1 and len({*cells}) == 1:
        raise UserError(f"{place}: the two replies are the same.")
    if implicit and not any(sides):
        prompt, *cells = _after_shared_words(*cells)
    sides = [side or [Turn("assistant", c, place)] for side, c in zip(sides, cells, strict=True)]

    if any(side[-1].role != "assistant" for side in sides):
        raise UserError(f"{place}: a conversation does not end with the assistant's reply.")
    if len({_said(side[:-1]) for side in sides}) > 1:
        raise UserError(f"{place}: the conversations differ before their last turn.")
    replies = [_unix(side[-1].content) for side in sides]
    if not all(replies):
        raise UserError(f"{place}: a reply is empty.")
    if len({*replies}) < len(replies):
        raise UserError(f"{place}: the two replies are the same.")
    return _checked(_joined(prompt, listed, sides[0][:-1], place), place), replies


def _transcript(text: str, place: str) -> list[Turn]:
    """The turns of "Human: ... Assistant: ...". There are none if it is another text."""
    if not text.startswith("Human:") or "\nAssistant:" not in text:
        return []
    gap = "\n\n" if "\n\nAssistant:" in (text := _unix(text)) else "\n"
    _, *parts = re.split(f"{gap}(Human|Assistant):", gap + text)
    return [
        Turn(ROLES.get(name.lower(), "assistant"), content.strip(), f"{place}, message {n}")
        for n, (name, content) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1)
    ]


def _opens(prompt: str, listed: list[Turn], conversation: list[Turn]) -> bool:
    """Whether the conversation holds the prompt, if there is one."""
    asked = listed[-1].content if listed else prompt
    return not asked or any(_unix(asked) == turn.content for turn in conversation)


def _after_shared_words(one: str, other: str) -> tuple[str, str, str]:
    """TRL's implicit prompt, which is what both texts start with, but never half a word."""
    differing = (n for n, (x, y) in enumerate(zip(one, other, strict=False)) if x != y)
    cut = next(differing, min(len(one), len(other)))
    if one[cut : cut + 1].isalnum() or other[cut : cut + 1].isalnum():
        while cut and one[cut - 1].isalnum() and one[cut - 1] < UNSPACED:
            cut -= 1
    return one[:cut].strip(), one[cut:].strip(), other[cut:].strip()


def _joined(prompt: str, listed: list[Turn], shared: list[Turn], place: str) -> list[Turn]:
    """The prompt's cell, and the turns that all the replies' cells start with, each once."""
    if not listed:  # beside whole conversations, a text only repeats one of their turns
        whole = shared and shared[0].role != "assistant"
        return shared if whole or not prompt else [Turn("user", prompt, place), *shared]
    own, theirs = ([turn for turn in each if turn.role != "system"] for each in (listed, shared))
    if _said(theirs[: len(own)]) == _said(own):
        return shared if shared and shared[0].role == "system" else _systems(listed) + shared
    return listed + shared


def _systems(turns: list[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.role == "system"]


def _checked(turns: list[Turn], place: str) -> Messages:
    if not turns:
        raise UserError(f"{place}: it has no prompt.")
    messages = in_order(turns)
    if messages[-1].role != "user":
        raise UserError(f"{place}: the reply follows the assistant's turn, and not the user's.")
    if empty := [turn for turn in turns if not turn.content and turn.role != "system"]:
        raise UserError(f"{empty[0].place}: it is empty.")
    return tuple(Message(role, _unix(content)) for role, content in messages)


def _said(turns: Sequence[Turn]) -> tuple[tuple[str, str], ...]:
    return tuple((turn.role, turn.content) for turn in turns)


def _unix(text: str) -> str:
    """With the line ends that a CSV file would give it, so that the format decides no id."""
    return text.replace("\r\n", "\n").replace("\r", "\n")
