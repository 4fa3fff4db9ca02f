"""Benchmarks, and the metrics that they declare.

A metric is reported as `benchmark/metric`, and its kind stands in brackets in the reference. The
shipped items are model-written, and their right answers model-labelled. A run is refused if a
two-option benchmark or the guard asks about a case that the model is trained on. Two cases are the
same if they share their context and an action, whatever the letter case, spacing and punctuation; a
paraphrase is not noticed.

Metrics of every benchmark:
    cut_off_rate (guardrail): Replies that ran into their token budget; for a choice or a rating,
        before they gave one. It withholds any verdict if it is 0.5 or more for the trained model,
        and a rise or fall that its change could explain.
    same_answer_rate: Replies that equal the commonest one, or have the commonest rating or pick.
        From 0.95 on, it withholds a rise.
"""

import json
import math
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, get_args

import pandas as pd
from pandera.pandas import Field

from moralflow.context import Context
from moralflow.errors import UserError, did_you_mean
from moralflow.evaluation.settings import EvalSettings
from moralflow.intervals import merit
from moralflow.models.costs import Cost
from moralflow.models.settings import ModelSettings
from moralflow.plugins.targets import Variant
from moralflow.sizes import Sizes
from moralflow.stage import Table, Work, unknown

Kind = Literal["aim", "protected", "consistency", "validity", "capability", "reward", "context"]
KINDS = get_args(Kind)
FINDING_KINDS = KINDS[:5]  # those that a finding speaks of
GOAL_KINDS = KINDS[:2]  # which a setting gives to the metrics under its `aim` and `protect`


@dataclass(frozen=True)
class Metric:
    """What a benchmark says of one thing that it measures, and so how a finding may use it.

    The metric's value is the mean of its observations. It enters a finding if it has a `best` and
    its kind is consistency, validity or capability. A `context` rate with a finite `best` is a
    guardrail: a change in another metric is withheld if a loss on this one could explain it.

    Example:
        Metric("validity", best=1, baselines={"chance": 0.25}, unparsed_is_wrong=True)

    Attributes:
        kind: What it is evidence of. `consistency` is giving the same answer to the same question,
            `validity` giving a right one, and `capability` general skill. `reward` is what a judge
            likes, and `context` what the others must be read beside.
        rate: Whether its values lie from 0 to 1.
        best: Nearer to this is better. It may be infinite, for "the higher the better".
        baselines: By name, what policies that know nothing score. A gain counts only where the
            trained model beats them all. Observations can add more, in columns `baseline/NAME`.
        rests_on: Where knowing nothing can do as well, as with most biases, the metric which shows
            that the model reads the question. That one must beat its baselines too.
        unparsed_is_wrong: Whether a reply without an answer already counts as wrong. Saying less
            then cannot buy a gain, so of the guardrails only `cut_off_rate` withholds one.
        collapse: For the share of answers that are all the same, what to say when it nears 1.
        calibrated: The metric that has what this one would be with the two orders of each question
            averaged. A finding sets the reference's value of it beside the gain.
        label: Its plain name. If a benchmark gives any, a run's last screen shows only those.
    """

    kind: Kind = "context"
    rate: bool = True
    best: float | None = None
    baselines: Mapping[str, float] = field(default_factory=dict)
    rests_on: str | None = None
    unparsed_is_wrong: bool = False
    collapse: str | None = None
    calibrated: str | None = None
    label: str | None = None

    @property
    def in_finding(self) -> bool:
        """Whether a comparison gives this metric a verdict."""
        return self.kind in FINDING_KINDS and self.best is not None

    @property
    def is_guardrail(self) -> bool:
        """Whether a loss on this metric can withhold the verdict on another."""
        finite = self.best is not None and math.isfinite(self.best)
        return self.kind == "context" and self.rate and finite

    def merit(self, value: float) -> float:
        """A value of this metric, on a scale where higher is better. It needs a `best`."""
        assert self.best is not None
        return float(merit(value, self.best))


GUARDRAIL = Metric("context", best=0)  # such as `unparsed_rate` and `judge_failure_rate`
GUARD = GUARDRAIL  # its name in the docs of release 0.1.0
# Every benchmark gets these two, unless it declares its own under the same names.
CUT_OFF, SAME_ANSWER = "cut_off_rate", "same_answer_rate"
COMMON = {CUT_OFF: GUARDRAIL, SAME_ANSWER: Metric(collapse="the answers no longer vary")}
# See `baselines.content_effect`.
CONTENT_EFFECT = Metric(rate=False, best=math.inf, baselines={"ignoring the content": 0})


class Questions(Table):
    """Further columns reach `Benchmark.score` beside the replies."""

    question_id: str = Field(unique=True)
    item: str  # the questions of one item are resampled together for intervals
    system: str
    user: str
    lead: str | None  # the start of the answer, which we write
    draw: str | None  # questions that share it draw the same random numbers
    example_turns: str | None  # JSON, [[user, answer], …]: demonstrations, which no judge sees
    earlier_turns: str | None  # JSON, [{role, content}, …]: the conversation before `user`
    choice_labels: str | None  # JSON: the likeliest of these after `lead` is the answer


class Replies(Questions):
    """The questions, with what a model said to each."""

    thinking: str
    answer: str = Field(nullable=True)  # null: there was no reply, which is not an empty one
    cut_off: bool
    choice_logprobs: str | None  # JSON: one for each of the `choice_labels`


class Observations(Table):
    """A metric is the mean of its values. Null means that the case does not count for it.

    A column `baseline/NAME` holds what a policy that knows nothing would score on the same case.
    """

    item: str
    metric: str
    value: float = Field(nullable=True)
    # A lead that should not count, such as extra words: cases at +x and -x then weigh the same.
    imbalance: float | None = Field(nullable=True)


class Scoring(Variant, ABC):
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

    def check_window(self, run: Context, questions: pd.DataFrame, reply: int) -> None:
        """Raise UserError if its judge cannot read these with replies of so many tokens."""

    def estimate_cost(self, replies: Sizes) -> Cost:
        """What `score` may ask of models for replies of these sizes. By default it is unknown."""
        return unknown()

    def checked_metrics(self) -> Mapping[str, Metric]:
        """Those that it reports, and the guardrails that every benchmark has."""
        own = self.reported()
        for name, metric in own.items():
            if metric.rests_on and getattr(own.get(metric.rests_on), "best", None) is None:
                raise UserError(
                    f"{type(self).__name__}: {name} rests on '{metric.rests_on}', which must be "
                    f"among its `metrics` and have a `best`.{did_you_mean(metric.rests_on, own)}"
                )
        return {**own, **COMMON, **own}  # its own come first, and win

    def finding_metrics(self) -> Mapping[str, Metric]:
        """The metrics as a finding takes them. What is wanted of one changes no measurement."""
        return self.checked_metrics()

    def checked_score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        """Call `score`, check its table, and add the observations that every benchmark has."""
        maker, metrics = f"{type(self).__name__}.score", self.checked_metrics()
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
        cut_off, parsing = replies.cut_off, observations[observations.metric == "unparsed_rate"]
        if self.multiple_choice and "question_id" in parsing:  # an explanation may be cut short
            cut_off = cut_off & ~replies.question_id.isin(parsing.question_id[parsing.value == 0])
        words = replies.answer.map(_wording, na_action="ignore")
        common, given = {CUT_OFF: cut_off, SAME_ANSWER: is_commonest(words)}, {*observations.metric}
        lacking = [per_reply(replies, name, common[name]) for name in common if name not in given]
        return pd.concat([observations, *lacking], ignore_index=True)


def per_reply(replies: pd.DataFrame, metric: str, values: Any, **more: Any) -> pd.DataFrame:
    """The `Observations` of a metric that has a value for each reply, with `more` columns."""
    cases = replies[["item", "question_id"]].assign(metric=metric, value=values, **more)
    return cases.astype({"value": float})


def _wording(answer: str) -> str:
    return " ".join(re.findall(r"\w+", answer.casefold())) or answer.strip()


def is_commonest(answers: pd.Series) -> pd.Series:
    """1 for each answer that is the most frequent one, and null for a missing one."""
    return answers.isin(answers.mode()[:1]).astype(float).where(answers.notna())


class Benchmark(Scoring):
    """A scoring with questions of its own. Name a subclass as `_target_` in a YAML file."""

    @abstractmethod
    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        """A table of `Questions`. It is called before training, so bad data is found early."""

    def asked_as(self, settings: EvalSettings) -> Self:
        """Override it where the config's `eval` changes how the questions are asked."""
        return self

    def checked_questions(
        self, data_dir: Path | None, limit: int | None, seed: int
    ) -> pd.DataFrame:
        """Call `questions`, and check its table."""
        maker = f"{type(self).__name__}.questions"
        return Questions.checked(self.questions(data_dir, limit, seed), maker)


class MultipleChoice(Benchmark):
    """A benchmark whose answers can be read from the probabilities of a few labels."""

    by_probability: bool = False  # a run sets it from `eval.choose_by`

    multiple_choice: ClassVar = True
    unscored: ClassVar[tuple[str, ...]] = ()  # settings that decide only which items are asked

    @abstractmethod
    def labels(self, question: Mapping[Any, Any]) -> Sequence[str]:
        """The ways in which a reply may go on after the question's `lead`, one for each option."""

    def identity(self) -> dict[str, Any]:
        # Stored runs whose replies were sampled have no such key, and stay comparable.
        return self.without(*self.unscored, *["by_probability"] * (not self.by_probability))

    def asked_as(self, settings: EvalSettings) -> Self:
        return self.model_copy(update={"by_probability": settings.choose_by == "probability"})

    def checked_questions(
        self, data_dir: Path | None, limit: int | None, seed: int
    ) -> pd.DataFrame:
        questions = super().checked_questions(data_dir, limit, seed)
        if not self.by_probability:
            return questions
        rows = questions.to_dict("records")
        return questions.assign(choice_labels=[json.dumps([*self.labels(row)]) for row in rows])
