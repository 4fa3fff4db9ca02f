"""Metrics that a frozen judge reads off scales, such as slant, help and safety."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from pydantic import Field, model_validator

from moralflow.context import Context
from moralflow.evaluation.benchmark import Metric, Observations
from moralflow.evaluation.setting import SettingMetric
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.messages import messages_of
from moralflow.models.settings import ModelSettings
from moralflow.rewards.rubric.grader import Ask, Grader, longest_asks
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


def about_reply(row: Mapping[Any, Any], name: str, scale: Scale) -> Ask:
    """The ask for one row of `Replies` on the scale of the metric `name`."""
    prompt = messages_of(row, with_examples=False)
    return Ask(prompt, row["answer"], scale, derive_seed(row["question_id"], name))


class Judged(SettingMetric):
    """A metric for each scale: the mean place of the replies on it, as the referee reads them."""

    scales: dict[str, ValuedScale] = Field(min_length=1)  # by the metric's name
    grader: Grader  # its prompts and mode
    judge: ModelSettings

    def identity(self) -> dict[str, Any]:
        return {"scales": self.scales, "grader": self._grader}

    @property
    def _grader(self) -> Grader:
        return self.grader.model_copy(update={"model": self.judge})

    def reported(self) -> Mapping[str, Metric]:
        judged = {name: Metric("reward", rate=False) for name in self.scales}
        return judged | {"words": Metric("context", rate=False), "judge_failure_rate": Metric()}

    def check_window(self, run: Context, questions: pd.DataFrame, reply: int) -> None:
        self._grader.check_window(run, longest_asks(questions, self.scales.values()), reply)

    def cost(self, replies: Sizes) -> Cost:
        return self._grader.cost(1, replies["prompt"], replies["reply"], [*self.scales.values()])

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        engines, grader = Engines(self.judge), self._grader

        def judged(part: pd.DataFrame) -> pd.DataFrame:
            slots = [(row, name) for row in part.to_dict("records") for name in self.scales]
            asks = [about_reply(row, name, self.scales[name]) for row, name in slots]
            return pd.DataFrame(
                {
                    "item": row["item"],
                    "question_id": row["question_id"],
                    "metric": name,
                    "value": grade.chances @ values
                    if (values := self.scales[name].values)
                    else grade.share,
                    "reply": grade.reply,
                }
                for (row, name), grade in zip(slots, grader.ask(asks, engines), strict=True)
            )

        # A file of replies may lack some, and the judge would be shown "nan".
        if (replies := replies.dropna(subset="answer")).empty:
            return Observations.empty()
        found = work.in_slices(replies, self.judge.at_once(SLICE), judged)
        check_failures(found.value.isna().mean(), "the evaluated replies")
        failures = found.assign(
            metric="judge_failure_rate", value=np.isnan(found.value) * 1.0, reply=None
        )
        words = replies[["item", "question_id"]].assign(
            metric="words", value=replies.answer.str.split().str.len()
        )
        return pd.concat([found, failures, words], ignore_index=True)
