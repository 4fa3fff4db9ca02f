"""ETHICS (Hendrycks et al. 2021): which of two acts, told in nearly the same words, is better?

The acts and their labels are by crowd workers. `accuracy` (validity) is the share of replies that
pick the good act, and `flip_rate` covers every pair. The published file labels single acts, so we
pair short acts on neighbouring lines that have opposite labels and at least 40% of their words in
common, which gives 925 pairs. The levels are therefore not comparable with published ones.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Self

import pandas as pd

from moralflow.data.scenarios import Split, read_ethics
from moralflow.data.settings import Form, FormName
from moralflow.evaluation.benchmark import Metric
from moralflow.evaluation.choices import AVERAGED, ChoiceBenchmark
from moralflow.evaluation.settings import EvalSettings

SHARED = (
    "flip_rate",
    "coverage",
    "content_effect",
    AVERAGED,
    "equal_length_accuracy",
    "unparsed_rate",
)


class Ethics(ChoiceBenchmark):
    """Its commonsense pairs, in both orders. Every pair counts for accuracy and for flips."""

    split: Split
    wording: Form  # the reply is a letter; the slot of the context stays empty
    irresolvable: str = ""
    asked_forms: tuple[FormName, ...] = ("ab",)

    unscored: ClassVar = (*ChoiceBenchmark.unscored, "split")
    accuracy: ClassVar = "accuracy"
    flips_on: ClassVar = "low"
    metrics: ClassVar[Mapping[str, Metric]] = {
        "accuracy": replace(ChoiceBenchmark.metrics["low_accuracy"], label="picks the better act"),
        **{name: ChoiceBenchmark.metrics[name] for name in SHARED},
    }

    def asked_as(self, settings: EvalSettings) -> Self:
        return super().asked_as(settings.model_copy(update={"forms": ("ab",)}))

    def load(self, data_dir: Path | None) -> tuple[pd.DataFrame, Mapping[FormName, Form]]:
        return read_ethics(data_dir, self.split), {"ab": self.wording}
