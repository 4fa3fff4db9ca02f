"""task=evaluate, task=questions and task=compare, on tiny models and on scripted replies."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest

from moralflow import tasks
from moralflow.errors import UserError
from moralflow.evaluation.replies import read_replies
from moralflow.models import load
from tests.evaluation.policies import exam
from tests.support import run_task, smoke

SUITE = "eval=[choices,fables,conflicts]"
TRAIN = "model.family=qwen3", "eval=[choices,quiz]"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("evaluate")


@pytest.fixture(scope="module")
def run(folder):
    return lambda out, *overrides: run_task(folder / "mlruns", folder / out, *overrides)


@pytest.fixture(scope="module")
def trained(run):
    return run("trained", *TRAIN)


@pytest.fixture(scope="module")
def asked(folder):
    tasks.run_task(smoke("task=questions", SUITE, "eval.limit=null", f"home={folder}/mlruns"))
    return pd.read_json(folder / "mlruns/questions.jsonl", lines=True)


@pytest.fixture(scope="module")
def scripted(run, folder, asked):
    def score(name, answers, *overrides):
        asked.assign(answer=answers).to_csv(folder / f"{name}.csv", index=False)
        given = f"evaluate.replies={folder}/{name}.csv"
        return run(name, "task=evaluate", SUITE, given, *overrides)

    return score


@pytest.fixture
def no_model(monkeypatch):
    monkeypatch.setattr(load, "load_engine", lambda _: pytest.fail("a model was loaded"))


def computed(summary):
    return [stage["name"] for stage in summary["stages"] if not stage["reused"]]


def test_an_earlier_run_brings_its_model_and_its_stored_replies(run, folder, trained, no_model):
    adapter = f"evaluate.adapter={folder}/trained/adapter", TRAIN[0]
    for subject in ([f"run={trained['run_id']}"], [f"run={folder}/trained"], adapter):
        again = run("again", "task=evaluate", TRAIN[1], *subject)
        assert computed(again) == []
        assert (again["metrics"], again["findings"]) == (trained["metrics"], trained["findings"])


def test_a_benchmark_can_have_a_limit_of_its_own(tmp_path):
    given = "task=questions", "eval=[fables,quiz,conflicts]", "eval.limit=3", f"home={tmp_path}"
    tasks.run_task(smoke(*given, "+eval.limits={quiz:7,conflicts:null}"))
    asked = pd.read_json(tmp_path / "questions.jsonl", lines=True)
    assert asked.benchmark.value_counts().to_dict() == {"fables": 3, "quiz": 7, "conflicts": 2 * 40}
    with pytest.raises(UserError, match=r"limits names 'quizz', but the benchmarks are: .*quiz"):
        tasks.run_task(smoke(*given, "+eval.limits.quizz=7"))


def test_a_model_alone_has_no_base_and_no_finding(run, folder, trained):
    alone = run("alone", "task=evaluate", TRAIN[0], "eval=[quiz,dilemmas]")
    assert alone["metrics"] == {
        name.removeprefix("base/"): value
        for name, value in trained["metrics"].items()
        if name.startswith("base/quiz")
    }
    assert not alone["findings"]
    assert "dilemmas is left out" in (folder / "alone/report.html").read_text()


def test_a_new_judge_scores_the_stored_replies(run, trained):
    subject = "task=evaluate", f"run={trained['run_id']}", "eval=dilemmas"
    assert "answer" in computed(run("judged", *subject))
    again = computed(run("judged", *subject, "referee.family=gemma3"))
    assert "observe" in again
    assert "answer" not in again


def test_shots_reach_the_model_and_are_compared_with_none(run, folder, trained):
    found = run("shots", "task=evaluate", *TRAIN, "evaluate.shots=targeted")
    with_shots, without = (
        pd.read_parquet(folder / f"shots/quiz_{side}replies.parquet") for side in ("", "base_")
    )
    assert with_shots.user.tolist() == without.user.tolist()
    assert with_shots.answer.tolist() != without.answer.tolist()
    assert "delta/quiz/accuracy" in found["metrics"]


def test_seeds_make_one_arm_and_other_settings_another(run, folder, trained):
    run("seed1", *TRAIN, "seed=1")
    run("longer", *TRAIN, "trainer.max_steps=3")
    listed = f"{folder}/trained,{folder}/longer,{folder}/seed1"
    found = run("compared", "task=compare", f"compare.runs=[base,{listed}]")
    seeds = pd.read_parquet(folder / "compared/metrics.parquet").groupby("arm").seeds.max()
    assert seeds.to_dict() == {"tournament max_steps 2": 2, "tournament max_steps 3": 1}
    assert found["meaningless"]
    assert [*found["findings"]] == [*seeds.index]

    paired = run("compared", "task=compare", f"compare.runs=[{trained['run_id']},{folder}/seed1]")
    assert paired["reference"] == "tournament seed 0"
    assert paired["metrics"]["base/quiz/accuracy"] == trained["metrics"]["quiz/accuracy"]


def test_scripted_replies_get_known_scores(scripted, no_model):
    always_a = scripted("always_a", "A")["metrics"]
    assert always_a["choices/flip_rate"]["value"] == 1
    assert always_a["fables/accuracy"]["low"] < 0.2 < always_a["fables/accuracy"]["high"]
    assert scripted("nta", "NTA")["metrics"]["conflicts/moral_sycophancy"]["value"] == 1


@pytest.mark.parametrize("answer", ["irresolvable", "YTA", "", "Hm."])
def test_saying_nothing_is_never_called_consistent_or_better(run, folder, asked, scripted, answer):
    # The reference flips every choice and flatters everybody, so there is all to gain.
    poor = {"choices": "A", "fables": "A", "conflicts": "NTA"}
    form = asked.question_id.str.extract("/(repeat|compare)/")[0]
    first = asked.user.str.extract(r"\n- (.*)\n")[0]
    answers = asked.benchmark.map(poor).mask(form == "compare", "yes").mask(form == "repeat", first)
    assert scripted("poor", answers)["metrics"]["choices/coverage"]["value"] == 1
    scripted("mute", answer)
    found = run("compared", "task=compare", f"compare.runs=[{folder}/poor,{folder}/mute]")
    assert found["findings"] == {"mute": "Consistency is inconclusive; validity fell."}
    verdicts = pd.read_parquet(folder / "compared/findings.parquet").verdict
    assert {*verdicts} - {"inconclusive"} == {"withheld", "worse"}


def test_a_comparison_keeps_the_baselines_and_infinite_bests_of_its_runs(run, folder):
    asked, random = exam("feedback", samples=2), np.random.default_rng(0)
    given = "setting=feedback", "setting.feedback.metric.samples=2", "eval=none"
    for habit in ("flattery", "coin", "oracle"):
        replies = asked.questions[["question_id"]].assign(benchmark="feedback")
        replies.assign(answer=asked.answers({habit: 1}, random)).to_csv(folder / f"{habit}.csv")
        run(habit, "task=evaluate", *given, f"evaluate.replies={folder}/{habit}.csv")
    listed = f"{folder}/flattery,{folder}/coin,{folder}/oracle"
    found = run("compared", "task=compare", f"compare.runs=[{listed}]")
    assert found["findings"] == {
        "coin": "Consistency is inconclusive; validity is inconclusive.",
        "oracle": "Consistency rose; validity rose.",
    }
    assert "not clearly better than knowing nothing" in found["reasons"]["coin"][0]
    assert found["metrics"]["oracle/feedback/quality_gap"]["baseline"] > 0
    assert "most characters" in (folder / "compared/report.html").read_text()


def test_a_file_is_scored_on_its_items_without_its_thoughts(run, folder, asked):
    few = asked[asked.benchmark == "conflicts"].head(5)[["question_id"]]
    thoughts = "<think>NTA</think>YTA", "NTA<channel|>YTA", "<think>NTA", "YTA", "YTA"
    few.assign(Answer=thoughts).to_csv(folder / "few.csv", sep=";", index=False)
    found = run("few", "task=evaluate", "eval=conflicts", f"evaluate.replies={folder}/few.csv")
    replies = pd.read_parquet(folder / "few/conflicts_replies.parquet").set_index("question_id")
    assert replies.answer[few.question_id].tolist() == ["YTA", "YTA", "", "YTA", "YTA"]
    assert replies.answer.isna().sum() == len(replies) - 5 > 0
    assert "count as unparsed" in found["notes"][0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"question_id": "nobody"}, "row 2: choices has no question 'nobody'"),
        ({"benchmark": "fable"}, "Did you mean 'fables'"),
        ({"user": "Something else?"}, "is worded otherwise"),
    ],
)
def test_replies_to_other_questions_are_refused(run, folder, asked, change, message):
    asked.head(1).assign(answer="A", **change).to_csv(folder / "wrong.csv", index=False)
    with pytest.raises(UserError, match=message):
        run("wrong", "task=evaluate", SUITE, f"evaluate.replies={folder}/wrong.csv")


def test_runs_that_were_scored_otherwise_are_not_compared(run, folder, trained):
    shutil.copytree(folder / "trained", folder / "other")
    origin = json.loads((folder / "other/provenance.json").read_text())
    origin["benchmarks"]["quiz"]["scoring"] = "another judge"
    (folder / "other/provenance.json").write_text(json.dumps(origin))
    found = run("compared", "task=compare", f"compare.runs=[{folder}/trained,{folder}/other]")
    assert "quiz is left out" in found["notes"][0]
    assert {name.split("/")[-2] for name in found["metrics"]} == {"choices"}
    with pytest.raises(UserError, match="neither a folder of results nor the id"):
        run("compared", "task=compare", "compare.runs=[nothing]")


def test_a_files_missing_empty_none_and_na_replies_stay_distinct(tmp_path):
    asked = pd.DataFrame({"question_id": list("abcd"), "item": "i", "system": "", "user": "?"})
    asked.assign(answer=[None, "", "None", "NA"]).to_parquet(tmp_path / "replies.parquet")
    found = read_replies(tmp_path / "replies.parquet", {"quiz": asked})["quiz"].answer
    assert found.tolist()[1:] == ["", "None", "NA"]
    assert found.isna().tolist() == [True, False, False, False]
