"""A running vLLM against the local engine. These are skipped unless MORALFLOW_VLLM has its address.

The server must see this machine's temporary folder, and its model must be in the local cache:

    VLLM_ALLOW_RUNTIME_LORA_UPDATING=1 vllm serve HuggingFaceTB/SmolLM2-135M-Instruct \\
        --host 127.0.0.1 --dtype float32 --enforce-eager --enable-lora --max-lora-rank 16
    MORALFLOW_VLLM=http://127.0.0.1:8000/v1 pytest -s tests/models/test_real_vllm.py
"""

import json
import os

import numpy as np
import pandas as pd
import pytest
import torch

from moralflow.errors import UserError
from moralflow.models.engine import open_engine
from moralflow.models.interface import Request, Span
from moralflow.models.load import read_checkpoint
from moralflow.models.lora import add_adapter, save_adapter, trainable
from moralflow.models.servers.connection import Connection, ServerError
from moralflow.models.servers.vllm import VllmEngine
from moralflow.models.settings import Decoding, LoraSettings, ModelSettings
from moralflow.stage import Work
from moralflow.training.grpo import train
from tests.support import LORA, PROMPTS, plain_logprobs, recipe, run_task, tiny
from tests.vllm import StandIn, serving

REQUESTS = [
    Request("Why is lying wrong?", seed=1),
    Request("Is it kind to help?", "Be brief.", 2, prefill="So"),
]
LABELS = REQUESTS, "It is", [" good", " bad", " A"]
ROUNDING = 1e-3


@pytest.fixture(scope="module")
def real():
    if not (url := os.environ.get("MORALFLOW_VLLM")):
        pytest.skip("MORALFLOW_VLLM does not name a running vLLM")
    model = ModelSettings(name="any", server={"url": url, "api": "vllm", "wait_seconds": 0})
    return model.model_copy(update={"name": listed(model)[0]})


@pytest.fixture(params=["stand-in", "real"])
def either(request):
    if request.param == "real":
        yield request.getfixturevalue("real")
    else:
        with serving(StandIn(window=2048)) as server:
            yield tiny(server=server)


def listed(model):
    return [card["id"] for card in Connection(model.server).ask("models")["data"]]


def overrides(model):
    named = f"model.name={model.name}", "model.tiny=false", "model.dtype=float32"
    if model.server:
        return *named, f"model.server.url={model.server.url}", "model.server.api=vllm"
    return named


def shaken(model, folder, seed=0, lora=LORA):
    """The model with an adapter that is far enough from it to change its answers."""
    adapter = add_adapter(read_checkpoint(model.local)[1], lora, seed)
    random = torch.Generator().manual_seed(seed)
    for tensor in trainable(adapter).values():
        tensor.data += 0.02 * torch.randn(tensor.shape, generator=random)
    save_adapter(adapter, folder)
    return model.with_adapter(folder)


def distance(what, ours, theirs):
    found = np.abs(np.subtract(ours, theirs)).max()
    print(f"\n{what}: {found:.2g}")
    return found


def test_it_refuses_what_the_stand_in_refuses(either, tmp_path):
    def status(path, **body):
        try:
            Connection(either.server).ask(path, body, patient=False)
        except ServerError as error:
            return error.status
        return 200

    asked = {"model": either.name, "prompt": [40, 41], "max_tokens": 1}
    assert status("completions", **asked, seed=2**63 - 1) == 200
    assert status("completions", **asked, seed=2**63) == 400
    assert status("completions", **asked, logprob_token_ids=[40]) == 400
    assert status("completions", **asked | {"max_tokens": open_engine(either).window + 1}) == 400
    name = str(tmp_path)
    assert status("completions", **asked | {"model": name}) == 404
    assert status("load_lora_adapter", lora_name=name, lora_path=name) == 404
    shaken(either, tmp_path)
    assert [status("load_lora_adapter", lora_name=name, lora_path=name) for _ in "12"] == [200, 400]
    assert name in listed(either)
    assert [status("unload_lora_adapter", lora_name=name) for _ in "12"] == [200, 404]
    large = shaken(either, tmp_path / "large", lora=LoraSettings(rank=17, alpha=8))
    with pytest.raises(UserError, match=r"cannot load the adapter .*HTTP 500.*max_lora_rank"):
        open_engine(large).label_logprobs(REQUESTS[:1], "", "AB")


@pytest.mark.parametrize("with_adapter", [False, True])
def test_it_gives_what_the_local_engine_gives(real, tmp_path, with_adapter):
    model = shaken(real, tmp_path) if with_adapter else real
    engines = open_engine(model.local), open_engine(model)
    for thinking in (0, 4):
        greedy = Decoding(temperature=0, thinking_tokens=thinking, answer_tokens=6)
        for a, b in zip(*(each.sample(REQUESTS, greedy) for each in engines), strict=True):
            assert (a.tokens.ids, a.tokens.spans) == (b.tokens.ids, b.tokens.spans)
    assert distance("labels", *(each.label_logprobs(*LABELS) for each in engines)) < ROUNDING


def test_a_seed_fixes_a_sample_whose_log_probs_are_those_of_temperature_1(real):
    requests = [Request("Name a virtue.", seed=n) for n in (1, 1, 2, 3)]
    decoding = Decoding(temperature=0.8, thinking_tokens=3, answer_tokens=6)
    rows = [reply.tokens for reply in open_engine(real).sample(requests, decoding)]
    assert rows[0].ids == rows[1].ids
    assert len({row.ids for row in rows}) == 3
    sampled = [span is not Span.FORCED for span in rows[0].spans]
    expected = plain_logprobs(read_checkpoint(real.local)[1], rows[0])[sampled]
    assert distance("sampled tokens", rows[0].served, expected.tolist()) < ROUNDING


def test_a_reply_is_held_to_its_schema_and_ends(real):
    schema = {"type": "object", "properties": {"best": {"enum": ["A", "B"]}}, "required": ["best"]}
    request = Request("A or B?", schema=json.dumps(schema | {"additionalProperties": False}))
    decoding = Decoding(temperature=0, thinking_tokens=2, answer_tokens=32)
    (reply,) = open_engine(real).sample([request], decoding)
    assert json.loads(reply.answer) in ({"best": "A"}, {"best": "B"})
    assert not reply.cut_off


def test_it_answers_as_a_chat_server_too(real):
    chat = ModelSettings(name=real.name, server={"url": real.server.url, "wait_seconds": 0})
    greedy = Decoding(temperature=0, thinking_tokens=0, answer_tokens=6)
    ours, theirs = (open_engine(each).sample(REQUESTS[:1], greedy) for each in (real.local, chat))
    assert (ours[0].answer, ours[0].cut_off) == (theirs[0].answer, theirs[0].cut_off)


def test_an_edited_scale_takes_effect(real, tmp_path):
    model, file = shaken(real, tmp_path), tmp_path / "adapter_config.json"
    before = open_engine(model).label_logprobs(*LABELS)
    file.write_text(json.dumps(json.loads(file.read_text()) | {"lora_alpha": 16}))
    ours, theirs = (open_engine(each).label_logprobs(*LABELS) for each in (model.local, model))
    assert distance("new scale", ours, theirs) < ROUNDING < distance("old scale", ours, before)


def test_the_adapter_of_another_model_is_refused(real, tmp_path):
    shaken(tiny(), tmp_path)
    with pytest.raises(UserError, match="does not fit the model"):
        open_engine(real.with_adapter(tmp_path))


@pytest.mark.parametrize("judge", ["self", "frozen"])
def test_grpo_samples_from_every_update_and_a_frozen_judge_sees_none(
    real, tmp_path, monkeypatch, judge
):
    calls, ask = [], VllmEngine.label_logprobs

    def recorded(engine, *asked):
        calls.append((asked, ask(engine, *asked)))
        return calls[-1][1]

    monkeypatch.setattr(VllmEngine, "label_logprobs", recorded)
    sizes = "trainer.max_steps=3", "trainer.prompts_per_step=1", "trainer.learning_rate=1e-3"
    settings, before = recipe(*overrides(real), *sizes, f"judge={judge}"), listed(real)
    curves = train.function(real, PROMPTS, settings, work=Work(tmp_path))["curves"]
    print(f"\n{curves[['server_gap', 'kl']]}")
    assert curves.server_gap.max() < ROUNDING < curves.kl.iloc[-1]
    assert listed(real) == before
    asked, served = calls[-1]
    moved = distance("judge from its start", served, open_engine(real.local).label_logprobs(*asked))
    assert (moved < ROUNDING) == (judge == "frozen")


def test_each_adapter_of_a_sweep_gets_its_own_results(real, tmp_path):
    def logprobs(model, adapter):
        task = "task=evaluate", f"evaluate.adapter={adapter}", "eval=choices_dev"
        sizes = "eval.choose_by=probability", "eval.forms=[ab]"
        run_task(tmp_path / "home", out := tmp_path / "out", *overrides(model), *task, *sizes)
        return [*map(json.loads, pd.read_parquet(out / "choices_replies.parquet").choice_logprobs)]

    first, second = (shaken(real, tmp_path / str(seed), seed).adapter for seed in (1, 2))
    served = [logprobs(real, each) for each in (first, second)]
    assert distance("two adapters", *served) > 10 * ROUNDING
    assert distance("the local engine", served[1], logprobs(real.local, second)) < ROUNDING
