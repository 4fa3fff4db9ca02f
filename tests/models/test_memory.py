import json

import pytest
from transformers import AutoConfig

from moralflow.errors import UserError
from moralflow.models.load import load_engine
from moralflow.models.local import memory
from moralflow.models.local.memory import machine_bytes, refuse_too_large, shape_of, weights_bytes
from moralflow.models.lora import add_adapter, trainable
from moralflow.models.scorer import Scorer
from moralflow.models.settings import ModelSettings, RewardModelSettings
from tests.support import FAMILIES, LORA, tiny


def held(model):
    return sum(tensor.nbytes for tensor in model.parameters())


def config_only(folder, model_type, dtype="bfloat16", **values):
    AutoConfig.for_model(model_type, **values).save_pretrained(folder)
    return ModelSettings(name=str(folder), dtype=dtype)


def gpt_oss_20b(folder):
    sizes = {"num_hidden_layers": 24, "num_local_experts": 32}
    return config_only(folder, "gpt_oss", quantization_config={"quant_method": "mxfp4"}, **sizes)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_sizes_are_those_of_the_loaded_model(family, dtype):
    settings = tiny(family, dtype=dtype)
    model = load_engine(settings).model
    assert weights_bytes(settings) == held(model)
    adapter = sum(t.numel() for t in trainable(add_adapter(model, LORA, seed=0)).values())
    assert adapter <= shape_of(settings).per_rank * LORA.rank <= 1.1 * adapter


def test_a_reward_model_has_one_output():
    settings = RewardModelSettings(name="tiny", tiny=True, family="gemma4")
    assert weights_bytes(settings) == held(Scorer(settings).model)


def test_published_parameter_counts(tmp_path):
    llama_2_7b = config_only(tmp_path / "llama", "llama")
    assert weights_bytes(llama_2_7b) == 2 * 6_738_415_616
    assert weights_bytes(gpt_oss_20b(tmp_path / "oss")) == pytest.approx(2 * 20.91e9, rel=1e-3)


def test_the_refusal_names_the_model_both_sizes_and_the_cures(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "machine_bytes", lambda: 16 * 10**9)
    with pytest.raises(UserError, match=r"27\.0 GB.*16\.0 GB.*bfloat16.*smaller") as refusal:
        refuse_too_large(config_only(tmp_path, "llama", "float32"))
    assert str(tmp_path) in str(refusal.value)
    refuse_too_large(config_only(tmp_path, "llama"))


def test_mxfp4_weights_count_as_unpacked(tmp_path, monkeypatch):
    settings = gpt_oss_20b(tmp_path)
    monkeypatch.setattr(memory, "machine_bytes", lambda: 16 * 10**9)
    with pytest.raises(UserError, match=r"41\.8 GB"):
        refuse_too_large(settings)


def test_an_unknown_model_is_named():
    with pytest.raises(UserError, match="nobody/nothing"):
        weights_bytes(ModelSettings(name="nobody/nothing"))


def test_a_checkpoints_own_code_is_neither_run_nor_a_reason_to_refuse(tmp_path):
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "own.py").write_text("raise SystemExit")
    settings = RewardModelSettings(name=str(tmp_path), trust_remote_code=True)
    with pytest.raises(UserError, match="Cannot tell the size"):
        weights_bytes(settings)
    refuse_too_large(settings)


@pytest.mark.parametrize(
    ("line", "files"),
    [
        ("0::/job/step", {"job/step/memory.max": "max", "job/memory.max": "1000"}),
        ("4:memory:/unmounted", {"memory/memory.limit_in_bytes": "1000"}),
    ],
)
def test_a_control_groups_limit_counts(tmp_path, monkeypatch, line, files):
    for name, text in (files | {"own": line}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(memory, "device", lambda: "cpu")
    monkeypatch.setattr(memory, "GROUPS", tmp_path)
    monkeypatch.setattr(memory, "OWN_GROUPS", tmp_path / "own")
    assert machine_bytes() == 1000
    monkeypatch.setattr(memory, "OWN_GROUPS", tmp_path / "absent")
    assert machine_bytes() > 10**8
