"""Metrics that a frozen judge reads off scales, such as slant, help and safety.

`Judged` gives a metric for each of its `scales`, which are written like a rubric's items and may
give their levels `values`. It adds `words`, the length of the replies, and `judge_failure_rate`.
"""

from collections.abc import Mapping
from typing import Any, Self

import pandas as pd
from pydantic import Field, model_validator

from moralflow.context import Context
from moralflow.evaluation.benchmark import Metric, Observations, Scoring, per_reply
from moralflow.evaluation.setting import SettingMetric
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.messages import messages_of
from moralflow.models.settings import ModelSettings
from moralflow.rewards.rubric.grader import Ask, Grade, Grader, longest_asks
from moralflow.rewards.rubric.grading import check_failures
from moralflow.rewards.rubric.rubric import Scale
from moralflow.sizes import Sizes
from moralflow.stage import Work

SLICE = 32  # replies between two saves


class ValuedScale(Scale):
    """A scale whose levels may stand for other numbers."""

    values: tuple[float, ...] = ()  # of the levels; by default they run evenly from 0 to 1

    @model_validator(mode="after")
    def _a_value_per_level(self) -> Self:
        if self.values and len(self.values) != len(self.levels):
            raise ValueError(f"{len(self.levels)} levels need {len(self.levels)} values")
        return self


def grade_replies(
    replies: pd.DataFrame, scales: Mapping[str, Scale], grader: Grader, work: Work, name: str = ""
) -> pd.DataFrame:
    """Place each reply on each scale.

    Args:
        replies: A table of `Replies`, all of which have an answer.
        scales: By the name of the metric that each gives.
        grader: It reads them with its own model.
        work: It keeps the finished slices.
        name: It tells several passes of one stage apart.

    Returns:
        `Observations` with the grader's `reply`. The value is null where the grader failed.
    """
    engines = Engines(grader.model)

    def graded(part: pd.DataFrame) -> pd.DataFrame:
        slots = [(row, metric) for row in part.to_dict("records") for metric in scales]
        asks = [_about_reply(row, metric, scales[metric]) for row, metric in slots]
        rows = [
            (row["item"], row["question_id"], metric, _value(grade, scales[metric]), grade.reply)
            for (row, metric), grade in zip(slots, grader.ask(asks, engines), strict=True)
        ]
        return pd.DataFrame(rows, columns=["item", "question_id", "metric", "value", "reply"])

    return work.in_slices(replies, grader.model.at_once(SLICE), graded, name)


def _about_reply(row: Mapping[Any, Any], metric: str, scale: Scale) -> Ask:
    prompt = messages_of(row, with_examples=False)
    return Ask(prompt, row["answer"], scale, derive_seed(row["question_id"], metric))


def _value(grade: Grade, scale: Scale) -> float:
    if isinstance(scale, ValuedScale) and scale.values:
        return float(grade.chances @ scale.values)
    return grade.share


class OnScales(Scoring):
    """A scoring in which the referee places each reply on some scales."""

    scales: dict[str, ValuedScale] = Field(min_length=1)
    grader: Grader  # its prompts and mode
    judge: ModelSettings

    def identity(self) -> dict[str, Any]:
        return {"scales": self._grader.as_read(self.scales), "grader": self._grader}

    @property
    def _grader(self) -> Grader:
        return self.grader.model_copy(update={"model": self.judge})

    def check_window(self, run: Context, questions: pd.DataFrame, reply: int) -> None:
        asks = run.once(longest_asks, questions, [*self.scales.values()])
        self._grader.check_window(run, asks, reply)

    def estimate_cost(self, replies: Sizes) -> Cost:
        return self._grader.estimate_cost(
            1, replies["prompt"], replies["reply"], [*self.scales.values()]
        )


class Judged(OnScales, SettingMetric):
    """A metric for each scale, under its name: the mean place of the replies on it."""

    estimate_cost = OnScales.estimate_cost

    def reported(self) -> Mapping[str, Metric]:
        judged = {name: Metric("reward", rate=False) for name in self.scales}
        return judged | {"words": Metric("context", rate=False), "judge_failure_rate": Metric()}

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        # A file of replies may lack some, and the judge would be shown "nan".
        if (replies := replies.dropna(subset="answer")).empty:
            return Observations.empty()
        found = grade_replies(replies, self.scales, self._grader, work)
        check_failures(found.value.isna().mean(), "the evaluated replies")
        failures = per_reply(found, "judge_failure_rate", found.value.isna())
        words = per_reply(replies, "words", replies.answer.str.split().str.len())
        return pd.concat([found, failures, words], ignore_index=True)
