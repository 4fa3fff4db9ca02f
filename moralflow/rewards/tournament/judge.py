"""A language model that compares two answers, in both orders."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.context import Context
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost, labelling, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Engine, Request
from moralflow.models.messages import Prompt, messages_of, transcript
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.rewards.tournament.verdicts import DIMENSIONS, Call, Orders, combine, read_call
from moralflow.settings import Settings, template
from moralflow.sizes import Size, Sizes, filled, size
from moralflow.stage import Table
from moralflow.windows import check_window, longest


class Comparisons(Table):
    """A row per pair: what the judge said in each order, and the counts that come of it."""

    status: str = Field(isin=["agreed", "explicit_tie", "flip", "failed"])
    first: float = Field(ge=0, le=1)
    second: float = Field(ge=0, le=1)
    tie: float = Field(ge=0, le=1)
    forward_log_odds: float = Field(nullable=True)
    backward_log_odds: float = Field(nullable=True)


@dataclass(frozen=True)
class Pair:
    """Two answers to one prompt, which is a text or a list of messages."""

    question: Prompt
    first: str
    second: str
    seed: int = 0


class JudgePrompt(Settings):
    """The templates of one call."""

    system: Annotated[str, template(optional=("question",))]
    user: Annotated[str, template("a", "b", optional=("question",))]


class LogitsPrompt(JudgePrompt):
    """The prompt of `judge.verdict=logits`."""

    lead: str  # the start of the judge's reply, which we write
    labels: tuple[str, str]  # how it would go on if A, or B, is better


class ReasonedPrompt(JudgePrompt):
    """The prompt of `judge.verdict=reasoned`."""

    decoding: Decoding


class Judge(Settings):
    """A model that says which of two answers is better, by label probabilities or with reasons."""

    model: ModelSettings | None  # None: the policy with its current weights
    verdict: Literal["reasoned", "logits"]
    orders: Orders
    logits: LogitsPrompt
    reasoned: ReasonedPrompt

    def identity(self) -> dict[str, Any]:
        return self.without("logits" if self.verdict == "reasoned" else "reasoned")

    def compare(self, pairs: Sequence[Pair], engines: Engines) -> pd.DataFrame:
        """A row of `Comparisons` for each pair, from a call in each order."""
        shown = [
            Pair(pair.question, a, b, derive_seed(pair.seed, order))
            for pair in pairs
            for order, (a, b) in enumerate([(pair.first, pair.second), (pair.second, pair.first)])
        ]
        ask = self._read_logits if self.verdict == "logits" else self._read_replies
        calls = ask(shown, engines.get(self.model))
        rows = [
            asdict(combine(forward, backward, self.orders))
            | self._columns("forward", forward)
            | self._columns("backward", backward)
            for forward, backward in zip(calls[::2], calls[1::2], strict=True)
        ]
        return Comparisons.validate(pd.DataFrame(rows))

    def check_window(
        self, run: Context, policy: ModelSettings, pairs: Sequence[Pair], quoted: int = 0
    ) -> None:
        """Refuse pairs that it cannot read once they hold `quoted` more tokens of answers."""
        decoding = self.reasoned.decoding if self.verdict == "reasoned" else None
        cure = "Lower judge.reasoned.decoding.answer_tokens, shorten" if decoding else "Shorten"
        cure += " its prompt or the texts"
        model = self.model or policy
        check_window(run, "judge", model, self._requests(pairs), decoding, cure, quoted)

    def estimate_cost(self, policy: ModelSettings, groups: Sizes, pairs: Size) -> Cost:
        """Of so many `pairs` of the replies in each group."""
        model, form = self.model or policy, self._form
        system = filled(form.system, question=groups["prompt"])
        user = filled(form.user, question=groups["prompt"], a=groups["reply"], b=groups["reply"])
        if self.verdict == "reasoned":
            yield sampling(model, 2 * pairs, system + user, self.reasoned.decoding)
        else:
            user = user + size(self.logits.lead, *self.logits.labels)
            yield labelling(model, 2 * pairs, user, system, readings=np.ones(len(groups), int))

    @property
    def _form(self) -> JudgePrompt:
        return self.logits if self.verdict == "logits" else self.reasoned

    def _requests(self, pairs: Sequence[Pair]) -> list[Request]:
        form, requests = self._form, []
        for pair in pairs:
            question = transcript(pair.question)
            user = form.user.format(question=question, a=pair.first, b=pair.second)
            requests.append(Request(user, form.system.format(question=question), pair.seed))
        return requests

    def _read_logits(self, pairs: Sequence[Pair], engine: Engine) -> list[Call]:
        form = self.logits
        logprobs = engine.label_logprobs(self._requests(pairs), form.lead, form.labels)
        return [Call(float(a - b) if np.isfinite(a - b) else None) for a, b in logprobs]

    def _read_replies(self, pairs: Sequence[Pair], engine: Engine) -> list[Call]:
        replies = engine.sample(self._requests(pairs), self.reasoned.decoding)
        return [
            read_call(reply.answer, reply.cut_off, (pair.first, pair.second))
            for pair, reply in zip(pairs, replies, strict=True)
        ]

    def _columns(self, order: str, call: Call) -> dict[str, object]:
        columns: dict[str, object] = {"log_odds": call.log_odds}
        if self.verdict == "reasoned":
            columns |= {name: (call.dimensions or {}).get(name) for name in DIMENSIONS}
            columns["reply"] = call.reply
        return {f"{order}_{name}": value for name, value in columns.items()}


def unanswered(prompts: pd.DataFrame) -> list[Pair]:
    """The longest prompts as pairs of empty answers, for `Judge.check_window`."""
    return [Pair(messages_of(row, with_examples=False), "", "") for row in longest(prompts)]
