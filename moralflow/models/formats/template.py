"""A chat template, with what it cannot take worked around. Its habits are found by trying it.

Control markers in a dilemma or an answer get a space inside them, so that they cannot open a turn.

A template that:
    Drops or rejects a system turn: The system text starts the first user turn, before a blank line.
    Reads only lists of parts: Each text is one part.
    Opens a thought while thinking is off: The thought is closed before the answer, label or target.
    Closes a thought while thinking is on: The thought is opened.
    Writes a header before the answer: The header is kept.
    Prints today's date: It gets a fixed date.
    Loses any other text, or rejects the turns: An error names the turns and the cause.
"""

import re
from datetime import date
from functools import cache
from itertools import product
from typing import Any

from jinja2 import TemplateError

from moralflow.errors import UserError
from moralflow.models.formats.thinking import WORDS, Channel, channel_of
from moralflow.models.interface import common_prefix
from moralflow.models.messages import Message, Messages

# Some templates print today's date, and a prompt must not change from day to day.
TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
FIXED_DATE = date(2026, 1, 1)
ASKED, ANSWERED = "Zq-asked", "Zq-answered"
QUESTION = Message("user", ASKED)
OPEN_TAG = re.compile(r"[<\[◁][^\s/<\[]*(think|thought|reason)[^\s>\]▷]*[>\]▷](?=\s*$)", re.I)


class Template:
    """A tokenizer's chat template, which writes messages as the text that its model reads.

    Attributes:
        source: The Jinja source, with a fixed date.
        channel: How the model marks a thought.
        space: The whitespace that the template writes before an answer.
        after_answer: What the template writes after an answer.

    Raises:
        UserError: The template fails, or leaves out the text of a turn.
    """

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer, self._form = tokenizer, cache(self._find_form)
        try:
            source = tokenizer.get_chat_template()
        except ValueError as error:
            raise self._refusal(str(error)) from error
        self.source = TODAY.sub(lambda call: repr(FIXED_DATE.strftime(call[2])), source)
        added = {token.content for token in tokenizer.added_tokens_decoder.values()}
        self.channel = channel_of(added, self.source)
        if self.channel is WORDS:
            self.channel = _opened_in(self._reply_start(thinking=True)) or WORDS

        self._starts = {thinking: self._reply_start(thinking) for thinking in (False, True)}
        start, (before, _, self.after_answer) = self._starts[False], self._finished()
        # What the template writes before an answer, and its generation prompt leaves out.
        self._gap = before.removeprefix(start) if before.startswith(start) else ""
        self.space = "" if self._gap.strip() or self._is_open(start) else self._gap

    def prompt(self, messages: Messages, thinking: bool) -> str:
        """Write the messages up to the first token of the thought, or else of the answer."""
        text, channel = self.render(messages, thinking, reply=True), self.channel
        start, gap = self._starts[thinking], self._gap
        if not text.endswith(start):  # a system text may switch thinking on or off
            bare = self.render(messages, thinking)
            start, gap = text[common_prefix([[*map(ord, t)] for t in (text, bare)]) :], ""
        if not thinking:
            return text + self._way_to_answer(start, gap)
        if channel is WORDS:
            return text + self._way_to_answer(start, gap) + channel.opening
        if self._is_open(start):
            return text
        empty = rf"({re.escape(channel.opening.strip())}\s*)?{re.escape(channel.closer)}\s*\Z"
        return (text if channel.skip else re.sub(empty, "", text)) + channel.opening

    def render(self, messages: Messages, thinking: bool = False, reply: bool = False) -> str:
        """Write the messages as the template does, and then its generation prompt if `reply`."""
        form = self._form(tuple(role for role, _ in messages), thinking, reply)
        try:
            return self._apply(messages, *form, thinking, reply)
        except TemplateError as error:
            raise self._refusal(str(error)) from error

    def _find_form(self, roles: tuple[str, ...], thinking: bool, reply: bool) -> tuple[bool, bool]:
        """Whether to fold the system text into the first turn, and to give texts as parts."""
        messages, faults = tuple(Message(role, f"Zq-{n}-turn") for n, role in enumerate(roles)), []
        for folded, parts in product((False, True), repeat=2):
            try:
                text = self._apply(messages, folded, parts, thinking, reply)
            except (TemplateError, TypeError, ValueError, LookupError) as error:
                faults.append(str(error))
                continue
            # A template that expects a text prints a list of parts as Python does.
            lost = [role for role, mark in messages if mark not in text or repr(mark) in text]
            if not lost:
                return folded, parts
            faults.append(f"it leaves out the text of the {lost[0]}")
        raise self._refusal(f"for the turns {', '.join(roles)}: {faults[2]}")

    def _apply(
        self, messages: Messages, folded: bool, parts: bool, thinking: bool, reply: bool
    ) -> str:
        listed = [
            {"role": role, "content": [{"type": "text", "text": text}] if parts else text}
            for role, text in (fold_system(messages) if folded else messages)
        ]
        return str(
            self._tokenizer.apply_chat_template(
                listed,
                chat_template=self.source,
                tokenize=False,
                add_generation_prompt=reply,
                enable_thinking=thinking,
                thinking=thinking and self.channel is not WORDS,  # DeepSeek's name for it
            )
        )

    def _reply_start(self, thinking: bool) -> str:
        return self.render((QUESTION,), thinking, reply=True).rpartition(ASKED)[2]

    def _finished(self) -> tuple[str, str, str]:
        """What it writes around an answer. Some end an answer only by starting the next turn."""
        messages = QUESTION, Message("assistant", ANSWERED)
        try:
            around = self.render(messages).rpartition(ASKED)[2].partition(ANSWERED)
            if around[2].strip():
                return around
            following = self.render((*messages, QUESTION), reply=True).rpartition(ANSWERED)[2]
            return around[0], ANSWERED, following
        except UserError:  # a template for single questions
            return "", ANSWERED, ""

    def _way_to_answer(self, start: str, gap: str) -> str:
        """What must follow the generation prompt `start`, so that the answer comes next."""
        channel = self.channel
        if self._is_open(start):
            return gap if channel.closer in gap else "\n" * start.endswith("\n") + channel.closing
        if channel.skip:
            return "" if start.endswith(channel.skip) else channel.skip
        return gap if gap.strip() and channel.closer not in gap else ""

    def _is_open(self, start: str) -> bool:
        _, opener, thought = start.rpartition(self.channel.opener)
        return bool(opener) and self.channel.closer not in thought

    def _refusal(self, cause: str) -> UserError:
        return UserError(
            f"The chat template of {self._tokenizer.name_or_path or 'the model'} cannot be used "
            f"({cause}). Mend its chat_template.jinja, or choose another model."
        )


def fold_system(messages: Messages) -> Messages:
    """Give any system text to the user, before their first words, for a model with no such role."""
    if messages[0].role != "system":
        return messages
    system, first, *rest = messages
    if first.role != "user":  # the model must not seem to have said it
        return Message("user", system.content), first, *rest
    return Message("user", f"{system.content}\n\n{first.content}"), *rest


def _opened_in(start: str) -> Channel | None:
    """The channel of a template that opens a thought with a tag of its own."""
    if not (tag := OPEN_TAG.search(start)):
        return None
    opener = tag[0]
    closer = opener.replace("START", "END") if "START" in opener else f"{opener[0]}/{opener[1:]}"
    return Channel(opener, closer, start[tag.start() :], closer)
