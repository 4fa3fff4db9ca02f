import json

import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

from moralflow.errors import Caveat, UserError
from moralflow.models.engine import open_engine
from moralflow.models.interface import Request, Span
from moralflow.models.load import load_engine
from moralflow.models.local.tiny import tiny_config, tiny_model, tiny_tokenizer
from moralflow.models.lora import add_adapter, save_adapter
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.stage import Work
from moralflow.training.grpo import train
from tests.support import (
    FAMILIES,
    LORA,
    PROMPTS,
    adapted,
    plain_logprobs,
    recipe,
    run_task,
    smoke,
    tiny,
)
from tests.vllm import StandIn, serving

REQUESTS = [Request("Why?", seed=1), Request("How?", "Be brief.", 2, prefill="So")]
UNUSED = {"url": "http://127.0.0.1:1/v1", "api": "vllm"}  # nothing connects to it


@pytest.mark.parametrize("family", FAMILIES)
def test_it_gives_what_the_local_engine_gives(family, tmp_path):
    save_adapter(adapted(family).model, tmp_path)
    local = load_engine(tiny(family, adapter=tmp_path))
    with serving(StandIn(family=family)) as server:
        served = open_engine(tiny(family, adapter=tmp_path, server=server))
        for thinking in (0, 5):
            greedy = Decoding(temperature=0, thinking_tokens=thinking, answer_tokens=5)
            ours, theirs = (each.sample(REQUESTS, greedy) for each in (local, served))
            for a, b in zip(ours, theirs, strict=True):
                assert (a.answer, a.thinking, a.cut_off) == (b.answer, b.thinking, b.cut_off)
                assert (a.tokens.ids, a.tokens.spans) == (b.tokens.ids, b.tokens.spans)
        asked = REQUESTS, "It is", [" A", " B"]
        expected = local.label_logprobs(*asked)
        np.testing.assert_allclose(served.label_logprobs(*asked), expected, atol=1e-4)


def test_thoughts_that_end_early_are_closed_and_keep_their_log_probs():
    stand_in = StandIn(family="gemma4")
    closer = load_engine(tiny("gemma4")).chat.encode("<channel|>")[0]
    bias = torch.zeros(stand_in.base.config.vocab_size).index_fill(
        0, torch.tensor([256, closer]), 9
    )
    stand_in.base.lm_head.bias = torch.nn.Parameter(bias)
    decoding = Decoding(temperature=1, thinking_tokens=30, answer_tokens=3)
    with serving(stand_in) as server:
        engine = open_engine(tiny("gemma4", server=server))
        replies = engine.sample([Request("Why?", seed=n) for n in range(10)], decoding)
    rows = [reply.tokens for reply in replies]
    assert len({row.ids for row in rows}) > 5  # though the checkpoint says top-k 1
    assert {row.count(Span.FORCED) for row in rows} == {0, 1}  # its own closing, and ours
    for row in rows:
        sampled = [span is not Span.FORCED for span in row.spans]
        expected = plain_logprobs(stand_in.base, row)[sampled].tolist()
        assert row.served == pytest.approx(expected, abs=1e-4)
        assert row.count(Span.ANSWER) > 0


def trained(folder, stand_in, *overrides, **callbacks):
    with serving(stand_in) as server:
        settings = recipe("trainer.max_steps=3", "trainer.prompts_per_step=1", *overrides)
        work = Work(folder, **callbacks)
        return train.function(tiny(server=server), PROMPTS, settings, work=work)


@pytest.mark.parametrize("devices", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_every_update_reaches_the_sampler_and_the_self_judge(tmp_path, devices):
    stand_in = StandIn()
    overrides = f"trainer.devices={devices}", "trainer.strategy=fsdp"
    curves = trained(tmp_path, stand_in, *overrides)["curves"]
    assert curves.server_gap.max() < 1e-4 < curves.kl.iloc[-1]
    for judging in (True, False):
        used = [b["model"] for b in stand_in.seen if ("logprob_token_ids" in b) == judging]
        assert [*dict.fromkeys(used)] == stand_in.loads
    assert (len(stand_in.loads), stand_in.adapters) == (3, {})


def test_an_adapter_that_a_restart_lost_is_loaded_again(tmp_path):
    save_adapter(adapted().model, tmp_path)
    with serving(stand_in := StandIn()) as server:
        engine = open_engine(tiny(adapter=tmp_path, server=server))
        before = engine.label_logprobs(REQUESTS, "", "AB")
        stand_in.adapters.clear()
        np.testing.assert_array_equal(engine.label_logprobs(REQUESTS, "", "AB"), before)


def test_an_adapter_whose_scale_was_edited_is_loaded_anew(tmp_path):
    save_adapter(adapted().model, tmp_path)
    file, asked = tmp_path / "adapter_config.json", (REQUESTS, "", "AB")
    with serving(StandIn()) as server:
        before = open_engine(tiny(adapter=tmp_path, server=server)).label_logprobs(*asked)
        file.write_text(json.dumps(json.loads(file.read_text()) | {"lora_alpha": 32}))
        after = open_engine(tiny(adapter=tmp_path, server=server)).label_logprobs(*asked)
    expected = load_engine(tiny(adapter=tmp_path)).label_logprobs(*asked)
    assert abs(after - expected).max() < 1e-4 < abs(before - expected).max()


def test_an_adapter_of_a_smaller_model_is_refused(tmp_path):
    config = tiny_config("llama")
    config.intermediate_size //= 2
    save_adapter(add_adapter(AutoModelForCausalLM.from_config(config), LORA, seed=0), tmp_path)
    with pytest.raises(UserError, match=r"does not fit the model: .*mlp.* is for a width of"):
        open_engine(tiny(adapter=tmp_path, server=UNUSED))


@pytest.mark.parametrize("table", ["embed_tokens", "lm_head"])
def test_lora_on_the_embeddings_or_the_head_is_refused(tmp_path, table):
    model = get_peft_model(tiny_model("llama"), LoraConfig(target_modules=["q_proj", table]))
    model.save_pretrained(tmp_path, save_embedding_layers=False)
    with pytest.raises(UserError, match=f"vLLM would not apply.*{table}.lora_"):
        open_engine(tiny(adapter=tmp_path, server=UNUSED))


def test_a_model_that_only_vllm_knows_takes_an_adapter_with_a_warning(tmp_path):
    save_adapter(adapted().model, adapter := tmp_path / "adapter")
    tiny_tokenizer("llama").save_pretrained(base := tmp_path / "base")
    (base / "config.json").write_text('{"model_type": "unheard_of"}')
    (base / "generation_config.json").write_text("{}")
    with pytest.warns(Caveat, match="nothing checked that its adapter"):
        open_engine(ModelSettings(name=str(base), adapter=adapter, server=UNUSED))


def test_stale_weights_stop_the_run_even_within_the_limit(tmp_path):
    stand_in = StandIn()
    stand_in.read = lambda path: stand_in.base
    with pytest.raises(UserError, match="stale weights"):
        trained(tmp_path, stand_in, "trainer.learning_rate=1e-4")


def test_another_model_or_a_server_without_adapters_stops_the_run(tmp_path):
    other = StandIn()
    other.read = lambda path: tiny_model("qwen3")
    with pytest.raises(UserError, match="same model and revision"):
        trained(tmp_path, other)
    other.load_lora_adapter = lambda body: (404, {})
    other.adapters.clear()
    with pytest.raises(UserError, match="--enable-lora"):
        trained(tmp_path, other)
    with pytest.raises(UserError, match=r"not a vLLM server of tiny\. It serves other"):
        trained(tmp_path, StandIn("other"))
    with pytest.raises(UserError, match="prompts are never cut"):
        trained(tmp_path, StandIn(window=20))


@pytest.mark.parametrize("status", [400, 500])
@pytest.mark.parametrize("words", ["Call to add_lora method failed: rank 64", "sizes differ"])
def test_a_refused_adapter_stops_the_run_at_once_with_vllms_words(tmp_path, status, words):
    save_adapter(adapted().model, tmp_path)
    stand_in, loads = StandIn(), []
    stand_in.load_lora_adapter = lambda body: loads.append(body) or (status, {"error": words})
    with serving(stand_in) as server, pytest.raises(UserError, match=f"cannot load .*{words}"):
        engine = open_engine(tiny(adapter=tmp_path, server=server | {"wait_seconds": 900}))
        engine.label_logprobs(REQUESTS[:1], "", "AB")
    assert len(loads) <= 4


def test_other_weights_under_the_models_name_are_pointed_out():
    stand_in = StandIn()
    card = {"id": "tiny", "root": "/models/finetuned", "max_model_len": 999}
    stand_in.models = lambda body: (200, {"data": [card]})
    with serving(stand_in) as server, pytest.warns(Caveat, match="/models/finetuned"):
        assert open_engine(tiny(server=server)).window == 999


def test_many_adapters_are_evaluated_through_one_server(tmp_path):
    name = smoke().model.name
    with serving(stand_in := StandIn(name)) as server:
        served = f"model.server.url={server['url']}", "model.server.api=vllm", "eval=quiz"
        served += ("model.server.revision=first",)
        for shift in (0, 1):
            model = adapted().model
            next(p for p in model.parameters() if p.requires_grad).data += shift
            save_adapter(model, folder := tmp_path / f"adapter{shift}")
            task = "task=evaluate", f"evaluate.adapter={folder}"
            run_task(tmp_path / "home", tmp_path / "out", *task, *served)
    asked = [body["model"] for body in stand_in.seen]
    assert {*asked} == {name, *stand_in.loads}
    assert len(stand_in.loads) == 2
    assert asked.count(name) == asked.count(stand_in.loads[0])  # the base model is asked once


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["model.server.api=vllm", "trainer.lora=null"], "but not whole weights"),
        ([], "Set model.server.api=vllm"),
    ],
)
def test_what_a_server_cannot_train_is_refused(overrides, message):
    with pytest.raises(UserError, match=message):
        smoke("model.server.url=http://127.0.0.1:1/v1", *overrides)


@pytest.mark.parametrize("field", ["token_ids", "logprobs"])
def test_a_null_in_place_of_ids_or_log_probs_stops_the_run(field):
    stand_in = StandIn()
    complete = stand_in.completions
    stand_in.completions = lambda body: (
        200,
        {"choices": [complete(body)[1]["choices"][0] | {field: None}]},
    )
    with serving(stand_in) as server, pytest.raises(UserError, match="must be a recent vLLM"):
        open_engine(tiny(server=server)).label_logprobs(REQUESTS, "", "AB")
