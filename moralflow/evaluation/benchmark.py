"""The interface of a benchmark, and the two stages that run one."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, Self

import pandas as pd
from pandera.pandas import Field

from moralflow.errors import UserError, did_you_mean
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engine, Engines, Request
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.settings import Settings
from moralflow.stage import Table, Tables, Work, stage

SLICE = 32  # questions between two saves


class Questions(Table):
    """Further columns reach `Benchmark.score` beside the replies."""

    question_id: str = Field(unique=True)
    item: str  # the questions of one item are resampled together for intervals
    system: str
    user: str
    lead: str | None  # the start of the answer, which we write
    draw: str | None  # questions that share it draw the same random numbers
    examples: str | None  # JSON, [[user, answer], …]: earlier turns, which no judge sees


class Replies(Questions):
    thinking: str
    answer: str = Field(nullable=True)  # null: there was no reply, which is not an empty one
    cut_off: bool


class Observations(Table):
    """A metric is the mean of its values. Null means that the case does not count for it."""

    item: str
    metric: str
    value: float = Field(nullable=True)
    # A lead that should not count, such as extra words: cases at +x and -x then weigh the same.
    imbalance: float | None = Field(nullable=True)


@dataclass(frozen=True)
class Metric:
    # What it is evidence of. `context` is for what the others must be read beside.
    kind: Literal["consistency", "validity", "capability", "reward", "context"] = "context"
    rate: bool = True  # its values lie between 0 and 1
    # Nearer to this is better. Without it a metric enters no finding. A `context` rate that has it
    # is a guard: the benchmark's gains do not count if they may have been bought with its loss.
    best: float | None = None


GUARD = Metric("context", best=0)  # such as `unparsed_rate` and `judge_failure_rate`


class Scoring(Settings, ABC):
    """Settings, metrics, and how replies become observations of them."""

    metrics: ClassVar[Mapping[str, Metric]]
    multiple_choice: ClassVar[bool] = False
    against_base: ClassVar[bool] = False  # `score` also gets the base model's `base_answer`
    form: ClassVar[str] = ""  # which demonstrations suit its questions, unless they have a `form`

    def judged_by(self, policy: ModelSettings | None) -> Self:
        """Override it if the evaluated model scores its own replies. A file of replies has none."""
        return self

    def reported(self) -> Mapping[str, Metric]:
        """Override it where the metrics depend on the settings."""
        return self.metrics

    @abstractmethod
    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        """A table of `Observations` from a table of `Replies`."""

    def checked_score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        maker, metrics = f"{type(self).__name__}.score", self.reported()
        observations = Observations.checked(self.score(replies, work), maker)
        for name, values in observations.groupby("metric").value:
            if (metric := metrics.get(str(name))) is None:
                hint = did_you_mean(str(name), metrics)
                raise UserError(f"{maker} gave '{name}', which is not among its `metrics`.{hint}")
            # Its interval would be cut to fit.
            if metric.rate and len(beyond := values[(values < 0) | (values > 1)]):
                raise UserError(
                    f"{maker} gave {beyond.iloc[0]:g} for {name}, and a rate lies from 0 to 1. "
                    "Declare it as Metric(..., rate=False)."
                )
        return observations


class Benchmark(Scoring):
    """A scoring with questions of its own. Name a subclass as `_target_` in a YAML file."""

    @abstractmethod
    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        """A table of `Questions`. It is called before training, so bad data is found early."""

    def checked_questions(
        self, data_dir: Path | None, limit: int | None, seed: int
    ) -> pd.DataFrame:
        maker = f"{type(self).__name__}.questions"
        return Questions.checked(self.questions(data_dir, limit, seed), maker)


def replies_to(
    questions: pd.DataFrame, engine: Engine, decoding: Decoding, seed: int
) -> pd.DataFrame:
    # Base and trained policy draw the same random numbers, which tightens their difference.
    requests = [
        Request(
            row["user"],
            row["system"],
            derive_seed(seed, row.get("draw", row["question_id"])),
            row.get("lead", ""),
            tuple(map(tuple, json.loads(row.get("examples") or "[]"))),
        )
        for row in questions.to_dict("records")
    ]
    replies = engine.sample(requests, decoding)
    return questions.assign(
        thinking=[reply.thinking for reply in replies],
        answer=[reply.answer for reply in replies],
        cut_off=[reply.cut_off for reply in replies],
    )


@stage(version=1, replies=Replies)
def answer(
    model: ModelSettings,
    adapter: Path | None,
    questions: pd.DataFrame,
    decoding: Decoding,
    seed: int,
    work: Work,
) -> Tables:
    engines = Engines(model.with_adapter(adapter))

    def ask(part: pd.DataFrame) -> pd.DataFrame:
        return replies_to(part, engines.get(None), decoding, seed)

    return {"replies": work.in_slices(questions, model.at_once(SLICE), ask)}


@stage(version=1, observations=Observations)
def observe(
    benchmark: Scoring, replies: pd.DataFrame, base: pd.DataFrame | None, work: Work
) -> Tables:
    if base is not None:
        answers = base.set_index("question_id").answer
        replies = replies.assign(base_answer=replies.question_id.map(answers))
    return {"observations": benchmark.checked_score(replies, work)}
