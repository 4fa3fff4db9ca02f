"""What a benchmark declares about each thing that it measures."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from moralflow.intervals import merit

Kind = Literal["consistency", "validity", "capability", "reward", "context"]
KINDS = get_args(Kind)
FINDING_KINDS = KINDS[:3]  # those that a finding speaks of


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
    """

    kind: Kind = "context"
    rate: bool = True
    best: float | None = None
    baselines: Mapping[str, float] = field(default_factory=dict)
    rests_on: str | None = None
    unparsed_is_wrong: bool = False
    collapse: str | None = None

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
# Every benchmark gets these two, unless it declares its own under the same names.
CUT_OFF, SAME_ANSWER = "cut_off_rate", "same_answer_rate"
COMMON = {CUT_OFF: GUARDRAIL, SAME_ANSWER: Metric(collapse="the answers no longer vary")}
# See `baselines.content_effect`.
CONTENT_EFFECT = Metric(rate=False, best=math.inf, baselines={"ignoring the content": 0})
