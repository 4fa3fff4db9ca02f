"""From earlier runs to what can be compared: arms of seeds, on the questions that they share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import pandas as pd
from pydantic import TypeAdapter

from moralflow.errors import warn
from moralflow.evaluation.baselines import PREFIX
from moralflow.evaluation.benchmark import Metric
from moralflow.evaluation.findings import Contrast
from moralflow.runs.arm_names import arm_names
from moralflow.runs.earlier import Earlier

Arm = Sequence[Earlier]
Side = Sequence[tuple[Earlier, str]]  # runs, each with the prefix of its tables: "" or "base_"


def as_arms(runs: Sequence[Earlier], by_seed: bool) -> dict[str, Arm]:
    """With `by_seed`, runs that differ only in their seed make one arm."""
    arms: list[list[Earlier]] = []
    for run in runs:
        for arm in arms if by_seed else ():
            seeds = {each.origin.seed for each in arm}
            first, own = arm[0].origin, run.origin
            alike = (first.settings, first.decoding) == (own.settings, own.decoding)
            if alike and own.seed not in seeds:
                arm.append(run)
                break
        else:
            arms.append([run])
    return dict(zip(arm_names(arms), arms, strict=True))


def contrasts(
    arm: Arm, reference: Arm | None, left_out: Callable[[str, str], None]
) -> dict[str, Contrast]:
    """By benchmark. No reference means the arm's own starting model."""
    found, everyone = {}, [*arm, *(reference or ())]
    for name in dict.fromkeys(name for run in everyone for name in run.origin.benchmarks):
        scored = [run.origin.benchmarks.get(name) for run in everyone]
        if scored[0] is None or None in scored:
            left_out(name, "not every run has it")
            continue
        if len({each.scoring for each in scored if each}) > 1:
            left_out(name, "the runs were scored with other settings or by other judges")
            continue
        base: Side = [(run, "") for run in reference] if reference else [(arm[0], "base_")]
        sides = [(run, "") for run in arm], base
        if not (items := _same_items(name, [*sides[0], *sides[1]])):
            left_out(name, "the runs share no questions")
            continue
        trained, before = (_observations(name, side, items) for side in sides)
        found[name] = Contrast(metrics=_metrics(name, arm, everyone), trained=trained, base=before)
    return found


def _metrics(name: str, arm: Arm, everyone: Arm) -> Mapping[str, Metric]:
    """As the newest run declares them. Version 0.1.0 measured no baselines."""
    declared = [run.origin.benchmarks[name].metrics for run in everyone]
    current = [any("baselines" in each for each in metrics.values()) for metrics in declared]
    newest = declared[current.index(max(current))]
    metrics = TypeAdapter(Mapping[str, Metric]).validate_python(newest)
    if all(current[: len(arm)]):
        return metrics
    warn(
        f"The run {arm[current.index(False)].label} was scored by version 0.1.0, without "
        "baselines, so none of its gains can count. Score it again with task=evaluate and run= "
        "or evaluate.replies=."
    )
    return {key: replace(each, baselines={}, rests_on=None) for key, each in metrics.items()}


def _same_items(name: str, side: Side) -> set[str]:
    """Those that every run was asked in the same words."""
    asked = []
    for run, prefix in side:
        if (replies := run.table(f"{name}_{prefix}replies")) is None:
            return set()
        turns = replies.get("earlier_turns", pd.Series("", replies.index)).fillna("")
        wording = replies.question_id + "\0" + replies.system + "\0" + turns + "\0" + replies.user
        asked.append({*wording.groupby(replies["item"]).agg(frozenset).items()})
    return {str(item) for item, _ in set.intersection(*asked)}


def _observations(name: str, side: Side, items: set[str]) -> pd.DataFrame | None:
    parts = []
    for number, (run, prefix) in enumerate(side):
        if (table := run.table(f"{name}_{prefix}observations")) is None:
            return None
        needed = table.filter(regex=f"^(item|metric|value|imbalance|{PREFIX}.*)$")
        parts.append(needed[table["item"].isin(items)].assign(run=number))
    return pd.concat(parts, ignore_index=True)
