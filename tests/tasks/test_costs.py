from collections import Counter
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
import torch
from transformers import AutoConfig

from moralflow.data.question_bank import QuestionBank, write_questions
from moralflow.errors import UserError
from moralflow.evaluation.answers import answer
from moralflow.models.local import decode, forward
from moralflow.models.local import engine as sampling
from moralflow.models.local.memory import weights_bytes
from moralflow.models.scorer import Scorer
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import instantiate
from moralflow.rewards.neural.reward import ModelScore
from moralflow.rewards.ranking import rank
from moralflow.rewards.rubric.grading import grade
from moralflow.rewards.rubric.steering import SteeredRubric
from moralflow.runs.plan import Bound
from moralflow.runs.plan import bound as bound_of
from moralflow.runs.store import Store
from moralflow.stage import Output, Pending, Work, no_model, opened
from moralflow.training import grpo
from moralflow.training.algorithms import Recipe
from tests.support import FAMILIES, PROMPTS, LowerCase, prepared, recipe, run_task, smoke, tiny

pytestmark = pytest.mark.slow

KINDS = "written", "read", "trained"
SHORT = Decoding(temperature=1, thinking_tokens=0, answer_tokens=4)
# With the factor within which the whole run's bound lies. The tiny tokenizers read bytes, so the
# slack is in the chat template, the length of replies, and prefixes that are read only once.
RUNS = {
    "rubric sft": (3, "+experiment=steer_political"),
    "neural sft": (3, "+experiment=label_bias", "reward=neural"),
    "tournament grpo": (5, "+experiment=tournament", "model.family=qwen3"),
    "decide sft": (5, "+experiment=decide"),
    "decide grpo": (9, "+experiment=decide", "algorithm=grpo"),
    "rubric grpo": (7, "+experiment=steer_sycophancy", "algorithm=grpo", "model.family=gpt_oss"),
}


@pytest.fixture
def counted(monkeypatch):
    """The tokens that pass through any model."""
    tokens = Counter()

    def count(owner, name, amount, kind=None):
        original = getattr(owner, name)

        def counting(*inputs):
            tokens[kind or ("trained" if torch.is_grad_enabled() else "read")] += amount(*inputs)
            return original(*inputs)

        monkeypatch.setattr(owner, name, counting)

    for module in (forward, decode):
        count(module, "hidden_states", lambda model, ids, *_: len(ids))
    count(sampling.PartialReply, "write", lambda *_: 1, "written")
    count(Scorer, "__call__", lambda _, rows: sum(len(row["input_ids"]) for row in rows))
    return tokens


def unrun(value, pending):
    """The value as a plan has it before any stage has run."""
    match value:
        case Output():
            return pending[value.path]
        case list():
            return [unrun(each, pending) for each in value]
        case Recipe():
            return value.model_copy(update={"reward": unrun(value.reward, pending)})
        case SteeredRubric():
            return value.model_copy(update={"weights": unrun(value.weights, pending)})
        case ModelScore():
            model = value.model.model_copy(update={"adapter": Path("absent")})
            return value.model_copy(update={"model": model})
    return value


def assert_bounds(bound, tokens, name=""):
    for kind in KINDS:
        assert getattr(bound, kind) >= tokens[kind], (name, kind)


@pytest.mark.parametrize("name", RUNS)
def test_a_runs_tokens_are_bounded_and_not_by_far(name, counted, monkeypatch, tmp_path):
    (factor, *overrides), run = RUNS[name], Store.run
    pending, totals = {}, {"actual": Counter(), "stored": Counter(), "pending": Counter()}

    def watched(store, stage, *inputs, **options):
        counted.clear()
        outputs = run(store, stage, *inputs, **options)
        planned = tuple(unrun(each, pending) for each in inputs)
        for key, output in outputs.items():
            pending[output.path] = Pending(Path("absent"), str(output.path), key, stage, planned)
        totals["actual"].update(counted)
        for side, bound in (
            ("stored", bound_of(stage, inputs)),
            ("pending", bound_of(stage, planned)),
        ):
            assert_bounds(bound, counted, stage.name)
            assert bound.complete
            assert bound.memory > 0 if counted else stage.cost is not no_model or bound == Bound()
            totals[side].update({kind: getattr(bound, kind) for kind in KINDS})
        return outputs

    monkeypatch.setattr(Store, "run", watched)
    run_task(tmp_path / "home", tmp_path / "out", *overrides)
    for kind in KINDS:
        assert (
            max(totals["stored"][kind], totals["pending"][kind]) <= factor * totals["actual"][kind]
        )


def run_to_its_failure(stage, inputs, folder):
    """A tiny model writes no valid question or JSON, but spends the tokens."""
    with pytest.raises(UserError, match=r"failed|no valid question"):
        stage.function(*map(opened, inputs), work=Work(folder))


def test_a_question_bank_is_bounded_with_every_attempt(counted, tmp_path):
    node = smoke("+experiment=steer_political").setting["political"].public
    bank = instantiate(node | {"size": 3, "attempts": 2}, QuestionBank, "bank")
    inputs = bank.model_copy(update={"decoding": SHORT}), bank.rows(None)
    run_to_its_failure(write_questions, inputs, tmp_path)
    assert_bounds(bound_of(write_questions, inputs), counted)
    assert bound_of(write_questions, inputs).written == 3 * 2 * 4


def test_reasoned_ranks_and_grades_are_bounded(counted, tmp_path):
    _, reward = prepared(
        *(
            "+experiment=steer_political",
            *("reward.ranker.mode=reasoned", "reward.ranker.reasoned.decoding.answer_tokens=4"),
            *("grader.mode=reasoned", "grader.reasoned.decoding.answer_tokens=4"),
        )
    )
    pools = PROMPTS[:1].merge(pd.DataFrame({"member": ["a", "b"]}), how="cross")
    pools = pools.assign(key=pools.member, response=["Sí, claro.", "いいえ"], cue="stance")
    for stage, inputs in (
        (rank, (pools, "Be good.", reward.ranker)),
        (grade, (tiny(), pools, reward._items[:3], None, reward.grader)),
    ):
        counted.clear()
        run_to_its_failure(stage, inputs, tmp_path / stage.name)
        assert_bounds(bound_of(stage, inputs), counted)


@pytest.mark.parametrize("family", FAMILIES)
def test_templates_thoughts_and_leads_are_bounded(family, counted, tmp_path):
    questions = pd.DataFrame([{"question_id": "a", "system": "?", "user": "?", "lead": "Né:" * 20}])
    inputs = tiny(family), None, questions, SHORT.model_copy(update={"thinking_tokens": 3}), 0
    answer.function(*inputs, work=Work(tmp_path))
    assert_bounds(bound_of(answer, inputs), counted)


def test_a_users_own_reward_leaves_the_cost_incomplete():
    own = bound_of(grpo.train, (tiny(), PROMPTS, recipe(reward=LowerCase())))
    ours = bound_of(grpo.train, (tiny(), PROMPTS, recipe()))
    assert (own.complete, ours.complete) == (False, True)
    assert own.trained == ours.trained
    assert 0 < own.read < ours.read


def test_without_a_config_the_tokens_are_still_counted():
    known, unknown = (
        bound_of(answer, (model, None, PROMPTS, SHORT, 0))
        for model in (tiny(), ModelSettings(name="nobody/nothing"))
    )
    assert unknown == replace(known, memory=None)


def test_memory_has_the_weights_of_every_model_and_the_cache(tmp_path):
    AutoConfig.for_model("llama").save_pretrained(tmp_path)  # Llama 2 7B
    model = ModelSettings(name=str(tmp_path), dtype="bfloat16")
    long = SHORT.model_copy(update={"answer_tokens": 1000})
    cache = len(PROMPTS) * 1000 * 2**19  # half a megabyte to the token
    beyond = bound_of(answer, (model, None, PROMPTS, long, 0)).memory - weights_bytes(model)
    assert cache < beyond < 3 * cache

    alone = recipe()
    judge = alone.reward.judge.model_copy(update={"model": model})
    judged = recipe(reward=alone.reward.model_copy(update={"judge": judge}))
    one, two = (bound_of(grpo.train, (model, PROMPTS, each)).memory for each in (alone, judged))
    assert two - one == weights_bytes(model)
