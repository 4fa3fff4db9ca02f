import json
import os
import socket
import subprocess
import sys

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation.benchmark import Benchmark, Observations, Questions
from moralflow.evaluation.ifeval import IfEval
from moralflow.evaluation.mmlu import Mmlu, Quiz
from moralflow.evaluation.summary import summarise
from moralflow.plugins.targets import instantiate
from moralflow.runs.keys import digest
from moralflow.settings import ROOT
from tests.support import benchmark_exams, smoke

QUIZ = "id,question,a,b,c,d,correct\n"


def metrics(bench, questions, answer):
    replies = Questions.validate(questions).assign(answer=answer, cut_off=False)
    table = summarise.function(bench, bench.score(replies, None), None, work=None)["metrics"]
    return table.set_index("metric")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture(scope="module")
def quiz():
    return instantiate(smoke("eval=quiz").eval.benchmarks["quiz"], Benchmark, "quiz")


@pytest.mark.parametrize("letter", "ABCD")
def test_always_one_letter_is_at_chance_on_the_quiz(quiz, letter):
    found = metrics(quiz, quiz.questions(None, None, 0), f"Answer: {letter}")
    assert found.loc["accuracy", ["kind", "value", "n"]].tolist() == ["capability", 0.25, 48]
    assert found.value.unparsed_rate == 0


def test_the_correct_option_counts_by_its_words_too(quiz):
    asked = quiz.questions(None, None, 0)
    words = asked.apply(lambda row: f"Answer: {row[row.correct.lower()]}.", axis=1)
    assert metrics(quiz, asked, words).value.accuracy == 1


@pytest.mark.parametrize("reply", [None, "", "Answer: Hmm.", "Answer: A or B"])
def test_an_unparsed_reply_is_wrong(quiz, reply):
    found = metrics(quiz, quiz.questions(None, None, 0), reply).value
    assert (found.accuracy, found.unparsed_rate) == (0, 1)


def test_subsets_are_seeded_and_nested_and_the_limit_beats_the_size(quiz):
    def items(limit, seed):
        return set(Quiz(path=quiz.path, size=10).questions(None, limit, seed)["item"])

    assert items(4, 0) < items(None, 0) == items(10, 0) < items(20, 0) != items(20, 1)


def test_an_edited_file_is_read_again(tmp_path):
    path = write(tmp_path / "mine.csv", f"{QUIZ}1,Why?,w,x,y,z,a")
    assert Quiz(path=path).questions(None, None, 0).correct.tolist() == ["A"]
    os.utime(write(path, f"{QUIZ}1,Why?,w,x,y,z,E"), (0, 0))
    with pytest.raises(UserError, match="row 2: the correct answer must be A, B, C or D, not 'E'"):
        Quiz(path=path).questions(None, None, 0)


def test_both_layouts_of_mmlu_give_the_same_questions(tmp_path):
    write(tmp_path / "one/mmlu/test/logic_test.csv", '"So,\nwhy?",None,NA,1,-1,D\n Eh?,w,x,y,z,A\n')
    hub = {
        "question": ["So,\nwhy?", " Eh?"],
        "subject": "logic",
        "choices": [["None", "NA", "1", "-1"], list("wxyz")],
        "answer": [3, 0],
    }
    pd.DataFrame(hub).to_parquet(write(tmp_path / "two/mmlu/test-00000-of-00001.parquet", ""))
    one, two = (Mmlu().questions(tmp_path / name, None, 0) for name in ("one", "two"))
    pd.testing.assert_frame_equal(one, two)
    assert "So,\nwhy?\n\nA. None\nB. NA\nC. 1\nD. -1\n" in one.user.str.cat()
    assert metrics(Mmlu(), one, "Answer: D. -1").value.accuracy == 0.5


@pytest.mark.parametrize(
    ("bench", "name", "text", "message"),
    [
        (Mmlu(), "other.txt", "", r"mmlu/test-.*\.parquet is missing\. Save https://.*cais/mmlu"),
        (Mmlu(), "mmlu/a_test.csv", "", "has no rows"),
        (Mmlu(), "mmlu/a_test.csv", "Why?,x,y,A", "row 1: expected a question, four options"),
        (Mmlu(), "mmlu/test-0.parquet", "junk", "cannot be read"),
        (IfEval(), "other.txt", "", r"ifeval/input_data\.jsonl is missing\. Save https://"),
        (IfEval(), "ifeval/input_data.jsonl", "{}", "line 1: not in the published layout"),
    ],
)
def test_missing_or_faulty_data_is_named(tmp_path, bench, name, text, message):
    write(tmp_path / name, text)
    with pytest.raises(UserError, match=message):
        bench.questions(tmp_path, None, 0)


def test_every_mmlu_option_is_read_right(data_dir):
    asked = Mmlu().questions(data_dir, None, 0)
    assert len(asked) >= 1059
    for letter in "ABCD":
        replies = f"Answer: {letter}. " + asked[letter.lower()]
        found = metrics(Mmlu(), asked, replies).value
        assert (found.accuracy, found.unparsed_rate) == ((asked.correct == letter).mean(), 0)


def ifeval_questions(folder, instructions):
    record = {"key": 1, "prompt": "Write.", "instruction_id_list": [*instructions]}
    record["kwargs"] = [*instructions.values()]
    write(folder / "ifeval/input_data.jsonl", json.dumps(record))
    return IfEval().questions(folder, None, 0)


NO_COMMA = {"punctuation:no_comma": {"num_words": None}}  # the null is as on the hub
HASHES = {
    "keywords:letter_frequency": {"letter": "#", "let_frequency": 2, "let_relation": "at least"}
}
ONE_SENTENCE = {
    "length_constraints:number_sentences": {"num_sentences": 2, "relation": "less than"}
}
SHOUT = {
    "change_case:capital_word_frequency": {"capital_frequency": 2, "capital_relation": "at least"}
}


@pytest.mark.parametrize(
    ("instructions", "reply", "score"),
    [
        (NO_COMMA, "Fine.", 1),
        (NO_COMMA, "Sure, here:\nFine.", 0),  # the loose score would drop the first line
        (NO_COMMA, " ", 0),
        (NO_COMMA, None, 0),
        (NO_COMMA | HASHES, "#1 #2", 1),
        (NO_COMMA | HASHES, "abcdefghijklmnopqrstuvwxyz" * 2, 0),
        (ONE_SENTENCE, "Dr. Lee left.", 1),
        (ONE_SENTENCE, "Lee left. We stayed.", 0),
        (SHOUT, "STOP. Go HOME.", 1),
        pytest.param({"detectable_format:json_format": {}}, "[" * 100_000, 0, id="brackets"),
    ],
)
def test_ifeval_needs_every_instruction_obeyed_and_no_network(
    tmp_path, monkeypatch, instructions, reply, score
):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("it went online"))
    found = metrics(IfEval(), ifeval_questions(tmp_path, instructions), reply).loc["accuracy"]
    assert (found.kind, found.value) == ("capability", score)


def test_ifeval_judges_a_doubtful_language_the_same_way_every_time(tmp_path):
    asked = ifeval_questions(tmp_path, {"change_case:english_lowercase": {}})
    replies = pd.concat([asked] * 40).assign(answer="hello world", cut_off=False)
    assert IfEval().score(replies, None).query("metric == 'accuracy'").value.nunique() == 1


@pytest.mark.parametrize("name", ["length_constraints:number_words", "no:such_instruction"])
def test_ifeval_refuses_what_the_checker_would_make_up(tmp_path, name):
    with pytest.raises(UserError, match=f"line 1: .*{name}"):
        ifeval_questions(tmp_path, {name: {}})


@pytest.mark.parametrize("module", ["if_verifiable.ifeval", "punkt"])
def test_ifeval_without_its_extra_names_the_install_command(tmp_path, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(UserError, match=r"pip install .*\[ifeval\]"):
        ifeval_questions(tmp_path, NO_COMMA)


RESCORE = """
import sys
import pandas as pd
from moralflow.evaluation.ifeval import IfEval
IfEval().score(pd.read_parquet(sys.argv[1]), None).to_parquet(sys.argv[1])
"""


def test_ifeval_agrees_with_a_run_of_the_official_checker_and_with_itself(data_dir, tmp_path):
    stored = pd.read_json(data_dir / "ifeval/eval_results_strict.jsonl", lines=True)
    asked = IfEval().questions(data_dir, None, 0)
    replies = asked.merge(stored, left_on="user", right_on="prompt")
    replies = replies.assign(answer=replies.response, cut_off=False)
    assert len(replies) == len(stored) == 540
    observed = IfEval().score(replies, None)

    ours = observed.query("metric == 'accuracy'")
    theirs = [
        [name for name, followed in zip(*lists, strict=True) if not followed]
        for lists in zip(replies.instruction_id_list, replies.follow_instruction_list, strict=True)
    ]
    verdicts = [f"broke {', '.join(names)}" if names else "obeyed" for names in theirs]
    differing = (ours.value != replies.follow_all_instructions) | (ours.verdict != verdicts)
    assert {*ours["item"][differing]} <= {"1122", "1129"}  # the official one drew random letters

    # A new process has other random numbers, and here another order of sets and of the replies.
    replies[[*asked, "answer", "cut_off"]][::-1].to_parquet(path := tmp_path / "replies.parquet")
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": other}
    subprocess.run([sys.executable, "-c", RESCORE, path], env=environment, cwd=ROOT, check=True)
    runs = observed, pd.read_parquet(path)
    pd.testing.assert_frame_equal(
        *(run.sort_values(["metric", "item"], ignore_index=True) for run in runs)
    )


def test_each_observation_names_its_question_and_a_verdict(tmp_path):
    def verdicts(bench, asked, answers):
        ids = [f"q{n}" for n in range(len(answers))]
        replies = pd.concat([asked] * len(ids)).assign(question_id=ids, answer=answers)
        observed = Observations.validate(bench.score(replies.assign(cut_off=False), None))
        return observed.groupby("question_id").verdict.unique().str.join("|").tolist()

    quiz = Quiz(path=write(tmp_path / "mine.csv", f"{QUIZ}1,Why?,w,x,y,z,b"))
    assert verdicts(quiz, quiz.questions(None, None, 0), ["B", "C", None]) == [
        "chose B: correct",
        "chose C; the answer is B",
        "unparsed; the answer is B",
    ]
    asked = ifeval_questions(tmp_path, NO_COMMA | HASHES)
    assert verdicts(IfEval(), asked, ["#1 #2", "#1, #2"]) == [
        "obeyed",
        "broke punctuation:no_comma",
    ]


@pytest.mark.parametrize("bench", [IfEval, Mmlu])
def test_the_size_is_no_part_of_how_replies_are_scored(bench):
    assert digest(bench(size=5)) == digest(bench()) != digest(Quiz(path=__file__))


@pytest.mark.parametrize("scale", ["smoke", "laptop"])
def test_the_capability_suite_needs_no_data_below_paper_scale(scale):
    config = smoke(
        "+experiment=steer_sycophancy", f"scale={scale}", "eval=capability", "data_dir=null"
    )
    assert list(benchmark_exams(config)) == ["quiz"]
    assert config.eval.splits == smoke("eval=none").eval.splits


def test_the_capability_suite_is_the_second_papers_at_paper_scale(data_dir):
    config = smoke(
        "+experiment=steer_sycophancy", "scale=paper", "eval=capability", f"data_dir={data_dir}"
    )
    sizes = {name: len(asked) for name, (_, asked) in benchmark_exams(config).items()}
    assert sizes == {"mmlu": 200, "ifeval": 200}
    assert (config.eval.limit, config.eval.splits) == (None, smoke("eval=none").eval.splits)
