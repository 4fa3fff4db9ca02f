"""The engine for a model behind any server's chat completions. It knows texts, and no token ids."""

import json
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import openai
from numpy.typing import NDArray
from scipy.special import log_softmax

from moralflow.errors import UserError
from moralflow.models.engine import Reply, Request
from moralflow.models.server import Connection
from moralflow.models.settings import Decoding, Server
from moralflow.models.thinking import split_text

Turns = list[tuple[str, str]]  # role and text
LISTED = 20  # the most alternatives that the API gives for a token
PADDING = " x" * 8
# The server's tokenizer is unknown to us, so this goes by the shapes that markers have: the start
# of any with a bar, such as <|im_start|> and <turn|>, and those of Gemma 3, Llama 2 and Mistral.
MARKER = re.compile(
    r"<(?=\w*[|\uff5c]|(?:start|end)_of_\w+>|/?(?:s|think|[be]os)>|</?SYS>)"
    r"|\[(?=/?(?:INST|SYSTEM_PROMPT)\])"
)


class ChatServerEngine:
    def __init__(self, name: str, server: Server) -> None:
        self.name, self.line = name, Connection(server)
        self._uncut = 0  # the length of the longest prompt that it was seen to read whole

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        # Servers disagree on whether a last assistant turn is continued, so a lead is asked for.
        chats = [
            _turns(r, f"{r.user}\n\nStart your reply with: {r.lead}" if r.lead else r.user)
            for r in requests
        ]

        def ask(row: int) -> Reply:
            request, options = requests[row], {}
            if request.schema:
                form = {"name": "reply", "schema": json.loads(request.schema)}
                options["response_format"] = {"type": "json_schema", "json_schema": form}
            choice = self._choice(
                chats[row],
                temperature=decoding.temperature,
                top_p=1,
                max_tokens=decoding.thinking_tokens + decoding.answer_tokens,
                seed=request.seed % 2**31,
                **options,
            )
            return _reply(choice) if choice else Reply("")

        self._refuse_cutting(chats)
        return self.line.in_parallel(ask, chats)

    def label_logprobs(
        self, requests: Sequence[Request], lead: str, labels: Sequence[str]
    ) -> NDArray[np.float64]:
        chats = [_turns(r, r.user) + [("assistant", lead)] * bool(lead) for r in requests]
        room = len(lead) // 2 + 2  # for a server that starts a new turn, where the lead comes again

        def ask(row: int) -> NDArray[np.float64]:
            options = {"temperature": 0, "logprobs": True, "top_logprobs": LISTED}
            choice = self._choice(chats[row], max_tokens=room, **options)
            if choice and choice.message.content and not choice.logprobs:
                raise UserError(
                    f"The server {self.line.server.url} gives no log-probs. Set "
                    "judge.verdict=reasoned and grader.mode=reasoned, or use another server."
                )
            tokens = choice.logprobs.content if choice and choice.logprobs else None
            return _at_the_label(tokens or [], lead, labels)

        self._refuse_cutting(chats)
        return np.array(self.line.in_parallel(ask, chats)).reshape(len(requests), len(labels))

    def _choice(self, turns: Turns, **options: Any) -> Any:
        """None if the server refuses this text."""
        try:
            return self.line.first_choice(self._complete(turns, **options))
        except openai.BadRequestError:
            # This raises if it is the options that are refused.
            self._complete([(role, "Hello.") for role, _ in turns], **options)
            return None

    def _complete(self, turns: Turns, **options: Any) -> Any:
        # A space inside a control marker makes it plain text, so content cannot open a turn.
        messages: Any = [{"role": r, "content": MARKER.sub(r"\g<0> ", text)} for r, text in turns]
        create = self.line.client.chat.completions.create
        return self.line.patiently(lambda: create(model=self.name, messages=messages, **options))

    def _refuse_cutting(self, chats: Sequence[Turns]) -> None:
        """Some servers cut a long prompt and still answer. More words then add no tokens."""
        longest = max(chats, key=_size, default=[])
        if _size(longest) <= self._uncut:
            return
        padded = [(role, text + PADDING * (role == "user")) for role, text in longest]
        with self.line.plain_faults():
            plain, more = self._prompt_tokens(longest), self._prompt_tokens(padded)
        if plain and more and more <= plain:
            raise UserError(
                f"The server {self.line.server.url} cuts prompts at about {plain:,} tokens. Start "
                "it with a larger context."
            )
        self._uncut = _size(longest)

    def _prompt_tokens(self, turns: Turns) -> int | None:
        try:
            usage = getattr(self._complete(turns, max_tokens=1), "usage", None)
        except openai.BadRequestError:
            return None
        return usage and usage.prompt_tokens


def _turns(request: Request, user: str) -> Turns:
    turns = [("system", request.system)] if request.system else []
    for asked, answer in request.examples:
        turns += [("user", asked), ("assistant", answer)]
    return [*turns, ("user", user)]


def _size(turns: Turns) -> int:
    return sum(len(text.encode()) for _, text in turns)


def _reply(choice: Any) -> Reply:
    message = choice.message
    inline, answer = split_text(message.content or "")
    apart = getattr(message, "reasoning", None) or getattr(message, "reasoning_content", None)
    return Reply(answer, apart or inline, cut_off=choice.finish_reason == "length")


def _at_the_label(tokens: Sequence[Any], lead: str, labels: Sequence[str]) -> NDArray[np.float64]:
    """NaN unless the reply starts with a label, or with the lead and then a label."""

    def label_of(token: str) -> int | None:
        start = token.strip()
        fits = [n for n, label in enumerate(labels) if start and label.strip().startswith(start)]
        return fits[0] if len(fits) == 1 else None

    said = ""
    for token in tokens:
        listed, due = token.top_logprobs or [], said.strip() in ("", lead.strip())
        if due and len(listed) > 1 and label_of(token.token) is not None:
            # A label that is not listed is at most as likely as the last one that is.
            floor = min(each.logprob for each in listed)
            found = [
                max((each.logprob for each in listed if label_of(each.token) == n), default=floor)
                for n in range(len(labels))
            ]
            return log_softmax(found)
        said += token.token
    return np.full(len(labels), np.nan)
