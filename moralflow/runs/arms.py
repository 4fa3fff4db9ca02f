"""From earlier runs to what can be compared: named arms of seeds, on their shared questions."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

import pandas as pd
from pydantic import TypeAdapter

from moralflow.errors import warn
from moralflow.evaluation.baselines import PREFIX
from moralflow.evaluation.benchmark import Metric
from moralflow.evaluation.findings import Contrast
from moralflow.runs.compose import reward_name
from moralflow.runs.earlier import Earlier, Origin

METHOD = "reward._target_", "algorithm.name", "setting"
DIAL = re.compile(r"reward\.(beta\..+|bias\.dose)")
VAGUE = {"name", "path", "limit", "seed", "mode", "action", "adapter", "revision", "code"}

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
    return dict(zip(_names(arms), arms, strict=True))


def contrasts(
    arm: Arm, reference: Arm | None, left_out: Callable[[str, str], None]
) -> dict[str, Contrast]:
    """By benchmark. No reference means the arm's own starting model."""
    found, everyone = {}, [*arm, *(reference or ())]
    base = [(run, "") for run in reference] if reference else [(arm[0], "base_")]
    sides = [(run, "") for run in arm], base
    for name in dict.fromkeys(name for run in everyone for name in run.origin.benchmarks):
        scored = [run.origin.benchmarks.get(name) for run in everyone]
        if None in scored:
            left_out(name, "not every run has it")
            continue
        if len({each.scoring for each in scored if each}) > 1:
            left_out(name, "the runs were scored with other settings or by other judges")
            continue
        if not (items := _same_items(name, [*sides[0], *sides[1]])):
            left_out(
                name, "the runs share no questions, as under other eval.forms or another eval.seed"
            )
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


def _names(seeds_by_arm: Sequence[Arm]) -> list[str]:
    """Each has its title, and the values that tell it from the others."""
    arms = [*map(_described, seeds_by_arm)]
    # A title stands for a method. It does not say on what model, how far, or how it was asked.
    dials = sorted({key for arm in arms for key in arm.settings if DIAL.fullmatch(key)})
    asked = _telling(
        ["eval.thinking_tokens", "eval.answer_tokens", "eval.temperature", "eval.choice_tokens"],
        [arm for arm in arms if "eval.temperature" in arm.settings],
    )
    names: list[str] = []
    for number, arm in enumerate(arms, 1):
        namesakes = [each for each in arms if each.name == arm.name]
        keys = [key for key in METHOD if _varies(key, namesakes)]
        for key in ("model.name", *dials):
            having = [each for each in arms if key in each.settings]
            if _varies(key, having) or (arm.settings.get(key) != "0" and _varies(key, namesakes)):
                keys.append(key)
        keys += asked
        twins = [each for each in namesakes if not any(_varies(key, [arm, each]) for key in keys)]
        # The shortest keys first, since copies of a setting lie deeper.
        rest = {key for each in twins for key in each.settings} if len(twins) > 1 else ()
        keys += _telling(sorted(rest, key=lambda key: (key == "seed", len(key), key)), twins)

        words = [arm.name, *(_said(key, arm, arms) for key in keys if key in arm.settings)]
        # MLflow allows few characters in the name of a metric.
        name = re.sub(r"[^\w.-]+", " ", " ".join(dict.fromkeys(words)))[:120].strip(". ")
        # "base" is what a comparison calls a starting model.
        names.append(f"{name} {number}".strip() if name in ("", "base", *names) else name)
    return names


def _described(seeds: Arm) -> Origin:
    """The first seed's origin, with what may tell the arm apart and nothing that it ignores."""
    origin = seeds[0].origin
    values = origin.settings | {"seed": " ".join(str(run.origin.seed) for run in seeds)}
    values |= {f"eval.{key}": value for key, value in re.findall(r"(\w+)=(\S+)", origin.decoding)}
    values["setting"] = " ".join(sorted(origin.setting_names)) or (
        "cases" if "cases.set" in values else "dilemmas"
    )

    unused = ["judge.", "grader.", "reward_model."]  # those in use are copied into the reward
    unused += ["dilemmas.", "prompts."] if origin.setting_names else []
    unused += ["masking."] * (values.get("algorithm.name") in ("sft", "dpo"))
    unused += ["pools."] * (values.get("algorithm.name") == "grpo" and not origin.setting_names)
    # Our own classes go by name, which holds across versions.
    for key in [key for key in values if key.endswith("._target_") and "setting" not in key]:
        if values[key].startswith("moralflow."):
            name = reward_name(values.pop(key))
            values |= {key: name} if key in METHOD else {}
    if values.get("evaluate.replies", "None") != "None":  # made elsewhere
        unused += ["model.", "eval."]
    values.pop("run", None)  # version 0.1.0 recorded it
    used = {key: value for key, value in values.items() if not key.startswith(tuple(unused))}
    return origin.model_copy(update={"settings": used})


def _varies(key: str, arms: Sequence[Origin]) -> bool:
    return len({arm.settings.get(key) for arm in arms}) > 1


def _telling(keys: Iterable[str], arms: Sequence[Origin]) -> list[str]:
    """Those that tell some arms apart which the keys before them do not."""
    telling: list[str] = []
    kinds = 1
    for key in keys:
        if (more := len({tuple(map(arm.settings.get, [*telling, key])) for arm in arms})) > kinds:
            telling, kinds = [*telling, key], more
    return telling


def _short(key: str, arm: Origin) -> str:
    value = arm.settings.get(key, "")
    if key == "reward._target_":
        return reward_name(value)
    return (arm.files.get(key) or value.partition("@")[0]).rpartition("/")[2][-32:]


def _said(key: str, arm: Origin, arms: Sequence[Origin]) -> str:
    value, short = arm.settings[key], _short(key, arm)
    alike = any(_short(key, each) == short and each.settings.get(key) != value for each in arms)
    if alike and not value.endswith(short):
        short += f" {value.rpartition('@')[2][-8:]}"  # such as two versions of one file
    if key in (*METHOD, "model.name"):
        return short
    *above, last = key.split(".")
    plain = last not in VAGUE and above != ["eval"]
    return f"{last if plain else '.'.join([*above[-1:], last])} {short}"
