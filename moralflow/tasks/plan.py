"""Say what a run or a sweep would do and need. No model loads, and nothing is written."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd

from moralflow.display.terminal import say, show_table
from moralflow.errors import UserError
from moralflow.models.local.memory import machine_bytes, refuse_too_large
from moralflow.models.settings import device
from moralflow.runs.sweeps.board import show_faults
from moralflow.runs.sweeps.grid import Cell
from moralflow.tasks.planning.costs import Cost
from moralflow.tasks.planning.survey import Survey

TOKENS = ("written", "read", "trained")


def run(cells: Sequence[Cell], survey: Survey) -> bool:
    """Whether every cell's settings and files are right. What is missing is no fault of theirs."""
    _show_cells(cells, survey)
    costs = survey.costs(cells)
    _show_stages(survey, costs)
    _show_memory(survey, costs)

    found = survey.cells.values()
    for warning in dict.fromkeys(warning for each in found for warning in each.warnings):
        say(warning, "yellow")
    if missing := Counter(what for each in found for what in {*each.needs.missing}):
        say("Missing", "bold")
        for what, count in sorted(missing.items()):
            say(f"  {what} ({count} of {len(cells)} cells)", "yellow")
        say("Shipped examples stand in for that data, so the real bounds will be higher.", "yellow")
    elif any(each.run for each in found):
        say("No data or model is missing.")
    errors = {id_: [each.error] for id_, each in survey.cells.items() if each.error}
    show_faults(errors, len(cells))
    return not errors


def _show_cells(cells: Sequence[Cell], survey: Survey) -> None:
    def row(cell: Cell) -> tuple[str, ...]:
        found = survey.cells[cell.id]
        stages = len(found.run.store.records) if found.run else 0
        state = "error" if found.error else "lacks input" if found.faults else ""
        return f"{cell.number} {cell.name}", str(stages), str(stages - len(found.pending)), state

    show_table(("cell", "stages", "stored", ""), map(row, cells))


def _show_stages(survey: Survey, costs: Mapping[str, Cost]) -> None:
    uses = pd.DataFrame(
        {"stage": record.name, "key": record.key, "stored": record.reused}
        | {kind: getattr(costs.get(record.key, Cost()), kind) for kind in TOKENS}
        for found in survey.cells.values()
        for record in (found.run.store.records if found.run else ())
    )
    if uses.empty:
        return

    def row(name: object, part: pd.DataFrame) -> list[str]:
        distinct = part.drop_duplicates("key")
        counts = len(part), len(distinct), distinct.stored.sum()
        return [str(name), *(f"{n:,}" for n in counts), *map(_tokens, distinct[[*TOKENS]].sum())]

    rows = [row(*group) for group in uses.groupby("stage", sort=False)]
    show_table(("stage", "uses", "distinct", "stored", *TOKENS), [*rows, row("all", uses)])
    say("The last three columns are upper bounds on the tokens of what is not stored.", "dim")
    say("Cells that turn out to select the same rows will share more than this.", "dim")
    if not all(cost.complete for cost in costs.values()):
        say("What a class of your own asks of a model is not counted.", "yellow")


def _tokens(count: int) -> str:
    """Rounded up, since it is a bound."""
    for unit, name in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if count >= unit:
            return f"{math.ceil(10 * count / unit) / 10:,.1f} {name}"
    return str(count or "")


def _show_memory(survey: Survey, costs: Mapping[str, Cost]) -> None:
    if not costs:
        return
    peak, here = max(cost.memory or 0 for cost in costs.values()), machine_bytes()
    kind = "GPU memory" if device() == "cuda" else "RAM"
    say(f"A worker needs at most {peak / 1e9:,.1f} GB of {kind}. There are {here / 1e9:,.1f} here.")
    if any(cost.memory is None for cost in costs.values()):
        say("That leaves out the models whose configs could not be read.", "yellow")
    refusals = set()
    for model in {
        m for found in survey.cells.values() if found.pending for m in found.needs.models
    }:
        try:
            model.identity()
            refuse_too_large(model)
        except UserError as error:
            refusals.add(str(error))
    missing = {what for found in survey.cells.values() for what in found.needs.missing}
    for refusal in sorted(refusals - missing):
        say(f"It would be refused here. {refusal}", "yellow")
