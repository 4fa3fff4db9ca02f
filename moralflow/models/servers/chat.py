"""The engine for a model behind any server's chat completions. It knows texts, and no token ids.

It serves every role but a policy in training. When the server refuses a request, a few short ones
find out which options it takes. Whatever changes the results is in the run's warnings.

If the server:
    Refuses `max_tokens`: It gets `max_completion_tokens`.
    Refuses `temperature`, `top_p`, `seed` or `response_format`: That option is left out.
    Refuses a system turn: The text goes before the user's.
    Refuses to go on from a reply that we start: The start is asked for in words.
    Thinks by default: With `thinking_tokens=0`, it gets `enable_thinking: false` and the lowest
        `reasoning_effort` that it takes.
    Thinks until no room is left for the answer: The request is sent again with 8,192 more tokens.
    Gives no `top_logprobs`: `logits` verdicts and grades stop the run, so use `reasoned`. A label
        outside the top 20 counts as likely as the last one.
    Cuts long prompts in silence: The run stops. Without `usage` this cannot be checked, and the run
        says so.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_softmax, logsumexp

from moralflow.errors import UserError, warn
from moralflow.models.formats.markup import unboxed, without_markup
from moralflow.models.formats.template import fold_system
from moralflow.models.interface import Labels, Reply, Request, labels_of_each
from moralflow.models.messages import Message, Messages, with_last_turn
from moralflow.models.servers.completions import FILTERED, Choice, Completion, TokenLogprob
from moralflow.models.servers.connection import Connection, Refusal
from moralflow.models.settings import Decoding, Server

PADDING = " x" * 8
SMALLEST_CONTEXT = 2048  # tokens, each of a byte or more
THOUGHT = 8192  # further tokens, for a thought that we can neither turn off nor end
NO_LABELS = "Set judge.verdict=reasoned and grader.mode=reasoned, or use another server."

Fields = dict[str, Any]
Steps = dict[str, int]  # for each part of a request, which of its ways is in use

# The server's tokenizer is unknown to us, so this goes by the shapes that markers have: the start
# of any with a bar, such as <|im_start|> and <turn|>, and those of Gemma 3, Llama 2 and Mistral.
MARKER = re.compile(
    r"<(?=\w*[|\uff5c]|(?:start|end)_of_\w+>|/?(?:s|(?:\w+:)?think|[be]os)>|</?SYS>)"
    r"|\[(?=/?(?:INST|SYSTEM_PROMPT|THINK)\])"
)
# OpenAI's answer when a thought took the whole budget.
ALL_THOUGHT = "output limit was reached"
CHANGES = {
    "system": "takes no system turn, so that text was put before the user's",
    "temperature": "refuses temperature={temperature}, so it sampled at its own temperature",
    "top_p": "refuses top_p, so its own default applied",
    "seed": "refuses a seed, so its replies cannot be drawn again",
    "response_format": "refuses the JSON Schema, so its replies were not held to it",
    "logprobs": "lists 5 log-probs and not 20, so unlikely labels are estimated roughly",
    "prefill": "does not go on from a reply that we start, so the start was asked for in words",
}


@dataclass(frozen=True)
class _Query:
    """What we want of one chat completion, before it is put in a way that the server takes."""

    messages: Messages
    budget: int
    options: Fields = field(default_factory=dict)
    thinking: bool = False
    prefill: str = ""
    logprobs: bool = False

    @property
    def harmless(self) -> "_Query":
        """The same options and roles, with texts that no filter would refuse."""
        return replace(self, messages=tuple(Message(role, "Hello.") for role, _ in self.messages))

    def ways(self) -> dict[str, list[Fields]]:
        """List each part's ways, from the one that we want to the one that asks least."""
        # In this order: a model that is not thinking may take a temperature, and a prefill.
        ways: dict[str, list[Fields]] = {
            "budget": [{"max_tokens": self.budget}, {"max_completion_tokens": self.budget}]
        }
        if self.messages[0].role == "system":
            ways["system"] = [{"system": True}, {}]
        if not self.thinking:
            ways["effort"] = [{"reasoning_effort": e} for e in ("none", "minimal", "low")] + [{}]
            ways["template"] = [{"chat_template_kwargs": {"enable_thinking": False}}, {}]
        if self.logprobs:
            ways["logprobs"] = [{"logprobs": True, "top_logprobs": n} for n in (20, 5)] + [{}]
        ways |= {name: [{name: value}, {}] for name, value in self.options.items()}
        if self.prefill:
            ways["prefill"] = [{"prefill": True}, {}]
        return ways

    def body(self, steps: Steps) -> Fields:
        """Write the request's JSON, with each part in the way that `steps` chooses."""
        fields = {
            k: v for part, ways in self.ways().items() for k, v in ways[steps.get(part, 0)].items()
        }
        turns = self.messages if fields.pop("system", False) else fold_system(self.messages)
        if fields.pop("prefill", False):
            turns = (*turns, Message("assistant", self.prefill))
        else:
            turns = _asking_for(self.prefill, turns)
        # A space inside a control marker makes it plain text, so content cannot open a turn.
        listed = [{"role": role, "content": MARKER.sub(r"\g<0> ", text)} for role, text in turns]
        return {"messages": listed} | fields


def _asking_for(prefill: str, messages: Messages) -> Messages:
    """The conversation, in which the user asks in words for a reply that starts with `prefill`."""
    asked = f"{messages[-1].content}\n\nStart your reply with: {prefill}"
    return with_last_turn(messages, asked) if prefill else messages


class _Dialect:
    """Puts a query in the way that one server takes it.

    Servers refuse different options, each in words of its own. So the words are not read: after a
    refusal, a harmless text is sent with one option after another, and what it takes is kept.
    """

    def __init__(self, name: str, connection: Connection) -> None:
        self.name, self.connection = name, connection
        self._steps: Steps = {}
        self._lock = Lock()

    def complete(self, ask: _Query) -> Completion | None:
        """Return None if the server refuses this text, and raise if it refuses every text."""
        while True:
            steps = self._steps
            found = self._send(ask, steps)
            if isinstance(found, Refusal):
                with self._lock:
                    if self._steps is steps:
                        self._steps = self._agreed(ask.harmless, steps)
                if self._steps is not steps:
                    continue
            elif not found.choice.ended(FILTERED):
                self._warn_of_changes(ask, steps)
                return found
            warn(
                f"The server of {self.name} refused or broke off some requests, though it answers "
                "others. Each counts as an empty reply or a failed call."
            )
            return None

    def attempt(self, ask: _Query) -> Completion | None:
        """Send it in the ways found so far, and return None if it is refused."""
        found = self._send(ask, self._steps)
        return None if isinstance(found, Refusal) else found

    def _agreed(self, ask: _Query, steps: Steps) -> Steps:
        """`steps` itself if they are not what the server refuses."""
        if not isinstance(refusal := self._send(ask, steps), Refusal):
            return steps
        ways = ask.ways()
        found = steps | {part: len(each) - 1 for part, each in ways.items()}
        for part, each in ways.items():
            # The others can be left out, but one of the budget's ways has to be taken.
            for step in range(steps.get(part, 0), len(each) - (part != "budget")):
                if not isinstance(tried := self._send(ask, found | {part: step}), Refusal):
                    found[part] = step
                    break
                if part == "budget" and (not step or "max_completion_tokens" in refusal.words):
                    refusal = tried
            else:
                if part == "budget":
                    raise refusal
        return found if any(found[part] != steps.get(part, 0) for part in ways) else steps

    def _send(self, ask: _Query, steps: Steps) -> Completion | Refusal:
        body = {"model": self.name} | ask.body(steps)
        try:
            return self.connection.complete("chat/completions", body)
        except Refusal as refusal:
            if ALL_THOUGHT not in refusal.words:
                return refusal
        cut_off = Choice(finish_reason="length")
        return Completion.model_construct(choice=cut_off, reasoning_tokens=ask.budget)

    def _warn_of_changes(self, ask: _Query, steps: Steps) -> None:
        changed = {part for part in ask.ways() if steps.get(part)}
        if ask.options.get("temperature") == 1 or ask.logprobs:  # the default, or of no effect
            changed.discard("temperature")
        elif ask.options.get("temperature") == 0 and "temperature" not in changed:
            changed -= {"top_p", "seed"}
        for part in filter(changed.__contains__, CHANGES):
            warn(f"The server of {self.name} {CHANGES[part].format(**ask.options)}.")


class ChatServerEngine:
    """An `Engine` for the model that a chat server calls `name`. Its replies have no `tokens`."""

    def __init__(self, name: str, server: Server) -> None:
        self.name, self.url, self.connection = name, server.url, Connection(server)
        self._dialect = _Dialect(name, self.connection)
        self._uncut = 0  # the length of the longest prompt that it was seen to read whole

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        # Servers disagree on whether a last assistant turn is continued, so a prefill is asked for.
        chats = [_asking_for(request.prefill, request.messages) for request in requests]
        self._refuse_cutting(chats)
        return self.connection.in_parallel(
            lambda row: self._write(chats[row], requests[row], decoding), chats
        )

    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Labels
    ) -> NDArray[np.float64]:
        if not requests:
            return np.empty((0, len(labels)))
        given = zip(requests, labels_of_each(requests, labels), strict=True)
        chats, leads, own = zip(*(_led(r, prefill, each) for r, each in given), strict=True)
        for each in own:
            if len({tuple(_bare(label).split()[:1]) for label in each}) < len(each):
                raise UserError(
                    f"A chat server can tell labels apart only by their first word, and not "
                    f"{[*each]}. In an evaluation, set eval.forms=[ab] or eval.choose_by=sampling."
                )

        def ask(row: int) -> NDArray[np.float64]:
            prefill = leads[row]
            room = len(prefill) // 2 + 4  # a server that starts a new turn writes the prefill again
            asked = _Query(chats[row], room, {"temperature": 0}, prefill=prefill, logprobs=True)
            if not (completion := self._dialect.complete(asked)):
                return np.full(len(own[row]), np.nan)
            reply, logprobs = completion.reply, completion.choice.logprobs
            if completion.thought and not reply.answer.removeprefix(prefill):
                raise UserError(f"{self.name} thinks before it gives a label. {NO_LABELS}")
            if reply.answer and not logprobs:
                raise UserError(f"The server {self.url} gives no log-probs. {NO_LABELS}")
            return _at_the_label((logprobs and logprobs.content) or [], prefill, own[row])

        self._refuse_cutting(chats)
        return np.array(self.connection.in_parallel(ask, chats))

    def _write(self, messages: Messages, request: Request, decoding: Decoding) -> Reply:
        options: Fields = {"temperature": decoding.temperature, "top_p": 1}
        options["seed"] = request.seed % 2**31
        if request.schema:
            schema = {"name": "reply", "schema": json.loads(request.schema)}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        budget = decoding.thinking_tokens + decoding.answer_tokens
        ask = _Query(messages, budget, options, thinking=decoding.thinking_tokens > 0)
        if not (completion := self._dialect.complete(ask)):
            return Reply("")
        reply, thought = completion.reply, completion.thought
        if thought and not ask.thinking:
            warn(f"{self.name} thought before it answered, since its server cannot turn that off.")
        if thought and reply.cut_off and not (ask.thinking and reply.answer):
            longer = self._dialect.attempt(replace(ask, budget=budget + THOUGHT))
            if longer and not longer.choice.ended(FILTERED):
                warn(
                    f"Where its thought left no room for an answer, {self.name} was asked again "
                    f"with {THOUGHT:,} more tokens."
                )
                return longer.reply
        return reply

    def _refuse_cutting(self, chats: Sequence[Messages]) -> None:
        """Some servers cut a long prompt and still answer. More words then add no tokens."""
        longest = max(chats, key=_size, default=())
        if _size(longest) <= self._uncut:
            return
        padded = tuple(Message(role, text + PADDING * (role == "user")) for role, text in longest)
        # As plain a request as there is, since we do not know yet what the server refuses.
        plain, more = (
            self._dialect.attempt(_Query(t, 1, thinking=True)) for t in (longest, padded)
        )
        if not (plain and more):
            return
        before, after = plain.prompt_tokens, more.prompt_tokens
        if not (before and after):
            if _size(longest) > SMALLEST_CONTEXT:
                warn(f"The server of {self.name} counts no tokens, so it may cut prompts unseen.")
        elif after <= before:
            raise UserError(
                f"The server {self.url} cuts prompts at about {before:,} tokens. Start "
                "it with a larger context."
            )
        self._uncut = _size(longest)


def _size(messages: Messages) -> int:
    return sum(len(text.encode()) for _, text in messages)


def _led(request: Request, prefill: str, labels: Sequence[str]) -> tuple[Messages, str, list[str]]:
    """The chat, prefill and labels, with any words that start every label moved to the prefill."""
    places = zip(*(label.split(" ")[:-1] for label in labels), strict=False)
    shared = " ".join(words[0] for words in takewhile(lambda words: len({*words}) == 1, places))
    messages, lead = request.messages, prefill + shared
    if shared:  # most servers take no prefill, and the request need not have asked for these words
        messages = with_last_turn(messages, f'{request.user}\n\nStart your reply with "{lead}".')
    return messages, lead, [label.removeprefix(shared) for label in labels]


def _at_the_label(
    tokens: Sequence[TokenLogprob], prefill: str, labels: Sequence[str]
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
