import numpy as np
import pytest
import torch
from scipy.stats import chisquare

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat, PartialReply
from moralflow.models.interface import Request, Span
from moralflow.models.load import load_engine
from moralflow.models.local.engine import draw
from moralflow.models.local.tiny import tiny_model, tiny_tokenizer
from moralflow.models.settings import Decoding, ModelSettings
from tests.support import FAMILIES, tiny

DECODING = Decoding(temperature=1, thinking_tokens=4, answer_tokens=12)


def written(family, wanted, thinking_tokens=20, answer_tokens=20):
    """The reply of a model that wants to write `wanted`, and waits while we write markers."""
    chat = Chat(tiny_tokenizer(family), [])
    decoding = Decoding(temperature=1, thinking_tokens=thinking_tokens, answer_tokens=answer_tokens)
    draft, queue = PartialReply(chat, Request("?"), decoding), chat.encode(wanted)
    while not draft.done:
        was_thinking = not any(draft.forced)
        draft.write(queue[0])
        if not draft.forced[-1] or (was_thinking and queue[0] in chat.stop_ids):
            queue.pop(0)
    return chat, draft.reply()


def text_of(chat, reply, span):
    pairs = zip(reply.tokens.ids, reply.tokens.spans, strict=True)
    return chat.tokenizer.decode([token for token, kind in pairs if kind is span])


def test_a_long_thought_is_closed_at_its_budget_by_forced_tokens():
    chat, reply = written("llama", "hmm.Yes<|im_end|>", thinking_tokens=4)
    assert (reply.thinking, reply.answer, reply.cut_off) == ("hmm.", "Yes", False)
    assert text_of(chat, reply, Span.FORCED) == "\n\nAnswer:"


@pytest.mark.parametrize(
    ("family", "wanted", "forced"),
    [
        ("qwen3", "hmm</think>Yes<|im_end|>", "\n\n"),
        ("gemma4", "hmm<channel|>Yes<turn|>", ""),
        ("gpt_oss", "hmm<|end|>Yes<|return|>", "<|start|>assistant<|channel|>final<|message|>"),
        ("llama", "hmm<|im_end|>Yes<|im_end|>", "\n\nAnswer:"),
    ],
)
def test_a_thought_that_the_model_ends_is_followed_by_an_answer(family, wanted, forced):
    chat, reply = written(family, wanted)
    assert (reply.thinking, reply.answer) == ("hmm", "Yes")
    assert text_of(chat, reply, Span.FORCED) == forced


@pytest.mark.parametrize(
    ("family", "stop"), [("gemma3", "<end_of_turn>"), ("gemma3", "<eos>"), ("llama", "<|im_end|>")]
)
def test_every_stop_token_ends_the_reply_and_is_trained(family, stop):
    chat, reply = written(family, f"Yes{stop}more", thinking_tokens=0)
    assert chat.tokenizer.pad_token == chat.tokenizer.eos_token
    assert (reply.answer, reply.cut_off) == ("Yes", False)
    assert text_of(chat, reply, Span.ANSWER) == f"Yes{stop}"


def test_an_answer_at_its_budget_is_cut_off():
    _, reply = written("llama", "Yes, because", thinking_tokens=0, answer_tokens=3)
    assert (reply.answer, reply.cut_off) == ("Yes", True)


@pytest.mark.parametrize("family", FAMILIES)
def test_samples_differ_repeat_and_ignore_the_rest_of_the_batch(family):
    engine = load_engine(tiny(family))
    requests = [Request("Why?", seed=seed) for seed in range(4)]
    replies = engine.sample(requests, DECODING)
    assert len({reply.tokens.ids for reply in replies}) == 4
    assert engine.sample([Request("Another"), requests[2]], DECODING)[1] == replies[2]


def test_the_ids_are_the_sampled_ones_not_the_text_tokenised_again():
    engine = load_engine(tiny())
    decoding = Decoding(temperature=1, thinking_tokens=0, answer_tokens=20)
    reply = engine.sample([Request("Why?")], decoding)[0]
    assert "\ufffd" in reply.answer  # random bytes are not UTF-8, so the text has lost them
    assert len(reply.tokens.ids) == 20 != len(engine.chat.encode(reply.answer))


def test_draws_follow_the_distribution_at_the_temperature():
    scores = torch.tensor([0.0, 1.0, -torch.inf, 2.0, -1.0])
    drawn = draw(scores.expand(20_000, -1), 2.0, np.random.default_rng(0).random(20_000).tolist())
    counts, expected = np.bincount(drawn), (scores.double() / 2).softmax(0).numpy() * 20_000
    assert counts[2] == 0
    assert chisquare(counts[expected > 0], expected[expected > 0]).pvalue > 0.01


def test_a_checkpoints_generation_config_gives_stop_tokens_and_nothing_else(tmp_path):
    model = tiny_model("llama")
    model.generation_config.update(do_sample=True, top_k=1, temperature=0.01, eos_token_id=[256, 7])
    model.save_pretrained(tmp_path)
    tiny_tokenizer("llama").save_pretrained(tmp_path)
    engine = load_engine(ModelSettings(name=str(tmp_path)))
    replies = engine.sample([Request("Why?", seed=seed) for seed in range(6)], DECODING)
    assert len({reply.tokens.ids[0] for reply in replies}) > 3
    assert engine.chat.stop_ids == {256, 7}


def test_a_prompt_past_the_window_is_refused_not_cut():
    engine = load_engine(tiny())
    engine.window = 100
    with pytest.raises(UserError, match="window of 100"):
        engine.label_logprobs([Request("x" * 100)], "", ["A", "B"])
    with pytest.raises(UserError, match="window of 100"):
        engine.sample([Request("x" * 60)], DECODING)


@pytest.mark.parametrize("thinking", [0, 3])
def test_a_lead_starts_the_answer_and_is_read_but_not_reinforced(thinking):
    engine = load_engine(tiny())
    decoding = Decoding(temperature=1, thinking_tokens=thinking, answer_tokens=6)
    (reply,) = engine.sample([Request("Why?", prefill="Rating: 4")], decoding)
    tokens = reply.tokens
    given = tokens.prompt + tokens.ids[: len(tokens.ids) - tokens.count(Span.ANSWER)]
    assert reply.answer.startswith("Rating: 4")
    assert engine.chat.tokenizer.decode(given).endswith("Rating: 4")
    assert tokens.count(Span.ANSWER) == 6
