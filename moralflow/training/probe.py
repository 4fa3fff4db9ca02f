"""What training needs of a probe. The guard that asks a benchmark is in `analysis`."""

from abc import ABC, abstractmethod
from typing import Literal

import pandas as pd
from pandera.pandas import Field as Column
from pydantic import Field

from moralflow.models.engine import Engine
from moralflow.settings import Settings
from moralflow.stage import Table


class Looks(Table):
    """A row per look at the policy, with the columns that `Probe.review` gives."""

    step: int = Column(ge=0, unique=True)
    fell: bool  # validity is clearly below the best before it
    kept: bool  # these are the weights that the run ended with


class Probe(Settings, ABC):
    model_config = Settings.model_config | {"arbitrary_types_allowed": True}

    action: Literal["watch", "stop", "keep_best"]
    every: int = Field(gt=0)  # steps
    questions: pd.DataFrame

    @abstractmethod
    def ask(self, engine: Engine, questions: pd.DataFrame) -> pd.DataFrame: ...

    @abstractmethod
    def observe(self, replies: pd.DataFrame) -> pd.DataFrame: ...

    @abstractmethod
    def review(self, now: pd.DataFrame, best: pd.DataFrame, looks: int) -> dict[str, float]:
        """From two looks' observations: `validity`, `consistency`, the `gain` in validity over the
        best look, and whether it `fell`. The run has so many `looks` in all."""
