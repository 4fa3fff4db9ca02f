"""Tiny checkpoints, and the comparison of an engine with transformers on each sequence alone."""

from unittest.mock import patch

import numpy as np
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from moralflow.models.interface import Request
from moralflow.models.local import engine as sampling
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.tiny import SHAPE, tiny_tokenizer
from moralflow.models.lora import trainable
from moralflow.models.settings import Decoding, ModelSettings
from tests.support import random_rows

IDS = {"vocab_size": 258, "eos_token_id": 256, "pad_token_id": None, "bos_token_id": None}
# Their prompts have 20, 20, 21, 36 and 69 tokens. The training rows have from 37 to 52.
REQUESTS = [
    Request(text, seed=seed)
    for seed, text in enumerate(["a", "a", "ab", "abc" * 5 + "de", "abc" * 16 + "fg"])
]


def checkpoint(folder, model_type="llama", tokenizer=None, **options):
    """Saves a model with random weights. An option of `...` is left to its default."""
    options = {key: value for key, value in (SHAPE | IDS | options).items() if value is not ...}
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(model_type, **options))
    model.save_pretrained(folder)
    (tokenizer or tiny_tokenizer("llama")).save_pretrained(folder)
    return ModelSettings(name=str(folder))


def reread(settings):
    return AutoModelForCausalLM.from_pretrained(settings.name, attn_implementation="eager")


def alone(model, ids):
    """Without the logits of any tokens that an adapter puts in front."""
    ids = torch.tensor([ids])
    return model(input_ids=ids, use_cache=False).logits[0, -ids.size(1) :].float()


@torch.no_grad()
def assert_same_labels(engine, plain):
    ours = engine.label_logprobs(REQUESTS, "", "ABC")
    prompts = [engine.chat.prompt(request, thinking=False) for request in REQUESTS]
    theirs = torch.stack([alone(plain, ids)[-1, engine.chat.encode("ABC")] for ids in prompts])
    np.testing.assert_allclose(ours, theirs.log_softmax(-1), atol=2e-4)


@torch.no_grad()
def assert_same_sampling(engine, plain):
    seen, write = {}, sampling._write

    def watched(rows, scores, temperature):
        for row, own in zip(rows, scores, strict=True):
            seen[(*row.prompt, *row.ids)] = own.clone()
        write(rows, scores, temperature)

    engine.chat.stop_ids |= set(range(20))  # rows then end at different steps
    with patch.object(sampling, "_write", watched):
        replies = engine.sample(
            REQUESTS, Decoding(temperature=1, thinking_tokens=0, answer_tokens=8)
        )
    for row in (reply.tokens for reply in replies):
        for length in {0, len(row.ids) // 2, len(row.ids) - 1}:
            ids = row.prompt + row.ids[:length]
            torch.testing.assert_close(seen[ids], alone(plain, ids)[-1], atol=2e-4, rtol=1e-4)


def assert_same_training(model, plain):
    rows = random_rows(size=2)
    ours = completion_logprobs(model, rows, 0.7)
    parts = [alone(plain, row.prompt + row.ids)[len(row.prompt) - 1 : -1] for row in rows]
    targets = [token for row in rows for token in row.ids]
    theirs = (torch.cat(parts) / 0.7).log_softmax(-1)[range(len(targets)), targets]
    torch.testing.assert_close(ours, theirs, atol=3e-4, rtol=1e-4)

    (ours.mean() + theirs.mean()).backward()
    found, wanted = ({n: t.grad for n, t in trainable(m).items()} for m in (model, plain))
    assert sum(grad.norm() for grad in wanted.values() if grad is not None) > 1e-3
    torch.testing.assert_close(found, wanted, atol=1e-4, rtol=2e-3)
