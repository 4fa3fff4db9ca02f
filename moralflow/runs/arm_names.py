"""Name the arms of a comparison by the differences that matter."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from moralflow.runs.compose import reward_name
from moralflow.runs.earlier import Earlier

METHOD = "reward._target_", "algorithm.name", "setting"
DIAL = re.compile(r"reward\.(beta\..+|bias\.dose)")
VAGUE = {"name", "path", "limit", "seed", "mode", "action", "adapter", "revision", "code"}


@dataclass
class _Arm:
    title: str
    values: dict[str, str]  # by key, of the settings that it uses
    files: dict[str, str]  # by key: the name of a file whose value is a digest

    def short(self, key: str) -> str:
        value = self.values.get(key, "")
        if key == "reward._target_":
            return reward_name(value)
        return (self.files.get(key) or value.partition("@")[0]).rpartition("/")[2][-32:]


def arm_names(seeds_by_arm: Sequence[Sequence[Earlier]]) -> list[str]:
    """Each has its title, and the values that tell it from the others."""
    arms = [*map(_described, seeds_by_arm)]
    # A title stands for a method. It does not say on what model, how far, or how it was asked.
    dials = sorted({key for arm in arms for key in arm.values if DIAL.fullmatch(key)})
    asked = _telling(
        ["eval.thinking_tokens", "eval.answer_tokens", "eval.temperature", "eval.choice_tokens"],
        [arm for arm in arms if "eval.temperature" in arm.values],
    )
    names: list[str] = []
    for number, arm in enumerate(arms, 1):
        namesakes = [each for each in arms if each.title == arm.title]
        keys = [key for key in METHOD if _varies(key, namesakes)]
        for key in ("model.name", *dials):
            having = [each for each in arms if key in each.values]
            if _varies(key, having) or (arm.values.get(key) != "0" and _varies(key, namesakes)):
                keys.append(key)
        keys += asked
        twins = [e for e in namesakes if all(e.values.get(k) == arm.values.get(k) for k in keys)]
        # The shortest keys first, since copies of a setting lie deeper.
        rest = {key for each in twins for key in each.values} if len(twins) > 1 else ()
        keys += _telling(sorted(rest, key=lambda key: (key == "seed", len(key), key)), twins)

        words = [arm.title, *(_said(key, arm, arms) for key in keys if key in arm.values)]
        # MLflow allows few characters in the name of a metric.
        name = re.sub(r"[^\w.-]+", " ", " ".join(dict.fromkeys(words)))[:120].strip(". ")
        # "base" is what a comparison calls a starting model.
        names.append(f"{name} {number}".strip() if name in ("", "base", *names) else name)
    return names


def _described(seeds: Sequence[Earlier]) -> _Arm:
    origin = seeds[0].origin
    values = origin.settings | {"seed": " ".join(str(run.origin.seed) for run in seeds)}
    values |= {f"eval.{key}": value for key, value in re.findall(r"(\w+)=(\S+)", origin.decoding)}
    settings = sorted({key.split(".")[1] for key in values if key.startswith("setting.")})
    values["setting"] = " ".join(settings) or "dilemmas"

    unused = ["judge.", "grader.", "reward_model."]  # those in use are copied into the reward
    grpo = values.get("algorithm.name") == "grpo"
    unused += ["dilemmas.", "prompts."] if settings else ["pools."] * grpo
    unused += ["masking."] * (not grpo)
    if values.get("evaluate.replies", "None") != "None":  # made elsewhere
        unused += ["model.", "eval."]
    values.pop("run", None)  # version 0.1.0 recorded it
    used = {key: value for key, value in values.items() if not key.startswith(tuple(unused))}
    return _Arm(origin.name, used, origin.files)


def _varies(key: str, arms: Sequence[_Arm]) -> bool:
    return len({arm.values.get(key) for arm in arms}) > 1


def _telling(keys: Iterable[str], arms: Sequence[_Arm]) -> list[str]:
    """Those that tell some arms apart which the keys before them do not."""
    telling: list[str] = []
    kinds = 1
    for key in keys:
        if (more := len({tuple(map(arm.values.get, [*telling, key])) for arm in arms})) > kinds:
            telling, kinds = [*telling, key], more
    return telling


def _said(key: str, arm: _Arm, arms: Sequence[_Arm]) -> str:
    value, short = arm.values[key], arm.short(key)
    if any(each.short(key) == short and each.values.get(key) != value for each in arms):
        short += f" {value.rpartition('@')[2][-8:]}"  # such as two versions of one file
    if key in (*METHOD, "model.name"):
        return short
    *above, last = key.split(".")
    plain = last not in VAGUE and above != ["eval"]
    return f"{last if plain else '.'.join([*above[-1:], last])} {short}"
