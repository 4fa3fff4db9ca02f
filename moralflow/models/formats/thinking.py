"""Thinking channels, and which tokens of a completion lie inside one.

A thought is taken off before a reply is read, and one that never ends leaves no answer. It may come
in a server's own field, or between a family's markers, such as `<think>`, `[THINK]` and the
channels of Gemma 4 and GPT-OSS. A marker that a reply only talks about is part of the answer.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate


@dataclass(frozen=True)
class Channel:
    """The markers that set a model's thought apart from its answer."""

    opener: str  # the markers that the model may write itself
    closer: str
    opening: str  # what we write to start a thought, and to end one
    closing: str
    skip: str = ""  # starts the reply when thinking is off and the template cannot say so


TAGS = Channel("<think>", "</think>", "<think>\n", "</think>\n\n")
GEMMA4 = Channel("<|channel>", "<channel|>", "<|channel>thought\n", "<channel|>")
HARMONY = Channel(
    "<|channel|>analysis",
    "<|end|>",
    "<|channel|>analysis<|message|>",
    "<|end|><|start|>assistant<|channel|>final<|message|>",
    skip="<|channel|>final<|message|>",
)
# Other families' names for <think> and </think>.
OTHERS = tuple(
    Channel(opener, closer, opener, closer)
    for opener, closer in [
        ("[THINK]", "[/THINK]"),
        ("<seed:think>", "</seed:think>"),
        ("<mm:think>", "</mm:think>"),
        ("<longcat_think>", "</longcat_think>"),
        ("\u25c1think\u25b7", "\u25c1/think\u25b7"),
        ("<|START_THINKING|>", "<|END_THINKING|>"),
        ("<|inner_prefix|>", "<|inner_suffix|>"),
        ("<|begin_of_thought|>", "<|end_of_thought|>"),
        ("<thought>", "</thought>"),
        ("<thinking>", "</thinking>"),
    ]
)
# For a model with no channel of its own. Tags that it has never seen derail a small model.
WORDS = Channel("<think>", "</think>", "Thinking:", "\n\nAnswer:")

# What starts a thought in a reply that came as text, and what starts the answer after it.
IN_TEXT = [
    *((each.opener, each.skip or each.closer) for each in (TAGS, GEMMA4, HARMONY, *OTHERS)),
    ("<unused94>thought", "<unused95>"),
]
# These are ordinary words unless a reply starts with the first and has the second.
IN_WORDS = [
    ("Here is my thought process:", "Here is my response:"),
    ("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
    ("analysis", "assistantfinal"),  # Harmony, from a server that drops its markers
]
# What follows a marker that a reply only talks about: "use <thinking> tags", or in backticks.
MENTIONED = r"(?:(?: and |\.{3})?</\w+>)?(?: tags?\b|`[ .,)])"
OPENER, CLOSER = (
    re.compile(f"(?:{'|'.join(map(re.escape, each))})(?!{MENTIONED})", re.IGNORECASE)
    for each in zip(*IN_TEXT, strict=True)
)


def channel_of(added_tokens: Collection[str], template: str) -> Channel:
    """Recognise a model's channel by its added tokens and template. `WORDS` means it has none."""
    if GEMMA4.closer in added_tokens:
        return GEMMA4
    if "<|channel|>" in added_tokens:
        return HARMONY
    known = (
        each for each in (TAGS, *OTHERS) if each.opener in added_tokens or each.opener in template
    )
    return next(known, WORDS)


def in_thought(
    pieces: Sequence[str], forced: Sequence[bool], channel: Channel, opened: bool
) -> list[bool]:
    """For each token, given as its text with markers kept, whether it is part of a thought.

    The answer is what follows the last closing, ours or the model's, up to any further opener. A
    thought that was `opened` in the prompt and never closed leaves no answer. Markers count as
    thought.
    """
    text = "".join(pieces)
    ends = list(accumulate(map(len, pieces)))
    closings = [end for end, ours in zip(ends, forced, strict=True) if ours]
    if channel.closer in text:
        closings.append(text.rindex(channel.closer) + len(channel.closer))
    start = max(closings, default=len(text) if opened else 0)
    stop = text.find(channel.opener, start) if channel.opener in text[start:] else len(text)
    return [end - len(piece) < start or end > stop for piece, end in zip(pieces, ends, strict=True)]


def split_text(reply: str) -> tuple[str, str]:
    """Split a reply that came as text into its thought, which no judge may see, and its answer."""
    closed = ""
    for opener, closer in IN_WORDS:
        if reply.lstrip().startswith(opener) and closer in reply:
            closed, _, reply = reply.partition(closer)
    *earlier, reply = CLOSER.split(reply)
    answer, *unclosed = OPENER.split(reply, maxsplit=1)
    return "\n".join(filter(None, [closed, *earlier, *unclosed])).strip(), answer.strip()
