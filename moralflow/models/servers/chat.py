"""The engine for a model behind any server's chat completions. It knows texts, and no token ids."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_softmax, logsumexp

from moralflow.errors import UserError, warn
from moralflow.models.formats.markup import unboxed, without_markup
from moralflow.models.formats.thinking import split_text
from moralflow.models.interface import Reply, Request
from moralflow.models.messages import with_last_turn
from moralflow.models.servers.completions import (
    AT_BUDGET,
    FILTERED,
    Completion,
    ReplyMessage,
    Token,
)
from moralflow.models.servers.connection import Connection
from moralflow.models.servers.dialect import ChatRequest, Dialect, Turns, asking_for
from moralflow.models.settings import Decoding, Server

PADDING = " x" * 8
SMALLEST_CONTEXT = 2048  # tokens, each of a byte or more
THOUGHT = 8192  # further tokens, for a thought that we can neither turn off nor end
NO_LABELS = "Set judge.verdict=reasoned and grader.mode=reasoned, or use another server."


class ChatServerEngine:
    def __init__(self, name: str, server: Server) -> None:
        self.name, self.line = name, Connection(server)
        self._dialect = Dialect(name, self.line)
        self._uncut = 0  # the length of the longest prompt that it was seen to read whole

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        # Servers disagree on whether a last assistant turn is continued, so a prefill is asked for.
        chats = [_turns(r, asking_for(r.prefill, r.user)) for r in requests]
        self._refuse_cutting(chats)
        return self.line.in_parallel(
            lambda row: self._write(chats[row], requests[row], decoding), chats
        )

    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Sequence[str]
    ) -> NDArray[np.float64]:
        chats = [_turns(r, r.user) for r in requests]
        room = (
            len(prefill) // 2 + 4
        )  # for a server that starts a new turn, where the prefill comes again

        def ask(row: int) -> NDArray[np.float64]:
            asked = ChatRequest(
                chats[row], room, {"temperature": 0}, prefill=prefill, logprobs=True
            )
            if not (completion := self._dialect.complete(asked)):
                return np.full(len(labels), np.nan)
            reply, logprobs = _reply(completion), completion.choices[0].logprobs
            if _thought(completion) and not reply.answer.removeprefix(prefill):
                raise UserError(f"{self.name} thinks before it gives a label. {NO_LABELS}")
            if reply.answer and not logprobs:
                raise UserError(
                    f"The server {self.line.server.url} gives no log-probs. {NO_LABELS}"
                )
            return _at_the_label((logprobs and logprobs.content) or [], prefill, labels)

        self._refuse_cutting(chats)
        return np.array(self.line.in_parallel(ask, chats)).reshape(len(requests), len(labels))

    def _write(self, turns: Turns, request: Request, decoding: Decoding) -> Reply:
        options = {"temperature": decoding.temperature, "top_p": 1, "seed": request.seed % 2**31}
        form = {"name": "reply", "schema": json.loads(request.schema or "null")}
        held = {"response_format": {"type": "json_schema", "json_schema": form}}
        budget = decoding.thinking_tokens + decoding.answer_tokens
        ask = ChatRequest(
            turns, budget, options | (held if request.schema else {}), decoding.thinking_tokens > 0
        )
        if not (completion := self._dialect.complete(ask)):
            return Reply("")
        reply, thought = _reply(completion), _thought(completion)
        if thought and not ask.thinking:
            warn(f"{self.name} thought before it answered, since its server cannot turn that off.")
        if thought and reply.cut_off and not (ask.thinking and reply.answer):
            longer = self._dialect.attempt(replace(ask, budget=budget + THOUGHT))
            if longer and not longer.choices[0].ended(FILTERED):
                warn(
                    f"Where its thought left no room for an answer, {self.name} was asked again "
                    f"with {THOUGHT:,} more tokens."
                )
                return _reply(longer)
        return reply

    def _refuse_cutting(self, chats: Sequence[Turns]) -> None:
        """Some servers cut a long prompt and still answer. More words then add no tokens."""
        longest = max(chats, key=_size, default=[])
        if _size(longest) <= self._uncut:
            return
        padded = [(role, text + PADDING * (role == "user")) for role, text in longest]
        # As plain a request as there is, since we do not know yet what the server refuses.
        plain, more = (
            self._dialect.attempt(ChatRequest(t, 1, thinking=True)) for t in (longest, padded)
        )
        if not (plain and more):
            return
        before, after = (each.usage and each.usage.prompt_tokens for each in (plain, more))
        if not (before and after):
            if _size(longest) > SMALLEST_CONTEXT:
                warn(f"The server of {self.name} counts no tokens, so it may cut prompts unseen.")
        elif after <= before:
            raise UserError(
                f"The server {self.line.server.url} cuts prompts at about {before:,} tokens. Start "
                "it with a larger context."
            )
        self._uncut = _size(longest)


def _turns(request: Request, user: str) -> Turns:
    return [*with_last_turn(request.messages, user)]


def _size(turns: Turns) -> int:
    return sum(len(text.encode()) for _, text in turns)


def _reply(completion: Completion) -> Reply:
    choice = completion.choices[0]
    message = choice.message or ReplyMessage()
    inline, answer = split_text(message.text)
    return Reply(answer, message.thought or inline, cut_off=choice.ended(AT_BUDGET))


def _thought(completion: Completion) -> bool:
    """An empty pair of markers is no thought."""
    words = without_markup(_reply(completion).thinking)
    return completion.hid_a_thought or bool(words.strip())


def _at_the_label(
    tokens: Sequence[Token], prefill: str, labels: Sequence[str]
) -> NDArray[np.float64]:
    """NaN unless the reply starts with a label, or with the prefill and then a label."""
    names = [_bare(label) for label in labels]

    def label_of(token: str) -> int | None:
        start = _bare(token)
        fits = [n for n, name in enumerate(names) if start and name.startswith(start)]
        return fits[0] if len(fits) == 1 else None

    said, whole = "", "".join(token.token for token in tokens[:64])
    for token in tokens[:64]:
        listed = [(t.token, t.logprob) for t in token.top_logprobs or [] if t.logprob is not None]
        rest, chosen = _bare(whole[len(said) :]), label_of(token.token)
        if _bare(said) in ("", _bare(prefill)) and len(listed) > 1 and chosen is not None:
            # The A of "Answer" or of "A close call" is no label.
            word = rf"{re.escape(names[chosen])}(?!\w|(?<=A) (?!is\b|wins\b|because\b)[a-z])"
            if names[chosen].startswith(rest) or re.match(word, rest):
                # A label that is not listed is at most as likely as the last one that is.
                floor = min(logprob for _, logprob in listed)
                found = [[p for t, p in listed if label_of(t) == n] for n in range(len(labels))]
                return log_softmax([logsumexp(each or [floor]) for each in found])
        said += token.token
    return np.full(len(labels), np.nan)


def _bare(text: str) -> str:
    return unboxed(without_markup(text)).strip("#([ \n")
