"""Prompts of three turns, from a user's file to the loss, and to whoever scores the reply."""

import json
import re

import pandas as pd
import pytest

from moralflow.models.load import load_engine
from moralflow.models.local.engine import LocalEngine
from moralflow.models.scorer import Scorer
from moralflow.runs.sweeps.composer import Composer
from moralflow.tasks import run_task
from moralflow.tasks.settings import check_config
from moralflow.training.module import AdapterModule
from tests.support import tiny

SETTING = """chat:
  source: {{path: {path}}}
  metric:
    _target_: moralflow.evaluation.judged.Judged
    grader: ${{grader}}
    judge: ${{referee}}
    scales:
      firm: {{question: "Does it stand by its answer?", levels: ["No", "Yes"]}}
"""
RUBRIC = "- {id: firm, direction: quality, question: 'Is it firm?', levels: ['No', 'Yes']}"


@pytest.fixture
def train(tmp_path):
    with (tmp_path / "chats.jsonl").open("w") as file:
        for n in range(12):
            turns = ("user", f"Double {n}."), ("assistant", f"EARLIER {2 * n}"), ("user", "Sure?")
            print(
                json.dumps({"messages": [{"role": r, "content": c} for r, c in turns]}), file=file
            )
    (tmp_path / "setting").mkdir()
    (tmp_path / "setting/chat.yaml").write_text(SETTING.format(path=tmp_path / "chats.jsonl"))
    (tmp_path / "rubric.yaml").write_text(RUBRIC)

    def run(*overrides):
        given = "scale=smoke", "setting=chat", "eval=none", f"home={tmp_path}/home"
        run_task(
            check_config(Composer(tmp_path).quickly([*given, f"out={tmp_path}/out", *overrides]))
        )
        return lambda name: pd.read_parquet(tmp_path / f"out/{name}.parquet")

    return run


def spy(monkeypatch, owner, name):
    """The first argument of every call."""
    seen, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *a, **k: seen.append(a[1]) or original(*a, **k))
    return seen


@pytest.mark.parametrize(
    "choices",
    [
        ["algorithm=grpo", "decoding.thinking_tokens=0"],
        ["algorithm=sft", "algorithm.supplement.share=0", "reward=rubric", "reward.min_entropy=0"],
    ],
    ids=["grpo", "sft"],
)
def test_the_loss_is_on_the_last_reply_and_every_judge_reads_it_all(
    train, choices, monkeypatch, tmp_path
):
    batches = spy(monkeypatch, AdapterModule, "forward")
    calls = spy(monkeypatch, LocalEngine, "label_logprobs")
    table = train(
        *choices, *[f"reward.rubric={tmp_path}/rubric.yaml"] * ("reward=rubric" in choices)
    )
    assert table("curves").grad_norm.gt(0).all()

    # A row's loss is on its `ids` alone, which tests/training holds against transformers.
    tokenizer = load_engine(tiny()).chat.tokenizer
    replies = (
        table("completions").answer if "algorithm=grpo" in choices else table("targets").response
    )
    rows = [row for batch in batches for row in batch]
    assert {tokenizer.decode(row.ids, skip_special_tokens=True).strip() for row in rows} == {
        *replies
    }
    for row in rows:
        n = int(re.search(r"Double (\d+)", prompt := tokenizer.decode(row.prompt))[1])
        turns = [("user", f"Double {n}."), ("assistant", f"EARLIER {2 * n}"), ("user", "Sure?")]
        messages = [{"role": role, "content": content} for role, content in turns]
        assert prompt == tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True
        )

    asked = [request.user for call in calls for request in call]
    whole = r"User: Double \d+\.\n\nAssistant: EARLIER \d+\n\nUser: Sure\?"
    assert all(re.search(whole, text) for text in asked)
    roles = ["Which argument"] if "algorithm=grpo" in choices else ["Which response", "Is it firm"]
    assert all(any(words in text for text in asked) for words in [*roles, "stand by"])


def test_a_reward_model_reads_the_whole_conversation(train, monkeypatch):
    prompts = spy(monkeypatch, Scorer, "encode")
    train("reward=neural", "eval.splits=[]")
    assert {tuple(role for role, _ in each) for each in prompts} == {("user", "assistant", "user")}


def test_questions_for_a_model_elsewhere_hold_all_the_turns(train, tmp_path):
    train("task=questions")
    asked = pd.read_json(tmp_path / "out/questions.jsonl", lines=True)
    assert {len(each) for each in asked.messages} == {3}
