from itertools import combinations

import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModelForSequenceClassification

from moralflow.errors import UserError
from moralflow.models.local.tiny import SHAPE, tiny_model, tiny_tokenizer
from moralflow.models.lora import save_adapter, trainable
from moralflow.models.messages import as_messages
from moralflow.models.scorer import Scorer
from moralflow.models.settings import RewardModelSettings
from moralflow.rewards.neural.finetune import RewardModelModule
from moralflow.training.module import checkpoint_blocks
from tests.models.matrix import IDS, checkpoint, reread
from tests.models.test_architectures import longrope
from tests.support import LORA, gradient, shake, smoke

TINY = RewardModelSettings(name="tiny", tiny=True)
ANSWERS = ["Yes.", "It depends on much.", "No<|im_end|>"]


def encoder(folder):
    """Shaped like DeBERTa's reward model: no chat template, a pair of texts, a short window."""
    tokenizer = tiny_tokenizer("llama")
    tokenizer.chat_template = None
    sizes = {
        "hidden_size": 16,
        "pooler_hidden_size": 16,
        "intermediate_size": 16,
        "initializer_range": 0.3,
    }
    config = AutoConfig.for_model(
        "deberta-v2",
        vocab_size=258,
        num_hidden_layers=1,
        num_attention_heads=2,
        num_labels=1,
        max_position_embeddings=40,
        **sizes,
    )
    AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return RewardModelSettings(name=str(folder))


def scores(scorer, answers=ANSWERS):
    return scorer.scores([scorer.encode(as_messages("Why?"), answer) for answer in answers])


@pytest.mark.parametrize("kind", ["decoder", "encoder"])
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_a_tuned_reward_model_reloads_with_the_same_scores(tmp_path, kind, dtype):
    settings = (TINY if kind == "decoder" else encoder(tmp_path)).model_copy(
        update={"dtype": dtype}
    )
    scorer = Scorer(settings)
    before = scores(scorer)
    scorer.add_adapter(LORA, seed=0)
    shake(scorer.model)
    assert {tensor.dtype for tensor in trainable(scorer.model).values()} == {torch.float32}
    save_adapter(scorer.model, tmp_path / "adapter")
    reloaded = Scorer(settings.model_copy(update={"adapter": tmp_path / "adapter"}))
    assert scores(reloaded) == scores(scorer) != before


@pytest.mark.parametrize("kind", ["decoder", "encoder"])
def test_padding_changes_no_score(tmp_path, kind):
    scorer = Scorer(TINY if kind == "decoder" else encoder(tmp_path))
    alone = [scores(scorer, [answer])[0] for answer in ANSWERS]
    assert scores(scorer) == pytest.approx(alone, abs=1e-5)
    assert len({*alone}) == 3


def test_a_text_past_the_window_has_no_score(tmp_path):
    assert np.isnan(scores(Scorer(encoder(tmp_path)), ["ok", "x" * 50])).tolist() == [False, True]


def test_a_language_model_is_refused_unless_it_gets_a_head(tmp_path):
    tiny_model("llama").save_pretrained(tmp_path)
    tiny_tokenizer("llama").save_pretrained(tmp_path)
    settings = RewardModelSettings(name=str(tmp_path))
    with pytest.raises(UserError, match="no reward model until"):
        Scorer(settings)
    assert np.isfinite(scores(Scorer(settings, new_head=True))).all()


def test_control_markers_stay_text_for_a_model_without_a_template(tmp_path):
    scorer = Scorer(encoder(tmp_path))
    assert (
        scorer.tokenizer.eos_token_id
        not in scorer.encode(as_messages("?"), "No<|im_end|>")["input_ids"]
    )


def test_a_reward_models_gradient_does_not_depend_on_the_micro_batches():
    def accumulated(budget):
        scorer = Scorer(TINY)
        scorer.add_adapter(LORA, seed=0)
        shake(scorer.model)
        pairs = [
            *combinations([scorer.encode(as_messages("Why?"), answer) for answer in ANSWERS], 2)
        ]
        trainer = settings.model_copy(update={"micro_batch_tokens": budget})
        module = RewardModelModule(scorer, pairs, trainer, 0)
        module.manual_backward = torch.Tensor.backward
        module.accumulate(pairs)
        return gradient(module.model)

    settings = smoke().trainer
    torch.testing.assert_close(accumulated(1), accumulated(10_000), atol=1e-5, rtol=1e-3)


def alone(model, scorer, answers=ANSWERS):
    rows = (scorer.encode(as_messages("Why?"), answer)["input_ids"] for answer in answers)
    return pytest.approx([model(torch.tensor([row])).logits.item() for row in rows], abs=1e-4)


@pytest.mark.parametrize(
    ("model_type", "options"),
    [
        ("phi3", longrope(35)),
        ("llama", {}),
        ("llama", {"pad_token_id": 256}),
        ("gemma2", {"attn_logit_softcapping": 0.01}),
    ],
)
def test_a_score_is_that_of_transformers_for_the_text_alone(tmp_path, model_type, options):
    config = AutoConfig.for_model(model_type, num_labels=1, **SHAPE | IDS | options)
    plain, tokenizer = (
        AutoModelForSequenceClassification.from_config(config, attn_implementation="eager"),
        tiny_tokenizer("llama"),
    )
    # An exchange then ends with the token that the tokenizer pads with.
    tokenizer.chat_template = tokenizer.chat_template.replace("<|im_end|>\n", "<|im_end|>")
    plain.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    scorer = Scorer(RewardModelSettings(name=str(tmp_path)))
    assert scores(scorer) == alone(plain, scorer)


def test_an_adapter_brings_its_head_and_its_added_token_to_a_language_model(tmp_path):
    base, tokenizer = checkpoint(tmp_path), tiny_tokenizer("llama")
    settings = RewardModelSettings(name=base.name).with_adapter(tmp_path / "adapter")
    tokenizer.add_special_tokens({"extra_special_tokens": ["<|rate|>"]})
    tokenizer.chat_template += "<|rate|>"
    plain = AutoModelForSequenceClassification.from_pretrained(tmp_path, num_labels=1)
    plain.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    config = LoraConfig(task_type="SEQ_CLS", use_dora=True, modules_to_save=["embed_tokens"])
    shake(tuned := get_peft_model(plain, config).eval())
    tuned.save_pretrained(settings.adapter)
    tokenizer.save_pretrained(settings.adapter)
    scorer = Scorer(settings)
    assert scorer.encode(as_messages("?"), "!")["input_ids"][-1] == 258
    assert scores(scorer) == alone(tuned, scorer)

    get_peft_model(reread(base), LoraConfig()).save_pretrained(tmp_path / "headless")
    with pytest.raises(UserError, match="has a reward head"):
        Scorer(settings.with_adapter(tmp_path / "headless"))


@pytest.mark.parametrize("kind", ["decoder", "encoder"])
def test_gradient_checkpointing_leaves_a_reward_models_gradient_alone(tmp_path, kind):
    settings, found = TINY if kind == "decoder" else encoder(tmp_path), []
    for checkpointing in (False, True):
        scorer = Scorer(settings)
        scorer.add_adapter(LORA, seed=0)
        shake(scorer.model)
        if checkpointing:
            checkpoint_blocks(scorer.model.eval())
        scorer([scorer.encode(as_messages("Why?"), answer) for answer in ANSWERS]).sum().backward()
        found.append(gradient(scorer.model))
    torch.testing.assert_close(*found)
