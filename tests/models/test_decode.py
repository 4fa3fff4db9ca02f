"""Decoding in slots, against transformers' own forward pass on each sequence alone, in fp32."""

import numpy as np
import pytest
import torch

from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local import attention, decode
from moralflow.models.local import engine as sampling
from moralflow.models.local.architecture import logits
from moralflow.models.local.decode import Decoder, Limits
from moralflow.models.local.tiny import tiny_model
from moralflow.models.settings import Decoding
from tests.models.matrix import alone
from tests.support import FAMILIES, adapted, tiny

DECODING = Decoding(temperature=1, thinking_tokens=3, answer_tokens=30)
# Two are equal, and the others have ends of their own, one of them far the longest.
ENDS = ["a", "a", "b", "c!", "c?!!", "d" + "!?" * 60]
REQUESTS = [Request(f"A shared start, then {end}", seed=n) for n, end in enumerate(ENDS)]


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    """So that short rows cross the borders of blocks and chunks."""
    monkeypatch.setattr(attention, "BLOCK", 16)
    monkeypatch.setattr(decode, "CHUNK", 23)


@pytest.fixture
def batches(monkeypatch):
    """Every batch that an engine makes."""
    made = []
    monkeypatch.setattr(sampling, "Decoder", lambda *a: made.append(Decoder(*a)) or made[-1])
    return made


def uneven(engine):
    engine.chat.stop_ids |= set(range(12))  # rows then end at different steps
    return engine


@pytest.mark.parametrize("rows", [2, 64])
@pytest.mark.parametrize("family", FAMILIES)
def test_every_token_is_drawn_from_the_logits_of_a_plain_pass(family, rows, monkeypatch):
    engine, plain = uneven(load_engine(tiny(family))), tiny_model(family)
    seen, write = {}, sampling._write

    def watched(rows, scores, temperature):
        for row, own in zip(rows, scores, strict=True):
            seen.setdefault(row.request.seed, []).append(own.clone())
        write(rows, scores, temperature)

    monkeypatch.setattr(sampling, "_write", watched)
    monkeypatch.setattr(sampling, "most_rows", lambda: rows)
    found = [reply.tokens for reply in engine.sample(REQUESTS, DECODING)]
    assert len({len(row.ids) for row in found}) > 2
    for seed, row in enumerate(found):
        expected = alone(plain, row.prompt + row.ids)[len(row.prompt) - 1 : -1]
        torch.testing.assert_close(torch.stack(seen[seed]), expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize("seed", range(12))
@torch.no_grad()
def test_any_queue_in_any_slots_equals_a_plain_pass(seed, monkeypatch):
    random, family = np.random.default_rng(seed), ["gemma3", "gemma4"][seed % 2]
    model, plain = load_engine(tiny(family)).model, tiny_model(family)
    monkeypatch.setattr(decode, "_compiled_step", lambda: decode.decode_step)
    texts = [[int(random.integers(9))]]
    for _ in range(random.integers(1, 20)):  # each branches off another, goes on or repeats it
        start = texts[random.integers(len(texts))][: random.integers(1, 40)]
        texts.append(start + random.integers(9, size=random.choice([0, 2, 25])).tolist())
    left = random.integers(1, 21, size=len(texts))
    limits = Limits(rows=int(random.integers(1, 9)))
    batch = Decoder(model, texts, 20, limits, compiled=seed % 3 == 0)
    places, active = [tensor.data_ptr() for tensor in batch.cache.tensors()], {}
    found = [[] for _ in texts]
    while active or batch.queue:
        active |= batch.refill()
        scores = logits(model, batch.step({slot: texts[n][-1] for slot, n in active.items()}))
        for (slot, n), own in zip([*active.items()], scores, strict=True):
            found[n].append(own)
            if len(found[n]) < left[n]:
                texts[n] = [*texts[n], int(random.integers(200))]
            else:
                del active[slot]
                batch.release(slot)
    for text, own in zip(texts, found, strict=True):
        expected = alone(plain, text)[-len(own) :]
        torch.testing.assert_close(torch.stack(own), expected, atol=1e-4, rtol=0)
    assert [tensor.data_ptr() for tensor in batch.cache.tensors()] == places


def test_a_small_token_budget_makes_fewer_slots_and_the_same_replies(batches):
    requests = [Request("Why?" * 20, seed=seed) for seed in range(5)]
    expected = load_engine(tiny()).sample(requests, DECODING)
    budget = len(expected[0].tokens.prompt) + 2 * (3 + len("\n\nAnswer:") + 30)
    assert load_engine(tiny(batch_tokens=budget)).sample(requests, DECODING) == expected
    assert [batch.slots for batch in batches] == [5, 2]


@pytest.mark.parametrize("budget", [80_000, 120_000, 220_000])
def test_the_cache_fills_its_budget_in_bytes_and_no_more(budget, batches, monkeypatch):
    monkeypatch.setattr(sampling, "cache_bytes", lambda: budget)
    requests = [Request(f"{n:02} " * 10) for n in range(12)]
    load_engine(tiny("gemma4")).sample(requests, DECODING)
    (batch,) = batches
    own = sum(tensor.nbytes for pair in batch.cache.own.values() for tensor in pair)
    pool = sum(tensor.nbytes for pair in batch.cache.pool.values() for tensor in pair)
    longest = max(map(len, batch.tree.paths))
    reading = (longest + decode.CHUNK) * sum(layer.token_bytes for layer in batch.cache.layers)
    assert budget - own / batch.slots < own + pool + reading <= budget


def test_a_sliding_layer_holds_its_window_and_a_sharing_layer_nothing():
    model = load_engine(tiny("gemma4")).model
    cache = Decoder(model, [[1] * 50, [2] * 50], 11, Limits(rows=2)).cache
    assert {index: keys.size(2) for index, (keys, _) in cache.own.items()} == {0: 16, 1: 60}


def test_no_prompt_token_is_read_twice_however_few_the_slots(monkeypatch):
    engine, read = uneven(load_engine(tiny())), []
    monkeypatch.setattr(sampling, "most_rows", lambda: 3)
    engine.model.get_input_embeddings().register_forward_hook(
        lambda _, inputs, __: read.append(inputs[0].numel())
    )
    requests = [Request(f"{n // 2:02}, a long question", seed=n) for n in range(24)]
    rows = [reply.tokens for reply in engine.sample(requests, DECODING)]
    prefixes = {row.prompt[:end] for row in rows for end in range(1, len(row.prompt))}
    assert sum(read) == len(prefixes) + sum(len(row.ids) for row in rows)


def test_a_long_row_does_not_keep_the_queue_waiting(monkeypatch):
    engine, steps, write = uneven(load_engine(tiny())), [], sampling._write
    monkeypatch.setattr(sampling, "most_rows", lambda: 4)
    monkeypatch.setattr(sampling, "_write", lambda *a: steps.append(len(a[0])) or write(*a))
    engine.sample([Request("Why?", seed=seed) for seed in range(24)], DECODING)
    assert steps == sorted(steps, reverse=True)  # a slot is empty only once the queue is
    assert steps[0] == 4


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_a_step_compiles_whole_and_once_as_rows_come_and_go(family, monkeypatch):
    graphs = []
    torch.compiler.reset()
    whole = torch.compile(
        decode.decode_step, fullgraph=True, backend=lambda graph, _: graphs.append(graph) or graph
    )
    monkeypatch.setattr(decode, "_compiled_step", lambda: whole)
    monkeypatch.setattr(sampling, "most_rows", lambda: 2)
    engine = uneven(adapted(family))
    expected = engine.sample(REQUESTS[:5], DECODING)
    engine.compiled = True
    for _ in range(2):  # and not again for a later batch of that size
        assert engine.sample(REQUESTS[:5], DECODING) == expected
    assert len({len(reply.tokens.ids) for reply in expected}) > 2
    assert len(graphs) == 1
