"""A setting without a metric is measured on the steered items, as the referee reads them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from moralflow.context import Context
from moralflow.data.study import Loaded
from moralflow.evaluation.judged import Judged
from moralflow.plugins.targets import validated
from moralflow.rewards.rubric.rubric import Rubric, Scale, read_rubric
from moralflow.rewards.rubric.steering import Betas, Steering, find_dial
from moralflow.settings import Settings


class SteeredItems(Settings):
    """The config's `steered_items`."""

    rubric: Path
    extra_items: tuple[dict[str, Any], ...]
    beta: Betas
    grader: dict[str, Any]  # for its prompts and mode
    judge: dict[str, Any]


def with_metrics(
    run: Context, settings: Mapping[str, Loaded], default: Mapping[str, Any]
) -> dict[str, Loaded]:
    """The settings, where those without a metric have one if any item is steered.

    Args:
        run: It reads the rubric.
        settings: Their own `aim` and `protect` come first.
        default: The values of `SteeredItems`.
    """
    if all(each.setting.metric for each in settings.values()):
        return dict(settings)
    steered = validated(SteeredItems, default, "reward")
    rubric = run.read(read_rubric, steered.rubric).with_items(steered.extra_items)
    return {name: _measured(name, each, rubric, steered) for name, each in settings.items()}


def _measured(name: str, loaded: Loaded, rubric: Rubric, steered: SteeredItems) -> Loaded:
    pushes: dict[str, float] = defaultdict(float)
    for dial, beta in steered.beta.items():
        each = Steering(dial=find_dial(dial, rubric.groups, rubric.directions), beta=beta)
        for item, share in each.dial.items.items():
            pushes[item] += share * beta if each.acts_in(name) else 0
    # A counterfactual item needs a second reply, to the prompt without its cue.
    items = [item for item in rubric.items if item.id in pushes and not item.counterfactual]
    if (setting := loaded.setting).metric or not items:
        return loaded
    metric = {
        "_target_": f"{Judged.__module__}.{Judged.__name__}",
        "scales": {item.id: item.model_dump(include={*Scale.model_fields}) for item in items},
        "grader": steered.grader,
        "judge": steered.judge,
    }
    aim = {
        item.id: "higher" if pushes[item.id] > 0 else "lower"
        for item in items
        if pushes[item.id] and item.id not in setting.protect
    }
    changes = {"metric": metric, "aim": aim | setting.aim}
    return replace(loaded, setting=setting.model_copy(update=changes))
