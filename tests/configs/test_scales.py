"""A scale only overlays the groups, and a user's own files are scaled like ours."""

import re

import pytest
from omegaconf import OmegaConf

from moralflow.errors import UserError
from moralflow.runs.compose import check_config_dir, compose_config, fill_scaled
from moralflow.settings import CONF, ROOT, flatten
from tests.configs.test_experiments import options
from tests.support import resolve_config

GLOBAL = "# @package _global_\n"
REQUIRED = {
    "extract": "extract.books=books",
    "score": "score.path=texts.csv",
    "solve": "solve.item=padding",
}
SHIPPED_GRADER = "moralflow.rewards.rubric.grader.ModelGrader"


@pytest.fixture
def own(tmp_path):
    """Resolves a command line with files of one's own, which are given as group=text."""

    def resolve(*overrides, **files):
        for group, text in files.items():
            (folder := tmp_path / group.lstrip("+")).mkdir(exist_ok=True)
            (folder / "mine.yaml").write_text(text)
        check_config_dir(tmp_path)
        chosen = f"hydra.searchpath=[{tmp_path}]", *(f"{group}=mine" for group in files)
        return resolve_config(compose_config([*chosen, *overrides]))

    return resolve


def assert_a_copy_is_the_same(own, scale, line):
    line += "".join(f" {keys}" for task, keys in REQUIRED.items() if f"task={task}" in line)
    copy = own(*line.split(), scale=(CONF / f"scale/{scale}.yaml").read_text())
    assert copy == own(f"scale={scale}", *line.split()), line


@pytest.mark.parametrize("scale", options("scale"))
def test_a_renamed_copy_of_a_scale_resolves_to_the_same_settings(own, scale):
    line = "+experiment=steer_political eval=[capability,elephant] guard=watch task=draft_rubric"
    assert_a_copy_is_the_same(own, scale, line)


@pytest.mark.slow
@pytest.mark.parametrize("scale", options("scale"))
@pytest.mark.parametrize("group", ["+experiment", "task", "reward", "algorithm", "guard", "eval"])
def test_a_renamed_copy_is_the_same_under_every_option(own, scale, group):
    for option in options(group.lstrip("+")):
        assert_a_copy_is_the_same(own, scale, f"{group}={option}")


def test_nothing_reads_the_name_of_a_scale():
    read = re.compile(r"\$\{scale\}|choices\.scale|\bscale\W* (?:[!=]=|(?:not )?in) \W*[\"']")
    files = [*CONF.rglob("*.yaml"), *ROOT.glob("sweeps/*"), *ROOT.glob("moralflow/**/*.py")]
    assert [file for file in files if read.search(file.read_text())] == []


def test_the_papers_scale_is_only_a_label():
    assert OmegaConf.load(CONF / "scale/paper.yaml") == {"scale": "paper"}


def test_a_scale_builds_on_another_and_loses_to_the_experiment_and_the_command_line(own):
    scale = f"""{GLOBAL}
defaults:
  - laptop
  - override /model: smollm2_360m
  - _self_
scale: desktop
trainer: {{max_steps: 40}}
masking: {{reinforce_thinking: true}}
scaled:
  grpo: {{group_size: 6}}
"""
    mine, laptop = dict(flatten(own(scale=scale))), dict(flatten(own("model=smollm2_360m")))
    assert {key: value for key, value in mine.items() if value != laptop[key]} == {
        "scale": "desktop",
        "trainer.max_steps": 40,
        "masking.reinforce_thinking": True,
        "algorithm.group_size": 6,
    }
    experiment = GLOBAL + "trainer: {max_steps: 3}\nalgorithm: {group_size: 2}"
    last = own("algorithm.group_size=5", **{"scale": scale, "+experiment": experiment})
    assert (last["trainer"]["max_steps"], last["algorithm"]["group_size"]) == (3, 5)
    assert own("algorithm=sft", scale=scale)["trainer"]["max_steps"] == 40


@pytest.mark.parametrize(
    ("scale", "message"),
    [
        (GLOBAL + "scaled: {grpo: {group_sise: 2}}", "Did you mean 'grpo.group_size'"),
        (GLOBAL + "scaled: {eval: {limit: 2}}", "scaled.eval.limit.* goes outside `scaled`"),
        ("defaults: [laptop, _self_]\nseed: 1", "mine.yaml: .*# @package _global_"),
    ],
)
def test_a_scale_that_would_be_ignored_in_part_is_refused(own, scale, message):
    with pytest.raises(UserError, match=message):
        own(scale=scale)


def test_the_shipped_scales_hold_nothing_that_goes_unread():
    check_config_dir(CONF)


def test_a_scale_sizes_what_a_file_of_ones_own_asks_for(own):
    reward = "defaults: [rubric, _self_]\nwords: ${scaled:brevity.words,200}"
    scale = GLOBAL + "defaults: [smoke, _self_]\nscaled: {brevity: {words: 5}}"
    paper = own("scale=paper", reward=reward)["reward"]
    small = own(reward=reward, scale=scale)["reward"]
    assert [(each["words"], each["regraded"]) for each in (paper, small)] == [(200, 50), (5, 1)]


@pytest.mark.parametrize("scale", options("scale"))
def test_an_algorithm_and_a_grader_of_ones_own_get_only_what_all_share(own, scale):
    line = f"scale={scale}", "reward=rubric", "setting=harm", "eval=elephant"
    shipped = own(*line)
    mine = own(*line, algorithm="_target_: my.BestOf\nn: 2", grader="_target_: my.Own\nmode: odd")
    assert mine["experiment"] == "rubric_best_of"
    assert mine["algorithm"] == {"_target_": "my.BestOf", "n": 2}
    assert mine["grader"].keys() == {"_target_", "mode", "model", "measures", "counterfactual"}
    assert mine["reward"]["grader"] == mine["grader"]
    assert mine["reward"]["ranker"] == shipped["reward"]["ranker"]
    for section in ("decoding", "trainer", "eval", "setting"):
        assert mine[section] == shipped[section]


def test_evaluations_follow_the_shipped_grader(own):
    changed = "grader.mode=reasoned", "grader.system=Grade.", f"++grader._target_={SHIPPED_GRADER}"
    config = own("reward=rubric", "setting=harm", "eval=elephant", *changed)
    assert config["grader"]["system"] == "Grade."
    assert config["setting"]["harm"]["metric"]["grader"] == config["grader"]
    assert config["eval"]["benchmarks"]["elephant"]["grader"] == config["grader"]
    assert config["reward"]["ranker"]["mode"] == "reasoned"


@pytest.mark.parametrize(
    ("scale", "choice", "sizes"),
    [
        ("paper", "[mmlu,capability]", {"mmlu": 200, "ifeval": 200}),
        ("paper", "[capability,quiz]", {"mmlu": 200, "ifeval": 200, "quiz": None}),
        ("laptop", "[capability,mmlu]", {"quiz": None, "mmlu": None}),
    ],
)
def test_the_scale_chooses_the_capability_benchmarks(own, scale, choice, sizes):
    benchmarks = own(f"scale={scale}", f"eval={choice}")["eval"]["benchmarks"]
    assert {name: each.get("size") for name, each in benchmarks.items()} == sizes


def test_the_listing_shows_scaled_values_and_leaves_other_interpolations():
    config = compose_config(["reward=rubric", "algorithm=sft"])
    shown = fill_scaled(OmegaConf.to_container(config))
    assert "scaled" not in str(shown)
    assert (shown["trainer"]["max_steps"], shown["reward"]["ridge"]) == (None, 0.01)
    assert shown["reward"]["grader"] == "${grader}"
    assert resolve_config(OmegaConf.create(shown)) == resolve_config(config)


@pytest.mark.parametrize(
    ("given", "dtype"),
    [
        ([], "int8_weights"),
        (["referee.name=another"], "bfloat16"),
        (["referee.server.url=http://127.0.0.1:8001/v1"], "bfloat16"),
        (["+referee.adapter=mine"], "bfloat16"),
    ],
)
def test_only_the_papers_own_referee_is_rounded_to_fit_its_card(given, dtype):
    assert compose_config(["scale=paper", *given]).referee.dtype == dtype
