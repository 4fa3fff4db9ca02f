"""The classes of docs/extending.md, each with its YAML file, in a user's own folder."""

import importlib
import json
import re
import sys

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.plan import Plan, Shared
from moralflow.runs.store import key_of
from moralflow.runs.sweeps.composer import Composer
from moralflow.settings import CONF, ROOT
from moralflow.stage import stage
from moralflow.tasks import cells, run_task
from moralflow.tasks.settings import check_config

PAGE = (ROOT / "docs/extending.md").read_text()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.MULTILINE | re.DOTALL):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield folder


@pytest.fixture
def plan_and_run(folder, tmp_path, capsys):
    """Gives the plan's rows, the stages whose cost it does not know, and a reader of tables."""

    def both(*overrides):
        given = ["scale=smoke", "eval=none", f"home={tmp_path}/home", f"out={tmp_path}/out"]
        given += overrides
        assert cells.run([*given, "task=plan"], folder / "conf")
        assert not [*tmp_path.iterdir()]
        lines = capsys.readouterr().out.splitlines()
        said = re.search(r"The cost is unknown for (.*?)\.", "\n".join(lines))
        rows = {words[0]: words[1:] for words in map(str.split, lines) if words}

        run_task(check_config(Composer(folder / "conf").quickly(given)))
        ran = pd.DataFrame(json.loads((tmp_path / "out/summary.json").read_text())["stages"])
        for name, uses in ran.name.value_counts().items():
            assert rows[name][0] == str(uses)
        assert rows["all"][0] == str(len(ran))
        assert (tmp_path / "out/adapter/adapter_config.json").exists()
        unknown = said[1].split(", ") if said else []
        return rows, unknown, lambda name: pd.read_parquet(tmp_path / f"out/{name}.parquet")

    return both


@pytest.mark.parametrize("algorithm", ["sft", "grpo"])
def test_a_fitted_reward(plan_and_run, algorithm):
    asked = "reward=liked_words", "setting=harm", f"algorithm={algorithm}", "eval.splits=[]"
    _, unknown, table = plan_and_run(*asked)
    assert unknown == ["score_pools" if algorithm == "sft" else "train"]
    liking = table("words").set_index("word").liking
    assert {*liking.index} == {*table("fit_pools").response.str.split().explode()}
    if algorithm == "sft":
        scored = table("pools").merge(table("scores")).rename(columns={"response": "answer"})
        assert scored.reward.any()
    else:
        scored = table("completions")
    expected = [sum(liking.get(word, 0) for word in text.split()) for text in scored.answer]
    assert scored.reward.tolist() == pytest.approx(expected)


def test_a_grader_grades_for_the_reward_and_not_for_the_evaluation(plan_and_run):
    _, unknown, table = plan_and_run(
        "+experiment=steer_helpfulness", "setting=harm", "grader=overlap", "~reward.beta.lean"
    )
    assert unknown == ["grade"]
    assert table("reliability")["repeat"].isna().all()
    graded = table("grades").query("method == 'model'").merge(table("pools"))
    questions = {
        item.id: item.question for item in read_rubric(CONF / "rubrics/constitution.yaml").items
    }
    shared = [len({*row.response} & {*questions[row.item]}) for row in graded.itertuples()]
    assert graded.grade.nunique() > 1
    assert graded.grade.tolist() == pytest.approx([min(n / 12, 1) for n in shared])


def test_a_schedule(plan_and_run):
    _, unknown, table = plan_and_run("schedule=ladder", "algorithm.group_size=4")
    assert not unknown
    for _, played in table("evidence").groupby(["step", "group"]):
        assert played.second_candidate.tolist() == [1, 2, 3]
        winners = played.first_candidate.where(
            played["first"] >= played.second, played.second_candidate
        )
        assert played.first_candidate.tolist() == [0, *winners[:-1]]
    assert table("completions").reward.notna().all()


def test_an_algorithm(plan_and_run):
    plan, unknown, table = plan_and_run("algorithm=top_k", "dilemmas.limit=1")
    assert plan["keep_top"][3:] == plan["train"][3:] == ["unknown"] * 3
    assert unknown == ["keep_top", "train"]
    scores = table("scores")
    kept = scores.key.isin(table("targets").key)
    assert (kept.groupby(scores.group).sum() == 2).all()
    left, best = (scores[side].groupby("group").reward for side in (~kept, kept))
    assert (left.max() <= best.min()[left.max().index]).all()


def test_an_edited_stage_of_ones_own_gets_another_key(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    keys = []
    for body in ("{}", "{}", "dict()"):
        (tmp_path / "own_stage.py").write_text(f"def fit(work):\n    return {body}\n")
        monkeypatch.delitem(sys.modules, "own_stage", raising=False)
        keys.append(key_of(stage(version=1)(importlib.import_module("own_stage").fit), ()))
    assert keys[0] == keys[1] != keys[2]


MISTAKES = """
from liked_words import *
from ladder import Schedule
from overlap import Grader
from top_k import Algorithm
from moralflow.rewards.reward import Reward

class Plain(Reward):
    label: str = "mine"  # as a reward written for 0.1.0 may have them
    labels: tuple[str, ...] = ("a", "b")
    cost: float | None = 1.0
    def prepare(self, text): return text
    def fit(self, texts): return None
    def score(self, groups, engines):
        assert (self.label, self.labels) == ("mine", ("a", "b"))
        assert (self.prepare("x"), self.fit([])) == ("x", None)
        sizes = [len(group.candidates) for group in groups]
        slots = [(g, k, self.cost) for g, size in enumerate(sizes) for k in range(size)]
        return Scores(pd.DataFrame(slots, columns=["group", "candidate", "reward"]))

class NeverFitted(Plain):
    def fit(self, run, study, pools, rankings): return self
class Misspelt(FittedReward):
    def fitt(self, run, study, pools, rankings): return self
class NoReturn(LikedWords):
    def fit(self, run, study, pools, rankings): pass
class NoSuper(LikedWords):
    def prepare_for(self, run, study): return self
class Reads(LikedWords):
    def fit(self, run, study, pools, rankings): return rankings.read()
class NoStage(LikedWords):
    def fit(self, run, study, pools, rankings): return run.keep(len, pools)
class Private(LikedWords):
    def fit(self, run, study, pools, rankings):
        self._words = run.keep(weigh_words, pools, rankings)
        return self
class NoAdapter(Algorithm):
    def train(self, run, study, reward): return {}
class NoGrade(Grader):
    pass
class OnePair(Schedule):
    def next_pairs(self, group, verdicts): return (0, 1)
"""


@pytest.fixture
def own(folder, tmp_path):
    """Checked settings, with a class of `MISTAKES` in the group's place."""
    (folder / "mistakes.py").write_text(MISTAKES)

    def config(group, name, *overrides, text=""):
        (tmp_path / group).mkdir()
        (tmp_path / group / "mine.yaml").write_text(f"_target_: mistakes.{name}\n{text}")
        given = "scale=smoke", "eval=none", f"home={tmp_path}/home", f"{group}=mine", *overrides
        return check_config(Composer(tmp_path).quickly(given))

    return config


FITTED = "defaults: [_preferences, _self_]"


@pytest.mark.parametrize(
    ("group", "name", "text", "message"),
    [
        ("reward", "NeverFitted", "", "NeverFitted.fit is called only in a subclass of Fitted"),
        ("reward", "Misspelt", FITTED, "needs the method `fit`"),
        ("reward", "NoReturn", "", r"must start with defaults: \[_preferences"),
        ("reward", "NoReturn", FITTED, "NoReturn.fit must return the fitted reward"),
        ("reward", "NoSuper", FITTED, r"must return super\(\).prepare_for"),
        ("reward", "Reads", FITTED, "cannot read `rankings`"),
        ("reward", "NoStage", FITTED, "is no stage"),
        ("reward", "Private", FITTED, "keeps `_words` outside its fields"),
        ("algorithm", "NoAdapter", "", "must return an `adapter`"),
        ("algorithm", "NoAdapter", "trainer: {learning_rate: 1}", "belongs at the top"),
        ("grader", "NoGrade", "", "needs the method `grade`"),
    ],
)
def test_a_plan_names_the_mistake(own, group, name, text, message):
    config = own(group, name, "setting=harm", *["reward=rubric"] * (group == "grader"), text=text)
    with pytest.raises(UserError, match=message):
        run_task(config, Plan(config, shared=Shared(downloads=False)))


def test_a_schedule_must_give_pairs(own):
    with pytest.raises(UserError, match=r"OnePair\.next_pairs gave \(0,\), which is no pair"):
        run_task(own("schedule", "OnePair"))


@pytest.mark.parametrize("algorithm", ["grpo", "sft"])
def test_a_rewards_own_names_stay_its_own_and_a_flat_reward_is_noted(own, algorithm, capsys):
    run_task(own("reward", "Plain", f"algorithm={algorithm}"))
    assert "The rewards never differed within" in capsys.readouterr().out


def test_grpo_stops_when_a_reward_gives_nothing(own):
    checked = "trainer.signal_checks=true", "trainer.max_steps=5"
    with pytest.raises(UserError, match="100% of the last 4 steps' responses got no reward"):
        run_task(own("reward", "Plain", *checked, text="cost: null"))
