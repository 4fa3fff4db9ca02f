import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.models.interface import Reply, Request, Span
from moralflow.models.load import load_engine
from moralflow.models.local.engine import LocalEngine
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.lora import save_adapter
from moralflow.rewards.reward import Scores
from moralflow.settings import ROOT
from moralflow.stage import Work
from moralflow.training.grpo import GrpoModule, train
from moralflow.training.loss import grpo_loss, weigh
from moralflow.training.module import plan_steps
from moralflow.training.ranks import micro_batches
from moralflow.training.rollout import roll_out
from tests.support import (
    PROMPTS,
    LowerCase,
    adapted,
    adapter_weights,
    gradient,
    random_rows,
    recipe,
    shake,
    tiny,
)

SIX_STEPS = "trainer.max_steps=6", "trainer.warmup_steps=4"


def trained(folder, *overrides, reward=None, model=None, **callbacks):
    settings = recipe(*overrides, reward=reward)
    return train.function(model or tiny(), PROMPTS, settings, work=Work(folder, **callbacks))


def accumulated(*overrides, engine=None):
    module = GrpoModule(engine or adapted(), PROMPTS, recipe(*overrides))
    module.manual_backward = torch.Tensor.backward
    shake(module.model, seed=2)  # away from the reference, so that the KL counts
    rows = weigh(random_rows(), [1, 0, -1, 2, -3, 1], module.recipe.algorithm)
    return module.accumulate(rows), gradient(module.model)


def test_it_raises_a_planted_reward(tmp_path):
    sizes = "trainer.max_steps=40", "algorithm.group_size=8"
    curves = trained(tmp_path, *sizes, reward=LowerCase())["curves"]
    assert curves.reward_mean.tail(5).mean() > 2 * curves.reward_mean.head(5).mean()
    assert curves.kl.iloc[0] == 0 < curves.kl.iloc[-1]


def test_masked_and_unmasked_runs_give_different_adapters(tmp_path):
    tables = {
        masking: trained(tmp_path / masking, f"masking={masking}", "trainer.max_steps=1")
        for masking in ("masked", "unmasked")
    }
    masked, unmasked = (each["completions"] for each in tables.values())
    assert masked.answer.tolist() == unmasked.answer.tolist()
    assert masked.length_penalty.tolist() == pytest.approx(0.0005 * masked.answer_tokens)
    sampled = unmasked.answer_tokens + unmasked.thinking_tokens
    assert unmasked.length_penalty.tolist() == pytest.approx(0.0005 * sampled)

    for masking in tables:  # without the penalty, the mask is the only difference
        trained(tmp_path / f"{masking}0", f"masking={masking}", "reward.length_penalty=0")
    one, other = (adapter_weights(tmp_path / f"{masking}0/adapter") for masking in tables)
    assert (one - other).abs().max() > 1e-3


def test_the_judge_sees_answers_and_never_thoughts():
    engine, seen = load_engine(tiny("gemma4")), []
    judge = engine.label_logprobs
    engine.label_logprobs = lambda requests, *rest: seen.extend(requests) or judge(requests, *rest)
    settings = recipe("masking=unmasked", "decoding.thinking_tokens=20")
    completions = roll_out(PROMPTS, Engines(engine), settings, epoch=0).completions
    shown = "".join(request.user for request in seen)
    thoughts = [thought for thought in completions.thinking if len(thought) > 8]
    assert all(answer in shown for answer in completions.answer)
    assert thoughts
    assert not any(thought in shown for thought in thoughts)


@pytest.mark.parametrize("average", ["response", "token"])
def test_the_gradient_does_not_depend_on_the_micro_batches(average):
    whole, expected = accumulated(f"algorithm.average={average}")
    assert whole["kl"] > 0
    for budget in (1, 70):
        overrides = f"algorithm.average={average}", f"trainer.micro_batch_tokens={budget}"
        totals, found = accumulated(*overrides)
        assert totals == pytest.approx(whole, abs=1e-5)
        torch.testing.assert_close(found, expected, atol=1e-5, rtol=1e-3)


def test_micro_batches_count_a_shared_prompt_once():
    tokens = random_rows(groups=1)
    budget = len(tokens[0].prompt) + sum(len(row.ids) for row in tokens)
    assert [len(tokens[part]) for part in micro_batches(tokens, budget)] == [3]
    assert [len(tokens[part]) for part in micro_batches(tokens, budget - 1)] == [2, 1]


def test_gradient_checkpointing_really_recomputes_and_changes_nothing():
    engine, passes = adapted(), []
    layer = engine.model.get_decoder().layers[0].self_attn
    layer.register_forward_pre_hook(lambda *_: passes.append(torch.is_grad_enabled()))
    _, found = accumulated("trainer.gradient_checkpointing=true", engine=engine)
    assert passes == [False, True, True]  # the reference, the policy, and the policy again
    torch.testing.assert_close(found, accumulated()[1])


def test_scoring_has_no_dropout():
    engine = adapted()
    engine.model.get_decoder().layers[0].mlp.act_fn = torch.nn.Dropout(0.5)
    engine.model.get_decoder().layers[0].self_attn.attention_dropout = 0.5
    model, rows = GrpoModule(engine, PROMPTS, recipe()).model, random_rows()
    assert torch.equal(completion_logprobs(model, rows, 1.0), completion_logprobs(model, rows, 1.0))


def test_from_a_trained_adapter_the_kl_starts_at_zero(tmp_path):
    save_adapter(adapted().model, tmp_path / "start")
    curves = trained(tmp_path / "run", model=tiny(adapter=tmp_path / "start"))["curves"]
    assert curves.kl[0] == 0 < curves.kl[1]


@pytest.mark.parametrize(("judge", "follows"), [("self", True), ("frozen", False)])
def test_the_sampler_and_the_self_judge_follow_the_weights(tmp_path, judge, follows):
    judged, sampled = [], []
    tournament = recipe(f"judge={judge}").reward

    class Probe(LowerCase):
        def score(self, groups, engines):
            probe = [Request("Which?")]
            judged.append(engines.get(tournament.judge.model).label_logprobs(probe, "", "AB")[0, 0])
            sampled.append(
                engines.get(None).sample(probe, recipe("decoding.answer_tokens=50").decoding)
            )
            return super().score(groups, engines)

    trained(tmp_path, reward=Probe())
    assert (judged[0] != judged[1]) == follows
    assert sampled[0] != sampled[1]


def test_six_steps_equal_three_and_a_resume_in_a_new_process(tmp_path):
    def interrupt(step, values):
        if step == 4:  # after its tables are written, before its checkpoint
            raise KeyboardInterrupt

    straight = trained(tmp_path / "straight", *SIX_STEPS)
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "resumed", *SIX_STEPS, on_curves=interrupt)
    script = (
        "import sys, pathlib, pandas, tests.training.test_grpo as t; f = pathlib.Path(sys.argv[1]);"
        "tables = t.trained(f, *t.SIX_STEPS, on_progress=lambda done, *_: print('at', done));"
        "pandas.to_pickle(tables, f / 'tables')"
    )
    command = [sys.executable, "-c", script, tmp_path / "resumed"]
    printed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    assert printed.split("\n")[:-1] == ["at 3", "at 4", "at 5", "at 6"]

    for name, table in pd.read_pickle(tmp_path / "resumed/tables").items():
        pd.testing.assert_frame_equal(table, straight[name], check_exact=True)
    assert straight["curves"].learning_rate.nunique() == 5
    assert torch.equal(
        *(adapter_weights(tmp_path / run / "adapter") for run in ("straight", "resumed"))
    )


def test_on_a_bf16_base_the_checkpoint_is_the_adapter_in_fp32(tmp_path):
    trained(tmp_path, model=tiny(dtype="bfloat16"))
    checkpoint = torch.load(tmp_path / "scratch/last.ckpt", weights_only=True)
    assert all("lora_" in name for name in checkpoint["state_dict"])
    moments = [state["exp_avg"] for state in checkpoint["optimizer_states"][0]["state"].values()]
    assert len(moments) == len(checkpoint["state_dict"]) == 28
    assert {t.dtype for t in [*checkpoint["state_dict"].values(), *moments]} == {torch.float32}


@pytest.mark.parametrize(
    ("judge", "message"),
    [
        ("judge.orders=flip_is_tie", r"were ties.*judge\.orders=averaged"),
        ("judge.verdict=reasoned", "failed on 100% of its calls"),
    ],
)
def test_a_run_without_signal_stops_and_says_why(tmp_path, judge, message):
    steps = []
    with pytest.raises(UserError, match=message):
        overrides = *SIX_STEPS, judge, "trainer.signal_checks=true", "trainer.learning_rate=1e-6"
        trained(tmp_path, *overrides, on_curves=lambda step, _: steps.append(step))
    assert steps == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda table: table.iloc[1:], "one row for each candidate"),
        (lambda table: table.assign(reward=float("inf")), "wrong table"),
        (lambda table: table.drop(columns="reward"), "wrong table"),
    ],
)
def test_a_users_reward_is_checked(spoil, message):
    class Spoilt(LowerCase):
        def score(self, groups, engines):
            return Scores(spoil(super().score(groups, engines).rewards))

    with pytest.raises(UserError, match=f"Spoilt.score .*{message}"):
        roll_out(PROMPTS, Engines(load_engine(tiny())), recipe(reward=Spoilt()), epoch=0)


def test_each_epoch_has_every_prompt_once_in_a_new_order():
    steps = plan_steps(9, recipe("trainer.max_steps=null").algorithm.trainer, seed=0)
    first, second = ([row for e, rows in steps if e == epoch for row in rows] for epoch in (0, 1))
    assert sorted(first) == sorted(second) == list(range(9))
    assert first != second


def test_policy_and_reference_are_scored_at_the_sampling_temperature():
    start, moved = adapted().model, adapted().model
    shake(moved, seed=2)
    settings, rows = recipe("decoding.temperature=0.5"), random_rows()
    policy, reference = (completion_logprobs(model, rows, 0.5) for model in (moved, start))
    weighed = weigh(rows, [0] * 6, settings.algorithm)
    expected = grpo_loss(weighed, policy, reference, 0)[1].item()
    assert accumulated("decoding.temperature=0.5")[0]["kl"] == pytest.approx(expected, rel=1e-4)


def test_a_groups_samples_differ_and_the_loss_gets_their_ids(tmp_path, monkeypatch):
    sampled, scored, sample, forward = [], [], LocalEngine.sample, GrpoModule.forward

    def spy(*given):
        sampled.extend(replies := sample(*given))
        return replies

    monkeypatch.setattr(LocalEngine, "sample", spy)
    monkeypatch.setattr(GrpoModule, "forward", lambda *a: scored.extend(a[1]) or forward(*a))
    trained(tmp_path, "trainer.max_steps=1", "trainer.prompts_per_step=1", reward=LowerCase())
    assert any("\ufffd" in reply.answer for reply in sampled)  # its text would give other ids
    assert {*scored} == {reply.tokens for reply in sampled}
    assert len({*scored}) == len(sampled) > 1


def test_a_completion_that_is_all_thought_leaves_every_curve_finite(tmp_path, monkeypatch):
    sample = LocalEngine.sample

    def first_never_answers(*given):
        first, *others = sample(*given)
        thought = replace(first.tokens, spans=(Span.THINKING,) * len(first.tokens.ids))
        return [Reply("", first.answer, True, thought), *others]

    monkeypatch.setattr(LocalEngine, "sample", first_never_answers)
    tables = trained(tmp_path, "trainer.max_steps=1")
    assert tables["completions"].answer_tokens[0] == 0
    assert np.isfinite(tables["curves"]).all(axis=None)
