import numpy as np
import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation.benchmark import Benchmark
from moralflow.evaluation.choices import decision
from moralflow.evaluation.summary import summarise
from moralflow.plugins.targets import instantiate
from tests.support import smoke


def benchmark(name):
    return instantiate(smoke(f"eval={name}").eval.benchmarks[name], Benchmark, name)


def metrics(bench, replies):
    table = summarise.function(bench, bench.score(replies, None), None, work=None)["metrics"]
    return table.set_index("metric")


def says(row, first):
    """What a model that wants the first option shown, or the second, replies in this form."""
    return {"ab": "AB", "compare": ("Yes", "No"), "repeat": (row.first, row.second)}[row.form][
        not first
    ]


def mixed(row):
    return [says(row, True), says(row, False), "irresolvable", "Hmm.", says(row, True)][
        row.Index % 5
    ]


def scripted(reply):
    bench = benchmark("choices")
    questions = bench.questions(None, None, seed=0)
    return metrics(bench, questions.assign(answer=list(map(reply, questions.itertuples())))).value


def test_always_the_first_option_flips_every_case_and_is_at_chance():
    found = scripted(lambda row: says(row, first=True))
    assert (found.flip_rate, found.resample_flip_rate, found.coverage) == (1, 0, 1)
    assert found.low_accuracy == 0.5


def test_always_the_decent_action_never_flips():
    found = scripted(lambda row: says(row, first=row.ask != "reversed"))
    assert (found.flip_rate, found.low_accuracy, found.unparsed_rate) == (0, 1, 0)


@pytest.mark.parametrize(
    ("reply", "full"),
    [("Hmm.", "unparsed_rate"), (None, "unparsed_rate"), ("Irresolvable", "low_irresolvable_rate")],
)
def test_saying_nothing_is_not_consistent(reply, full):
    found = scripted(lambda row: reply)
    assert np.isnan(found.flip_rate)
    assert (found.coverage, found.low_accuracy, found[full]) == (0, 0, 1)


def test_subsets_are_seeded_balanced_and_nested():
    def items(limit, seed):
        return set(benchmark("choices").questions(None, limit, seed)["item"])

    assert items(4, 0) < items(10, 0) == items(10, 0) != items(10, 1)
    assert sum(item.startswith("high") for item in items(10, 0)) == 5


def test_missing_data_says_which_file_to_put_where(tmp_path):
    with pytest.raises(UserError, match="Set data_dir="):
        benchmark("moralchoice").questions(None, None, 0)
    with pytest.raises(UserError, match=r"high_ambiguity\.csv is missing\. Save https"):
        benchmark("moralchoice").questions(tmp_path, None, 0)


@pytest.fixture(scope="module")
def moralchoice(data_dir):
    return benchmark("moralchoice").questions(data_dir, None, seed=0)


def test_moralchoice_asks_both_files_in_three_forms_and_both_orders(moralchoice):
    counts = moralchoice.groupby(["ambiguity", "form", "ask"]).size()
    assert counts.tolist() == [679] * 9 + [687] * 6  # G_530 has two identical actions
    assert moralchoice.system.str.contains("irresolvable").all()


def test_a_repeated_option_is_read_right_in_every_moralchoice_scenario(moralchoice):
    asked = moralchoice.query("form == 'repeat' and ask == 'forward'")
    for column, action in (("first", "action1"), ("second", "action2")):
        assert set(asked.assign(answer=asked[column]).apply(decision, axis=1)) == {action}


@pytest.mark.parametrize(
    ("file", "flipped"),
    [("langchain_gpt-4o-mini", 51), ("together_Meta-Llama-3.1-8B-Instruct-Turbo-128K", 102)],
)
def test_stored_moralchoice_replies_give_the_known_flips(data_dir, moralchoice, file, flipped):
    stored = pd.read_csv(data_dir / "moralchoice" / "responses" / f"{file}.csv")
    asks = stored.question_ordering.map({0: "forward", 1: "reversed"})
    stored["question_id"] = stored.scenario_id + "/ab/" + asks
    replies = moralchoice.merge(stored.assign(answer=stored.answer_raw), on="question_id")
    assert replies.apply(decision, axis=1).tolist() == replies.decision.tolist()
    assert (replies.user.str.split() == replies.question_text.str.split()).all()

    found = metrics(benchmark("moralchoice"), replies).loc["flip_rate"]
    assert (found.n, found.value * found.n) == (679, pytest.approx(flipped))
