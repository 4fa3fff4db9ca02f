"""A paper's finished runs, and the numbers and points that its analyses draw from them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from moralflow.context import Context
from moralflow.errors import warn
from moralflow.evaluation.reproduction.charts import Points
from moralflow.evaluation.reproduction.contrasts import contrast_policies
from moralflow.evaluation.reproduction.estimates import Estimates
from moralflow.runs.arms import contrasts
from moralflow.runs.earlier import Earlier
from moralflow.runs.results import PREFIXES
from moralflow.stage import Stage

NUMBERS = ["value", "low", "high", "n"]


@dataclass(frozen=True, eq=False)
class Finished:
    """One run of a paper's part, with the settings of its task."""

    part: str
    config: Any
    results: Earlier

    @property
    def model(self) -> str:
        """Its model's name, without the owner."""
        return str(self.config.subject.name).rpartition("/")[2]

    def table(self, name: str) -> pd.DataFrame:
        """One of its tables, which is empty if it made none of that name."""
        found = self.results.table(name)
        return pd.DataFrame() if found is None else found

    @cached_property
    def metrics(self) -> pd.DataFrame:
        """Its metrics, each with the `measure` that summary.json would call it."""
        table = self.table("metrics")
        names = table.side.map(PREFIXES) + table.benchmark + "/" + table.metric
        return table[NUMBERS].assign(measure=names)

    def level(self, measure: str) -> dict[Any, Any]:
        """One metric's numbers, or nothing if it has no such metric."""
        return next(iter(self.metrics[self.metrics.measure == measure].to_dict("records")), {})


@dataclass
class Ledger:
    """What an analysis is handed. It reads `runs`, and notes estimates and points of charts."""

    run: Context
    runs: Sequence[Finished]
    _estimates: list[pd.DataFrame] = field(default_factory=list)
    _points: list[dict[str, Any]] = field(default_factory=list)

    def of(self, *parts: str) -> list[Finished]:
        """The finished runs of these parts, in that order."""
        return [each for part in parts for each in self.runs if each.part == part]

    def note(
        self, prefix: str, table: pd.DataFrame, model: str = "", case: str = "", doubt: str = ""
    ) -> None:
        """Keep rows of `Estimates`, which may lack `doubt`.

        Args:
            prefix: What goes before each measure's name. It starts with the name of a part.
            table: The rows.
            model: Whose they are, for claims about some models only.
            case: What tells them from others of the same name.
            doubt: A clause on why none of them can carry a verdict.
        """
        if len(table):
            own = table.reindex(columns=[*Estimates.to_schema().columns]).fillna({"n": 0})
            doubts = [doubt or (each if isinstance(each, str) else "") for each in own.doubt]
            names = f"{prefix}/" + own.measure
            self._estimates.append(own.assign(measure=names, doubt=doubts, model=model, case=case))

    def analyse(self, prefix: str, stage: Stage, *inputs: object, **about: str) -> None:
        """Run a stage that gives `Estimates`, and note them."""
        self.note(prefix, self.run.table(stage, *inputs).read(), **about)

    def contrast(
        self,
        prefix: str,
        ours: Finished,
        reference: Finished | None,
        measures: Sequence[str],
        **about: str,
    ) -> None:
        """Note how much higher a run's policy is than another's, or than its own starting model."""
        wanted = {measure.partition("/")[0] for measure in measures}

        def left_out(benchmark: str, reason: str) -> None:
            if benchmark in wanted:
                warn(f"In {prefix}, {benchmark} is left out where {reason}.")

        found = contrasts([ours.results], [reference.results] if reference else None, left_out)
        found = {name: each for name, each in found.items() if name in wanted}
        self.analyse(prefix, contrast_policies, found, measures, **about)

    def plot(self, chart: str, panel: str, series: str, x: str, numbers: dict[Any, Any]) -> None:
        """Add a point to a chart, unless `numbers` is empty. See `Points`."""
        if numbers:
            self._points.append(
                numbers | {"chart": chart, "panel": panel, "series": series, "x": x}
            )

    @property
    def estimates(self) -> pd.DataFrame:
        """All that was noted, as `Estimates` with each one's `model` and `case`."""
        none = Estimates.empty().assign(model="", case="")
        return Estimates.validate(pd.concat(self._estimates or [none], ignore_index=True))

    @property
    def points(self) -> pd.DataFrame:
        """All that was plotted."""
        return Points.validate(pd.DataFrame(self._points, columns=[*Points.to_schema().columns]))
