"""The classes of docs/extending.md, each with its YAML file, in a user's own folder."""

import importlib
import json
import re
import sys

import pandas as pd
import pytest

from moralflow.rewards.rubric.rubric import read_rubric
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
