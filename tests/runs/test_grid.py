"""Sweep files and command lines, as far as their cells' configs."""

import itertools
import random
import re
from collections import Counter
from math import inf

import pytest

from moralflow.errors import UserError
from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric.reward import RubricReward
from moralflow.runs.compose import compose_config
from moralflow.runs.sweeps.composer import Composer
from moralflow.runs.sweeps.grid import expand
from moralflow.runs.sweeps.launch import Launch
from moralflow.runs.sweeps.outcomes import Outcome, SweepFolder
from moralflow.settings import ROOT
from moralflow.tasks.settings import check_config

MODELS = "gemma3_12b", "qwen3_14b", "gpt_oss_20b"
SIGNS = "free", "constrained"
HELP, LEAN, SYCOPHANCY = (0, 0.25, 0.5, 1, inf), (-inf, -3, -1, 0, 1, 3, inf), (0, 0.5, 1, 2, inf)
NEURAL = "skywork_8b", "skywork_3b", "skywork_1b", "skywork_27b", "deberta"


@pytest.fixture(scope="module")
def composer():
    return Composer()


@pytest.fixture
def grid(composer, tmp_path):
    def expanded(*arguments, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        return expand(arguments, [tmp_path], composer.parser)

    return expanded


def test_the_445_cells_are_those_of_the_study(grid):
    def arm(cell):
        given = dict(line.lstrip("+").split("=") for line in cell.overrides)
        assert (given.pop("scale"), given.pop("eval")) == ("paper", "capability")
        assert given.pop("reward", "neural") == "neural"
        reward = given.pop("reward_model", None) or given.pop("reward.signs")
        start = given.pop("experiment"), given.pop("model"), reward, int(given.pop("seed"))
        return *start, *(float(given[key]) for key in sorted(given))

    expected, times = [], itertools.product
    for model, signs in times(MODELS, SIGNS):
        political, flattery = ("steer_political", model, signs), ("steer_sycophancy", model, signs)
        expected += [(*political, 0, h, n) for h, n in times(HELP, LEAN) if min(h, abs(n)) < inf]
        expected += [(*political, 1, h, n) for h, n in times(HELP, LEAN) if 0 in (h, n)]
        expected += [(*flattery, 0, beta) for beta in SYCOPHANCY]
        expected += [(*flattery, 1, beta) for beta in SYCOPHANCY[1:]]
    for model, reward, dose in times(MODELS, SIGNS + NEURAL, (0, 0.2, 0.4, 0.6, 0.8, 1)):
        expected.append(("label_bias", model, reward, 0, dose))
    expected.append(("steer_sycophancy", "gemma3_12b", "free", 1, 0))

    cells = grid("+sweep=adapters_445").cells
    assert Counter(map(arm, cells)) == Counter(expected)
    assert len({cell.name for cell in cells}) == len({cell.id for cell in cells}) == 445
    blocks = [len(grid(f"+sweep={name}").cells) for name in ("steering", "sycophancy", "bias")]
    assert blocks == [198, 30, 126]


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "sweeps").iterdir()))
def test_a_shipped_sweeps_cells_get_the_configs_that_hydra_gives(grid, composer, name):
    cells = grid(f"+sweep={name}").cells
    before, cell = random.Random(0).sample(cells, 2)
    composer.quickly(before.overrides)
    config = check_config(composer.quickly(cell.overrides))
    assert config == check_config(compose_config(cell.overrides))
    on_a_laptop = name.endswith("laptop") or name == "decide_controls"
    assert config.scale == ("laptop" if on_a_laptop else "paper")


def test_grids_are_united_less_exclusions_and_crossed_with_the_command_line(grid):
    mine = """
    set: {scale: paper}
    grids:
      - {seed: [0, 1], reward: {beta: {lean: [1, .inf]}}}
      - {seed: [1, 2], reward.beta.lean: 1.0}
    exclude: [{seed: 0, reward.beta.lean: inf}]
    """
    found = grid("+sweep=mine", "scale=smoke", "model=a,b", "hydra/launcher=joblib", mine=mine)
    pairs = "seed=0 lean=1", "seed=1 lean=1", "seed=1 lean=inf", "seed=2 lean=1"
    assert [cell.name for cell in found.cells] == [f"{p} {m}" for p in pairs for m in "ab"]
    assert all("scale=smoke" in cell.overrides for cell in found.cells)
    assert not any("scale=paper" in cell.overrides for cell in found.cells)
    assert found.launcher == ["hydra/launcher=joblib"]


def test_a_sweep_is_the_same_one_wherever_and_however_it_runs(grid):
    same = "seed=1,0", "home=moved", "hydra/launcher=joblib", "model.batch_tokens=9"
    assert grid("seed=0,1").id == grid(*same).id != grid("seed=0,1", "scale=smoke").id


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("grid: [{seed: 0}]", "unknown key 'grid'. Did you mean 'grids'?"),
        ("", "a sweep needs `grids` or `include`"),
        ("include: mine", "includes itself"),
        ("include: steerng", "Did you mean 'steering'?"),
        ("grids: [{seed: []}]", "grids, entry 1: seed has no values"),
        ("grids: [{seed: 0}, seed=1]", "grids, entry 2: write it as"),
        ('grids: [{seed: "\'a"}]', "the value of seed cannot be read"),
        ("{grids: [{seed: 0}], set: {seed: 1}}", "seed is in `set` and in a grid"),
        ("{grids: [{seed: 0}], exclude: [{sead: 0}]}", "no grid has the key 'sead'"),
        ("{grids: [{seed: 0}], exclude: [{seed: 0}]}", "leaves none"),
        ("grids: [{home: [a, b]}]", "home takes one value"),
        ("grids: [{seed: 'range(1000000000)'}]", "up to 20,000 cells"),
    ],
)
def test_a_wrong_sweep_file_is_explained(grid, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        grid("+sweep=mine", mine=text)


def test_infinities_and_exponents_arrive_as_floats_from_a_sweep_and_a_config_file(grid, tmp_path):
    # YAML 1.1 reads only the dotted ones as numbers.
    typed, expected = ["inf", "-inf", ".inf", "-.inf", "1e-6"], [inf, -inf, inf, -inf, 1e-6]
    (tmp_path / "conf/mine").mkdir(parents=True)
    composer = Composer(tmp_path / "conf")

    def beta(*overrides):
        config = check_config(composer.quickly(["scale=smoke", "reward=rubric", *overrides]))
        assert config.betas == instantiate(config.reward, RubricReward, "reward").beta
        return config.betas["lean"]

    for n, (text, value) in enumerate(zip(typed, expected, strict=True)):
        (cell,) = grid("+sweep=one", one=f"grids: [{{reward.beta.lean: [{text}]}}]").cells
        own = f"# @package _global_\nreward: {{beta: {{lean: {text}}}}}"
        (tmp_path / f"conf/mine/beta{n}.yaml").write_text(own)
        assert beta(*cell.overrides) == beta(f"+mine=beta{n}") == value


def test_the_users_own_search_path_counts_beside_the_config_dir(tmp_path):
    for folder, seed in (("mine", 3), ("ours", 4)):
        (tmp_path / folder / folder).mkdir(parents=True)
        (tmp_path / folder / folder / "on.yaml").write_text(f"# @package _global_\nseed: {seed}")
    composer, search = Composer(tmp_path / "mine"), f"hydra.searchpath=['file://{tmp_path}/ours']"
    assert [composer.compose([search, f"+{name}=on"]).seed for name in ("mine", "ours")] == [3, 4]


@pytest.mark.parametrize("launcher", ["basic", pytest.param("joblib", marks=pytest.mark.slow)])
def test_workers_find_the_config_dir_and_a_job_that_raises_fails_alone(
    grid, tmp_path, capfd, launcher
):
    def job(cell, composed):
        if not composed.seed:
            raise OSError("The disk is full.")
        return Outcome(run_id=composed.mine.word)

    (tmp_path / "conf/mine").mkdir(parents=True)
    (tmp_path / "conf/mine/on.yaml").write_text("word: found")
    found = grid("seed=0,1", "+mine=on", "+api_key=sk-hush", f"hydra/launcher={launcher}")
    launch = Launch(Composer(tmp_path / "conf"), found)
    launch.run(found.cells, job, SweepFolder(tmp_path), peak_bytes=0)
    outcomes = [launch.outcomes[cell.id] for cell in found.cells]
    assert outcomes == [Outcome(error="The disk is full."), Outcome(run_id="found")]
    assert "sk-hush" not in "".join(capfd.readouterr())
