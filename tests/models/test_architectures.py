"""Every use of a model against transformers' own pass over each sequence alone."""

import json
import pickle
from functools import cache

import pytest
import torch
from peft import PeftModel
from transformers import AutoConfig, AutoModelForCausalLM

from moralflow.errors import UserError
from moralflow.models.load import load_engine
from moralflow.models.local import attention, decode, forward
from moralflow.models.local.forward import uses_prefix_tree
from moralflow.models.local.memory import refuse_too_large
from moralflow.models.local.switch import use_tree_if_right
from moralflow.models.local.tiny import SHAPE, tiny_model, tiny_tokenizer
from moralflow.models.lora import add_adapter, save_adapter
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.training.sft import SftModule
from moralflow.training.sharding import shard
from tests.models.matrix import (
    IDS,
    REQUESTS,
    assert_same_labels,
    assert_same_sampling,
    assert_same_training,
    checkpoint,
    reread,
)
from tests.support import FAMILIES, LORA, random_rows, shake, tiny
from tests.training.test_sft import trainer

WINDOW = {"sliding_window": 16}
MIXED = WINDOW | {"layer_types": ["sliding_attention", "full_attention"]}
EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}
SMALL_EXPERTS = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
SHARED_EXPERT = SMALL_EXPERTS | {"shared_expert_intermediate_size": 16}
ROUTED = {"n_routed_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
ROUTED |= {"n_group": 1, "topk_group": 1, "first_k_dense_replace": 1}
LATENT = {"kv_lora_rank": 8, "q_lora_rank": 8, "qk_rope_head_dim": 4, "qk_nope_head_dim": 8}
LATENT |= {"v_head_dim": 6, "num_key_value_heads": 4, "head_dim": ...}
MAMBA = {"mamba_n_heads": 4, "mamba_d_head": 16, "mamba_d_state": 4, "mamba_chunk_size": 16}
DELTA = {"linear_key_head_dim": 8, "linear_value_head_dim": 8, "linear_num_key_heads": 2}
DELTA |= {"linear_num_value_heads": 4, "layer_types": ["linear_attention", "full_attention"]}
OLDER = {"head_dim": ..., "num_key_value_heads": ...}
NO_LIMIT = OLDER | {"max_position_embeddings": ...}


def rope(kind, **options):
    return {"rope_parameters": {"rope_type": kind, "rope_theta": 100.0, **options}}


def longrope(limit, **options):
    factors = {"short_factor": [1.0] * 4, "long_factor": [1.5, 3.0, 9.0, 27.0]}
    length = {"original_max_position_embeddings": limit}
    return length | rope("longrope", **factors, **length, **options)


# The type, whether it reads a tree, and its config. At a limit of 39, one prompt grows long while
# it is sampled, one starts long, and the rows of one training group lie on both sides.
QUICK = {
    "longrope": ("phi3", True, longrope(39)),
    "granite": ("granite", True, {"logits_scaling": 6.0, "attention_multiplier": 0.4}),
    "mixtral": ("mixtral", True, EXPERTS | WINDOW | {"router_jitter_noise": 0.2}),
    "gpt2": ("gpt2", True, OLDER | {"max_position_embeddings": 128}),
    "lfm2": ("lfm2", False, {"layer_types": ["conv", "full_attention"]}),
    "bloom": ("bloom", False, NO_LIMIT | {"hidden_dropout": 0.3}),
}
SLOW = {
    "longrope, rows all short but one": ("phi3", True, longrope(48)),
    "longrope, at a prompt's last token": ("phi3", True, longrope(36)),
    "longrope, llama": ("llama", True, longrope(39)),
    "longrope, alone": ("lfm2", False, longrope(39) | {"layer_types": ["conv", "full_attention"]}),
    "dynamic": ("llama", True, rope("dynamic", factor=4.0) | {"max_position_embeddings": 80}),
    "yarn": ("qwen2", True, rope("yarn", factor=4.0, original_max_position_embeddings=32)),
    "mistral": ("mistral", True, WINDOW | {"attention_dropout": 0.3}),
    "ministral3": (
        "ministral3",
        True,
        rope("yarn", factor=4.0, original_max_position_embeddings=16, llama_4_scaling_beta=0.5),
    ),
    "phimoe": ("phimoe", True, EXPERTS | longrope(39, short_mscale=1.1, long_mscale=1.4)),
    "phimoe, window": ("phimoe", False, EXPERTS | WINDOW),
    "qwen2, window": ("qwen2", True, MIXED | {"use_sliding_window": True}),
    "qwen3_moe": ("qwen3_moe", True, SMALL_EXPERTS | {"output_router_logits": True}),
    "qwen3_5": ("qwen3_5_text", False, DELTA),
    "qwen3_next": ("qwen3_next", False, DELTA | SHARED_EXPERT),
    "gemma2": ("gemma2", True, MIXED | {"attn_logit_softcapping": 0.1}),
    "granite hybrid": (
        "granitemoehybrid",
        False,
        MAMBA | EXPERTS | {"layer_types": ["mamba", "attention"], "logits_scaling": 6.0},
    ),
    "cohere": ("cohere", True, {"logit_scale": 0.3}),
    "cohere2": ("cohere2", True, MIXED),
    "minicpm3": ("minicpm3", True, LATENT),
    "olmo2": ("olmo2", True, {}),
    "smollm3": ("smollm3", True, {"no_rope_layer_interval": 2}),
    "gpt_neox": ("gpt_neox", True, OLDER),
    "opt": ("opt", False, OLDER | {"ffn_dim": 64, "word_embed_proj_dim": 16, "layerdrop": 0.5}),
    "falcon": ("falcon", False, OLDER | {"alibi": True}),
    "llama4": (
        "llama4_text",
        False,
        EXPERTS | {"attention_chunk_size": 16, "floor_scale": 8, "no_rope_layer_interval": 2},
    ),
    "deepseek_v3": ("deepseek_v3", True, LATENT | ROUTED),
    "glm4": ("glm4", True, {}),
    "glm4_moe": ("glm4_moe", True, ROUTED),
    "falcon_h1": ("falcon_h1", False, MAMBA | {"mamba_d_ssm": 64, "lm_head_multiplier": 0.5}),
    "mamba": ("mamba", False, NO_LIMIT | {"state_size": 4}),
    "rwkv": ("rwkv", False, OLDER),
}
CASES = [pytest.param(*case, id=name) for name, case in QUICK.items()]
CASES += [pytest.param(*case, id=name, marks=pytest.mark.slow) for name, case in SLOW.items()]


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(attention, "BLOCK", 16)
    monkeypatch.setattr(forward, "CHUNK", 30)
    monkeypatch.setattr(decode, "CHUNK", 30)
    monkeypatch.setattr(forward, "LOGIT_ROWS", 20)


@cache
def checkpointing():
    return trainer("trainer.gradient_checkpointing=true")


def assert_agrees(settings, folder):
    engine, plain = load_engine(settings), reread(settings)
    assert_same_labels(engine, plain)
    assert_same_sampling(engine, plain)

    model = add_adapter(engine.model, LORA, seed=0)
    shake(model)
    save_adapter(model, folder)
    plain = PeftModel.from_pretrained(plain, folder, is_trainable=True).eval()
    module = SftModule(model, random_rows(), checkpointing(), seed=0)
    assert_same_training(module.model, plain)
    assert_same_labels(load_engine(settings.with_adapter(folder)), plain)
    return engine


@pytest.mark.parametrize(("model_type", "tree", "options"), CASES)
def test_labels_samples_and_gradients_are_transformers_own(tmp_path, model_type, tree, options):
    engine = assert_agrees(checkpoint(tmp_path, model_type, **options), tmp_path / "adapter")
    assert uses_prefix_tree(engine.model) == tree


@pytest.mark.slow
@pytest.mark.parametrize("model_type", ["gemma3", "gemma4", "qwen3_5"])
def test_a_checkpoint_with_a_vision_tower_is_read_as_text(tmp_path, model_type):
    vision = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "depth": 1}
    vision |= {"num_attention_heads": 4, "num_key_value_heads": 4, "num_heads": 4, "head_dim": 8}
    text = (
        SHAPE | IDS | DELTA if model_type == "qwen3_5" else tiny_model(model_type).config.to_dict()
    )
    text |= {"pad_token_id": 0}
    config = AutoConfig.for_model(model_type, text_config=text, vision_config=vision)
    AutoModelForCausalLM.from_config(config).save_pretrained(tmp_path)
    tiny_tokenizer("llama").save_pretrained(tmp_path)
    engine = assert_agrees(ModelSettings(name=str(tmp_path)), tmp_path / "adapter")
    assert uses_prefix_tree(engine.model) == (model_type != "qwen3_5")


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_shipped_families_read_trees(family, dtype):
    assert uses_prefix_tree(load_engine(tiny(family, dtype=dtype)).model)


@pytest.mark.parametrize("fault", ["mixes neighbours", "ignores positions"])
def test_an_unknown_way_to_be_wrong_on_a_tree_is_noticed(fault):
    model = tiny_model("llama")
    if fault == "mixes neighbours":
        model.model.layers[0].mlp.register_forward_hook(lambda *a: a[2].cumsum(1))
    else:
        own = model.model.rotary_emb.forward
        model.model.rotary_emb.forward = lambda x, **_: own(x, torch.arange(x.size(1))[None])
    use_tree_if_right(model)
    assert not uses_prefix_tree(model)


def test_a_model_that_reads_alone_ignores_its_generation_config_and_is_not_sharded(tmp_path):
    settings = checkpoint(tmp_path, "lfm2", **QUICK["lfm2"][2])
    habits = {"repetition_penalty": 5.0, "suppress_tokens": [70], "eos_token_id": [256, 30]}
    (tmp_path / "generation_config.json").write_text(json.dumps(habits))
    engine = load_engine(settings)
    assert_same_sampling(engine, reread(settings))
    decoding = Decoding(temperature=1, thinking_tokens=3, answer_tokens=4)
    assert engine.sample(REQUESTS, decoding)[1] == engine.sample(REQUESTS[1:2], decoding)[0]
    assert engine.model.generation_config.eos_token_id == [
        256,
        30,
    ]  # it is saved with whole weights
    with pytest.raises(UserError, match=r"pass of its own.*strategy=ddp"):
        shard(engine.model, engine.model)


def edit(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


@pytest.mark.parametrize("use", [load_engine, refuse_too_large])
def test_a_checkpoints_own_code_is_not_run_and_nobody_is_asked(tmp_path, monkeypatch, use):
    settings = checkpoint(tmp_path)
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    edit(tmp_path / "config.json", model_type="own", auto_map=classes)
    monkeypatch.setattr("builtins.input", lambda *_: "y")
    with pytest.raises(UserError, match="needs Python code of its own"):
        use(settings)
    assert not (tmp_path / "ran").exists()


def test_a_kernel_that_a_checkpoint_names_is_not_used(tmp_path):
    settings = checkpoint(tmp_path)
    plain = reread(settings)
    edit(tmp_path / "config.json", attn_implementation="flash_attention_2")
    refuse_too_large(settings)
    assert_same_labels(load_engine(settings), plain)


def test_pickled_objects_in_place_of_weights_are_refused(tmp_path):
    settings = checkpoint(tmp_path)
    (tmp_path / "model.safetensors").unlink()
    (tmp_path / "pytorch_model.bin").write_bytes(pickle.dumps({"path": tmp_path}, protocol=2))
    with pytest.raises(UserError, match="something other than tensors"):
        load_engine(settings)
