"""Say what a run or a sweep would do and need. No model loads, and nothing is written.

Add it to any command that trains or evaluates. It lists the cells, the stages that they share, what
is stored, and which data and models are missing. Its bounds on tokens and on one worker's memory
are loose: a text counts as many tokens as it has bytes, every reply runs into its budget, and no
two unrun selections are taken to be equal. It says "unknown" for work that gives no cost, and for
tasks other than `train`, `evaluate`, `preview`, `fit_reward`, `check_judge` and `describe`.
"""

import io
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from moralflow.display.terminal import logging_to, say, show_table
from moralflow.errors import UserError
from moralflow.models.local.memory import machine_bytes, refuse_too_large
from moralflow.models.settings import device
from moralflow.runs.config import Config
from moralflow.runs.plan import Bound, Plan, Shared, bound
from moralflow.runs.sweeps.board import show_faults
from moralflow.runs.sweeps.grid import Cell
from moralflow.stage import Pending
from moralflow.tasks import run_task

UNKNOWN = "unknown"
TOKENS = ("written", "read", "trained")


@dataclass
class Survey:
    """The plans of a sweep's cells, by id."""

    shared: Shared
    cells: dict[str, Plan] = field(default_factory=dict)

    def add(self, cell: Cell, config: Config) -> None:
        """Walk through the cell's task, if that can be done without computing."""
        plan = self.cells[cell.id] = Plan(config, shared=self.shared)
        try:
            with logging_to(io.StringIO()):
                if config.plannable:
                    run_task(config, plan)
        except Exception as error:  # a user's own class can raise anything
            plan.error = str(error) if isinstance(error, UserError | OSError) else repr(error)
            plan.records.clear()

    def bounds(self, cells: Sequence[Cell]) -> dict[str, Bound]:
        """Of the stages that these cells have yet to run, by key."""
        keys = {key: None for cell in cells for key in self.cells[cell.id].pending}
        outputs = {key: next(iter(self.shared.stages[key].values())) for key in keys}
        return {k: bound(o.stage, o.inputs) for k, o in outputs.items() if isinstance(o, Pending)}


def show_plan(cells: Sequence[Cell], survey: Survey) -> bool:
    """Whether every cell's settings and files are right. What is missing is no fault of theirs."""
    _show_cells(cells, survey)
    bounds, plans = survey.bounds(cells), survey.cells.values()
    _show_stages(plans, bounds)
    _show_memory(plans, bounds)

    for warning in dict.fromkeys(warning for plan in plans for warning in plan.notes):
        say(warning, "yellow")
    if missing := Counter(what for plan in plans for what in {*plan.missing}):
        say("Missing", "bold")
        for what, count in sorted(missing.items()):
            say(f"  {what} ({count} of {len(cells)} cells)", "yellow")
        say("Shipped examples stand in for that data, so the real bounds will be higher.", "yellow")
    elif any(plan.walked for plan in plans):
        say("No data or model is missing.")
    errors = {id_: [plan.error] for id_, plan in survey.cells.items() if plan.error}
    show_faults(errors, len(cells))
    return not errors


def _show_cells(cells: Sequence[Cell], survey: Survey) -> None:
    def row(cell: Cell) -> tuple[str, ...]:
        plan = survey.cells[cell.id]
        counts = len(plan.records), len(plan.records) - len(plan.pending)
        state = "error" if plan.error else "lacks input" if plan.faults else ""
        return (
            f"{cell.number} {cell.name}",
            *(str(n) if plan.walked else UNKNOWN for n in counts),
            state,
        )

    show_table(("cell", "stages", "stored", ""), map(row, cells))


def _show_stages(plans: Collection[Plan], bounds: Mapping[str, Bound]) -> None:
    uses = pd.DataFrame(
        {"stage": record.name, "key": record.key, "stored": record.reused}
        | vars(bounds.get(record.key, Bound()))
        for plan in plans
        for record in plan.records
    )
    if uses.empty:
        return

    def row(name: object, part: pd.DataFrame) -> list[str]:
        distinct = part.drop_duplicates("key")
        counts = len(part), len(distinct), distinct.stored.sum()
        tokens = [*map(_tokens, distinct[[*TOKENS]].sum())]
        if not distinct.complete.all():
            tokens = [f"{known}+" if known else UNKNOWN for known in tokens]
        return [str(name), *(f"{n:,}" for n in counts), *tokens]

    rows = [row(*group) for group in uses.groupby("stage", sort=False)]
    show_table(("stage", "uses", "distinct", "stored", *TOKENS), [*rows, row("all", uses)])
    say("Written, read and trained are upper bounds on the tokens of what is not stored.", "dim")
    say("Cells that turn out to select the same rows will share more than this.", "dim")
    if unknown := ", ".join(uses.stage[~uses.complete].unique()):
        say(f"The cost is unknown for {unknown}. A + marks the part that is known.", "yellow")


def _tokens(count: int) -> str:
    """Rounded up, since it is a bound."""
    for unit, name in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if count >= unit:
            return f"{math.ceil(10 * count / unit) / 10:,.1f} {name}"
    return str(count or "")


def _show_memory(plans: Collection[Plan], bounds: Mapping[str, Bound]) -> None:
    if not bounds:
        return
    peak, here = max(each.memory or 0 for each in bounds.values()), machine_bytes()
    kind = "GPU memory" if device() == "cuda" else "RAM"
    say(f"A worker needs at most {peak / 1e9:,.1f} GB of {kind}. There are {here / 1e9:,.1f} here.")
    if not all(each.complete for each in bounds.values()):
        say("That leaves out the work whose cost is unknown.", "yellow")
    if any(each.memory is None for each in bounds.values()):
        say("That leaves out the models whose configs could not be read.", "yellow")
    refusals = set()
    for model in {model for plan in plans if plan.pending for model in plan.models}:
        try:
            model.identity()
            refuse_too_large(model)
        except UserError as error:
            refusals.add(str(error))
    for refusal in sorted(refusals - {what for plan in plans for what in plan.missing}):
        say(f"It would be refused here. {refusal}", "yellow")
