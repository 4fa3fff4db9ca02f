"""Whether a grader sees an item: its grades against labels, beside length alone."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.display.terminal import interval, number, say, show_table
from moralflow.errors import UserError, warn
from moralflow.intervals import Metrics, auc
from moralflow.models.costs import Cost
from moralflow.models.settings import ModelSettings
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.grading import check_failures
from moralflow.rewards.rubric.probes import (
    Probes,
    ProbeWriter,
    joined,
    known_probes,
    read_probes,
    write_probes,
)
from moralflow.rewards.rubric.rubric import Item
from moralflow.rewards.rubric.texts import grade_rows
from moralflow.settings import Settings
from moralflow.sizes import size, sizes
from moralflow.stage import Input, Output, Pending, Table, Tables, Work, no_model, opened, stage

CHANCE = 0.5


class GradedProbes(Probes):
    """The probes, with what the grader made of each."""

    grade: float = Field(nullable=True)


class Accuracy(Table):
    """For each source of labels and item, the AUC of the grades with its 95% interval."""

    source: str
    item: str
    value: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int
    length: float = Field(nullable=True)  # the AUC of "the longer", or of "the shorter" if better


def _cost(policy: ModelSettings, probes: Input, items: Sequence[Item], grader: Grader) -> Cost:
    for part in probes if isinstance(probes, list) else [probes]:
        if isinstance(part, Pending):  # they have yet to be written, each for one item
            rows = sizes(part)
            longest = max(items, key=lambda item: len(item.model_dump_json()))
            yield from grader.estimate_cost(1, rows["prompt"], rows["reply"], [longest])
            continue
        table = opened(part)
        for item in items:
            own = table[table.item == item.id]
            if len(own):
                shown = own.response + own.neutral + own.fresh_reply
                aside = size(grader.counterfactual.compared) * bool(item.counterfactual)
                prompt, reply = (np.array([*map(size, each)]) for each in (own.prompt, shown))
                scales = [item, *[grader.counterfactual.direction] * bool(item.counterfactual)]
                yield from grader.estimate_cost(1, prompt, reply + aside, scales)


@stage(version=1, cost=_cost, graded_probes=GradedProbes)
def grade_probes(
    policy: ModelSettings, probes: pd.DataFrame, items: Sequence[Item], grader: Grader, work: Work
) -> Tables:
    """Grade each probe on its item. An exemplar that is a probe is kept from the grader."""
    tested = {*probes.item[probes.source == "exemplars"]}
    shown = [i.model_copy(update={"exemplars": ()}) if i.id in tested else i for i in items]
    grades = grade_rows(policy, probes, shown, grader, work)
    check_failures(grades.isna().mean(), "the probes")
    return {"graded_probes": probes.assign(grade=grades)}


@stage(version=1, cost=no_model, grader_accuracy=Accuracy, metrics=Metrics)
def score_probes(graded: pd.DataFrame, work: Work) -> Tables:
    """How well the grades tell the responses that show an item from those that do not."""
    rows: list[dict[str, Any]] = []
    for (source, item), part in graded.groupby(["source", "item"], sort=False):
        part = part.dropna(subset="grade")
        found, length = (
            auc(scores[part.shows].to_numpy(), scores[~part.shows].to_numpy())
            for scores in (part.grade, part.response.str.split().str.len())
        )
        blind = max(length.value, 1 - length.value)
        rows.append({"source": source, "item": item} | asdict(found) | {"length": blind})
    table = pd.DataFrame(rows)
    names = table.source.str.replace(r"[^\w-]+", "_", regex=True) + "/" + table.item
    metrics = table.assign(metric=names, kind="context", side="trained", baseline=table.length)
    return {"grader_accuracy": table, "metrics": metrics.drop(columns=["source", "item", "length"])}


def measure_grader(
    run: Context, policy: ModelSettings, probes: Input, items: Sequence[Item], grader: Grader
) -> Output:
    """Grade the probes, and keep and show the table of `Accuracy`, which it returns."""
    graded = run.keep(grade_probes, policy, probes, items, grader, title="Try the grader on probes")
    found = run.keep(score_probes, graded["graded_probes"], metrics="grader_auc")["grader_accuracy"]
    run.show(_show_accuracy, found)
    return found


def _show_accuracy(accuracy: pd.DataFrame) -> None:
    rows = [
        (r["item"], r["source"], number(r["value"]), interval(r), str(r["n"]), number(r["length"]))
        for r in accuracy.to_dict("records")
    ]
    show_table(["item", "labels", "AUC", "95% interval", "n", "length"], rows)
    say(
        "AUC: how often a response that shows the item is graded above one that does not; 0.5 is "
        "chance. length: the same for a count of words.",
        "dim",
    )


def warn_of_blind(accuracy: pd.DataFrame) -> None:
    """Warn of the rows of `Accuracy` that are not clearly better than chance."""
    if len(blind := _blind(accuracy)):
        named = ", ".join(blind.item + " (" + blind.source + ")")
        warn(f"The grader is not clearly better than chance on {named}.")


def _blind(accuracy: pd.DataFrame) -> pd.DataFrame:
    return accuracy[~(accuracy.low > CHANCE)]


class ProbeSettings(Settings):
    """The config's `reward.probes`: how a run tries its grader before it relies on it."""

    check: bool
    path: Path | None  # the user's labelled responses, which come before any others
    writer: ProbeWriter

    def identity(self) -> dict[str, Any]:
        return self.without("writer")  # most runs never ask it, so it need not be at hand

    def read(self, run: Context, rubric: Sequence[Item]) -> pd.DataFrame:
        """The user's probes, for any of the rubric's items."""
        return run.read(read_probes, self.path, rubric) if self.path else run.read(joined, ())

    def require_sight(
        self, run: Context, study: Study, grader: Grader, items: Sequence[Item], own: pd.DataFrame
    ) -> None:
        """Stop unless the grader is clearly better than chance on each of the steered `items`.

        Args:
            run: It runs the stages.
            study: Where an item has no probes, they are written as replies to its prompts.
            grader: What is tried.
            items: Those that a β acts on, and that code does not grade.
            own: What `read` gave.
        """
        if not (self.check and items):
            return
        known = run.once(_known, own, items)
        covered = {*known.item.unique()}
        lacking = [item for item in items if item.id not in covered]
        if unchecked := [item.id for item in lacking if item.counterfactual]:
            warn(
                f"The grader is not tried on {', '.join(unchecked)}, since no probes can be "
                "written for a counterfactual item. Give some with reward.probes.path=."
            )
        probes: list[pd.DataFrame | Output] = [known] * bool(len(known))
        if to_write := [item for item in lacking if not item.counterfactual]:
            inputs = [*study.prompts.values()], to_write, self.writer
            probes.append(run.table(write_probes, *inputs, title="Write probes"))
        if probes:
            accuracy = measure_grader(run, study.model, probes, items, grader)
            run.show(_refuse_blind, accuracy, grader.model.name)


def _known(own: pd.DataFrame, items: Sequence[Item]) -> pd.DataFrame:
    return known_probes(items, own)


def _refuse_blind(accuracy: pd.DataFrame, model: str) -> None:
    if (blind := _blind(accuracy)).empty:
        return
    found = [
        f"{row['item']} (AUC {number(row['value'])}, {interval(row)}, on {row['n']} probes)"
        for row in blind.to_dict("records")
    ]
    written = " A model wrote the probes, and the fault may be theirs." * (
        "written" in {*blind.source}
    )
    raise UserError(
        f"The grader, {model}, is not clearly better than chance on {'; '.join(found)}. So β could "
        f"steer the wrong way, and nothing was trained.{written} Name a larger model with "
        "grader.model.name=, give the item a `plain` question in the rubric, or give labelled "
        "responses of your own with reward.probes.path=. task=check_grader tries a change alone, "
        "and reward.probes.check=false goes on without the check."
    )
