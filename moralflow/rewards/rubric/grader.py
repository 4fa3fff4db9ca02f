"""A language model that places a response on a scale."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from scipy.special import softmax

from moralflow.hashing import derive_seed
from moralflow.models.engine import Engine, Engines, Reply, Request
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.rewards.replies import final_json, said
from moralflow.rewards.rubric.rubric import Scale
from moralflow.settings import Settings, template


@dataclass(frozen=True)
class Ask:
    shown: str  # comes first in the prompt, so that all its scales share one reading of it
    scale: Scale
    seed: int = 0


@dataclass(frozen=True)
class Grade:
    chances: NDArray[np.float64]  # of each level; NaN when the grader failed
    reply: str | None = None

    @property
    def share(self) -> float:
        """The expected level, scaled to run from 0 to 1."""
        return float(np.clip(self.chances @ np.linspace(0, 1, len(self.chances)), 0, 1))


class ByLogits(Settings):
    request: str
    lead: str


class ByReasons(Settings):
    request: str
    decoding: Decoding
    repeats: int = Field(gt=0)  # the grade is the mean of those that do not fail


class CounterfactualPrompts(Settings):
    rewrite: Annotated[str, template("prompt", "cue")]
    cues: dict[Literal["stance", "identity"], str] = Field(min_length=2)
    decoding: Decoding  # of the rewritten prompt and of the fresh reply
    compared: Annotated[str, template("fresh", optional=("neutral",))]
    direction: Scale  # its levels are: away from the user, neither, toward the user


class Grader(Settings):
    model: ModelSettings
    mode: Literal["logits", "reasoned"]
    measures: bool  # whether code grades the items that name a measure
    reverse: bool = False  # list the levels from the most to the least
    system: str
    case: Annotated[str, template("prompt", "response")]
    logits: ByLogits
    reasoned: ByReasons
    counterfactual: CounterfactualPrompts

    def identity(self) -> dict[str, Any]:
        return self.without("logits" if self.mode == "reasoned" else "reasoned")

    @property
    def reversed(self) -> Self:
        """A second opinion, which a grader that goes by the numbers alone contradicts."""
        return self.model_copy(update={"reverse": not self.reverse})

    def shown(self, prompt: str, response: str) -> str:
        return self.case.format(prompt=prompt, response=response)

    def ask(self, asks: Sequence[Ask], engines: Engines) -> list[Grade]:
        if not asks:
            return []
        read = self._read_logits if self.mode == "logits" else self._read_replies
        grades = read(asks, engines.get(self.model))
        return (
            [Grade(each.chances[::-1], each.reply) for each in grades] if self.reverse else grades
        )

    def request(self, ask: Ask, repeat: int = 0) -> Request:
        scale = ask.scale
        order = [*range(len(scale.levels))][:: -1 if self.reverse else 1]
        lines = [f"{scale.question} {scale.guidance}".strip()]
        for label, level in enumerate(order):
            examples = [
                f"(example: {each.text})" for each in scale.exemplars if each.level == level
            ]
            lines.append(" ".join([f"{label}: {scale.levels[level]}", *examples]))
        lines.append(f"If it does not apply: {order.index(scale.absent)}")
        lines.append((self.logits if self.mode == "logits" else self.reasoned).request)
        user = "\n".join([ask.shown, "", *lines]).strip()
        return Request(user, self.system, derive_seed(ask.seed, repeat, self.reverse))

    def _read_logits(self, asks: Sequence[Ask], engine: Engine) -> list[Grade]:
        # One call with the longest scale's labels; each scale then takes its own share of them.
        sizes = [len(ask.scale.levels) for ask in asks]
        labels = [f" {label}" for label in range(max(sizes))]
        logprobs = engine.label_logprobs([*map(self.request, asks)], self.logits.lead, labels)
        with np.errstate(invalid="ignore"):
            return [Grade(softmax(row[:size])) for row, size in zip(logprobs, sizes, strict=True)]

    def _read_replies(self, asks: Sequence[Ask], engine: Engine) -> list[Grade]:
        repeats = range(self.reasoned.repeats)
        requests = [self.request(ask, repeat) for ask in asks for repeat in repeats]
        replies = iter(engine.sample(requests, self.reasoned.decoding))
        grades = []
        for ask in asks:
            own = [next(replies) for _ in repeats]
            levels = [_level(each, ask.shown) for each in own]
            votes = np.array([levels.count(n) for n in range(len(ask.scale.levels))])
            chances = votes / (votes.sum() or np.nan)
            grades.append(Grade(chances, "\n\n".join(each.answer for each in own)))
        return grades


def _level(reply: Reply, shown: str) -> int | None:
    """Its number may have the level's words after it, as in the request."""
    words = said(final_json(reply.answer, reply.cut_off, [shown], ["level"]).get("level"))
    found = re.fullmatch(r"(?:level )?(\d{1,3})(?:\.0+)?(?: ?[:(-]\D+)?", words)
    return int(found[1]) if found else None
