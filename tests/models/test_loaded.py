import gc
import weakref

import pytest
import torch
from peft import LoraConfig, get_peft_model

from moralflow.errors import UserError
from moralflow.models import load, scorer
from moralflow.models.load import load_engine
from moralflow.models.local import cache
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.memory import weights_bytes
from moralflow.models.local.tiny import tiny_model, tiny_tokenizer
from moralflow.models.lora import save_adapter
from moralflow.models.scorer import Scorer
from moralflow.models.settings import ModelSettings
from moralflow.stage import Work
from moralflow.training.sft import train
from tests.models.test_scorer import TINY, scores
from tests.support import FAMILIES, LORA, adapted, adapter_weights, random_rows, shake, tiny
from tests.training.test_sft import TARGETS, trainer


@pytest.fixture(autouse=True)
def reads(monkeypatch):
    """The settings of each model that is read, starting from an empty cache."""
    seen = []
    for module in (load, scorer):

        def counted(settings, *rest, read=module._load):
            seen.append(settings)
            return read(settings, *rest)

        monkeypatch.setattr(module, "_load", counted)
    monkeypatch.setattr(cache, "_originals", {})
    monkeypatch.setattr(cache, "_handed_out", [])
    return seen


def state(settings):
    engine = load_engine(settings)
    model = engine.model
    tensors = [*model.named_parameters(remove_duplicate=False), *model.named_buffers()]
    return (
        {name: (t.tolist(), t.dtype, t.requires_grad, t.grad) for name, t in tensors},
        [
            (type(m), m.training, len(m._forward_hooks), len(m._forward_pre_hooks))
            for m in model.modules()
        ],
        (model.config.to_dict(), model.generation_config.to_dict()),
        (engine.chat.stop_ids, engine.chat.tokenizer.padding_side),
        completion_logprobs(model, random_rows(), 1.0).tolist(),
    )


@pytest.mark.parametrize("family", FAMILIES)
def test_training_or_using_an_adapter_leaves_nothing_behind(tmp_path, reads, family):
    fresh, settings = state(tiny(family)), trainer("trainer.gradient_checkpointing=true")
    for run in ("first", "second"):
        train.function(tiny(family), TARGETS, 100, settings, 0, work=Work(tmp_path / run))
        assert state(tiny(family, adapter=tmp_path / run / "adapter"))[-1] != fresh[-1]
        assert state(tiny(family, batch_tokens=99)) == fresh
    assert torch.equal(
        *(adapter_weights(tmp_path / run / "adapter") for run in ("first", "second"))
    )
    assert len(reads) == 1


@pytest.mark.parametrize(
    "options",
    [{"bias": "all"}, {"modules_to_save": ["gate", "lm_head"]}, {"init_lora_weights": "olora"}],
)
def test_an_adapter_that_changes_base_tensors_changes_only_its_own(tmp_path, options):
    config = LoraConfig(r=2, target_modules=["q_proj"], **options)
    model = get_peft_model(tiny_model("gpt_oss"), config)
    shake(model)
    save_adapter(model, tmp_path)
    fresh, in_use = state(tiny("gpt_oss")), load_engine(tiny("gpt_oss")).model
    shake(load_engine(tiny("gpt_oss", adapter=tmp_path)).model)
    assert completion_logprobs(in_use, random_rows(), 1.0).tolist() == fresh[-1]
    assert state(tiny("gpt_oss")) == fresh


def test_what_a_stage_does_to_its_copy_stays_there(reads):
    fresh, engine = state(tiny()), load_engine(tiny())
    engine.model.train().bfloat16().requires_grad_(True)
    engine.model.lm_head.register_forward_hook(lambda *_: 1 / 0)
    engine.model.config.use_cache, engine.model.generation_config.eos_token_id = False, 3
    engine.chat.tokenizer.padding_side = "left"
    assert (state(tiny()), len(reads)) == (fresh, 1)


def test_a_merged_adapter_is_noticed():
    fresh = state(tiny())
    adapted().model.merge_and_unload()
    assert state(tiny()) == fresh


def test_a_reward_model_is_read_once_and_keeps_its_head(reads):
    tuned = Scorer(TINY, new_head=True)
    fresh = scores(tuned)
    tuned.add_adapter(LORA, seed=0)
    shake(tuned.model)
    assert scores(Scorer(TINY, new_head=True)) == fresh != scores(tuned)
    assert len(reads) == 1


def test_copies_share_their_matrices_and_keep_them_tied():
    one, other = (load_engine(tiny("gemma3")).model for _ in range(2))
    assert one.lm_head.weight is one.get_input_embeddings().weight is not other.lm_head.weight
    assert one.lm_head.weight.data_ptr() == other.lm_head.weight.data_ptr()


def test_loading_draws_no_random_number_and_works_in_inference_mode():
    before = torch.get_rng_state()
    with torch.inference_mode():
        load_engine(tiny())
        Scorer(TINY)
    assert torch.equal(torch.get_rng_state(), before)
    completion_logprobs(adapted().model, random_rows(), 1.0).sum().backward()


def test_an_edited_folder_is_read_again(tmp_path, reads):
    model, settings = tiny_model("llama"), ModelSettings(name=str(tmp_path))
    model.save_pretrained(tmp_path)
    tiny_tokenizer("llama").save_pretrained(tmp_path)
    before = state(settings)
    assert state(settings) == before
    shake(model)
    model.save_pretrained(tmp_path)
    assert state(settings)[-1] != before[-1]
    assert (len(reads), len(cache._originals)) == (2, 1)


def test_the_least_recently_used_model_goes_first(monkeypatch, reads):
    monkeypatch.setattr(cache, "machine_bytes", lambda: 10 * weights_bytes(tiny()))
    for family in ("llama", "qwen3", "llama", "gemma3", "llama", "qwen3"):
        load_engine(tiny(family))
    assert [settings.family for settings in reads] == ["llama", "qwen3", "gemma3", "qwen3"]


@pytest.mark.parametrize("known", [True, False])
def test_without_room_a_model_is_freed_before_the_next_is_read(monkeypatch, reads, known):
    def unknown(settings):
        raise UserError("Cannot tell the size")

    def read(settings, read=load._load):
        assert weights() is None
        return read(settings)

    if known:
        monkeypatch.setattr(cache, "machine_bytes", lambda: 1)
    else:
        monkeypatch.setattr(cache, "weights_bytes", unknown)
    load_engine(tiny())
    weights = weakref.ref(load_engine(tiny()).model.lm_head.weight.untyped_storage())
    assert weights() is not None
    monkeypatch.setattr(load, "_load", read)
    load_engine(tiny("qwen3"))
    assert len(reads) == 2


def test_a_quantised_model_is_not_kept(reads):
    model = tiny_model("llama")
    model.is_quantized = True
    assert cache.load_once(tiny(), "test", lambda: (None, model))[1] is model
    assert not cache._originals


def test_copies_do_not_pile_up(monkeypatch):
    monkeypatch.setattr(cache, "COLLECT_AFTER", 5 * weights_bytes(tiny()))
    gc.disable()
    try:
        layers = weakref.WeakSet()
        for _ in range(20):
            layers.add(adapted().model.lm_head)
            assert len(layers) <= 6
    finally:
        gc.enable()
