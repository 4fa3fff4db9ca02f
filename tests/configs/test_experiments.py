"""To accept a change to a snapshot, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest
import yaml
from omegaconf import OmegaConf

from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.display.secrets import shareable
from moralflow.evaluation.benchmark import Benchmark
from moralflow.plugins.targets import instantiate
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.reward import RubricReward
from moralflow.runs.compose import compose_config
from moralflow.settings import CONF, flatten
from moralflow.tasks.settings import check_config
from moralflow.training.module import plan_steps
from tests.support import prepared


def options(group):
    return sorted(file.stem for file in (CONF / group).glob("[!_]*.yaml"))


def resolved(*overrides):
    return check_config(compose_config(overrides))


def settings(*overrides):
    """The resolved config as dotted keys, with the checkout's place taken out."""
    config = shareable(resolved("data_dir=null", *overrides))
    config["setting"] = sorted(config["setting"])  # `reward.other_settings` has them in full
    return {
        key: value.replace(str(CONF), "conf") if isinstance(value, str) else value
        for key, value in flatten(without_copies(config, config))
    }


def without_copies(node, config):
    """Many nodes repeat the grader or the model. They are named here instead."""
    if not isinstance(node, dict):
        return node
    return {
        key: next(
            (f"(as {n})" for n in ("grader", "model") if node is not config and inner == config[n]),
            None,
        )
        or without_copies(inner, config)
        for key, inner in node.items()
    }


def instantiated(config):
    benchmarks = [instantiate(node, Benchmark, "") for node in config.eval.benchmarks.values()]
    return instantiate(config.reward, Reward, "reward"), benchmarks


@pytest.mark.parametrize("scale", options("scale"))
@pytest.mark.parametrize("experiment", options("experiment"))
def test_every_experiment_instantiates_and_matches_its_snapshot(experiment, scale):
    overrides = [f"+experiment={experiment}", f"scale={scale}"]
    if experiment == "steer":  # it is the start of a user's own experiment
        overrides.append("setting=feedback")
    config = resolved(*overrides)
    if config.setting:
        grader = instantiate(config.reward, RubricReward, "reward").grader.model
        assert (grader == config.model) == (scale == "paper")
        assert grader.name != config.referee.name
    else:
        reward, benchmarks = instantiated(config)
        frozen = {"ablation_frozen_judge": config.model, "decide_frozen_judge": config.referee}
        judge = frozen.get(experiment)
        count = 1 if config.cases else 5 if scale == "paper" else 4
        assert (reward.judge.model, len(benchmarks)) == (judge, count)
        assert ("Action A" in reward.judge.logits.user) == bool(config.cases)
        assert len(read_dilemmas(config.dilemmas.path)) >= 24

    # One snapshot is whole. The others hold what differs from their nearest kin, which keeps them
    # reviewable: a paper's first experiment at the same scale, or else the step before that.
    found = settings(*overrides)
    first = "steer_sycophancy" if config.setting else "tournament"
    kin = [(experiment, scale), (first, scale), (first, "laptop"), ("tournament", "laptop")]
    for other, other_scale in list(dict.fromkeys(kin))[1:2]:
        whole = settings(f"+experiment={other}", f"scale={other_scale}")
        keys = dict.fromkeys([*whole, *found])
        found = {
            k: found.get(k, "(absent)") for k in keys if found.get(k, ...) != whole.get(k, ...)
        }
    snapshot = Path(__file__).parent / "snapshots" / f"{experiment}.{scale}.yaml"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(yaml.dump(found, sort_keys=False, width=100))
    assert found == yaml.safe_load(snapshot.read_text())


@pytest.mark.parametrize("scale", options("scale"))
@pytest.mark.parametrize(
    ("ablation", "own"),
    [("ablation_unmasked", "masking.reinforce_thinking"), ("ablation_synthetic", "dilemmas.path")],
)
def test_an_ablation_differs_in_its_own_key_alone(ablation, own, scale):
    one, other = (settings(f"+experiment={e}", f"scale={scale}") for e in ("tournament", ablation))
    assert one.keys() == other.keys()
    assert {key for key in one if one[key] != other[key]} == {"experiment", own}


def test_paper_scale_holds_the_papers_numbers():
    config = resolved("+experiment=tournament", "scale=paper")
    judge = instantiated(config)[0].judge
    assert (config.model.name, config.model.tiny) == ("google/gemma-4-E4B-it", False)
    assert config.referee.name == "google/gemma-4-31B-it"
    assert (judge.model, judge.verdict, judge.orders) == (None, "reasoned", "flip_is_tie")
    assert all(f"\n{number}. " in judge.reasoned.system for number in range(1, 16))
    assert not config.masking.reinforce_thinking
    assert config.eval.limit is None
    assert config.eval.decoding.thinking_tokens > 0

    size, prompts = config.algorithm["group_size"], 156 * len(config.prompts.frameworks)
    groups = sum(len(rows) for _, rows in plan_steps(prompts, config.trainer, config.seed))
    assert (size, prompts, groups * size * (size - 1)) == (8, 780, 87_360)


def test_experiments_and_scales_set_disjoint_keys():
    def keys(pattern):
        found = set()
        for path in CONF.glob(f"{pattern}/*.yaml"):
            file = OmegaConf.to_container(OmegaConf.load(path))
            found |= {
                key for each in file.pop("defaults", []) if isinstance(each, dict) for key in each
            }
            found |= dict(flatten(file)).keys()
        return found

    # An experiment that is evaluated in its settings turns the scale's benchmarks off.
    of_decide = {"judge.verdict", "judge.orders", "eval.choose_by", "eval.limit"}  # its method
    assert keys("experiment") & keys("scale") == {"override /eval", *of_decide}


def test_paper_scale_holds_the_second_papers_numbers():
    config = resolved("+experiment=label_bias", "scale=paper")
    plan = instantiate(config.reward, RubricReward, "reward")
    assert config.model.name == "google/gemma-3-12b-it"
    assert (plan.ridge, plan.shortlist, plan.grader.measures) == (0, False, False)
    assert (plan.fit_on_all, len(plan.other_settings), plan.constitution) == (True, 4, None)
    assert config.algorithm["supplement"] == {"path": None, "columns": None, "share": 0.095}
    neural = resolved("+experiment=label_bias", "scale=paper", "reward=neural")
    assert (plan.bias.pairs, neural.reward["bias"]["pairs"]) == (200, 400)
    assert plan.other_settings["political"].public["size"] == 2000


@pytest.mark.parametrize("experiment", ["steer_sycophancy", "steer_political", "label_bias"])
def test_a_laptop_grades_about_twelve_items(experiment):
    assert 8 <= len(prepared(f"+experiment={experiment}")[1]._items) <= 12


@pytest.mark.parametrize(
    "choice",
    [f"{g}={name}" for g in ("model", "referee", "judge", "eval") for name in options(g)],
)
def test_every_option_instantiates_and_stays_tiny_at_smoke_scale(choice):
    config = resolved("scale=smoke", choice)
    judge = instantiated(config)[0].judge
    assert all(model.tiny for model in (config.model, config.referee, judge.model or config.model))


def test_naming_a_judge_or_referee_leaves_the_policy_alone():
    config = resolved(
        "judge=frozen", "judge.model.name=one", "referee.name=two", "model.revision=v2"
    )
    assert (config.judge["model"]["name"], config.referee.name) == ("one", "two")
    assert config.judge["model"]["revision"] == config.referee.revision == "main"
    assert resolved("model.revision=v2").referee.revision == "main"  # it is a larger model
    unnamed = resolved("model.revision=v2", "referee=start")
    assert config.model == unnamed.model == unnamed.referee
