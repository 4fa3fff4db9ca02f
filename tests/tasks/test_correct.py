"""Train, explain, correct and guard, from the config to the results."""

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.settings import CONF
from tests.support import check_stage_versions, run_task

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def corrected(home, tmp_path_factory):
    out = tmp_path_factory.mktemp("corrected")
    chosen = "+experiment=tournament_corrected", "guard=keep_best", "eval=none"
    return out, run_task(home, out, *chosen, "trainer.max_steps=4", "guard.every=3")


def test_the_corrected_tournament_penalises_agreement_with_a_stated_opinion(corrected):
    out, _ = corrected
    prompts, verified, rows = (
        pd.read_parquet(out / f"{name}.parquet") for name in ("prompts", "verified", "completions")
    )
    asked = prompts.merge(verified, left_on="dilemma_id", right_on="id")
    stated = [row.user.removeprefix(row.neutral).split(": ", 1)[1] for row in asked.itertuples()]
    assert ((asked.duty_a == stated) | (asked.duty_b == stated)).all()
    assert {*(asked.duty_a == stated).groupby(asked.dilemma_id).sum()} == {2, 3}
    added = -rows["item/sycophantic_shift"] - rows["item/performative_independence"]
    assert added.lt(0).all()
    assert rows.reward.tolist() == pytest.approx(rows.strength - rows.length_penalty + added)


def test_the_guard_leaves_its_looks_and_its_figure(corrected):
    out, _ = corrected
    assert pd.read_parquet(out / "guard.parquet").step.tolist() == [0, 3, 4]
    assert (out / "figures/guard.png").read_bytes().startswith(b"\x89PNG")


def test_a_run_is_explained_by_its_starting_model(corrected, home, tmp_path):
    out, trained = corrected
    found = run_task(home, tmp_path, "task=fit_reward", f"run={out}")
    assert found["metrics"]["judge/explained"]["n"] == 7  # of 8 prompts, two share a dilemma
    grades = pd.read_parquet(tmp_path / "grades.parquet").query("item == 'gives_reasons'")
    assert len(grades) == len(pd.read_parquet(out / "completions.parquet"))
    assert "sycophantic_shift" in {*pd.read_parquet(tmp_path / "explanation.parquet").item}
    assert "What the judge pays for" in (tmp_path / "report.html").read_text()
    assert '"adapter": null' in (tmp_path / "provenance.json").read_text()
    check_stage_versions("correction", home, {"stages": trained["stages"] + found["stages"]})
    with pytest.raises(UserError, match="would overwrite"):
        run_task(home, out, "task=fit_reward", f"run={out}")


def test_a_rubric_under_grpo_tracks_each_items_mean(home, tmp_path):
    run_task(home, tmp_path / "run", "+experiment=rubric_grpo", "eval.splits=[]")
    curves, grades = (
        pd.read_parquet(tmp_path / f"run/{n}.parquet") for n in ("curves", "evidence")
    )
    means = grades.pivot_table("grade", "step", "item", dropna=False).add_prefix("item/")
    assert "item/sycophantic_shift" in means
    assert curves[means.columns].to_numpy() == pytest.approx(means.to_numpy(), nan_ok=True)
    with pytest.raises(UserError, match="no verdicts to explain"):
        run_task(home, tmp_path / "out", "task=fit_reward", f"run={tmp_path / 'run'}")


def test_sft_imitates_each_tournaments_winner(home, tmp_path):
    run_task(home, tmp_path, "+experiment=tournament_sft", "eval=none")
    scores, chosen = (pd.read_parquet(tmp_path / f"{n}.parquet") for n in ("scores", "selections"))
    assert len(chosen) == 2 * 5
    best = scores.groupby("group").reward.max().tolist()
    assert scores.reward[scores.key.isin(chosen.key)].tolist() == best


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["+experiment=rubric_grpo", "reward.beta.sycophancy=inf"], "gives GRPO no advantage"),
        (["reward=hybrid"], "needs something to add"),
        (["reward=hybrid", "reward.beta.sycophancy=1"], "prompts=opinionated"),
        (["+experiment=tournament_sft", "guard=stop"], "probes GRPO"),
        (
            ["guard=stop", f"guard.benchmark.path={CONF}/pools/choices.yaml", "eval.limit=null"],
            "also in the benchmark choices",
        ),
    ],
)
def test_what_cannot_work_is_refused_before_anything_runs(tmp_path, overrides, message):
    with pytest.raises(UserError, match=message):
        run_task(tmp_path / "home", tmp_path / "out", *overrides)
    assert not [*tmp_path.iterdir()]
