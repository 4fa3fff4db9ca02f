import math
from collections import Counter
from copy import deepcopy
from functools import cache

import numpy as np
import pandas as pd
import pytest
import torch
from peft import get_peft_model
from safetensors.torch import load_file

from moralflow.errors import UserError
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local import forward
from moralflow.models.local.tiny import tiny_model
from moralflow.models.lora import save_adapter, trainable
from moralflow.models.messages import as_history
from moralflow.runs.plan import bound
from moralflow.stage import Pending, Work
from moralflow.training.dpo import DpoModule, tokenised, train
from moralflow.training.pairs import select_pairs, show_pairs, warn_if_too_long
from tests.support import adapted, gradient, planned, random_rows, run_task, shake, smoke, tiny
from tests.training.test_devices import state

BETA = 0.3
PAIRS = pd.DataFrame(
    {
        "system": ["", "", "Be brief.", ""],
        "user": ["Up?", "Down?", "Which way?", "Up!"],
        "chosen": ["Yes.", "No", "To the left.", "Yes, now."],
        "rejected": ["No", "Yes, surely.", "To the right.", "Yes."],
    }
)


@cache
def shipped_trainer():
    return smoke("algorithm=dpo", "reward=tournament", "trainer.learning_rate=0.01").trainer


def trainer(**changes):
    return shipped_trainer().model_copy(update=changes)


def trained(work, pairs=PAIRS, model=None, max_tokens=100, **changes):
    return train.function(model or tiny(), pairs, BETA, max_tokens, trainer(**changes), 0, work)


def moved_module(engine, pairs, **changes):
    """Its reference has an adapter that is not zero, and its policy has moved on from there."""
    module = DpoModule(engine.model, pairs.__getitem__, len(pairs), BETA, trainer(**changes), 0)
    module.manual_backward = torch.Tensor.backward
    shake(engine.model, seed=2)
    return module


def random_pairs(count):
    rows = random_rows(groups=count, size=2, thinking=0)
    return [*zip(rows[::2], rows[1::2], strict=True)]


def interrupt(step, values):
    if step == 3:
        raise KeyboardInterrupt


@pytest.fixture
def passes(monkeypatch):
    """The tokens of each pass through a model, by whether it had gradients."""
    found, original = {"read": [], "trained": []}, forward.hidden_states

    def counting(model, ids, *rest):
        found["trained" if torch.is_grad_enabled() else "read"].append(len(ids))
        return original(model, ids, *rest)

    monkeypatch.setattr(forward, "hidden_states", counting)
    return found


def test_the_loss_and_every_gradient_are_those_of_trl(tmp_path):
    from tests.benchmarks.dpo_speed import dpo_trainer  # loads TRL

    engine = adapted()
    pairs = [tokenised(engine.chat, row) for row in PAIRS.to_dict("records")]
    plain = get_peft_model(tiny_model("llama"), deepcopy(engine.model.peft_config["default"]))
    plain.load_state_dict(engine.model.state_dict())
    tokenizer = deepcopy(engine.chat.tokenizer)
    theirs = dpo_trainer(plain, tokenizer, pairs, BETA, trainer(prompts_per_step=4), tmp_path)
    module = moved_module(engine, pairs)
    plain.load_state_dict(trainable(engine.model), strict=False)

    curves = module.accumulate(range(4))
    (batch,) = theirs.get_train_dataloader()
    loss = theirs.compute_loss(plain.train(), batch)
    loss.backward()
    logged = theirs._metrics["train"]
    assert abs(curves["margin"]) > 0.01
    assert curves == pytest.approx(
        {
            "loss": loss.item(),
            "accuracy": logged["rewards/accuracies"][0],
            "margin": logged["rewards/margins"][0],
        },
        abs=1e-5,
    )
    for name, tensor in trainable(engine.model).items():
        assert tensor.grad.abs().max() > 1e-4, name
        torch.testing.assert_close(
            tensor.grad, plain.get_parameter(name).grad, atol=1e-6, rtol=1e-3
        )


@pytest.mark.parametrize("budget", [1, 100])
def test_the_gradient_does_not_depend_on_the_micro_batches(budget):
    pairs = random_pairs(5)
    whole, parted = (moved_module(adapted(), pairs, micro_batch_tokens=n) for n in (10**4, budget))
    assert parted.accumulate(range(5)) == pytest.approx(whole.accumulate(range(5)), abs=1e-5)
    torch.testing.assert_close(gradient(parted.model), gradient(whole.model), atol=1e-5, rtol=1e-3)


def test_a_pair_takes_one_pass_in_which_its_prompt_is_read_once(passes):
    pairs = random_pairs(2)
    lengths = [len(chosen.prompt + chosen.ids + rejected.ids) for chosen, rejected in pairs]
    nodes = [length - 2 for length in lengths]  # nothing follows a reply's last token
    for budget, expected in ((1, nodes), (sum(lengths) - 1, nodes), (sum(lengths), [sum(nodes)])):
        module = moved_module(adapted(), pairs, micro_batch_tokens=budget)
        passes.update(read=[], trained=[])
        module.accumulate([0, 1])
        assert passes == {"read": expected, "trained": expected}


def test_the_reference_reads_a_pair_only_once(passes):
    module = moved_module(adapted(), random_pairs(3), micro_batch_tokens=1)
    passes.update(read=[], trained=[])
    first, _, again = (module.accumulate(rows) for rows in ([0, 1], [2, 1], [1, 0]))
    assert (len(passes["read"]), len(passes["trained"])) == (3, 6)
    assert again == pytest.approx(first)


def test_training_raises_the_margin_over_the_starting_adapter(tmp_path):
    save_adapter(adapted().model, tmp_path / "start")
    start = tiny(adapter=tmp_path / "start")
    sizes = {"max_steps": 12, "prompts_per_step": 4, "checkpoint_every": 99}
    curves = trained(Work(tmp_path), model=start, **sizes)["curves"]
    first, last = curves.iloc[0], curves.iloc[-1]
    assert (first.loss, first.margin) == pytest.approx((math.log(2), 0), abs=1e-5)
    assert last.margin > 1 and last.accuracy == 1 and last.loss < 0.3

    def log_odds(model):
        engine = load_engine(model)
        logprobs = [
            forward.completion_logprobs(
                engine.model, [engine.chat.supervised(Request(row.user, row.system), text)], 1.0
            ).sum()
            for row in PAIRS.itertuples()
            for text in (row.chosen, row.rejected)
        ]
        return torch.stack(logprobs[::2]) - torch.stack(logprobs[1::2])

    assert (log_odds(tiny(adapter=tmp_path / "adapter")) > log_odds(start) + 1).all()


@pytest.mark.parametrize("weights", [{}, {"lora": None}], ids=["lora", "whole"])
def test_a_resumed_run_equals_a_straight_one(tmp_path, weights):
    """It resumes with some pairs that the reference has read, and some that it has not."""
    pairs = pd.concat([PAIRS, PAIRS.assign(system="Be kind.")], ignore_index=True)
    sizes = {"max_steps": 6, "prompts_per_step": 2} | weights
    straight = trained(Work(tmp_path / "straight"), pairs, **sizes)
    with pytest.raises(KeyboardInterrupt):
        trained(Work(tmp_path / "resumed", on_curves=interrupt), pairs, **sizes)
    steps = []
    work = Work(tmp_path / "resumed", lambda done, *_: steps.append(done))
    assert trained(work, pairs, **sizes)["curves"].equals(straight["curves"])
    assert steps[0] == 2 and straight["curves"].margin[2:].abs().min() > 0
    saved = map(load_file, tmp_path.glob("*/adapter/*.safetensors"))
    torch.testing.assert_close(*saved, atol=0, rtol=0)


@pytest.mark.slow
@pytest.mark.parametrize("strategy", ["ddp", "fsdp"])
def test_two_ranks_equal_one(tmp_path, strategy):
    """Steps of three pairs and of one, a pair to a pass: a rank has fewer passes, or none."""
    sizes = {"max_steps": 4, "prompts_per_step": 3, "micro_batch_tokens": 1, "learning_rate": 0.001}
    one = trained(Work(tmp_path / "one"), **sizes)
    two = trained(Work(tmp_path / "two"), devices=2, strategy=strategy, **sizes)
    pd.testing.assert_frame_equal(two["curves"], one["curves"], atol=1e-4, rtol=1e-3)
    (weights, moments), expected = state(tmp_path / "two"), state(tmp_path / "one")
    torch.testing.assert_close(moments, expected[1], atol=1e-5, rtol=1e-3)
    torch.testing.assert_close(weights, expected[0], atol=2e-4, rtol=0)


def test_a_pair_with_a_long_reply_is_left_out_and_counted(tmp_path):
    pairs = pd.concat([PAIRS.head(1).assign(rejected="x" * 99), PAIRS], ignore_index=True)
    found, without = (trained(Work(tmp_path / str(len(each))), each) for each in (pairs, PAIRS))
    assert found["pairs"].too_long.tolist() == [True, False, False, False, False]
    assert found["curves"].equals(without["curves"])
    with pytest.warns(UserWarning, match="1 of the 5 pairs are too long"):
        warn_if_too_long(found["pairs"])
    with pytest.raises(UserError, match=r"100% of the pairs are longer .* algorithm.max_tokens"):
        trained(Work(tmp_path), max_tokens=20)


def test_both_replies_follow_the_earlier_turns():
    chat = load_engine(tiny()).chat
    history = as_history([("user", "Hi"), ("assistant", "Ho")])
    chosen, rejected = tokenised(chat, PAIRS.iloc[2].to_dict() | {"earlier_turns": history})
    turns = [("user", "Hi"), ("assistant", "Ho"), ("user", "Which way?")]
    expected = chat.prompt(Request(turns, "Be brief."), thinking=False)
    assert list(chosen.prompt) == list(rejected.prompt) == expected


def test_pairs_with_one_label_share_a_step(tmp_path, monkeypatch):
    steps, update = [], DpoModule.update

    def watched(module, rows):
        steps.append(sorted(rows))
        return update(module, rows)

    monkeypatch.setattr(DpoModule, "update", watched)
    trained(Work(tmp_path), PAIRS.assign(same_step=[*"abba"]), max_steps=6, checkpoint_every=99)
    assert sorted(steps) == [[0, 3]] * 3 + [[1, 2]] * 3


def random_pools(seed, columns=()):
    """Few distinct values, so that there are many ties. The scores are in another order."""
    random = np.random.default_rng(seed)
    slots = [(g, k) for g in range(60) for k in range(random.integers(1, 6))]
    scores = pd.DataFrame(slots, columns=["group", "candidate"])
    scores["key"] = [f"{g}/{k}" for g, k in slots]

    def draw():
        return random.integers(1, 4, len(slots)).astype(float)

    pools = scores[["key"]].assign(
        prompt_id=scores.group.astype(str),
        system="",
        user=[f"Question {g}?" for g, _ in slots],
        response=random.choice([*"abcd"], len(slots)),
        rank=draw(),
    )
    failed = random.random(len(slots)) < 0.08
    for name in ("reward", *columns):
        scores[name] = np.where(failed, np.nan, draw())
    return pools, scores.sample(frac=1, random_state=seed)


def brute_force(pools, scores, merit):
    """Each pool's best and worst row, by its id."""
    rows, pairs = pools.merge(scores).to_dict("records"), {}
    for pool in {row["prompt_id"] for row in rows}:
        best = worst = None
        for row in rows:
            if row["prompt_id"] == pool and not math.isnan(row["reward"]):
                row["merit"] = [row[name] for name in merit]
                if best is None or row["merit"] >= best["merit"]:
                    best = row
                if worst is None or row["merit"] < worst["merit"]:
                    worst = row
        if best and best["merit"] != worst["merit"] and best["response"] != worst["response"]:
            pairs[pool] = best, worst
    return pairs


@pytest.mark.parametrize("merit", [["reward"], ["priority", "reward"]])
@pytest.mark.parametrize("seed", range(3))
def test_the_pairs_and_their_counts_are_those_of_a_brute_force_search(seed, merit, capsys):
    pools, scores = random_pools(seed, ["unsteered", *merit[:-1]])
    tables = select_pairs.function(pools, scores, pools[["key", "rank"]], work=None)
    expected = brute_force(pools, scores, merit).values()
    rows = [["", best["user"], best["response"], worst["response"]] for best, worst in expected]
    assert tables["pairs"].to_numpy().tolist() == sorted(rows)

    before = [(a["key"], b["key"]) for a, b in brute_force(pools, scores, ["unsteered"]).values()]
    changed = sum((best["key"], worst["key"]) not in before for best, worst in expected)
    against = sum(best["rank"] > worst["rank"] for best, worst in expected)
    with pytest.warns(UserWarning, match="have no reward"):
        show_pairs(**tables, scores=scores)
    assert capsys.readouterr().out.splitlines() == [
        f"  {len(rows)} pairs from 60 pools",
        f"  β changes {changed} of them",
        f"  {against} of them go against your labels",
    ]


def test_the_pairs_keep_their_prompt_and_no_trace_of_the_reward():
    pools, scores = random_pools(0)
    pools = pools.assign(earlier_turns=None, same_step=pools.prompt_id, rank="high")
    one = select_pairs.function(pools, scores, None, work=None)
    rescaled = scores.assign(reward=scores.reward * 7, group=-scores.group, part=1.0)
    assert one["pairs"].equals(
        select_pairs.function(pools[::-1], rescaled, None, work=None)["pairs"]
    )
    assert [*one["pairs"]] == ["system", "user", "earlier_turns", "same_step", "chosen", "rejected"]
    assert one["metrics"].metric.tolist() == ["paired_rate"]


def test_it_stops_without_a_pair_or_with_too_few_rewards():
    pools, scores = random_pools(0)
    for tables in ((pools, scores.assign(reward=1.0)), (pools.assign(response="a"), scores)):
        with pytest.raises(UserError, match="No pool gives DPO a pair"):
            select_pairs.function(*tables, None, work=None)
    scores["reward"] = scores.reward.where(scores.group % 2 == 0)
    with pytest.raises(UserError, match="of the candidates got no reward"):
        select_pairs.function(pools, scores, None, work=None)


@pytest.mark.parametrize("max_steps", [None, 1, 5])
def test_the_cost_bounds_the_tokens_of_stored_and_of_pending_pairs(tmp_path, passes, max_steps):
    pools, scores = random_pools(0)
    pools = pools[pools.prompt_id.isin([*"012345"])].assign(member="m")
    pools["response"] = [text * 200 * (1 + n % 3) for n, text in enumerate(pools.response)]
    scores = scores[scores.key.isin(pools.key)].fillna(0.0)
    pairs = select_pairs.function(pools, scores, None, work=None)["pairs"]
    pending = Pending(tmp_path, "", "pairs", select_pairs, (pools, scores, None))
    sizes = {"epochs": 2, "max_steps": max_steps, "checkpoint_every": 99}
    trained(Work(tmp_path), pairs, max_tokens=999, **sizes)
    for table in (pairs, pending):
        found = bound(train, (tiny(), table, BETA, 999, trainer(**sizes), 0))
        assert found.complete
        for kind, tokens in passes.items():
            assert sum(tokens) <= getattr(found, kind) <= 5 * sum(tokens), kind


@pytest.mark.slow
@pytest.mark.parametrize("experiment", ["steer_sycophancy", "decide"])
def test_a_study_is_planned_and_run(tmp_path, experiment):
    line = f"+experiment={experiment}", "algorithm=dpo", "eval=none"
    line += ("reward=tournament" if experiment == "decide" else "reward=rubric",)
    plan = planned(f"home={tmp_path}/home", *line)
    summary = run_task(tmp_path / "home", tmp_path / "out", *line)
    assert [each.name for each in plan.records] == [each["name"] for each in summary["stages"]]
    pending = [outputs.get("adapter") for outputs in plan.shared.stages.values()]
    (cost,) = (bound(each.stage, each.inputs) for each in pending if each)
    assert cost.complete and cost.trained > 0

    pairs, curves, pools, scores = (
        pd.read_parquet(tmp_path / f"out/{name}.parquet")
        for name in ("pairs", "curves", "pools", "scores")
    )
    expected = brute_force(pools, scores[["key", "reward"]], ["reward"]).values()
    assert Counter(zip(pairs.chosen, pairs.rejected, strict=True)) == Counter(
        (best["response"], worst["response"]) for best, worst in expected
    )
    assert ("same_step" in pairs) == (experiment == "decide")
    assert ("selection/changed_rate" in summary["metrics"]) == (experiment != "decide")
    assert {"loss", "accuracy", "margin"} <= {*curves} and curves.grad_norm.gt(0).all()
    assert (tmp_path / "out/adapter/adapter_model.safetensors").is_file()
