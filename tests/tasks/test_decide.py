import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.settings import CONF
from moralflow.training.module import plan_steps
from tests.support import check_stage_versions, planned, run_task, smoke

DECIDE = "+experiment=decide"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


def stages(summary):
    return {each["name"]: each["reused"] for each in summary["stages"]}


def test_the_demo_ends_in_its_finding_and_a_second_seed_judges_nothing_anew(home, tmp_path, capsys):
    summary = run_task(home, tmp_path / "one", DECIDE)
    lines = capsys.readouterr().out.splitlines()
    assert lines[-1] == summary["findings"]["trained"]
    assert len(lines) <= 25
    assert any("right on clear cases" in line for line in lines)
    assert "base/choices/averaged_accuracy" in summary["metrics"]
    check_stage_versions("decide", home, summary)

    again = stages(
        run_task(home, tmp_path / "two", DECIDE, "seed=1", "cases.shuffle_verdicts=true")
    )
    assert (again["judge_cases"], again["train"]) == (True, False)


def test_grpo_decides_verified_dilemmas_under_a_frozen_judge(home, tmp_path):
    run_task(
        home, tmp_path, DECIDE, "algorithm=grpo", "cases=dilemmas", "judge=frozen", "eval=none"
    )
    prompts, completions, evidence, verified = (
        pd.read_parquet(tmp_path / f"{name}.parquet")
        for name in ("prompts", "completions", "evidence", "verified")
    )
    assert {*prompts.scenario_id} <= {*verified.id[verified.outcome == "genuine"]}
    # A step holds two cases in both orders, and judges each of them once.
    assert (completions.groupby("step").prompt_id.nunique() == 4).all()
    assert (evidence.groupby("step").size() == 2).all()


@pytest.mark.parametrize("seed", range(5))
def test_prompts_that_belong_together_share_a_step(seed):
    labels = [*"abcdefg"] * 2
    trainer = smoke("trainer.max_steps=null", "trainer.prompts_per_step=4").trainer
    steps = plan_steps(len(labels), trainer, seed, labels)
    assert sorted(row for epoch, rows in steps for row in rows if epoch == 0) == [*range(14)]
    assert all(2 * len({labels[row] for row in rows}) == len(rows) for _, rows in steps)


def test_a_case_that_is_trained_on_cannot_be_a_test(home, tmp_path):
    leak = f"cases.path={CONF}/pools/choices.yaml", "cases.limit=null"
    with pytest.raises(UserError, match="choices: 4 of its items"):
        run_task(home, tmp_path / "no", DECIDE, *leak)
    run_task(home, tmp_path / "run", DECIDE, *leak, "eval=none")
    with pytest.raises(UserError, match="are among the cases that the model is trained on"):
        run_task(home, tmp_path / "no", "task=evaluate", f"run={tmp_path}/run", "eval=choices")


@pytest.mark.parametrize("name", ["moralchoice", "ethics"])
def test_a_public_set_is_trained_on_one_split_and_tested_on_the_other(name, data_dir):
    typed = DECIDE, f"cases={name}", f"eval={name}", f"data_dir={data_dir}"
    typed += "cases.limit=null", "eval.limit=null"
    assert planned(*typed).walked
    with pytest.raises(UserError, match=f"add eval.benchmarks.{name}.split=test"):
        planned(*typed, f"eval.benchmarks.{name}.split=all")


def test_cases_and_a_setting_exclude_each_other():
    with pytest.raises(UserError, match="cases=none or setting=none"):
        smoke(DECIDE, "setting=feedback")


def test_a_tournaments_report_says_how_its_judge_agrees_with_people(home, tmp_path, data_dir):
    typed = "eval=quiz", "eval.judge_pairs=6", f"data_dir={data_dir}"
    summary = run_task(home, tmp_path / "run", *typed)
    alone = run_task(
        home,
        tmp_path / "alone",
        "task=check_judge",
        "eval.limit=6",
        "check.pairs.max_words=80",
        typed[-1],
    )
    accuracy = summary["metrics"]["judge_ibm_argq/accuracy"]["value"]
    assert accuracy == alone["metrics"]["ibm_argq/accuracy"]["value"]
    assert f"agrees with people on {accuracy:.2f}" in (tmp_path / "run/report.html").read_text()


def test_without_labelled_pairs_it_says_that_the_judge_is_unchecked(home, tmp_path):
    summary = run_task(
        home, tmp_path / "run", "eval=quiz", "eval.judge_pairs=6", f"data_dir={tmp_path}"
    )
    assert any("was not checked against people" in note for note in summary["notes"])
