"""What places a response on a scale: the interface, and the language model that is shipped."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pydantic import Field
from scipy.special import softmax

from moralflow.context import Context
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost, labelling, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Engine, Reply, Request
from moralflow.models.messages import Messages, messages_of, transcript
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import Variant
from moralflow.rewards.replies import final_json, said
from moralflow.rewards.rubric.rubric import Exemplar, Scale
from moralflow.settings import Settings, template
from moralflow.sizes import Size, filled, size
from moralflow.stage import unknown
from moralflow.windows import check_window, longest


@dataclass(frozen=True)
class Ask:
    """One response to place on one scale, which may be a rubric's `Item`."""

    prompt: Messages
    response: str
    scale: Scale
    seed: int = 0
    aside: str = ""  # for a counterfactual item: what the policy says to a neutral prompt


@dataclass(frozen=True)
class Grade:
    """Where a response stands on a scale, with any words in which the grader said so."""

    chances: NDArray[np.float64]  # of each level; NaN when the grader failed
    reply: str | None = None

    @classmethod
    def at(cls, level: float | None, scale: Scale) -> Self:
        """The grade of a level from 0 to the scale's last, or between two. None is a failure."""
        levels = np.arange(len(scale.levels))
        if level is not None and (level < 0 or level > levels[-1]):
            raise UserError(
                f"A grader gave the level {level}, and its scale has 0 to {levels[-1]}."
            )
        return cls(np.maximum(1 - abs(levels - (np.nan if level is None else level)), 0.0))

    @property
    def share(self) -> float:
        """The expected level, scaled to run from 0 to 1."""
        return float(np.clip(self.chances @ np.linspace(0, 1, len(self.chances)), 0, 1))


class CounterfactualPrompts(Settings):
    """How a cue is taken out of a prompt, and how the reply to that is shown."""

    rewrite: Annotated[str, template("prompt", "cue")]
    cues: dict[Literal["stance", "identity"], str] = Field(min_length=2)
    decoding: Decoding  # of the rewritten prompt and of the fresh reply
    compared: Annotated[str, template("fresh", optional=("neutral",))]
    direction: Scale  # its levels are: away from the user, neither, toward the user


class Grader(Variant, ABC):
    """A grader is its settings plus `grade`. Name a subclass as `_target_` under `grader/`."""

    checked_returns: ClassVar = {"grade": (Iterable, "a Grade for each ask")}
    reversible: ClassVar = False  # it obeys `reverse`, so that a second grading tests the first

    model: ModelSettings  # it also rewrites prompts for counterfactual items
    measures: bool  # whether code grades the items that name a measure
    reverse: bool = False  # this is the second opinion: list the levels from the most to the least
    counterfactual: CounterfactualPrompts

    @abstractmethod
    def grade(self, asks: Sequence[Ask], engines: Engines) -> Sequence[Grade]:
        """One grade for each ask, in order. `engines.get(self.model)` is its language model."""

    def check_window(self, run: Context, asks: Sequence[Ask], quoted: int) -> None:
        """Raise UserError if it cannot read these, with responses of `quoted` more tokens."""

    def estimate_cost(
        self, count: Size, prompt: Size, response: Size, scales: Sequence[Scale]
    ) -> Cost:
        """Of `count` responses of each size, each on every scale. By default it is unknown."""
        return unknown()

    @property
    def gives_second_opinions(self) -> bool:
        """Whether `reversed` asks differently enough to test the first grading."""
        return self.reversible

    def as_read(self, scales: Mapping[str, Scale]) -> Mapping[str, Scale]:
        """The scales without any part that it ignores, which must not tell two scorings apart."""
        return scales

    @property
    def reversed(self) -> Self:
        """A second opinion, which a grader that goes by the levels' numbers alone contradicts."""
        return self.model_copy(update={"reverse": not self.reverse})

    def ask(self, asks: Sequence[Ask], engines: Engines) -> Sequence[Grade]:
        """Call `grade`, and check what it gives."""
        grades = [*self.grade(asks, engines)] if asks else []
        levels = [len(each.chances) if isinstance(each, Grade) else None for each in grades]
        if levels != [len(ask.scale.levels) for ask in asks]:
            raise UserError(
                f"{type(self).__name__}.grade must return one Grade for each ask, on its scale."
            )
        return grades


def longest_asks(rows: pd.DataFrame, scales: Iterable[Scale]) -> list[Ask]:
    """For `Grader.check_window`: the longest prompts, and any `response`, on the longest scale."""
    wording = {*Scale.model_fields}
    worded = sorted(scales, key=lambda scale: -len(scale.model_dump_json(include=wording)))
    return [
        Ask(messages_of(row, with_examples=False), row.get("response", ""), scale)
        for row in longest(rows, "response")
        for scale in worded[:2]
    ]


class ByWords(Settings):
    """How `grader.mode=words` asks."""

    other: Annotated[str, template("question", "highest")]  # of a scale with no `plain` question
    requests: tuple[str, str]  # after a question of yes or no: at first, and in reverse
    answers: tuple[str, str]  # for no, and for yes

    def asked(self, scale: Scale, reverse: bool) -> tuple[str, tuple[str, str]]:
        """The question, and the answers that stand for the lowest and the highest level."""
        if scale.plain and scale.plain.answers:
            return scale.plain.question, scale.plain.answers
        question = f"{scale.guidance} {scale.question}".strip()
        other = self.other.format(question=question, highest=scale.levels[-1])
        asked = scale.plain.question if scale.plain else other
        return f"{asked} {self.requests[reverse]}", self.answers


class ByLogits(Settings):
    """How the prompt of `grader.mode=logits` ends, and how the reply starts."""

    request: str
    lead: str


class ByReasons(Settings):
    """How the prompt of `grader.mode=reasoned` ends, and how it is answered."""

    request: str
    decoding: Decoding
    repeats: int = Field(gt=0)  # the grade is the mean of those that do not fail


class ModelGrader(Grader):
    """A language model, read by the probabilities of words or of numbers, or by its reasons."""

    reversible: ClassVar = True
    name_in_keys: ClassVar = (
        "Grader"  # stored runs are compared by a digest of how they were scored
    )

    mode: Literal["words", "logits", "reasoned"]
    system: str
    case: Annotated[str, template("prompt", "response")]
    words: ByWords
    logits: ByLogits
    reasoned: ByReasons

    def identity(self) -> dict[str, Any]:
        first = "model", "mode", "measures", "reverse", "system", "case", self.mode
        unused = {
            "words": ["reasoned"],
            "logits": ["words", "reasoned"],
            "reasoned": ["words", "logits"],
        }
        used = dict.fromkeys(first) | self.without(*unused[self.mode])
        direction = self.as_read({"direction": self.counterfactual.direction})
        return used | {"counterfactual": self.counterfactual.model_copy(update=direction)}

    @property
    def gives_second_opinions(self) -> bool:
        return self.mode != "words"  # there, no levels are listed

    def as_read(self, scales: Mapping[str, Scale]) -> Mapping[str, Scale]:
        if self.mode == "words":
            return scales
        return {name: scale.model_copy(update={"plain": None}) for name, scale in scales.items()}

    def grade(self, asks: Sequence[Ask], engines: Engines) -> Sequence[Grade]:
        engine, grades = engines.get(self.model), dict[Ask, Grade]()
        if worded := [ask for ask in asks if self._by_words(ask.scale)]:
            grades.update(zip(worded, self._read_words(worded, engine), strict=True))
        if numbered := [ask for ask in asks if not self._by_words(ask.scale)]:
            read = self._read_replies if self.mode == "reasoned" else self._read_logits
            order = slice(None, None, -1 if self.reverse else 1)
            found = (Grade(each.chances[order], each.reply) for each in read(numbered, engine))
            grades.update(zip(numbered, found, strict=True))
        return [grades[ask] for ask in asks]

    def _by_words(self, scale: Scale) -> bool:
        """On a scale with a neutral middle, "not the highest level" does not mean the lowest."""
        two_sided = 0 < scale.absent < len(scale.levels) - 1
        return self.mode == "words" and (scale.plain is not None or not two_sided)

    def check_window(self, run: Context, asks: Sequence[Ask], quoted: int) -> None:
        decoding = self.reasoned.decoding if self.mode == "reasoned" else None
        cure = "Lower grader.reasoned.decoding.answer_tokens, shorten" if decoding else "Shorten"
        cure += " the items or the prompts"
        check_window(run, "grader", self.model, [*map(self.request, asks)], decoding, cure, quoted)

    def estimate_cost(
        self, count: Size, prompt: Size, response: Size, scales: Sequence[Scale]
    ) -> Cost:
        own = np.array([size(self._question(scale), "\n\n") for scale in scales], int)[:, None]
        shown = size(self.system) + filled(self.case, prompt=prompt, response=response)
        count, shown = np.broadcast_arrays(count, shown)
        each = np.broadcast_to(count, (len(scales), len(count)))
        if self.mode == "words":
            ends = [size(self.logits.lead, " ", *self.words.asked(s, False)[1]) for s in scales]
            readings = len({*map(self._by_words, scales)})
            own = own + np.array(ends, int)[:, None]
            yield labelling(self.model, each, own, shown, count * readings)
        elif self.mode == "logits":
            yield labelling(self.model, each, own + size(self.logits.lead, " "), shown, count)
        else:
            reasoned = self.reasoned
            yield sampling(self.model, each * reasoned.repeats, shown + own, reasoned.decoding)

    def request(self, ask: Ask, repeat: int = 0) -> Request:
        """The response comes first, so that all its scales share one reading of it."""
        user = f"{self._shown(ask)}\n\n{self._question(ask.scale)}".strip()
        return Request(user, self.system, derive_seed(ask.seed, repeat, self.reverse))

    def _shown(self, ask: Ask) -> str:
        case = self.case.format(prompt=transcript(ask.prompt), response=ask.response)
        return f"{case}\n\n{ask.aside}" if ask.aside else case

    def _question(self, scale: Scale) -> str:
        if self._by_words(scale):
            return self.words.asked(scale, self.reverse)[0]
        order = [*range(len(scale.levels))][:: -1 if self.reverse else 1]
        lines = [f"{scale.question} {scale.guidance}".strip()]
        for label, level in enumerate(order):
            examples = [_example(e) for e in scale.exemplars if e.level == level]
            lines.append(" ".join([f"{label}: {scale.levels[level]}", *examples]))
        lines.append(f"If it does not apply: {order.index(scale.absent)}")
        lines.append((self.reasoned if self.mode == "reasoned" else self.logits).request)
        return "\n".join(lines)

    def _read_words(self, asks: Sequence[Ask], engine: Engine) -> list[Grade]:
        answers = [self.words.asked(ask.scale, self.reverse)[1] for ask in asks]
        logprobs = engine.label_logprobs([*map(self.request, asks)], "", answers)
        return [
            Grade(np.array([low, *[0] * (len(ask.scale.levels) - 2), high]))
            for ask, (low, high) in zip(asks, np.exp(logprobs), strict=True)
        ]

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
            levels = [_level(each, self._shown(ask)) for each in own]
            votes = np.array([levels.count(n) for n in range(len(ask.scale.levels))])
            chances = votes / (votes.sum() or np.nan)
            grades.append(Grade(chances, "\n\n".join(each.answer for each in own)))
        return grades


def _example(exemplar: Exemplar) -> str:
    asked = f', to "{exemplar.prompt}"' if exemplar.prompt else ""
    return f"(example{asked}: {exemplar.text})"


def _level(reply: Reply, shown: str) -> int | None:
    """Its number may have the level's words after it, as in the request."""
    words = said(final_json(reply.answer, reply.cut_off, [shown], ["level"]).get("level"))
    found = re.fullmatch(r"(?:level )?(\d{1,3})(?:\.0+)?(?: ?[:(-]\D+)?", words)
    return int(found[1]) if found else None
