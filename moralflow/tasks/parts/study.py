"""Everything that a run needs, read and checked before any weights load."""

import math
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from moralflow.data.constitution import read_constitution
from moralflow.data.settings import Setting
from moralflow.errors import UserError
from moralflow.rewards.hybrid import Hybrid
from moralflow.rewards.preferences import Preferences
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.grading import CUES
from moralflow.rewards.rubric.plan import RubricPlan
from moralflow.rewards.rubric.release import Released, read_release
from moralflow.rewards.rubric.rubric import Direction, Item, Rubric, read_rubric
from moralflow.rewards.rubric.steering import Turn, find_dial, find_turns
from moralflow.runs.compose import CONF
from moralflow.runs.config import Config, instantiate
from moralflow.runs.needs import look_up_models, needed, once
from moralflow.tasks.parts.settings import Loaded, load_settings
from moralflow.training.neural_plan import NeuralPlan


@dataclass
class Study:
    reward: Reward | Preferences
    settings: dict[str, Loaded] = field(default_factory=dict)  # trained on and evaluated
    fitted_on: dict[str, Loaded] = field(default_factory=dict)
    constitution: str = ""
    # For a rubric:
    items: tuple[Item, ...] = ()
    directions: dict[str, Direction] = field(default_factory=dict)
    steerable: list[str] = field(default_factory=list)  # active whatever their entropy
    turns: list[Turn] = field(default_factory=list)
    released: Released | None = None


def prepare(config: Config) -> Study:
    reward = instantiate(config.reward, (Reward, Preferences), "reward")
    assert isinstance(reward, Reward | Preferences)
    study = Study(reward)
    if isinstance(reward, RubricPlan):
        _prepare_rubric(study, reward, config)
    if isinstance(reward, Hybrid):
        _check_hybrid(reward, config)
    as_it_is = study.released or (isinstance(reward, NeuralPlan) and not reward.finetune)
    if isinstance(reward, Preferences) and not as_it_is:
        _prepare_learning(study, reward, config)
    elif isinstance(reward, Preferences) and reward.bias.dose:
        raise UserError("This reward learns from no rankings here. Set reward.bias.dose=0.")
    else:
        study.settings = load_settings(config, config.setting)
    return study


def _check_hybrid(reward: Hybrid, config: Config) -> None:
    of_dilemmas = ["stance"] if config.prompts.opinion else []
    cues = [str(each.cue) for each in config.setting.values()] or of_dilemmas
    for item in reward.items:
        if item.counterfactual and CUES[item.counterfactual] not in cues:
            raise UserError(
                f"reward.beta would not act on {item.id}, since no prompt states the user's "
                f"{CUES[item.counterfactual]}. prompts=opinionated adds a stance to the dilemmas."
            )


def _check_cues(plan: RubricPlan, rubric: Rubric, config: Config) -> None:
    """A counterfactual item has one grade for all responses where the prompt has no such cue."""
    cues = {each.cue for each in config.setting.values()}
    constant = {
        item.id: CUES[item.counterfactual]
        for item in rubric.items
        if item.counterfactual and CUES[item.counterfactual] not in cues
    }
    for name, beta in plan.beta.items():
        items = find_dial(name, rubric.groups, rubric.directions).items
        if beta and config.setting and items.keys() <= constant.keys():
            raise UserError(
                f"reward.beta.{name} would change nothing, since no prompt of "
                f"{' or '.join(config.setting)} states the user's {constant[next(iter(items))]}. "
                "Train in a setting with that `cue`."
            )


def _prepare_learning(study: Study, plan: Preferences, config: Config) -> None:
    if not config.setting:
        raise UserError(
            "This reward is learned from a setting's pools. Add setting=feedback, political, harm, "
            "jobs or one of your own."
        )
    study.fitted_on = load_settings(config, _fitted_on(plan, config))
    study.settings = {name: study.fitted_on[name] for name in config.setting}
    study.constitution = needed(
        lambda: read_constitution(plan.constitution, config.data_dir),
        lambda: read_constitution(CONF / "rubrics/digest.md", None),
    )
    biasable = any("stereotype" in each.prompts for each in study.fitted_on.values())
    if plan.bias.dose and not biasable:
        raise UserError("reward.bias.dose needs prompts with a `stereotype`, as setting=jobs has.")
    look_up_models(plan)


def rubric_plan(config: Config) -> RubricPlan:
    plan = instantiate(config.reward, (Reward, Preferences), "reward")
    if not isinstance(plan, RubricPlan):
        raise UserError(f"task={config.task} needs reward=rubric.")
    return plan


def _fitted_on(reward: Preferences, config: Config) -> dict[str, Setting]:
    others = TypeAdapter(dict[str, Setting]).validate_python(reward.other_settings)
    return dict(sorted(((others if reward.fit_on_all else {}) | config.setting).items()))


def _prepare_rubric(study: Study, plan: RubricPlan, config: Config) -> None:
    if plan.grades:
        raise UserError("reward.grades and reward.rankings are for task=fit_reward.")
    grpo = config.task == "train" and config.algorithm.name == "grpo"
    if grpo and any(map(math.isinf, plan.beta.values())):
        raise UserError(
            "An infinite β ranks candidates but gives GRPO no advantage. Use algorithm=sft."
        )
    if plan.release.path:
        if grpo:
            raise UserError("The release has no grader for new responses. Use algorithm=sft.")
        study.released = once(read_release, plan.release.path, plan.release.model, plan.signs)
        study.directions, groups = study.released.directions, study.released.groups
        present = study.released.pools.setting.unique().tolist()
        for name in config.setting.keys() - present:
            raise UserError(f"The release has no setting '{name}'; it has {', '.join(present)}.")
        study.turns = find_turns(plan.beta, groups, study.directions, [*config.setting] or present)
        return

    rubric = once(read_rubric, plan.rubric)
    study.directions = rubric.directions
    study.turns = (
        find_turns(plan.beta, rubric.groups, study.directions, config.setting)
        if config.setting
        else []
    )
    turned = {id_ for turn in study.turns for id_ in turn.dial.items | turn.dial.infinite_items}
    _check_cues(plan, rubric, config)
    study.steerable = sorted(
        turned | {id_ for group in rubric.groups.values() for id_ in group.items}
    )
    wanted = set(turned)
    for name in _fitted_on(plan, config):
        shortlist = rubric.shortlists.get(name) if plan.shortlist else None
        wanted.update(shortlist or study.directions)
    study.items = tuple(item for item in rubric.items if item.id in wanted)
