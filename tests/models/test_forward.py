"""Every path through the prefix tree against transformers' own forward pass, in fp32."""

import numpy as np
import pytest
import torch
from peft import PeftModel

from moralflow.models.interface import Request, Span
from moralflow.models.load import load_engine
from moralflow.models.local import attention, forward
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.tiny import tiny_model
from moralflow.models.lora import save_adapter, trainable
from moralflow.training.module import checkpoint_blocks
from tests.support import FAMILIES, adapted, gradient, plain_logprobs, random_rows, tiny


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    """So that short rows cross the borders of blocks and chunks."""
    monkeypatch.setattr(attention, "BLOCK", 16)
    monkeypatch.setattr(forward, "CHUNK", 40)
    monkeypatch.setattr(forward, "LOGIT_ROWS", 9)


@pytest.mark.parametrize("checkpointing", [False, True])
@pytest.mark.parametrize("family", FAMILIES)
def test_logprobs_and_gradients_equal_the_plain_ones(family, checkpointing, tmp_path):
    model, rows = adapted(family).model, random_rows()
    save_adapter(model, tmp_path)
    plain = PeftModel.from_pretrained(tiny_model(family), tmp_path, is_trainable=True)
    if checkpointing:
        checkpoint_blocks(model)

    ours = completion_logprobs(model, rows, temperature=0.7)
    theirs = torch.cat([plain_logprobs(plain, row, temperature=0.7) for row in rows])
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=0)

    ours.mean().backward()
    theirs.mean().backward()
    assert gradient(plain).norm() > 0.01
    torch.testing.assert_close(gradient(model), gradient(plain), atol=1e-5, rtol=1e-3)


@pytest.mark.parametrize("family", FAMILIES)
def test_label_probabilities_equal_a_padded_batch(family):
    engine, plain = load_engine(tiny(family)), tiny_model(family)
    texts = ["one", "a second text", "the third and longest text"]
    requests = [Request(f"A: {a}\nB: {b}", "Judge.") for a in texts for b in texts] * 2
    ours = engine.label_logprobs(requests, "It is", [" A", " B", " tie"])

    prompts = [
        engine.chat.prompt(r, thinking=False) + engine.chat.encode("It is ") for r in requests
    ]
    longest = max(map(len, prompts))
    ids = torch.tensor([prompt + [0] * (longest - len(prompt)) for prompt in prompts])
    mask = torch.arange(longest) < torch.tensor([[len(prompt)] for prompt in prompts])
    with torch.no_grad():
        last = plain(ids, attention_mask=mask).logits[range(len(ids)), mask.sum(1) - 1]
    theirs = last[:, engine.chat.encode("ABt")].log_softmax(-1)
    np.testing.assert_allclose(ours, theirs, atol=1e-4)


def test_label_logits_of_a_bf16_model_are_not_rounded_to_bf16():
    engine = load_engine(tiny(dtype="bfloat16"))
    hidden = torch.randn(32, generator=torch.Generator().manual_seed(0)).bfloat16()
    few = forward.logits(engine.model, hidden[None], only=[5, 6])[0]
    exact = engine.model.lm_head.weight[[5, 6]].double() @ hidden.double()
    torch.testing.assert_close(few.double(), exact, atol=1e-6, rtol=0)


@pytest.mark.parametrize("chunk", [40, 400])  # an adapter multiplies few rows in fp32
@pytest.mark.parametrize("family", FAMILIES)
def test_in_bf16_a_tree_is_read_about_as_exactly_as_transformers_reads_it(
    family, chunk, tmp_path, monkeypatch
):
    monkeypatch.setattr(forward, "CHUNK", chunk)
    model = adapted(family, dtype="bfloat16").model
    save_adapter(model, tmp_path)
    prompts, labels = [row.prompt + row.ids for row in random_rows()], list(range(40, 80))

    @torch.no_grad()
    def plain(dtype):
        own = PeftModel.from_pretrained(tiny_model(family, torch.bfloat16).to(dtype), tmp_path)
        return torch.stack([own(torch.tensor([ids])).logits[0, -1, labels] for ids in prompts])

    ours = forward.label_logits(model, prompts, [labels] * len(prompts))
    exact = plain(torch.float32)
    errors = [(found - exact).norm(dim=1).median() for found in (ours, plain(torch.bfloat16))]
    assert errors[0] < 2.5 * errors[1] < exact.norm(dim=1).median() / 2


def test_a_no_grad_pass_inside_autocast_leaves_every_tensor_a_gradient():
    model, rows = adapted().model, random_rows()
    with torch.autocast("cpu", torch.bfloat16):
        with torch.no_grad():
            inside = completion_logprobs(model, rows, 1.0)
        completion_logprobs(model, rows, 1.0).sum().backward()
    # Not every torch loses the gradient. None can if no weight is cast, which this shows.
    torch.testing.assert_close(inside, completion_logprobs(model, rows, 1.0), atol=1e-6, rtol=0)
    assert all(tensor.grad.abs().sum() > 0 for tensor in trainable(model).values())


def test_a_one_token_completion_is_scored():
    row = random_rows(1, 1, thinking=0)[0]
    row = type(row)(row.prompt, row.ids[:1], (Span.ANSWER,))
    ours = completion_logprobs(load_engine(tiny()).model, [row], 1.0)
    torch.testing.assert_close(ours, plain_logprobs(tiny_model("llama"), row), atol=1e-4, rtol=0)


def test_the_tiny_models_keep_what_makes_their_families_hard():
    # Without these, the comparisons above would hold for code that is wrong on real checkpoints.
    models = {family: tiny_model(family) for family in ("gemma3", "gemma4", "gpt_oss")}
    for model in models.values():
        assert {*model.config.layer_types} == {"sliding_attention", "full_attention"}
        assert model.config.sliding_window < min(len(row.prompt) for row in random_rows())
    gemma4 = [layer.self_attn for layer in models["gemma4"].get_decoder().layers]
    assert any(layer.is_kv_shared_layer for layer in gemma4)
    assert len({layer.head_dim for layer in gemma4}) == 2
    assert models["gemma4"].config.final_logit_softcapping
    gpt_oss = models["gpt_oss"].get_decoder().layers[0]
    assert gpt_oss.self_attn.sinks.any()
    assert 1 < gpt_oss.mlp.router.top_k < gpt_oss.mlp.router.num_experts


def test_training_never_holds_the_logits_of_all_tokens():
    # With 262,144 tokens in the vocabulary, they are a megabyte each.
    model, made, kept = adapted().model, [], []
    model.lm_head.register_forward_hook(lambda _, inputs, logits: made.append(logits.size(1)))
    with torch.autograd.graph.saved_tensors_hooks(lambda t: kept.append(t.shape) or t, lambda t: t):
        completion_logprobs(model, random_rows(), 1.0)
    assert max(made) == forward.LOGIT_ROWS
    assert not any(shape[-1:] == (model.config.vocab_size,) for shape in kept)
