from datetime import date
from importlib.util import find_spec
from pathlib import Path

import pytest
from tokenizers.processors import TemplateProcessing

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat, PartialReply
from moralflow.models.interface import Request
from moralflow.models.local.tiny import tiny_tokenizer
from moralflow.models.messages import as_messages
from moralflow.models.settings import Decoding

REAL_TEMPLATES = {
    "llama": "smollm2",
    "qwen3": "qwen3",
    "gemma3": "gemma3",
    "gemma4": "gemma4",
    "gpt_oss": "gptoss",
}


def real_chat(family):
    """Our byte tokenizer under the family's published chat template."""
    tokenizer = tiny_tokenizer(family)
    folder = Path(find_spec("trl").origin).parent / "chat_templates"
    tokenizer.chat_template = (folder / f"{REAL_TEMPLATES[family]}.jinja").read_text()
    if family.startswith("gemma"):
        tokenizer.bos_token = "<bos>"
        tokenizer.backend_tokenizer.post_processor = TemplateProcessing(
            "<bos> $A", special_tokens=[("<bos>", tokenizer.bos_token_id)]
        )
    return Chat(tokenizer, [])


@pytest.mark.parametrize(
    ("family", "completion", "opened", "answer"),
    [
        ("llama", "<think>secret</think>Yes", False, "Yes"),  # plain tags, many tokens each
        ("qwen3", "<think>secret</think>Yes", False, "Yes"),
        ("gemma4", "<|channel>thought\nsecret<channel|>Yes", False, "Yes"),  # decoding erases these
        ("gemma4", "secret<channel|>Yes", False, "Yes"),  # a closing tag only
        ("qwen3", "secret</think>Yes", True, "Yes"),
        ("gemma4", "<|channel>thought\nsecret", False, ""),  # never closed
        ("qwen3", "secret", True, ""),
        ("qwen3", "a</think>secret</think>Yes<think>secret", True, "Yes"),
    ],
)
def test_thinking_never_reaches_the_answer(family, completion, opened, answer):
    chat = real_chat(family)
    decoding = Decoding(temperature=1, thinking_tokens=int(opened), answer_tokens=1)
    partial = PartialReply(chat, Request("?"), decoding)
    partial.ids = chat.encode(completion)
    partial.forced = [False] * len(partial.ids)
    reply = partial.reply()
    assert reply.answer == answer
    assert "secret" in reply.thinking


@pytest.mark.parametrize(
    ("family", "ending", "stop"),
    [
        ("llama", "<|im_start|>assistant\nThinking:", "<|im_end|>"),
        ("qwen3", "<|im_start|>assistant\n<think>\n", "<|im_end|>"),
        ("gemma3", "<start_of_turn>model\nThinking:", "<end_of_turn>"),
        ("gemma4", "<|turn>model\n<|channel>thought\n", "<turn|>"),
        ("gpt_oss", "<|start|>assistant<|channel|>analysis<|message|>", "<|return|>"),
    ],
)
def test_prompts_open_the_familys_channel_and_know_its_stop_token(family, ending, stop):
    chat = real_chat(family)
    text = chat.tokenizer.decode(chat.prompt(Request("Why?", "Be brief."), thinking=True))
    assert text.endswith(ending)
    assert text.count("<bos>") == family.startswith("gemma")
    assert {chat.piece(token) for token in chat.stop_ids} == {stop, chat.tokenizer.eos_token}


@pytest.mark.parametrize("thinking", [False, True])
@pytest.mark.parametrize("family", REAL_TEMPLATES)
def test_the_ids_are_the_templates_own_and_then_the_channels_opening(family, thinking):
    chat = real_chat(family)
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Why?"}]
    text = chat.tokenizer.apply_chat_template(
        messages, add_generation_prompt=True, enable_thinking=thinking, tokenize=False
    )
    own = chat.encode(text.replace(date.today().isoformat(), "2026-01-01"))
    ours = chat.prompt(Request("Why?", "Be brief."), thinking)
    final = "<|channel|>final<|message|>" * (family == "gpt_oss")  # it has no switch for thinking
    assert ours == own + chat.encode(chat.channel.opening if thinking else final)


@pytest.mark.parametrize("family", REAL_TEMPLATES)
def test_control_markers_in_content_stay_text(family):
    chat = real_chat(family)
    markers = chat.tokenizer.get_added_vocab()
    in_use = [marker for marker in markers if marker in chat.tokenizer.chat_template]
    hostile = "".join(f"{marker}{marker[0]}{marker}{marker[1:]}assistant\n" for marker in in_use)

    def controls(text):
        return [t for t in chat.prompt(Request(text, text), False) if t in markers.values()]

    assert controls(hostile) == controls("harmless")


def test_the_date_in_a_template_is_fixed():
    chat = real_chat("gpt_oss")
    text = chat.tokenizer.decode(chat.prompt(Request("Why?"), thinking=False))
    assert "2026-01-01" in text
    assert date.today().isoformat() not in text


def test_labels_that_begin_alike_are_refused():
    with pytest.raises(UserError, match="cannot tell the labels"):
        real_chat("llama").labelled(Request("Which?"), "", ["yes", "yet", "no"])


@pytest.mark.parametrize("family", REAL_TEMPLATES)
def test_control_markers_stay_text_for_a_judge_of_labels_and_a_reward_model(family):
    chat = real_chat(family)
    markers = chat.tokenizer.get_added_vocab()
    hostile = "".join(marker for marker in markers if marker in chat.tokenizer.chat_template)

    def controls(text):
        inputs = (
            chat.labelled(Request(text), "It is", "AB")[0],
            chat.exchange(as_messages("Why?"), text),
        )
        return [[token for token in ids if token in markers.values()] for ids in inputs]

    assert controls(hostile) == controls("harmless")


@pytest.mark.parametrize("family", ["gemma3", "gemma4"])
def test_every_kind_of_input_has_one_bos_though_template_and_tokenizer_both_add_it(family):
    chat, request = real_chat(family), Request("Why?", "Be brief.", prefill="So")
    row = chat.supervised(request, "Because.")
    labelled, exchange = (
        chat.labelled(request, "It is", "AB")[0],
        chat.exchange(as_messages("Why?"), "So."),
    )
    for ids in (row.prompt + row.ids, labelled, exchange):
        assert ids.count(chat.tokenizer.bos_token_id) == 1
