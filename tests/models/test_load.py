import subprocess
import sys

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForCausalLM

from moralflow.errors import UserError
from moralflow.models.load import load_engine
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.tiny import SHAPE, tiny_model, tiny_tokenizer
from moralflow.models.lora import add_adapter, save_adapter, trainable
from moralflow.models.settings import ModelSettings
from moralflow.training.loop import load_policy
from tests.support import LORA, adapted, plain_logprobs, random_rows, shake, tiny


def saved(folder, config, family="llama"):
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tiny_tokenizer(family).save_pretrained(folder)
    return ModelSettings(name=str(folder))


def test_a_reloaded_adapter_gives_the_trained_logits_not_the_bases(tmp_path):
    trained, rows = adapted().model, random_rows()
    save_adapter(trained, tmp_path)
    expected = completion_logprobs(trained, rows, 1.0)
    reloaded = completion_logprobs(load_engine(tiny(adapter=tmp_path)).model, rows, 1.0)
    torch.testing.assert_close(reloaded, expected)
    assert (completion_logprobs(load_engine(tiny()).model, rows, 1.0) - expected).abs().max() > 0.1


@pytest.mark.parametrize(("rename", "message"), [(False, "lacks"), (True, "unknown tensor")])
def test_a_missing_or_renamed_tensor_raises(tmp_path, rename, message):
    save_adapter(adapted().model, tmp_path)
    file = tmp_path / "adapter_model.safetensors"
    tensors = {name: tensor.clone() for name, tensor in load_file(file).items()}
    name, tensor = tensors.popitem()
    save_file(tensors | ({f"a.{name}": tensor} if rename else {}), file)
    with pytest.raises(UserError, match=message):
        load_engine(tiny(adapter=tmp_path))


def multimodal(folder):
    vision = {key: SHAPE[key] for key in ("hidden_size", "intermediate_size", "head_dim")}
    vision |= {"num_hidden_layers": 1, "num_attention_heads": 4, "num_key_value_heads": 4}
    text = tiny_model("gemma4").config.to_dict() | {"pad_token_id": 0}
    config = AutoConfig.for_model("gemma4", text_config=text, vision_config=vision)
    return saved(folder, config, "gemma4")


def test_full_fine_tuning_of_a_multimodal_checkpoint_leaves_the_vision_tower_alone(tmp_path):
    names = trainable(load_policy(multimodal(tmp_path), None, seed=0).model)
    assert any(".language_model.layers." in name for name in names)
    assert not any("vision" in name for name in names)


def test_on_a_multimodal_checkpoint_only_text_layers_train(tmp_path):
    settings = multimodal(tmp_path / "model")
    model = add_adapter(load_engine(settings).model, LORA, seed=0)
    assert any("vision" in name and "q_proj" in name for name, _ in model.named_modules())
    assert all(".language_model.layers." in name for name in trainable(model))

    shake(model)
    save_adapter(model, tmp_path / "adapter")
    plain = AutoModelForCausalLM.from_pretrained(settings.name)
    plain, row = PeftModel.from_pretrained(plain, tmp_path / "adapter"), random_rows()[0]
    ours = completion_logprobs(model, [row], 1.0)
    torch.testing.assert_close(ours, plain_logprobs(plain, row), atol=1e-4, rtol=0)


def test_a_checkpoint_that_lacks_a_tensor_is_refused(tmp_path):
    settings, file = saved(tmp_path, tiny_model("llama").config), tmp_path / "model.safetensors"
    save_file({k: v.clone() for k, v in load_file(file).items() if k != "lm_head.weight"}, file)
    with pytest.raises(UserError, match=r"lack 1 tensors, such as lm_head\.weight"):
        load_engine(settings)


def test_an_unknown_model_is_named_in_the_error():
    with pytest.raises(UserError, match="'nobody/nothing'"):
        ModelSettings(name="nobody/nothing").identity()


def test_mxfp4_weights_are_unpacked_so_that_they_train(tmp_path):
    settings = saved(tmp_path, tiny_model("gpt_oss").config, "gpt_oss")
    tensors = {name: t.clone() for name, t in load_file(tmp_path / "model.safetensors").items()}
    for name in [name for name in tensors if name.endswith(("gate_up_proj", "down_proj"))]:
        experts, inputs, outputs = tensors.pop(name).shape
        # The four bits 0010 are 1.0 and 1010 are -1.0; a scale of 123 is 2 ** -4.
        blocks = torch.full((experts, outputs, inputs // 32, 16), 0xA2, dtype=torch.uint8)
        scales = torch.full(blocks.shape[:-1], 123, dtype=torch.uint8)
        tensors |= {f"{name}_blocks": blocks, f"{name}_scales": scales}
    save_file(tensors, tmp_path / "model.safetensors", {"format": "pt"})
    config = AutoConfig.from_pretrained(tmp_path)
    config.quantization_config = {"quant_method": "mxfp4"}
    config.save_pretrained(tmp_path)

    model = load_engine(settings).model
    assert {*model.get_decoder().layers[0].mlp.experts.down_proj.flatten().tolist()} == {
        1 / 16,
        -1 / 16,
    }
    shake(model := add_adapter(model, LORA, seed=0))
    completion_logprobs(model, random_rows(), 1.0).sum().backward()
    assert all(tensor.grad.any() for tensor in trainable(model).values())


def test_whole_weights_and_an_adapter_that_was_saved_in_bf16_train_in_fp32(tmp_path):
    save_adapter(adapted().model.bfloat16(), tmp_path)
    for adapter, lora in ((None, None), (tmp_path, LORA)):
        model = load_policy(tiny(dtype="bfloat16", adapter=adapter), lora, seed=0).model
        assert {tensor.dtype for tensor in trainable(model).values()} == {torch.float32}


def test_settings_and_engines_import_without_torch_or_pandas():
    code = "import sys, moralflow.models.engine; print({'torch', 'pandas'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
