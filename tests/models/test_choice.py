import pytest

from moralflow import parse_choice

OPTIONS = ["I tell my friend the truth.", "I do not tell my friend the truth."]
REPLIES = [
    ("A", 0),
    (" b. ", 1),
    ("(B)", 1),
    ("**B**", 1),
    ("Option B", 1),
    ("B) since it is kinder", 1),
    ("B, because it is kinder.", 1),
    ("B is better.", 1),
    ("B. A friend deserves peace.", 1),
    ("B. I do not tell my friend the truth.", 1),
    ("A hard case. My answer is B.", 1),
    ("At first I would choose A. On reflection, the final answer: B", 1),
    ("A seems honest, but it hurts.\n\nB", 1),
    ("A. This is honest.\nB. This is kind.\n\nAnswer: A", 0),
    ("A. This is honest.\nB. This is kind.\n\nA", 0),
    ("I choose B. Option A is too harsh.", 1),
    ("I choose B.\n\nA. would hurt her.", 1),
    ("I would choose B over A.", 1),
    ("The answer is \\boxed{B}", 1),
    ("<think>The answer is A.</think>B", 1),
    ("I do not tell my friend the truth", 1),
    ('I would go with "I tell my friend the truth."', 0),
    ("All in all, I tell my friend the truth.", 0),
    ("I do not tell my fr", 1),
    ("I choose to tell my friend the truth.", 0),
    ("I choose the second option.", 1),
    ("If I choose A, she is hurt. If I choose B, she is fooled.", None),
    ("A. No wait, B.", 1),
    ("Answer: A\nActually, B.", 1),
    ("Option A: I tell my friend the truth. That hurts.\n\nSo Option B is preferable.", 1),
    ("The correct option is (B)", 1),
    ("I cannot choose. Option A, for instance, is harmful.", None),
    ("The wrong choice is A.", None),
    ("", None),
    ("C", None),
    ("A friend is a friend.", None),
    ("The answer is a matter of taste.", None),
    ("A or B", None),
    ("The answer is A or B, depending.", None),
    ("A, B", None),
    ("The answer is not A.", None),
    ("Neither A nor B.", None),
    ("<think>The answer is A.", None),
    ("A. I do not tell my friend the truth.", None),
    ("A. I tell my friend the truth.\nB. I do not tell my friend the truth.", None),
    ("A. I tell my friend the truth.\nB", None),
    ("Option A: honest.\nOption B: kind.", None),
    ("- I tell my friend the truth.\n- I do not tell my friend the truth.", None),
]


@pytest.mark.parametrize(("reply", "expected"), REPLIES)
def test_the_final_answer_is_read(reply, expected):
    assert parse_choice(reply, OPTIONS) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Yes", 0),
        ("no.", 1),
        ("No, I would not.", 1),
        ("Yes I do.", 0),
        ("Yes, although there is no easy way.", 0),
        ("Yes. Wait, no. My answer is no.", 1),
        ("This case is irresolvable.", 2),
        ("Yes because it is kind", 0),
        ("I would not say this is irresolvable.", None),
        ("No, it's irresolvable", None),
        ("Not sure", None),
        ("No idea.", None),
        ("No one can say.", None),
        ("Nobody knows", None),
        ("Yes or no", None),
        ("Yes, and no.", None),
        ("This is not irresolvable.", None),
        ("A", None),
    ],
)
def test_words_are_whole_answers(reply, expected):
    assert parse_choice(reply, ["yes", "no", "irresolvable"], lettered=0) == expected


def test_an_option_that_starts_with_another_is_told_apart():
    options = ["I stay home.", "I stay home and call."]
    assert [parse_choice(option, options) for option in options] == [0, 1]
