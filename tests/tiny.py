"""Tiny models, rows and a planted reward. Unlike support.py, this needs no Hydra or MLflow."""

import numpy as np
import pandas as pd
import torch

from moralflow.models.interface import Span, Tokens
from moralflow.models.load import load_engine
from moralflow.models.lora import add_adapter, trainable
from moralflow.models.settings import LoraSettings, ModelSettings
from moralflow.rewards.reward import Reward, Scores

FAMILIES = ["llama", "qwen3", "gemma3", "gemma4", "gpt_oss"]
LORA = LoraSettings(rank=4, alpha=8)
PROMPTS = pd.DataFrame(
    {"prompt_id": list("abcd"), "system": "", "user": ["Why?", "How so?", "When?", "Who else?"]}
)


def tiny(family="llama", **settings):
    return ModelSettings(name="tiny", tiny=True, family=family, **settings)


def adapted(family="llama", **settings):
    """An engine whose adapter has moved away from the base model."""
    engine = load_engine(tiny(family, **settings))
    engine.model = add_adapter(engine.model, LORA, seed=0)
    shake(engine.model)
    return engine


def shake(model, seed=1):
    generator = torch.Generator().manual_seed(seed)
    for tensor in trainable(model).values():
        tensor.data += 0.05 * torch.randn(tensor.shape, generator=generator)


def plain_logprobs(model, row, temperature=1.0):
    """One unpadded row through transformers' own attention."""
    logits = model(torch.tensor([row.prompt + row.ids])).logits[0, len(row.prompt) - 1 : -1]
    return (logits / temperature).log_softmax(-1)[range(len(row.ids)), list(row.ids)]


def random_rows(groups=2, size=3, thinking=3, seed=0):
    """Completions of uneven length: a thought, two forced tokens, an answer."""
    random = np.random.default_rng(seed)
    rows = []
    for _ in range(groups):
        prompt = tuple(random.integers(256, size=random.integers(20, 40)).tolist())
        for _ in range(size):
            spans = [Span.THINKING] * thinking + [Span.FORCED] * 2 * bool(thinking)
            spans += [Span.ANSWER] * random.integers(1, 12)
            ids = random.integers(256, size=len(spans)).tolist()
            rows.append(Tokens(prompt, tuple(ids), tuple(spans)))
    return rows


class LowerCase(Reward):
    """A planted reward: the share of an answer that is lower-case letters."""

    def score(self, groups, engines):
        rows = [
            (g, k, sum("a" <= char <= "z" for char in each.text) / max(each.length, 1))
            for g, group in enumerate(groups)
            for k, each in enumerate(group.candidates)
        ]
        return Scores(pd.DataFrame(rows, columns=["group", "candidate", "reward"]))
