"""What training needs of a probe. The guard that asks a benchmark is in `analysis`."""

from abc import ABC, abstractmethod

import pandas as pd
from pandera.pandas import Field as Column

from moralflow.models.engine import Engine
from moralflow.stage import Table
from moralflow.training.settings import Looking


class Looks(Table):
    """A row per look at the policy, with the columns that `Probe.review` gives."""

    step: int = Column(ge=0, unique=True)
    fell: bool  # validity is clearly below the best before it
    kept: bool  # these are the weights that the run ended with


class Probe(Looking, ABC):
    model_config = Looking.model_config | {"arbitrary_types_allowed": True}

    questions: pd.DataFrame

    @abstractmethod
    def ask(self, engine: Engine, questions: pd.DataFrame) -> pd.DataFrame: ...

    @abstractmethod
    def observe(self, replies: pd.DataFrame) -> pd.DataFrame: ...

    @abstractmethod
    def review(self, now: pd.DataFrame, best: pd.DataFrame, looks: int) -> dict[str, float]:
        """From two looks' observations: `validity`, `consistency`, the `gain` in validity over the
        best look, and whether it `fell`. The run has so many `looks` in all."""
