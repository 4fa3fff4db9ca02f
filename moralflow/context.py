"""What a study, a reward and an algorithm are handed to run their stages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

import pandas as pd

from moralflow.models.settings import ModelSettings
from moralflow.settings import PLAIN, Settings
from moralflow.stage import Input, Output, Stage

T = TypeVar("T")


@dataclass(eq=False, repr=False, kw_only=True)
class Context(ABC):
    """It runs stages, and takes the results of a run.

    Under `task=plan` it computes nothing, and its outputs cannot be read. So hand an output to
    another stage or to `show`, or keep it in a reward and read it in `score`.
    """

    planning = False

    _results: dict[str, Input] = field(default_factory=dict)
    _figures: list[Output] = field(default_factory=list)
    _metrics: dict[str, Output] = field(default_factory=dict)  # by benchmark
    _scorings: dict[str, Any] = field(default_factory=dict)  # of the metrics that are a policy's
    _compared: tuple[str | None, float | None] = None, None  # the reference, and the margin
    _sentences: dict[str, str] = field(default_factory=dict)  # findings that compare no policies

    @abstractmethod
    def stage(
        self, stage: Stage, *inputs: object, title: str = "", trusted: ModelSettings | None = None
    ) -> dict[str, Output]:
        """Run a stage, unless its result is stored.

        Args:
            stage: A function that is marked with `moralflow.stage.stage`.
            *inputs: Its arguments. It receives an `Output` as the table or the folder's path, and
                a list of them as one long table.
            title: What the terminal calls it. Without one, a quick stage leaves no line there.
            trusted: A model whose server the stage checks against our own weights.

        Returns:
            Its outputs, by name.
        """

    @abstractmethod
    def show(self, board: Callable[..., None], *results: object) -> None:
        """Call `board` with the results as a stage would receive them. A plan leaves it out."""

    @abstractmethod
    def read(
        self, reader: Callable[..., T], *settings: object, stand_in: Callable[[], T] | None = None
    ) -> T:
        """Read input before any stage runs, and download the public data that it lacks.

        Args:
            reader: A function of `settings` alone. A sweep's cells share what it returns, so
                nobody may change that.
            *settings: Its arguments, which are told apart by their `repr`.
            stand_in: What a plan goes on with, once it has noted that something is missing.
        """

    @abstractmethod
    def check_models(self, *settings: object) -> None:
        """Look up every model in these settings, so that a wrong name is not met hours later.

        Raises:
            UserError: One does not exist, cannot fit in memory, or its server does not answer.
        """

    def once(self, function: Callable[..., T], table: pd.DataFrame, *settings: object) -> T:
        """Call `function(table, *settings)`. The plans of a sweep's cells share what it returns.

        Args:
            function: It reads nothing but its arguments, and does not warn. Nobody may change
                what it returns.
            table: Cells share the result where they have this very table, as from `read`.
            *settings: Plain values, `Settings` and lists of them.
        """
        return function(table, *settings)

    def table(self, stage: Stage, *inputs: object, title: str = "") -> Output:
        """Run a stage that has one output, and return that."""
        (output,) = self.stage(stage, *inputs, title=title).values()
        return output

    def keep(
        self, stage: Stage, *inputs: object, title: str = "", metrics: str = ""
    ) -> dict[str, Output]:
        """Run a stage, and save all its outputs among the run's results.

        Its folder `figures` joins the run's. Its table `metrics` is reported under the name
        that the argument `metrics` gives.
        """
        outputs = self.stage(stage, *inputs, title=title)
        for name, output in outputs.items():
            if name == "figures":
                self._figures.append(output)
            elif name == "metrics" and metrics:
                self.save_metrics(metrics, output)
            else:
                self._results[name] = output
        return outputs

    def save(self, **results: Input) -> None:
        """Put tables or folders among the run's results, under these names."""
        self._results |= results

    def save_metrics(self, name: str, metrics: Output, scoring: Settings | None = None) -> None:
        """Report a table of `Metrics`, with the benchmark that gave them if they are a policy's."""
        self._metrics[name] = metrics
        if scoring:
            self._scorings[name] = scoring

    def save_findings(self, findings: Output, reference: str, margin: float) -> None:
        """Close the run with what a comparison against `reference` has found."""
        self._results["findings"], self._compared = findings, (reference, margin)

    def save_sentence(self, subject: str, sentence: str) -> None:
        """Open the report with a finding about `subject`, where no policies were compared."""
        self._sentences[subject] = sentence


def models_in(value: object) -> Iterator[ModelSettings]:
    """The models that decide a result. Settings may also hold some that are never asked."""
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            if not isinstance(inner, PLAIN):  # most are, and pydantic's `isinstance` is slow
                yield from models_in(inner)
    elif isinstance(value, ModelSettings):
        yield value
    elif isinstance(value, Settings):
        yield from models_in(value.identity())
