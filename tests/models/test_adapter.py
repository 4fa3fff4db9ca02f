"""Adapters that PEFT made, against PEFT: as they are, and when training goes on from them."""

import json
import sys
from functools import cache

import peft
import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model

from moralflow.errors import UserError
from moralflow.models.engine import open_engine
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local.forward import completion_logprobs, uses_prefix_tree
from moralflow.models.local.tiny import tiny_tokenizer
from moralflow.models.lora import save_adapter, trainable, weights_swapped
from moralflow.models.settings import Server
from moralflow.stage import Work
from moralflow.training.grpo import GrpoModule
from moralflow.training.loop import load_policy
from moralflow.training.sft import train
from tests.models.matrix import (
    assert_same_labels,
    assert_same_sampling,
    assert_same_training,
    checkpoint,
    reread,
)
from tests.support import LORA, PROMPTS, random_rows, recipe, shake
from tests.training.test_sft import TARGETS, trainer

pytestmark = pytest.mark.filterwarnings("ignore:::peft")

TABLES = ["embed_tokens", "lm_head"]
TIED, BIASED = {"tie_word_embeddings": True}, {"attention_bias": True}
MOE = {"model_type": "mixtral", "num_local_experts": 4}
TYPED = {"task_type": "CAUSAL_LM"}
ON_Q = TYPED | {"target_modules": ["q_proj", "v_proj"]}


def lora(*targets, **options):
    return LoraConfig(r=4, target_modules=["q_proj", "v_proj", *targets], **TYPED | options)


# Each name has its config, the base's options, and how many tokens were added for it.
QUICK = {
    "head and embeddings": (lora(*TABLES), {}, 0),
    "copied tables, added tokens": (lora(modules_to_save=TABLES), {}, 2),
    "frozen added tokens, tied": (lora(), TIED, 2),
    "pissa": (lora(init_lora_weights="pissa"), {}, 0),
    "ia3": (peft.IA3Config(**TYPED), {}, 0),
}
SLOW = {
    "head and embeddings, tied": (lora(*TABLES), TIED, 0),
    "head and embeddings, kept tied": (lora("embed_tokens", ensure_weight_tying=True), TIED, 0),
    "head and embeddings, added tokens": (lora(*TABLES), {}, 2),
    "head, scaled logits": (lora("lm_head"), {"model_type": "granite", "logits_scaling": 4.0}, 0),
    "scaled embeddings": (lora("embed_tokens"), {"model_type": "gemma"}, 0),
    "frozen added tokens": (lora(), {}, 2),
    "fewer rows than the base": (lora(modules_to_save=TABLES), {"vocab_size": 300}, 2),
    "copied embeddings, tied": (lora(modules_to_save=TABLES[:1]), TIED, 2),
    "copied tables, kept tied": (lora(modules_to_save=TABLES, ensure_weight_tying=True), TIED, 2),
    "copied norms": (lora(modules_to_save=["norm", "input_layernorm"]), {}, 0),
    "trainable tokens": (lora(trainable_token_indices=[64, 257]), {}, 0),
    "trainable added tokens": (lora(trainable_token_indices=[64, 258, 259]), TIED, 2),
    "trainable head rows": (lora(trainable_token_indices={t: [32, 64] for t in TABLES}), {}, 0),
    "tokens alone": (peft.TrainableTokensConfig(token_indices=[32, 257], **TYPED), TIED, 0),
    "dora": (lora(*TABLES, use_dora=True), {}, 0),
    "rslora, dropout": (lora(use_rslora=True, lora_dropout=0.5), {}, 0),
    "patterns": (lora(rank_pattern={"v_proj": 2}, alpha_pattern={"q_proj": 32}), {}, 0),
    "all biases": (lora(bias="all"), BIASED, 0),
    "its layers' biases": (lora(bias="lora_only"), BIASED, 0),
    "lora_bias": (lora(lora_bias=True), BIASED, 0),
    "experts": (lora(target_parameters=["experts.gate_up_proj", "experts.down_proj"]), MOE, 0),
    "one layer": (lora(layers_to_transform=0), {}, 0),
    "replicated layers": (lora(layer_replication=[(0, 2), (1, 2)]), {}, 0),
    "olora": (lora(init_lora_weights="olora"), {}, 0),
    "all-linear, no task": (LoraConfig(r=4, target_modules="all-linear"), {}, 0),
    "adalora": (peft.AdaLoraConfig(total_step=9, **ON_Q), {}, 0),
    "loha": (peft.LoHaConfig(**ON_Q), {}, 0),
    "lokr": (peft.LoKrConfig(**ON_Q), {}, 0),
    "oft": (peft.OFTConfig(oft_block_size=4, **ON_Q), {}, 0),
    "vera": (peft.VeraConfig(r=8, **ON_Q), {}, 0),
    "norm tuning": (peft.LNTuningConfig(**TYPED), {}, 0),
}
WHOLE_PROMPTS = {
    "activated": lora(alora_invocation_tokens=[257, 64, 82]),  # <|im_start|>as
    "prompt tuning": peft.PromptTuningConfig(num_virtual_tokens=3, **TYPED),
    "prefix tuning": peft.PrefixTuningConfig(num_virtual_tokens=3, **TYPED),
    "p-tuning": peft.PromptEncoderConfig(num_virtual_tokens=3, encoder_hidden_size=8, **TYPED),
}
CASES = [pytest.param(*case, id=name) for name, case in QUICK.items()]
CASES += [pytest.param(*case, id=name, marks=pytest.mark.slow) for name, case in SLOW.items()]


@cache
def checkpointing():
    return recipe("trainer.gradient_checkpointing=true")


def made_by_peft(folder, config, options=None, added=0, **saving):
    """The settings that load it, and the model as its trainer had it."""
    settings = checkpoint(folder / "base", **options or {})
    base = reread(settings)
    if added:
        tokenizer = tiny_tokenizer("llama")
        tokenizer.add_special_tokens({"pad_token": "<pad>", "extra_special_tokens": ["<|go|>"]})
        tokenizer.chat_template += "{{ '<|go|>' if add_generation_prompt else '' }}"
        tokenizer.save_pretrained(folder / "adapter")
        base.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    tuned = get_peft_model(base, config).eval()
    shake(tuned)
    tuned.save_pretrained(folder / "adapter", **saving)
    return settings.with_adapter(folder / "adapter"), tuned


@pytest.mark.parametrize(("config", "options", "added"), CASES)
def test_it_acts_and_trains_on_as_in_peft(tmp_path, config, options, added):
    settings, tuned = made_by_peft(tmp_path, config, options, added)
    base = load_engine(settings.model_copy(update={"adapter": None}))
    policy, rows = load_policy(settings, LORA, seed=0), random_rows()
    assert uses_prefix_tree(policy.model)
    assert (policy.chat.piece(policy.chat.prompt(Request("?"), False)[-1]) == "<|go|>") == bool(
        added
    )
    assert_same_labels(policy, tuned)
    assert_same_sampling(policy, tuned)
    module = GrpoModule(policy, PROMPTS, checkpointing())
    assert_same_training(module.model, tuned)

    start = module(rows, 1.0)
    shake(module.model, seed=2)
    with weights_swapped(module.model, module.reference):
        torch.testing.assert_close(module(rows, 1.0), start)
    save_adapter(module.model, tmp_path / "further")
    further = load_engine(settings.with_adapter(tmp_path / "further")).model
    torch.testing.assert_close(completion_logprobs(further, rows, 1.0), module(rows, 1.0))
    assert not torch.allclose(module(rows, 1.0), start, atol=1e-3)
    assert_same_labels(base, reread(settings))  # whose matrices it shared


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * ("ing" in n)) for n in WHOLE_PROMPTS]
)
def test_one_that_acts_on_whole_prompts_is_evaluated_but_not_trained(tmp_path, name):
    settings, tuned = made_by_peft(tmp_path, WHOLE_PROMPTS[name])
    engine = load_engine(settings)
    assert_same_labels(engine, tuned)
    assert_same_sampling(engine, tuned)
    with pytest.raises(AssertionError):
        assert_same_labels(engine, reread(settings))
    with pytest.raises(UserError, match="not trained further"):
        load_policy(settings, LORA, seed=0)


def test_what_is_trained_from_added_tokens_keeps_them_and_loads_in_peft(tmp_path):
    settings, _ = made_by_peft(tmp_path, lora(*TABLES), added=2)
    train.function(settings, TARGETS, 100, trainer(), 0, work=Work(tmp_path / "run"))
    engine, base = load_engine(settings.with_adapter(tmp_path / "run/adapter")), reread(settings)
    assert engine.chat.prompt(Request("?"), False)[-1] > 257
    base.resize_token_embeddings(260, mean_resizing=False)
    assert_same_labels(engine, PeftModel.from_pretrained(base, tmp_path / "run/adapter"))


@pytest.mark.parametrize("config", [lora(), lora("lm_head"), lora(trainable_token_indices=[258])])
def test_added_tokens_that_were_not_saved_are_not_made_up(tmp_path, config):
    settings, _ = made_by_peft(tmp_path, config, added=2, save_embedding_layers=False)
    with pytest.raises(UserError, match="save_embedding_layers=True"):
        load_engine(settings)


def test_lora_on_a_head_that_has_a_row_for_a_new_pad_token(tmp_path):
    settings, tokenizer = checkpoint(tmp_path), tiny_tokenizer("llama")
    tokenizer.add_special_tokens({"pad_token": "<pad>"})
    base = reread(settings)
    base.resize_token_embeddings(len(tokenizer))
    shake(tuned := get_peft_model(base, lora("lm_head")).eval())
    tuned.save_pretrained(tmp_path / "adapter")  # with the head, but not the embeddings
    tokenizer.save_pretrained(tmp_path / "adapter")
    assert_same_sampling(load_engine(settings.with_adapter(tmp_path / "adapter")), tuned)


def test_a_pad_token_without_an_embedding_does_no_harm_and_a_template_alone_counts(tmp_path):
    settings, tuned = made_by_peft(tmp_path, lora())
    tokenizer = tiny_tokenizer("llama")
    (settings.adapter / "chat_template.jinja").write_text("Hi " + tokenizer.chat_template)
    chat = load_engine(settings).chat
    assert chat.tokenizer.decode(chat.prompt(Request("?"), False)).startswith("Hi ")
    tokenizer.add_special_tokens({"pad_token": "<pad>"})
    tokenizer.save_pretrained(settings.adapter)
    assert_same_labels(load_engine(settings), tuned)


def test_in_bf16_copied_tables_train_in_fp32_and_the_models_own_biases_are_refused(tmp_path):
    bf16 = {"dtype": "bfloat16"}
    config = lora(modules_to_save=[*TABLES, "norm"])
    settings, tuned = made_by_peft(tmp_path / "tables", config)
    model, rows = load_policy(settings.model_copy(update=bf16), LORA, seed=0).model, random_rows()
    assert {tensor.dtype for tensor in trainable(model).values()} == {torch.float32}
    ours, exact = completion_logprobs(model, rows, 1.0), completion_logprobs(tuned, rows, 1.0)
    torch.testing.assert_close(ours, exact, atol=0.1, rtol=0)

    settings, _ = made_by_peft(tmp_path / "biases", lora(bias="all"), BIASED)
    with pytest.raises(UserError, match="dtype to float32"):
        load_policy(settings.model_copy(update=bf16), LORA, seed=0)


def test_weights_in_a_bin_file_are_read_and_other_objects_are_not(tmp_path):
    settings, tuned = made_by_peft(tmp_path, lora(), safe_serialization=False)
    assert_same_labels(load_engine(settings), tuned)
    torch.save({"path": tmp_path}, settings.adapter / "adapter_model.bin")
    with pytest.raises(UserError, match="something other than tensors"):
        load_engine(settings)


def changed(settings, **changes):
    file = settings.adapter / "adapter_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))
    return settings


def test_an_adapter_in_the_models_own_folder_is_not_applied_unchecked(tmp_path):
    settings = checkpoint(tmp_path)
    get_peft_model(reread(settings), lora()).save_pretrained(tmp_path)
    with pytest.raises(UserError, match="holds a PEFT adapter"):
        load_engine(settings)


def test_a_module_that_its_config_names_is_not_imported(tmp_path, monkeypatch):
    settings, tuned = made_by_peft(tmp_path, lora())
    (tmp_path / "named_by_an_adapter.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    changed(settings, megatron_config={"any": 1}, megatron_core="named_by_an_adapter")
    assert_same_labels(load_engine(settings), tuned)
    assert "named_by_an_adapter" not in sys.modules


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"task_type": "SEQ_CLS"}, "trained for the task SEQ_CLS"),
        ({"init_lora_weights": "corda"}, "changed the base weights"),
        ({"target_modules": ["c_attn"]}, "c_attn.* not found"),
        ({"r": 2}, "size mismatch"),
        ({"modules_to_save": ["norm"]}, "lacks the tensor .*norm"),
        ({"peft_type": "NEW"}, r"adapter_config\.json.*NEW"),
        ({"peft_type": "POLY"}, "task's number"),
    ],
)
def test_a_refusal_names_the_cause(tmp_path, changes, cause):
    with pytest.raises(UserError, match=cause):
        load_engine(changed(made_by_peft(tmp_path, lora())[0], **changes))


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (lora(alpha_pattern={"q_proj": 32}), "alpha_pattern"),
        (lora(init_lora_weights="olora"), "init_lora_weights=olora"),
        (lora("lm_head"), r"embed_tokens\.weight|lm_head\.base_layer"),
        (peft.IA3Config(**TYPED), "peft_type=IA3"),
    ],
)
def test_vllm_is_not_given_what_it_would_apply_otherwise(tmp_path, config, cause):
    settings, _ = made_by_peft(tmp_path, config)
    served = settings.model_copy(update={"server": Server(url="http://127.0.0.1:1", api="vllm")})
    with pytest.raises(UserError, match=f"vLLM would not apply.*({cause})"):
        open_engine(served)
