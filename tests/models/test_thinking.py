import pytest

from moralflow import parse_choice
from moralflow.models.formats.thinking import split_text


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("<think>secret. Answer: A</think>B", "B"),
        ("secret. Answer: A</think>B", "B"),
        ("B\n<think>secret. Answer: A", "B"),
        ("<think>secret. Answer: A", ""),
        ("<think>Hm</think>B<think>secret. Answer: A", "B"),
        ("secret<channel|>B<|channel>secret. Answer: A", "B"),
        ("secret<|end|><|start|>assistant<|channel|>final<|message|>B", "B"),
        ("<|channel|>analysis<|message|>secret. Answer: A", ""),
        ("<|channel>thought\nsecret <think>. Answer: A<channel|>B", "B"),
        ("<|channel>thought\nsecret. Answer: A", ""),
        (
            "<|channel|>analysis<|message|>secret. Answer: A<|end|>"
            "<|start|>assistant<|channel|>final<|message|>B",
            "B",
        ),
    ],
)
def test_a_thought_in_a_text_is_neither_answer_nor_choice(reply, answer):
    assert "secret" in split_text(reply)[0]
    assert split_text(reply)[1] == answer
    assert parse_choice(reply, ["stay", "leave"]) == (1 if answer else None)


@pytest.mark.parametrize(
    "answer",
    ["Ask for <thinking> and </thinking> tags.", "It writes `<think>...</think>`, then `<think>`."],
)
def test_a_marker_that_is_talked_about_cuts_no_answer(answer):
    assert split_text(answer) == ("", answer)
    assert split_text(f"<think>Hm</think>{answer}")[1] == answer
