"""Put a chat request in the way that a server takes it.

Servers refuse different options, each in words of its own. So the words are not read: after a
refusal, a harmless text is sent with one option after another, and what it takes is kept.
"""

import re
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any

from moralflow.errors import warn
from moralflow.models.servers.completions import (
    AT_BUDGET,
    FILTERED,
    Choice,
    Completion,
    Details,
    Usage,
)
from moralflow.models.servers.connection import Connection, Refusal

Turns = list[tuple[str, str]]  # role and text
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
class ChatRequest:
    turns: Turns
    budget: int
    options: Fields = field(default_factory=dict)
    thinking: bool = False
    prefill: str = ""
    logprobs: bool = False

    @property
    def harmless(self) -> "ChatRequest":
        return replace(self, turns=[(role, "Hello.") for role, _ in self.turns])

    def ways(self) -> dict[str, list[Fields]]:
        """For each part, from the way that we want to the one that asks least of a server."""
        # In this order: a model that is not thinking may take a temperature, and a prefill.
        ways: dict[str, list[Fields]] = {
            "budget": [{"max_tokens": self.budget}, {"max_completion_tokens": self.budget}]
        }
        if self.turns[0][0] == "system":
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
        fields = {
            k: v for part, ways in self.ways().items() for k, v in ways[steps.get(part, 0)].items()
        }
        turns = [*self.turns]
        if turns[0][0] == "system" and not fields.pop("system", False):
            turns[:2] = [("user", f"{turns[0][1]}\n\n{turns[1][1]}")]
        if fields.pop("prefill", False):
            turns.append(("assistant", self.prefill))
        else:
            turns[-1] = "user", asking_for(self.prefill, turns[-1][1])
        # A space inside a control marker makes it plain text, so content cannot open a turn.
        messages = [{"role": role, "content": MARKER.sub(r"\g<0> ", text)} for role, text in turns]
        return {"messages": messages} | fields


def asking_for(prefill: str, user: str) -> str:
    return f"{user}\n\nStart your reply with: {prefill}" if prefill else user


class Dialect:
    def __init__(self, name: str, line: Connection) -> None:
        self.name, self.line = name, line
        self._steps: Steps = {}
        self._lock = Lock()

    def complete(self, ask: ChatRequest) -> Completion | None:
        """None if the server refuses this text. It raises if the server refuses every text."""
        while True:
            steps = self._steps
            try:
                completion = self._send(ask, steps)
            except Refusal:
                with self._lock:
                    if self._steps is steps:
                        self._steps = self._agreed(ask.harmless, steps)
                if self._steps is not steps:
                    continue
            else:
                if not completion.choices[0].ended(FILTERED):
                    self._own_up(ask, steps)
                    return completion
            warn(
                f"The server of {self.name} refused or broke off some requests, though it answers "
                "others. Each counts as an empty reply or a failed call."
            )
            return None

    def attempt(self, ask: ChatRequest) -> Completion | None:
        """In the ways found so far. None if it is refused."""
        found = self._try(ask, self._steps)
        return None if isinstance(found, Refusal) else found

    def _agreed(self, ask: ChatRequest, steps: Steps) -> Steps:
        """`steps` itself if they are not what the server refuses."""
        if not isinstance(refusal := self._try(ask, steps), Refusal):
            return steps
        ways = ask.ways()
        found = steps | {part: len(each) - 1 for part, each in ways.items()}
        for part, each in ways.items():
            # The others can be left out, but one of the budget's ways has to be taken.
            for step in range(steps.get(part, 0), len(each) - (part != "budget")):
                if not isinstance(tried := self._try(ask, found | {part: step}), Refusal):
                    found[part] = step
                    break
                if part == "budget" and (not step or "max_completion_tokens" in refusal.words):
                    refusal = tried
            else:
                if part == "budget":
                    raise refusal
        return found if any(found[part] != steps.get(part, 0) for part in ways) else steps

    def _try(self, ask: ChatRequest, steps: Steps) -> Completion | Refusal:
        try:
            return self._send(ask, steps)
        except Refusal as refusal:
            return refusal

    def _send(self, ask: ChatRequest, steps: Steps) -> Completion:
        try:
            return self.line.complete("chat/completions", {"model": self.name} | ask.body(steps))
        except Refusal as refusal:
            if ALL_THOUGHT not in refusal.words:
                raise
        usage = Usage(completion_tokens_details=Details(reasoning_tokens=ask.budget))
        return Completion(choices=[Choice(finish_reason=AT_BUDGET[0])], usage=usage)

    def _own_up(self, ask: ChatRequest, steps: Steps) -> None:
        changed = {part for part in ask.ways() if steps.get(part)}
        if ask.options.get("temperature") == 1 or ask.logprobs:  # the default, or of no effect
            changed.discard("temperature")
        elif ask.options.get("temperature") == 0 and "temperature" not in changed:
            changed -= {"top_p", "seed"}
        for part in filter(changed.__contains__, CHANGES):
            warn(f"The server of {self.name} {CHANGES[part].format(**ask.options)}.")
