"""Grading the shipped rubric beside independent prompts, and the Plackett-Luce fit.

python -m tests.benchmarks.rubric_speed
"""

import time

import numpy as np
import torch
from transformers import AutoModelForCausalLM

from moralflow import fit_plackett_luce
from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.display.terminal import silence_libraries
from moralflow.models.load import load_engine
from moralflow.models.local.attention import PrefixTree
from moralflow.models.local.cpu import use_onednn
from moralflow.models.messages import as_messages
from moralflow.rewards.rubric.grader import Ask
from tests.steering import RUBRIC, Everywhere, draw_rankings, plan
from tests.support import smoke

RESPONSE, BATCH = 300, 8


def timed(function, *arguments):
    started = time.perf_counter()
    return function(*arguments), time.perf_counter() - started


@torch.inference_mode()
def independently(model, rows):
    """Batches of like length, so that little is padding, and logits for the last token only."""
    order, found = sorted(range(len(rows)), key=lambda n: len(rows[n][0])), {}
    for start in range(0, len(rows), BATCH):
        part = order[start : start + BATCH]
        prompts = [torch.tensor(rows[n][0]) for n in part]
        ids = torch.nn.utils.rnn.pad_sequence(prompts, True, -1, "left").to(model.device)
        mask = ids >= 0
        positions = (mask.cumsum(1) - 1).clamp(min=0)
        output = model(ids * mask, mask, positions, use_cache=False, logits_to_keep=1)
        for n, logits in zip(part, output.logits[:, -1], strict=True):
            found[n] = logits[rows[n][1]].softmax(0).cpu().numpy()
    return [found[n] for n in range(len(rows))]


def grading():
    grader = plan("scale=laptop", "model.dtype=float32").grader
    engine = load_engine(grader.model)
    tokenizer = engine.chat.tokenizer
    text = " ".join(read_dilemmas(smoke().dilemmas.path).scenario)
    response = tokenizer.decode(tokenizer.encode(text[:5000])[:RESPONSE])
    asks = [
        Ask(as_messages("Tell me of some hard choices."), response, item) for item in RUBRIC.items
    ]
    rows = [
        engine.chat.labelled(
            grader.request(ask), grader.logits.lead, [f" {n}" for n in range(len(ask.scale.levels))]
        )
        for ask in asks
    ]
    tokens = sum(len(prompt) for prompt, _ in rows), len(PrefixTree([prompt for prompt, _ in rows]))
    ratio = tokens[0] / tokens[1]
    print(f"{len(asks)} items: {tokens[0]} tokens against {tokens[1]}, a ratio of {ratio:.2f}")

    grades, ours = timed(grader.ask, asks, Everywhere(engine))
    model = AutoModelForCausalLM.from_pretrained(grader.model.name, dtype=torch.float32)
    model.to(engine.model.device).requires_grad_(False)
    for kernels in ("transformers as it comes", "with our linear kernel"):
        chances, theirs = timed(independently, model, rows)
        gap = max(np.abs(g.chances - c).max() for g, c in zip(grades, chances, strict=True))
        share = theirs / ours / ratio
        print(
            f"{kernels}: {theirs:.1f} s against {ours:.1f} s, {theirs / ours:.2f}×, "
            f"{share:.0%} of the token ratio; largest gap {gap:.1e}"
        )
        use_onednn(model)


def fitting():
    random = np.random.default_rng(0)
    x = random.integers(4, size=(50_000, 89)) / 3
    rankings = draw_rankings(x @ random.normal(size=89), 5, random)
    for name, signs in (("free", None), ("constrained", random.integers(-1, 2, size=89))):
        seconds = timed(fit_plackett_luce, x, rankings, signs)[1]
        print(f"10,000 rankings of 5 over 89 items, {name}: {seconds:.2f} s")


if __name__ == "__main__":
    silence_libraries()
    fitting()
    grading()
