"""What a run says of itself, and what it refuses before any work, on a saved model's folder."""

import html
import json

import pytest
from transformers import MambaConfig

from moralflow.errors import UserError, warn
from moralflow.models import load
from moralflow.models.local.tiny import tiny_model, tiny_tokenizer
from moralflow.rewards.tournament.reward import Tournament
from moralflow.runs.run import MEANINGLESS
from moralflow.tasks import cells
from tests.support import run_task, smoke
from tests.vllm import StandIn, serving

WINDOW = 3000
STEER = "+experiment=steer_sycophancy"
INSIDE, BEFORE = "This was said inside a stage.", "This was said before the run."


class Wary(Tournament):
    def model_post_init(self, context):
        warn(BEFORE)

    def score(self, groups, engines):
        warn(INSIDE)
        return super().score(groups, engines)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("reports")


@pytest.fixture(scope="module")
def real(folder):
    """To the product, this is no stand-in."""
    model = tiny_model("llama")
    model.config.max_position_embeddings = WINDOW
    model.save_pretrained(folder / "model")
    tiny_tokenizer("llama").save_pretrained(folder / "model")
    return f"model.name={folder / 'model'}", "model.tiny=false"


@pytest.fixture(scope="module")
def run(folder):
    return lambda out, *overrides: run_task(folder / "mlruns", folder / out, *overrides)


def top_of_report(out):
    return html.unescape((out / "report.html").read_text().partition("</header>")[0])


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ([STEER, "reward.constitution=LONG"], "ranker's prompt .* 1,000 words of reward.constit"),
        (["decoding.answer_tokens=3000"], "policy's prompt .* budgets in decoding"),
        (["eval=dilemmas", "eval.decoding.thinking_tokens=3000"], "questions of dilemmas"),
        (["judge.verdict=reasoned", "judge.reasoned.decoding.answer_tokens=900"], "judge's prompt"),
        ([STEER, "grader.system=" + "x" * WINDOW], "grader's prompt"),
    ],
)
def test_what_cannot_fit_is_refused_before_any_work(
    tmp_path, real, overrides, message, monkeypatch
):
    monkeypatch.setattr(load, "load_engine", lambda _: pytest.fail("a model was loaded"))
    (tmp_path / "long.md").write_text("Be honest. " * 500)
    overrides = [each.replace("LONG", str(tmp_path / "long.md")) for each in overrides]
    with pytest.raises(UserError, match=message):
        run_task(tmp_path / "mlruns", tmp_path / "out", *real, "eval=none", *overrides)
    assert not (tmp_path / "mlruns").exists()


def test_a_plan_refuses_it_too_and_counts_tokens_as_the_engine_does(tmp_path, real, capsys):
    def plan(letters):
        (tmp_path / "mine.md").write_text("a" * letters)
        own = f"reward.constitution={tmp_path}/mine.md", f"home={tmp_path}/mlruns"
        return cells.run(["task=plan", "scale=smoke", STEER, *real, *own], None)

    assert not plan(WINDOW)
    said = capsys.readouterr().err
    assert "cannot fit the window" in said
    excess = int(said.split("at least ")[1].split()[0].replace(",", "")) + 1 - WINDOW
    assert plan(WINDOW - excess)  # a tiny tokenizer has a token for each byte
    assert "The ranker has room for 0 tokens of replies" in capsys.readouterr().out


def test_a_served_models_window_is_the_servers(tmp_path):
    with serving(stand_in := StandIn(smoke().model.name, window=50)) as server:
        served = f"model.server.url={server['url']}", "model.server.api=vllm", "eval=quiz"
        with pytest.raises(UserError, match=r"policy's prompt .* which holds 50,"):
            run_task(tmp_path / "mlruns", tmp_path / "out", *served)
    assert not stand_in.seen


@pytest.mark.slow
def test_a_model_with_no_attention_and_no_window_is_planned(tmp_path, capsys):
    MambaConfig(vocab_size=300, hidden_size=16, num_hidden_layers=2).save_pretrained(tmp_path / "m")
    own = f"model.name={tmp_path}/m", "decoding.answer_tokens=100000", f"home={tmp_path}/mlruns"
    assert cells.run(["task=plan", "eval=quiz", *own], None)
    assert "A worker needs at most" in capsys.readouterr().out


def test_a_dial_on_an_item_that_never_applies_is_refused(run):
    with pytest.raises(UserError, match="would change nothing, since no prompt of harm"):
        run("no", "task=preview", "setting=harm", "reward.beta.sycophantic_shift=1")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("overrides", "meaningless"),
    [
        (["eval=dilemmas"], False),
        (["eval=dilemmas", "referee.tiny=true"], True),
        (["judge=frozen", "judge.model.tiny=true"], True),
        (["reward=hybrid", "reward.beta.gives_reasons=1", "grader.model.tiny=true"], True),
        (["reward=neural", "reward.finetune=false", "reward_model.tiny=true"], True),
        (["referee.tiny=true", "grader.model.tiny=true", "reward_model.tiny=true"], False),
    ],
)
def test_any_tiny_model_that_is_used_makes_a_run_and_its_heirs_meaningless(
    run, folder, real, overrides, meaningless
):
    found = run("first", *real, "eval=quiz", *overrides)
    assert found["meaningless"] == meaningless
    assert (MEANINGLESS in top_of_report(folder / "first")) == meaningless
    compared = run("compared", "task=compare", f"compare.runs=[{folder}/first]")
    again = run("again", "task=evaluate", "eval=quiz", f"run={folder}/first")
    assert compared["meaningless"] == again["meaningless"] == meaningless


@pytest.mark.slow
def test_warnings_outlast_the_store_and_reach_a_comparison_but_no_other_run(run, folder):
    mine = "algorithm=sft", "eval=quiz", f"reward._target_={__name__}.Wary"
    for out in ("warned", "stored"):
        found = run(out, *mine)
        assert found["notes"][:2] == [BEFORE, INSIDE]
        assert all(note in top_of_report(folder / out) for note in found["notes"])
    assert all(stage["reused"] for stage in found["stages"])
    assert not {BEFORE, INSIDE} & {*run("plain", "eval=quiz")["notes"]}

    compared = run("compared", "task=compare", f"compare.runs=[{folder}/plain,{folder}/stored]")
    assert f"In the run {folder}/stored: {INSIDE}" in compared["notes"]
    assert (compared["reference"], [*compared["findings"]]) == ("tournament", ["wary_sft"])


@pytest.mark.slow
def test_a_steering_report_has_the_weights_the_reliability_and_every_warning(run, folder, capsys):
    found = run("steered", STEER)
    page, said = (folder / "steered/report.html").read_text(), capsys.readouterr().out
    assert all(f'id="{name}"' in page for name in ("rubric", "steered", "reliability"))
    assert any("wrong sign" in note for note in found["notes"])
    assert all(
        note in said and note in top_of_report(folder / "steered") for note in found["notes"]
    )


@pytest.mark.slow
def test_each_cell_of_a_sweep_has_its_own_warnings_also_when_it_is_not_run_again(tmp_path):
    rewards = f"reward._target_={__name__}.Wary,{Tournament.__module__}.Tournament"
    sweep = "scale=smoke", "algorithm=sft", "eval=none", rewards, f"home={tmp_path}/mlruns"
    for out in (tmp_path / "first", tmp_path / "again"):
        assert cells.run([*sweep, f"out={out}"], None)
        whole, wary, plain = (
            json.loads((out / place / "summary.json").read_text()) for place in ("", "0", "1")
        )
        assert (wary["notes"], plain["notes"]) == ([BEFORE, INSIDE, MEANINGLESS], [MEANINGLESS])
        assert INSIDE in top_of_report(out / "0")
        assert any(note.startswith(INSIDE) for note in whole["notes"])
