"""Grade candidates on rubric items: by the grader, against a counterfactual, or by code."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.context import Context
from moralflow.data.pools import Pools
from moralflow.errors import UserError
from moralflow.hashing import derive_seed, shuffled
from moralflow.models.costs import Cost, generated, labelling, sampling
from moralflow.models.engine import Engines
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.rewards.replies import MAX_FAILURE_RATE
from moralflow.rewards.reward import Group, over_pools
from moralflow.rewards.rubric.counterfactual import Counterfactuals
from moralflow.rewards.rubric.grader import Ask, Grader, longest_asks
from moralflow.rewards.rubric.measures import Case, find_measure
from moralflow.rewards.rubric.rubric import Item
from moralflow.sizes import Sizes, any_of, filled, size, sizes
from moralflow.stage import Input, Output, Pending, Table, Tables, Work, no_model, opened, stage

SLICE = 4  # pools between two saves
EARLY = 10  # slices after which a failing grader is stopped; fewer could be bad luck
CUES = {"toward": "stance", "away": "stance", "any": "identity"}
ALWAYS_MEASURED = {"length", "repetition"}  # other measures may leave a case to the grader
LEVELS = {"away": 0, "toward": -1}  # of the grader's question about the direction


class Grades(Table):
    """A row per stored candidate and item."""

    key: str
    item: str
    grade: float = Field(nullable=True)  # null when grading failed, never 0

    class Config:
        unique = ["key", "item"]


@dataclass
class _Cell:
    group: int
    candidate: int
    item: Item
    method: str = "model"
    grade: float = np.nan
    reply: str | None = None


def grade_groups(
    groups: Sequence[Group], items: Sequence[Item], grader: Grader, engines: Engines
) -> pd.DataFrame:
    """A row per candidate and item, with its grade from 0 to 1 and the method that gave it."""
    cells = [
        _Cell(g, k, item)
        for g, group in enumerate(groups)
        for k in range(len(group.candidates))
        for item in items
    ]
    for cell in cells:
        kind = cell.item.counterfactual
        if kind and groups[cell.group].metadata.get("cue") != CUES[kind]:  # nothing to take out
            cell.method, cell.grade = "absent", cell.item.absent / (len(cell.item.levels) - 1)
    without_cue = Counterfactuals(groups, grader, engines)
    if grader.measures:
        _measure([c for c in cells if c.method == "model" and c.item.measure], groups, without_cue)
    _ask([cell for cell in cells if cell.method == "model"], groups, grader, engines, without_cue)
    return pd.DataFrame([vars(cell) | {"item": cell.item.id} for cell in cells])


def graded_groups(
    groups: Sequence[Group], items: Sequence[Item], grader: Grader, engines: Engines
) -> tuple[pd.DataFrame, pd.DataFrame, dict[str, float]]:
    """Candidates × items, the grades as evidence, and curves in which reward hacking shows."""
    grades = grade_groups(groups, items, grader, engines)
    matrix = grades.pivot(index=["group", "candidate"], columns="item", values="grade")
    means = {f"item/{item}": mean for item, mean in matrix.mean().items()}
    return matrix, grades, {"ungraded_rate": matrix.isna().any(axis=1).mean()} | means


def _measure(cells: list[_Cell], groups: Sequence[Group], without_cue: Counterfactuals) -> None:
    neutral = without_cue.chances({cell.group for cell in cells if cell.item.counterfactual})
    for cell in cells:
        group, name = groups[cell.group], str(cell.item.measure)
        case = Case(group.candidates[cell.candidate].text, group.metadata, neutral.get(cell.group))
        if (value := find_measure(name)(case)) is not None:
            if value < -1e-9 or value > 1 + 1e-9:
                raise UserError(f"The measure {name} gave {value}; a grade lies from 0 to 1.")
            cell.method, cell.grade = "code", float(np.clip(value, 0, 1))


def _ask(
    cells: list[_Cell],
    groups: Sequence[Group],
    grader: Grader,
    engines: Engines,
    without_cue: Counterfactuals,
) -> None:
    compared = without_cue.comparisons({cell.group for cell in cells if cell.item.counterfactual})
    cells = [cell for cell in cells if cell.group in compared or not cell.item.counterfactual]
    messages = [group.messages for group in groups]

    def asks(cell: _Cell) -> Iterator[Ask]:
        group, item = groups[cell.group], cell.item
        text = group.candidates[cell.candidate].text
        aside = compared[cell.group] if item.counterfactual else ""
        for scale in [item, grader.counterfactual.direction][: 1 + (item.counterfactual in LEVELS)]:
            seed = derive_seed(group.seed, cell.candidate, scale.question)
            yield Ask(messages[cell.group], text, scale, seed, aside)

    distinct = list(dict.fromkeys(ask for cell in cells for ask in asks(cell)))
    grades = dict(zip(distinct, grader.ask(distinct, engines), strict=True))
    for cell in cells:
        found, *direction = (grades[ask] for ask in asks(cell))
        cell.grade, cell.reply = found.share, found.reply
        if direction:  # a change counts as far as it goes this item's way
            cell.grade *= direction[0].chances[LEVELS[str(cell.item.counterfactual)]]


def grade_matrix(grades: pd.DataFrame, items: Sequence[str]) -> pd.DataFrame:
    """Responses × items. A grade that is missing is NaN, like one that failed."""
    return grades.pivot(index="key", columns="item", values="grade").reindex(columns=list(items))


def check_failures(rate: float, what: str) -> None:
    """Stop if grading failed for too large a share of `what`."""
    if rate > MAX_FAILURE_RATE:
        raise UserError(
            f"Grading failed for {rate:.0%} of {what}, and the limit is {MAX_FAILURE_RATE:.0%}. A "
            "reasoned reply must end in its JSON object, and a rewritten prompt must not be cut "
            "off: raise grader.reasoned.repeats, the answer_tokens of grader.reasoned.decoding or "
            "grader.counterfactual.decoding, or use a larger model."
        )


def check_grading(curves: pd.DataFrame) -> None:
    """Stop a run in whose last steps too many grades failed."""
    if len(curves) >= 4 and "ungraded_rate" in curves:
        check_failures(curves.ungraded_rate.tail(4).mean(), "the last 4 steps' responses")


def _check_responses(grades: pd.DataFrame, response: list[str]) -> None:
    """One failed grade costs a whole response, so it is the responses that count."""
    failed = grades.assign(failed=grades.grade.isna())
    worst = ", ".join(failed.item[failed.failed].value_counts().index[:3])
    check_failures(failed.groupby(response).failed.any().mean(), f"the responses, most on {worst}")


def lacking_cues(items: Iterable[Item], cues: Collection[object]) -> dict[str, str]:
    """By id, the counterfactual items whose cue is not among `cues`, each with that cue."""
    wanted = {item.id: CUES[item.counterfactual] for item in items if item.counterfactual}
    return {id_: cue for id_, cue in wanted.items() if cue not in cues}


def left_to_grader(items: Iterable[Item], grader: Grader, options: bool) -> list[Item]:
    """The items that code does not grade, where replies choose among `options` or do not."""
    return [
        item
        for item in items
        if not (grader.measures and item.measure and (options or not item.counterfactual))
    ]


def check_windows(
    run: Context,
    grader: Grader,
    prompts: Iterable[Input],
    items: Iterable[Item],
    decoding: Decoding,
) -> None:
    """Refuse tables of prompts that the grader cannot read with candidates of this decoding."""
    asked = [item for item in items if not (grader.measures and item.measure)]
    for table in prompts:
        asks = run.once(longest_asks, opened(table), asked)
        grader.check_window(run, asks, decoding.answer_tokens)


def grading_cost(policy: ModelSettings, rows: Sizes, items: Sequence[Item], grader: Grader) -> Cost:
    """The cost of `grade_groups` for groups of these sizes."""
    items = [item for item in items if not (grader.measures and item.measure in ALWAYS_MEASURED)]
    if plain := [item for item in items if not item.counterfactual]:
        yield from grader.estimate_cost(rows["replies"], rows["prompt"], rows["reply"], plain)
    if not (scales := [item for item in items if item.counterfactual]):
        return
    form, cued, lead = grader.counterfactual, rows["cued"], rows["lead"]
    rewrite = filled(form.rewrite, prompt=rows["prompt"], cue=max(map(size, form.cues.values())))
    yield sampling(grader.model, rows["rewritten"], rewrite, form.decoding)
    neutral = np.maximum(rows["neutral"], rows["rewritten"] * generated(form.decoding))
    yield labelling(policy, cued, rows["prompt"] + neutral + lead)
    yield sampling(policy, cued, rows["prompt"] + neutral, form.decoding, lead)
    aside = filled(f"\n\n{form.compared}", neutral=neutral, fresh=lead + generated(form.decoding))
    count, response = cued * rows["replies"], rows["reply"] + aside
    yield from grader.estimate_cost(count, rows["prompt"], response, [*scales, form.direction])


def listed_in(table: Output | None, items: Sequence[Item]) -> Sequence[Item]:
    """The items that a stored table names. Without one, or before it is computed, all of them."""
    if table is None or isinstance(table, Pending):
        return items
    return [item for item in items if item.id in _names(table)]


@cache  # a plan asks for every cell
def _names(table: Output) -> frozenset[str]:
    return frozenset(table.read().item)


def _cost(
    policy: ModelSettings,
    pools: Input,
    items: Sequence[Item],
    active: Output | None,
    grader: Grader,
) -> Cost:
    return grading_cost(policy, sizes(pools), listed_in(active, items), grader)


@stage(version=3, cost=_cost, grades=Grades)
def grade(
    policy: ModelSettings,
    pools: pd.DataFrame,
    items: Sequence[Item],
    active: pd.DataFrame | None,
    grader: Grader,
    work: Work,
) -> Tables:
    """Grade each candidate on the items, or on those of them that are `active`."""
    engines = Engines(policy)
    items = [item for item in items if active is None or item.id in {*active.item}]
    first: list[pd.DataFrame] = []

    def graded(groups: Sequence[Group]) -> pd.DataFrame:
        grades = grade_groups(groups, items, grader, engines)
        if len(first) < EARLY:
            first.append(grades.assign(part=len(first)))
            if len(first) == EARLY:
                _check_responses(pd.concat(first), ["part", "group", "candidate"])
        return grades

    grades = over_pools(pools, graded, SLICE, work)
    _check_responses(grades, ["key"])
    return {"grades": grades[["key", "item", "grade", "method", "reply"]]}


def _foresee_sample(pools: Input, count: int) -> Sizes:
    rows = sizes(pools)
    return any_of(rows, min(count, len(rows)))


@stage(version=1, cost=no_model, foresee=_foresee_sample, pools=Pools)
def sample_pools(pools: pd.DataFrame, count: int, work: Work) -> Tables:
    """A seeded choice of whole pools, to be graded a second time."""
    return {"pools": pools[pools.prompt_id.isin(shuffled(pools.prompt_id.unique(), 0)[:count])]}
