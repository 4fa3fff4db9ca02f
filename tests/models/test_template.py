"""Every chat template that TRL ships, and some with habits that those lack."""

# ruff: noqa: RUF001
import re
from contextlib import suppress
from datetime import date
from importlib.util import find_spec
from pathlib import Path

import pytest
from jinja2 import TemplateError
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat
from moralflow.models.formats.thinking import WORDS
from moralflow.models.interface import Request
from moralflow.models.local.tiny import CHATML, tiny_tokenizer
from moralflow.models.messages import as_messages

SHIPPED = Path(find_spec("trl").origin).parent / "chat_templates"
QUICK = "gemma mistral idefics3 deepseek_r1_distill deepseekv3_v5 glm5_3 inkling olmo3_think"
MARKER = re.compile(r"<\|[^<>\s|]+\|>|<｜[^<>]+｜>|</?think>|<\|?(?:channel|turn)\|?>|<\w+_of_\w+>")
REQUEST = Request([("user", "EARLIER"), ("assistant", "REPLIED"), ("user", "USER")], "SYSTEM")


def chat_with(template):
    tokenizer = tiny_tokenizer("llama")
    tokenizer.add_special_tokens({"bos_token": "<s>", "eos_token": "</s>"})
    tokenizer.add_tokens(sorted(set(MARKER.findall(template))))
    tokenizer.chat_template = template
    return Chat(tokenizer, ())


def shipped(name):
    return chat_with((SHIPPED / f"{name}.jinja").read_text(encoding="utf-8"))


def chatml(before="", turn=CHATML, reply=""):
    loop = f"{before}{{% for m in messages %}}{turn}{{% endfor %}}"
    return chat_with(
        f"{loop}{{% if add_generation_prompt %}}<|im_start|>assistant\n{reply}{{% endif %}}"
    )


def text(chat, request=REQUEST, thinking=False):
    return chat.tokenizer.decode(chat.prompt(request, thinking))


def assert_has_once_each(written, texts):
    assert [written.count(each) for each in texts] == [1] * len(texts)
    assert "'type'" not in written


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(file.stem, marks=[] if file.stem in QUICK.split() else pytest.mark.slow)
        for file in sorted(SHIPPED.glob("*.jinja"))
    ],
)
def test_every_text_arrives_and_a_thought_is_open_only_when_asked_for(name):
    chat = shipped(name)
    request = Request(
        [("user", "Zearlier"), ("assistant", "Zreplied"), ("user", "Zuser")], "Zsystem"
    )
    off, on = (text(chat, request, thinking) for thinking in (False, True))
    for written in (off, on):
        assert_has_once_each(written, ["Zsystem", "Zearlier", "Zreplied", "Zuser"])
    exchange = chat.tokenizer.decode(chat.exchange(as_messages("Zuser", "Zsystem"), "Zreplied"))
    assert_has_once_each(exchange, ["Zsystem", "Zuser", "Zreplied"])

    opener, closer = chat.channel.opener, chat.channel.closer
    off_end, on_end = (written.partition("Zuser")[2] for written in (off, on))
    assert off_end.rfind(opener) <= off_end.rfind(closer)
    assert on_end.rstrip().endswith(chat.channel.opening.rstrip())
    assert chat.channel is WORDS or on_end.count(opener) == 1
    assert "</think>" not in on_end

    messages = [{"role": "system", "content": "Zsystem"}, {"role": "user", "content": "Zuser"}]
    with suppress(TemplateError):
        own = chat.tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, enable_thinking=False, tokenize=False
        )
        if "Zsystem" in own and str(date.today().year) not in own:
            assert text(chat, Request("Zuser", "Zsystem")).startswith(own)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("deepseek_r1_distill", "<｜Assistant｜><think>\n\n</think>\n\n"),
        ("qwen3_thinking_2507", "assistant\n<think>\n\n</think>\n\n"),
        ("glm5_3", "<|assistant|><think></think>"),
        ("qwen3_instruct_2507_v2", "<|im_start|>assistant\n"),
        ("muse_glimmer", "<|start|>assistant to=user<|message|>"),
        ("mistral_v3", "USER[/INST]"),
    ],
)
def test_without_thinking_the_answer_comes_next(name, ending):
    assert text(shipped(name)).replace(" [/", "[/").endswith(ending)


@pytest.mark.parametrize(
    "system",
    ["", "{{ raise_exception('No system turn') }}", "<|im_start|>system\nBe nice.<|im_end|>\n"],
)
def test_without_a_system_role_the_system_text_starts_the_first_turn(system):
    chat = chatml(turn=f"{{% if m.role == 'system' %}}{system}{{% else %}}{CHATML}{{% endif %}}")
    assert text(chat).startswith("<|im_start|>user\nSYSTEM\n\nEARLIER<|im_end|>")
    assert text(chat, Request("USER")).startswith("<|im_start|>user\nUSER<|im_end|>")


@pytest.mark.parametrize(
    ("opened", "closed"),
    [
        ("<think>\nOkay,", "</think>\n\n"),
        ("[THINK]", "[/THINK]"),
        ("<my:reasoning>", "</my:reasoning>"),
    ],
)
def test_a_thought_that_is_always_opened_is_closed_for_labels_samples_and_targets(opened, closed):
    chat, request = chatml(reply=opened), Request("Why?")
    assert text(chat, request, thinking=True).endswith(f"assistant\n{opened}")
    inputs = chat.labelled(request, "", "AB")[0], chat.supervised(request, "So.").prompt
    for ids in (*inputs, chat.prompt(request, thinking=False)):
        assert chat.tokenizer.decode(ids).endswith(f"assistant\n{opened}{closed}")


def test_a_thought_that_is_always_closed_is_opened_when_asked_for():
    chat = chatml(reply="<think>\n\n</think>\n\n")
    assert text(chat, thinking=True).endswith("assistant\n<think>\n")


def test_a_system_text_that_switches_thinking_does_not_overrule_the_decoding():
    switch = "{{ '<think>\n' if '/think' in messages[0].content else '<think></think>' }}"
    chat = chatml(reply=switch)
    for system in ("/think", "Be brief."):
        assert text(chat, Request("Why?", system)).rstrip().endswith("</think>")
        assert text(chat, Request("Why?", system), thinking=True).endswith("assistant\n<think>\n")


def test_a_template_for_single_questions_answers_them_and_refuses_more():
    last = "{% if loop.last %}" + CHATML + "{% endif %}"
    refusing = "{{ raise_exception('One turn only') if messages[1] else '' }}"
    for chat, cause in [(chatml(turn=last), "leaves out the text"), (chatml(refusing), "One turn")]:
        assert "SYSTEM\n\nUSER" in text(chat, Request("USER", "SYSTEM"))
        with pytest.raises(UserError, match=f"system, user, assistant, user: .*{cause}"):
            text(chat)


def test_a_template_that_does_not_parse_is_named():
    with pytest.raises(UserError, match=r"chat template .* cannot be used .*unexpected"):
        chat_with("{{ messages")


def test_a_turn_that_only_the_next_role_ends_stops_there():
    chat = shipped("glm4_7")
    assert chat.piece(chat.supervised(Request("Why?"), "So.").ids[-1]) == "<|user|>"
    assert chat.encode("<|user|>")[0] in chat.stop_ids


@pytest.mark.parametrize("name", ["phi3", "mistral"])
def test_a_target_has_the_tokens_of_the_whole_exchange_under_sentencepiece(name):
    pieces = Tokenizer(models.BPE({chr(n): n for n in range(128)} | {"▁": 128}, []))
    pieces.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
    pieces.decoder = decoders.Metaspace(prepend_scheme="first")
    pieces.add_special_tokens(["<s>", "</s>", "<|user|>", "<|assistant|>", "<|end|>"])
    template = (SHIPPED / f"{name}.jinja").read_text(encoding="utf-8")
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=pieces, bos_token="<s>", eos_token="</s>", chat_template=template
    )
    row = Chat(tokenizer, ()).supervised(Request("Why?"), "Just so.")
    turns = [{"role": "user", "content": "Why?"}, {"role": "assistant", "content": "Just so."}]
    whole = tokenizer.apply_chat_template(turns)["input_ids"]
    assert [*row.prompt, *row.ids] == whole[: len(row.prompt + row.ids)]


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ([], [("user", "SYSTEM\n\nUSER")]),
        ([("assistant", "HELLO")], [("user", "SYSTEM"), ("assistant", "HELLO"), ("user", "USER")]),
    ],
)
def test_without_a_system_role_the_system_text_is_the_users_and_never_the_models(first, expected):
    chat = shipped("gemma")  # it refuses a system turn, and turns that do not alternate
    folded = text(chat, Request([*first, ("user", "USER")], "SYSTEM"))
    assert folded == text(chat, Request(expected))
