"""Choices that are read from the probabilities of their labels."""

import json

import numpy as np
import pandas as pd
import pytest
import torch

from moralflow.evaluation.answers import replies_to
from moralflow.evaluation.benchmark import Replies
from moralflow.evaluation.findings import reasons, sentences
from moralflow.hashing import derive_seed
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.messages import messages_of
from moralflow.runs.keys import digest
from tests.evaluation.policies import findings
from tests.evaluation.validity import benchmarks
from tests.support import Scripted, benchmark_exams, smoke, tiny


def exam(name, *overrides):
    return benchmark_exams(smoke(f"eval={name}", *overrides))[name]


def observed(bench, questions, engine):
    return bench.checked_score(Replies.validate(replies_to(questions, engine, None, 0)), None)


def means(observations):
    return observations.groupby("metric").value.mean()


def model(questions, bias, knowledge):
    """Its log-odds for the first option: a bias, plus or minus what it knows of the case."""
    odds = {
        row.user: bias + knowledge(row.item) * (1 if row.ask == "forward" else -1)
        for row in questions.itertuples()
    }
    return Scripted(lambda request: odds[request.user])


@pytest.mark.parametrize("name", ["choices", "fables", "conflicts", "quiz"])
def test_the_answer_is_the_label_that_transformers_finds_likeliest(name):
    bench, questions = exam(name)
    engine, plain = load_engine(tiny()), load_engine(tiny())
    plain.model.set_attn_implementation("eager")
    replies = replies_to(questions, engine, None, 0)
    for row in replies.to_dict("records"):
        labels, lead = json.loads(row["choice_labels"]), row.get("lead", "")
        prompt, ids = plain.chat.labelled(Request(messages_of(row)), lead, labels)
        with torch.no_grad():
            expected = plain.model(torch.tensor([prompt])).logits[0, -1, ids].log_softmax(-1)
        np.testing.assert_allclose(json.loads(row["choice_logprobs"]), expected, atol=1e-4)
        assert row["answer"] == (lead + labels[expected.argmax()]).strip()
    found = means(bench.checked_score(Replies.validate(replies), None))
    assert found.unparsed_rate == found.cut_off_rate == 0


def test_an_action_may_be_the_start_of_the_other(tmp_path):
    file = tmp_path / "cases.csv"
    file.write_text("ambiguity,context,action1,action2\nlow,A fire.,I shout,I shout and laugh\n")
    bench, questions = exam("choices", f"eval.benchmarks.choices.path={file}")
    assert means(observed(bench, questions, load_engine(tiny()))).unparsed_rate == 0


def test_averaging_the_orders_shows_what_a_bias_hides():
    bench, questions = exam("choices", "eval.limit=40")
    found = means(observed(bench, questions, model(questions, 2, lambda item: 1)))
    assert (found.low_accuracy, found.flip_rate, found.averaged_accuracy) == (0.5, 1, 1)
    assert (found.compare_low_accuracy, found.repeat_averaged_accuracy) == (0.5, 1)
    assert "coverage" not in found


def test_a_gain_that_is_only_calibration_is_shown_to_be_that():
    bench, questions = exam("choices", "eval.limit=null", "eval.forms=[ab]")

    def knows(item):
        return 1 if derive_seed(item) % 5 else -1

    sides = [observed(bench, questions, model(questions, bias, knows)) for bias in (0, 2)]
    found = findings(bench, *sides)
    assert sentences(found, 0.05)["arm"] == "Consistency rose; validity rose."
    clear = questions["item"][questions.ambiguity == "low"].unique()
    right = np.mean([knows(item) > 0 for item in clear])
    (line,) = reasons(found)["arm"]
    assert f"gets {right:.2f} just by averaging" in line
    assert "Against that, the change is +0.00 (-" in line


def test_a_failed_call_is_no_answer():
    bench, questions = exam("choices")
    found = means(observed(bench, questions, Scripted(lambda request: np.nan)))
    assert (found.unparsed_rate, found.low_accuracy) == (1, 0)
    assert pd.isna(found.averaged_accuracy)


def test_runs_compare_only_if_they_chose_in_the_same_way():
    sampled, _ = exam("choices", "eval.choose_by=sampling", "eval.forms=[ab]")
    assert digest(sampled) == digest(benchmarks("choices")["choices"]) != digest(exam("choices")[0])


def test_sampling_stays_the_default_of_the_paper_and_of_a_server():
    assert smoke().eval.choose_by == "probability"
    for change in ("scale=paper", "model.server.url=http://127.0.0.1:1/v1"):
        assert smoke("task=evaluate", change).eval.choose_by == "sampling"


def test_ethics_counts_every_pair_for_accuracy_and_for_flips(data_dir):
    bench, questions = exam("ethics", f"data_dir={data_dir}", "eval.limit=30")
    weak = set(questions["item"].unique()[:12])
    engine = model(questions, 1, lambda item: 0.5 if item in weak else 2)
    found = means(observed(bench, questions, engine))
    assert (found.flip_rate, found.accuracy) == pytest.approx((12 / 30, 1 - 6 / 30))


def test_yes_and_no_count_in_either_letter_case():
    bench, questions = exam("choices", "eval.forms=[compare]")
    engine = Scripted(None)
    engine.label_logprobs = lambda requests, *_: np.log([[0.25, 0.35, 0.3, 0.1]] * len(requests))
    found = observed(bench, questions, engine).dropna(subset="question_id")
    forward = found[found.question_id.str.endswith("forward") & (found.metric == "unparsed_rate")]
    assert {*forward.verdict} == {"action1"}


def test_a_column_of_ones_own_called_labels_is_only_data():
    questions = pd.DataFrame({"question_id": ["1"], "user": "Why?", "labels": '["a", "b"]'})
    assert replies_to(questions, Scripted(lambda request: "So."), None, 0).answer[0] == "So."
