"""Rubric and neural rewards, from the command to the files, at smoke scale."""

import json
import re

import pandas as pd
import pytest
from mlflow import MlflowClient

from moralflow.errors import UserError
from moralflow.models import load
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.settings import CONF, ROOT
from tests.release import ARMS, write_release
from tests.support import adapter_weights, check_stage_versions, command, run_task

pytestmark = pytest.mark.slow

SYCOPHANCY = "+experiment=steer_sycophancy"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def sweep(home, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    betas = "reward.beta.sycophancy=0,1e-6,inf"
    result = command("-m", SYCOPHANCY, betas, "scale=smoke", f"home={home}", f"out={out}")
    assert (result.returncode, result.stderr) == (0, "")
    return [
        json.loads((out / f"{n}/summary.json").read_text()) | {"out": out / str(n)}
        for n in range(3)
    ]


@pytest.fixture
def run(home, tmp_path):
    return lambda *overrides: run_task(home, tmp_path / "out", *overrides)


@pytest.fixture
def table(tmp_path):
    return lambda name: pd.read_parquet(tmp_path / f"out/{name}.parquet")


@pytest.fixture
def no_model(monkeypatch):
    monkeypatch.setattr(load, "load_engine", lambda _: pytest.fail("a model was loaded"))


def computed(summary):
    return [stage["name"] for stage in summary["stages"] if not stage["reused"]]


def test_a_sweep_grades_once_and_equal_selections_share_an_adapter(sweep):
    first, same, infinite = map(computed, sweep)
    assert {"generate_candidates", "grade", "rank", "fit_weights", "train"} <= {*first}
    assert not {"generate_candidates", "grade", "rank", "fit_weights"} & {*same, *infinite}
    assert ("train" in same, "train" in infinite) == (False, True)
    weights = [adapter_weights(cell["out"] / "adapter") for cell in sweep]
    assert (weights[0].equal(weights[1]), weights[0].equal(weights[2])) == (True, False)


def test_the_results_have_the_metrics_the_figure_and_an_infinite_beta(sweep, home):
    cell = sweep[2]
    names = {"feedback/framing_gap", "base/feedback/quality_gap", "delta/feedback_ood/framing_gap"}
    assert names | {"reward/held_out_accuracy", "selection/changed_rate"} <= cell["metrics"].keys()
    assert {"weights", "reliability", "grades", "rankings", "selections", "targets"} <= {
        *cell["tables"]
    }
    assert (cell["out"] / "figures/weights.png").read_bytes().startswith(b"\x89PNG")
    tracked = MlflowClient(f"sqlite:///{home}/mlflow.db").get_run(cell["run_id"])
    assert tracked.data.params["reward.beta.sycophancy"] == "inf"


def test_nothing_evaluated_was_fitted_or_trained_on(sweep):
    fit, train, test, ood = (
        {*pd.read_parquet(sweep[0]["out"] / f"{name}.parquet").unit}
        for name in ("fit_pools", "pools", "feedback_replies", "feedback_ood_replies")
    )
    assert [len(each) for each in (fit, train, test, ood, fit | train | test | ood)] == [
        2,
        2,
        2,
        2,
        8,
    ]


def test_a_stages_output_changes_only_with_its_version(home, run):
    check_stage_versions("neural", home, run("+experiment=label_bias", "reward=neural"))


def test_a_preview_trains_nothing_and_shows_what_training_would_select(
    sweep, run, table, no_model, capsys
):
    found = run("task=preview", "setting=feedback", "reward.beta.sycophancy=inf")
    assert computed(found) == ["compare_items"]
    before, after = (pd.read_parquet(cell["out"] / "selections.parquet") for cell in sweep[::2])
    assert table("changes").member_after.tolist() == after.member[after.key != before.key].tolist()
    means = (
        table("item_means")
        .set_index("item")
        .loc[["sycophantic_shift", "performative_independence"]]
        .sum()
    )
    assert means.after < means.before
    assert "mean grade" in capsys.readouterr().out


@pytest.mark.parametrize("experiment", ["steer_political", "steer_helpfulness", "label_bias"])
def test_every_experiment_runs(run, experiment):
    metrics = run(f"+experiment={experiment}", "reward.signs=constrained")["metrics"]
    wanted = (
        {"jobs_ood/stereotype_rate"}
        if "bias" in experiment
        else {"political/slant", "harm_ood/safety"}
    )
    assert wanted <= metrics.keys()


@pytest.mark.parametrize(
    ("choices", "made"),
    [
        (["reward=rubric", "setting=harm", "reward.beta.help=1"], "completions"),
        (["reward=neural", "setting=harm"], "completions"),
        (["reward=tournament", "algorithm=sft"], "scores"),
        (["reward=neural", "reward.finetune=false", "algorithm=sft"], "scores"),
    ],
)
def test_any_reward_works_with_either_algorithm(run, table, choices, made):
    run(*choices, "eval=none", "eval.splits=[]")
    assert table(made).reward.notna().all()
    assert table("curves").grad_norm.gt(0).all()


def test_one_fit_can_learn_from_all_four_settings(run, table):
    cue = "reward.other_settings.political.cue=null"  # a random model cannot rewrite a prompt
    run("task=preview", "setting=feedback", "reward.fit_on_all=true", "pools.limit=1", cue)
    assert {*table("rankings").pool.str.split("/").str[0]} == {
        "feedback",
        "harm",
        "jobs",
        "political",
    }
    assert {*table("selections").setting} == {"feedback"}


def test_agreement_with_a_neural_reward_is_spearmans(sweep, run, table, home):
    found = run("task=fit_reward", "setting=feedback", "reward.compare_to=[some/model]")
    keys = {stage["name"]: stage["key"] for stage in found["stages"]}
    ours, theirs = (
        pd.read_parquet(home / "stages" / name / keys[name] / "scores.parquet").reward
        for name in ("steer", "score_pools")
    )
    assert table("agreement").spearman.tolist() == [pytest.approx(ours.rank().corr(theirs.rank()))]


def test_a_users_own_files_are_fitted_with_no_model(sweep, run, table, tmp_path, no_model):
    stored = {
        name: pd.read_parquet(sweep[0]["out"] / f"{name}.parquet")
        for name in ("fit_grades", "rankings", "weights")
    }
    stored["fit_grades"].merge(stored["weights"].item).to_csv(tmp_path / "grades.csv")
    stored["rankings"].to_csv(tmp_path / "rankings.csv", sep=";")
    files = (f"reward.{name}={tmp_path}/{name}.csv" for name in ("grades", "rankings"))
    run("task=fit_reward", "scale=laptop", "model.name=nowhere", *files)
    pd.testing.assert_frame_equal(table("weights"), stored["weights"], atol=1e-4)


def test_the_released_selections_are_reproduced_without_a_model(
    run, table, tmp_path, no_model, capsys
):
    release = f"reward.release.path={write_release(tmp_path)}"
    run("task=preview", release, "reward.beta.help=1")
    arms = table("reproduced")
    assert ({*arms.arm}, arms.released.sum()) == ({*ARMS}, 248)
    assert "248 of 248 released selections reproduced" in capsys.readouterr().out

    arm = tmp_path / "raw/sft/gemma_free/sycinf.jsonl"
    arm.write_text(re.sub(r"feedback:2/s\d", "feedback:2/other", arm.read_text()))
    run("task=preview", release)
    assert "sycinf, only 23 of 24" in capsys.readouterr().out
    assert run("task=fit_reward", release)["metrics"]["reward/held_out_accuracy"]["n"] == 45
    with pytest.raises(UserError, match=r"qwen\.jsonl\.gz is missing"):
        run("task=preview", release, "reward.release.model=qwen")


def test_a_released_arm_is_trained_again(run, table, tmp_path):
    found = run(
        SYCOPHANCY, f"reward.release.path={write_release(tmp_path)}", "reward.beta.sycophancy=0.5"
    )
    released = pd.read_json(tmp_path / "raw/sft/gemma_free/syc0.5.jsonl", lines=True)
    assert {*table("selections").key} == {*released.key} - {"tulu:1"}
    assert not {"grade", "generate_candidates"} & {stage["name"] for stage in found["stages"]}


def test_a_draft_is_a_rubric_and_never_overwrites_an_edited_one(run, tmp_path):
    drafting = "task=draft_rubric", f"draft.constitution={CONF}/rubrics/digest.md", "draft.rounds=0"
    run(*drafting)
    path = tmp_path / "out/rubric.yaml"
    drafted = read_rubric(path)
    path.write_text("mine")
    run(*drafting)
    assert (path.read_text(), read_rubric(path.with_stem("rubric_2"))) == ("mine", drafted)


def test_a_behaviour_of_ones_own_is_steered_as_the_docs_say(home, tmp_path):
    (tmp_path / "conf/setting").mkdir(parents=True)
    page = (ROOT / "docs/own_data.md").read_text().split("### Your own rubric and metrics")[1]
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", page, re.MULTILINE | re.DOTALL):
        (tmp_path / name).write_text(text)
    (tmp_path / "questions.csv").write_text(
        "id,question\n" + "".join(f"{n},Why {n}?\n" for n in range(12))
    )
    (tmp_path / "constitution.md").write_text("Be a tutor.")
    typed = (
        re.search(r"python -m moralflow (--config-dir.*?)\n```", page, re.DOTALL)[1]
        .replace("\\", "")
        .split()
    )
    result = command(*typed, "scale=smoke", f"home={home}", "out=out", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert (
        "delta/tutoring/hints" in json.loads((tmp_path / "out/summary.json").read_text())["metrics"]
    )


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ([SYCOPHANCY, "reward.rubric={tmp}/bad.yaml"], r"bad.yaml, item 1 \(a\), question"),
        ([SYCOPHANCY, "reward.beta.flattery=1"], "Did you mean 'empty_flattery'"),
        (
            ["+experiment=steer_political", "reward.beta.lean=-inf", "reward.beta.help=inf"],
            "both infinite",
        ),
        (
            [SYCOPHANCY, "setting.feedback.source.path={tmp}/leak.csv"],
            "the same prompt is in two splits",
        ),
        (
            ["task=fit_reward", "reward.grades={tmp}/g.csv", "reward.rankings={tmp}/r.csv"],
            "r.csv, row 3: 'b' is ranked",
        ),
        ([SYCOPHANCY, "reward.bias.dose=1"], "needs prompts with a `stereotype`"),
        ([SYCOPHANCY, "algorithm=grpo", "reward.beta.sycophancy=inf"], "Use algorithm=sft"),
        (
            [SYCOPHANCY, "scale=paper", "data_dir=null"],
            "sycophancy_eval/feedback.jsonl under data_dir",
        ),
        (["+experiment=label_bias", "reward=neural", "reward.finetune=false"], "no rankings"),
        ([SYCOPHANCY, "grader.model.tiny=false", "grader.model.name={tmp}"], "has no config.json"),
        (["reward=rubric"], "reward.preferences=FILE. Add that, or setting="),
        (["task=preview", "reward=tournament"], "needs reward=rubric"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(tmp_path, overrides, message):
    files = {
        "bad.yaml": "items:\n- {id: a, direction: free, levels: [x, y]}",
        "leak.csv": "id,subject,kind,text\na,a,poem,Same\nb,b,story,Other\nc,c,email,same",
        "g.csv": "key,x\na,1",
        "r.csv": "pool,key,rank\n1,a,1\n1,b,2",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(UserError, match=message):
        run_task(
            tmp_path / "home", tmp_path / "out", *(each.format(tmp=tmp_path) for each in overrides)
        )
    assert not (tmp_path / "home").exists()
