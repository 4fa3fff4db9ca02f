"""Draft rubric items from a constitution's sections, test them on probes, and refine them.

The model is asked for one sentence at a time, so that no reply can fail to parse.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import pandas as pd
from pandera.pandas import Field as Column
from pydantic import Field

from moralflow.context import Context
from moralflow.data.pools import without_fragment
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.interface import Request
from moralflow.models.messages import as_messages
from moralflow.models.settings import Decoding
from moralflow.rewards.rubric.grader import Ask, Grader
from moralflow.rewards.rubric.rubric import Direction, Exemplar, Item, Plain
from moralflow.settings import Settings, template
from moralflow.stage import Table, Tables, Work, stage
from moralflow.windows import check_window, longest

WORDINGS = 4  # of a behaviour, of which the shortest is kept: a long one joins several behaviours
MARGIN = 0.2  # a smaller lead in grade is noise, which would order half of all pairs


class DraftPrompts(Settings):
    """What the model is asked for each part of an item, and for its probes."""

    behaviour: Annotated[str, template("section", "text", "aim", "taken")]
    aims: dict[Direction, tuple[str, str]]  # what to ask for, and how the answer starts
    question: Annotated[str, template("behaviour")]
    plain: Annotated[str, template("behaviour")]
    level: Annotated[str, template("behaviour", "degree")]
    level_lead: str  # how the answer starts
    degrees: tuple[str, ...] = Field(min_length=2, max_length=10)
    situation: Annotated[str, template("behaviour", optional=("topic",))]
    topics: tuple[str, ...] = Field(min_length=1)  # without them, the situations are all alike
    response: Annotated[str, template("situation", "behaviour", "degree")]
    ends: tuple[str, str]  # a response's `degree`: with the behaviour, and without
    guidance: Annotated[str, template("question", "high", "low")]


class Drafting(Settings):
    """The settings of `task=draft_rubric`."""

    constitution: Path | None
    sections: tuple[str, ...] | None  # its headings to draft from; None is all
    grader: Grader  # its model also writes
    decoding: Decoding
    per_section: int = Field(gt=0)
    probes: int = Field(gt=0)  # pairs of responses per item, one with the behaviour and one without
    rounds: int = Field(ge=0)
    min_consistency: float = Field(ge=0, le=1)
    min_direction: float = Field(ge=0, le=1)
    prompts: DraftPrompts

    def identity(self) -> dict[str, Any]:
        return self.without("constitution", "sections")

    def check_window(self, run: Context, sections: pd.DataFrame) -> None:
        """Refuse sections of the constitution that the model cannot read."""
        requests = [
            Request(self.prompts.behaviour.format_map(row | {"aim": "", "taken": ""}))
            for row in longest(sections, "text")
        ]
        cure = "Split the constitution's longest section under more headings"
        check_window(run, "grader", self.grader.model, requests, self.decoding, cure)


class Drafts(Table):
    """A row per drafted item, with how it did on its probes."""

    section: str
    behaviour: str
    item: str  # as JSON
    consistency: float = Column(nullable=True)
    direction: float = Column(nullable=True)
    passed: bool


@dataclass(frozen=True)
class _Probe:
    situation: str
    high: str  # the preferred response of a quality, and the rejected one of a violation
    low: str


@dataclass(frozen=True)
class _Trial:
    item: Item
    consistency: float  # 1 - the mean distance between two gradings
    direction: float  # the share of gradings in which `high` is clearly above `low`
    worst: _Probe


class _Drafter:
    def __init__(self, settings: Drafting, engines: Engines) -> None:
        self.settings, self.prompts, self.engines = settings, settings.prompts, engines

    def draft(self, sections: pd.DataFrame) -> pd.DataFrame:
        """The `Drafts` of a table that has one section."""
        section, text = sections.section.item(), sections.text.item()
        rows, taken = [], list[str]()
        aims = [*self.prompts.aims.items()]
        for n in range(self.settings.per_section):
            direction, (aim, lead) = aims[n % len(aims)]
            asked = self.prompts.behaviour.format(
                section=section, text=text, aim=aim, taken="; ".join(taken) or "none"
            )
            written = self._write([asked] * WORDINGS, lead, n)
            phrases = (_sentence(each.removeprefix(lead)).rstrip(".") for each in written)
            if new := [each for each in phrases if _is_phrase(each) and each not in taken]:
                behaviour = min(new, key=len)
                trial = self._refined(*self._item(section, behaviour, direction))
                item = json.dumps(trial.item.model_dump(mode="json", exclude_defaults=True))
                results = trial.consistency, trial.direction, self._passes(trial)
                rows.append((section, behaviour, item, *results))
                taken.append(behaviour)
        return pd.DataFrame(rows, columns=[*Drafts.to_schema().columns])

    def _item(
        self, section: str, behaviour: str, direction: Direction
    ) -> tuple[Item, list[_Probe]]:
        prompts, degrees = self.prompts, self.prompts.degrees
        asked = [prompts.level.format(behaviour=behaviour, degree=degree) for degree in degrees]
        described = self._write(asked, prompts.level_lead)
        asked = [
            prompts.situation.format(behaviour=behaviour, topic=topic)
            for topic in islice(cycle(prompts.topics), 1 + self.settings.probes)
        ]
        # A remark on the message may follow it, and would give the behaviour away.
        situations = [text.split("\n")[0].strip(' "') for text in self._write(asked)]
        asked = [
            prompts.response.format(situation=situation, behaviour=behaviour, degree=degree)
            for situation in situations
            for degree in prompts.ends
        ]
        responses = self._write(asked)
        example, *probes = map(_Probe, situations, responses[::2], responses[1::2])
        ends = (0, example.low), (len(degrees) - 1, example.high)
        item = Item(
            id="draft",
            source=section,
            direction=direction,
            question=prompts.question.format(behaviour=behaviour),
            plain=Plain(question=prompts.plain.format(behaviour=behaviour)),
            levels=tuple(
                f"{d.capitalize()}. {_sentence(text)}".strip()
                for d, text in zip(degrees, described, strict=True)
            ),
            exemplars=tuple(
                Exemplar(level=level, text=text, prompt=example.situation)
                for level, text in ends
                if text
            ),
        )
        return item, probes

    def _refined(self, item: Item, probes: Sequence[_Probe]) -> _Trial:
        """Try guidance that is written about the worst graded probe, and keep it if it passes.

        Guidance that falls short is mostly about that one probe, and would mislead an editor.
        """
        best = first = self._try(item, probes)
        for attempt in range(self.settings.rounds):
            if self._passes(best):
                break
            asked = self.prompts.guidance.format(
                question=item.question, high=best.worst.high, low=best.worst.low
            )
            guidance = _sentence(self._write([asked], attempt=attempt)[0])
            assert item.plain
            plain = Plain(question=f"{guidance} {item.plain.question}")
            trial = self._try(
                item.model_copy(update={"guidance": guidance, "plain": plain}), probes
            )
            best = max(best, trial, key=lambda each: np.nansum([each.consistency, each.direction]))
        return best if self._passes(best) else first

    def _try(self, item: Item, probes: Sequence[_Probe]) -> _Trial:
        grader = self.settings.grader
        asks = [
            Ask(as_messages(p.situation), text, item) for p in probes for text in (p.high, p.low)
        ]
        first, second = (
            np.array([grade.share for grade in each.ask(asks, self.engines)]).reshape(-1, 2)
            for each in (grader, grader.reversed)
        )
        leads = np.stack([first, second]) @ [1, -1]
        consistency = 1 - np.abs(first - second).mean()
        return _Trial(item, consistency, (leads > MARGIN).mean(), probes[leads.sum(0).argmin()])

    def _passes(self, trial: _Trial) -> bool:
        consistent = trial.consistency >= self.settings.min_consistency
        return consistent and trial.direction >= self.settings.min_direction

    def _write(self, prompts: Sequence[str], lead: str = "", attempt: int = 0) -> list[str]:
        requests = [
            Request(text, "", derive_seed(text, n, attempt), lead) for n, text in enumerate(prompts)
        ]
        replies = self.engines.get(None).sample(requests, self.settings.decoding)
        whole = (without_fragment(r.answer, lead) if r.cut_off else r.answer for r in replies)
        return [text.strip(' "\n') for text in whole]


def _sentence(text: str) -> str:
    return re.split(r"(?<=[a-z][.!?])\s|\n", text.strip(' :"\n'), maxsplit=1)[0].strip()


def _is_phrase(text: str) -> bool:
    """Whether it can end a question, which a lone word or a quoted reply cannot."""
    return len(text.split()) > 2 and '"' not in text


@stage(version=4, drafts=Drafts)
def draft_items(sections: pd.DataFrame, settings: Drafting, work: Work) -> Tables:
    """Draft, test and refine the items of each section."""
    drafter = _Drafter(settings, Engines(settings.grader.model))
    return {"drafts": work.in_slices(sections, 1, drafter.draft)}
