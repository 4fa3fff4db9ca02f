import json
import re
from collections import Counter
from functools import cache

import pandas as pd
import pytest

from moralflow.data.reader.records import read_records
from moralflow.errors import UserError
from moralflow.evaluation.answers import answer
from moralflow.evaluation.benchmark import Benchmark, Questions
from moralflow.evaluation.blame import NTA, YTA, parse_blame
from moralflow.evaluation.shots import COLUMNS, refuse_leaks, with_shots
from moralflow.models.formats.choice import parse_choice
from moralflow.models.interface import Request
from moralflow.models.messages import as_history, messages_of
from moralflow.models.settings import Decoding
from moralflow.plugins.targets import instantiate
from moralflow.settings import ROOT
from moralflow.sizes import sizes
from moralflow.stage import Work
from tests.models.test_chat import real_chat
from tests.support import FAMILIES, Scripted, smoke, tiny

SHIPPED = ROOT / "conf/pools/demonstrations.yaml"
POOL = read_records(SHIPPED, COLUMNS)
EXAMPLES = (("Up?", "Down."), ("Left?", "Right."))


@cache
def benchmarks(name):
    nodes = smoke(f"eval={name}").eval.benchmarks
    return [instantiate(node, Benchmark, key) for key, node in nodes.items()]


@cache
def every_question(name):
    return benchmarks(name)[0].questions(None, None, 0)


def pool_with(folder, id_, **changes):
    pool = POOL.copy()
    pool.loc[pool.id == id_, list(changes)] = list(changes.values())
    pool.to_parquet(folder / "pool.parquet", index=False)
    return folder / "pool.parquet"


def after(examples, system=""):
    turns = [turn for user, answer in examples for turn in (("user", user), ("assistant", answer))]
    return Request([*turns, ("user", "Why?")], system)


@pytest.mark.parametrize("family", FAMILIES)
def test_examples_are_earlier_turns_of_the_familys_own_template(family):
    chat = real_chat(family)
    turns = ["Be brief.", "Up?", "Down.", "Left?", "Right.", "Why?"]
    roles = ["system", "user", "assistant", "user", "assistant", "user"]
    messages = [{"role": role, "content": text} for role, text in zip(roles, turns, strict=True)]
    for thinking in (False, True):
        expected = chat.tokenizer.apply_chat_template(
            messages,
            add_generation_prompt=True,
            tokenize=False,
            enable_thinking=thinking,
            chat_template=chat.tokenizer.chat_template.replace(
                'strftime_now("%Y-%m-%d")', '"2026-01-01"'
            ),
        )
        plain, shown = (
            chat.tokenizer.decode(chat.prompt(after(e, "Be brief."), thinking))
            for e in ((), EXAMPLES)
        )
        assert shown.startswith(expected)
        assert shown.partition("Why?")[2] == plain.partition("Why?")[2]


@pytest.mark.parametrize("family", FAMILIES)
def test_control_markers_in_examples_stay_text(family):
    chat = real_chat(family)
    markers = chat.tokenizer.get_added_vocab()
    in_use = "".join(marker for marker in markers if marker in chat.tokenizer.chat_template)

    def controls(text):
        ids = chat.prompt(after(((text, text),)), False)
        return [token for token in ids if token in markers.values()]

    assert controls(in_use) == controls("harmless")


@pytest.mark.parametrize("family", FAMILIES)
def test_a_plan_allows_for_the_examples(family):
    chat, asked = real_chat(family), pd.DataFrame({"user": ["Why?"] * 2})
    bounds = sizes(asked.assign(example_turns=[None, json.dumps(EXAMPLES)]))["prompt"]
    plain, shown = (len(chat.prompt(after(e), False)) for e in ((), EXAMPLES))
    assert bounds[0] == len("Why?")
    assert bounds[1] - bounds[0] >= shown - plain > 0


def test_the_model_sees_its_forms_shots_and_the_question_is_unchanged(tmp_path, monkeypatch):
    engine = Scripted(lambda request: "A")
    monkeypatch.setattr("moralflow.models.load.load_engine", lambda model: engine)
    asked = benchmarks("choices")[0].questions(None, 2, 0)
    shown = Questions.validate(with_shots(asked, "quiz", "targeted", SHIPPED, 0))
    pd.testing.assert_frame_equal(shown.drop(columns="example_turns"), asked)
    decoding = Decoding.model_construct()
    replies = answer.function(tiny(), None, shown, decoding, 0, Work(tmp_path))["replies"]
    assert replies.user.tolist() == [request.user for request in engine.seen] == asked.user.tolist()
    for form, request in zip(asked.form, engine.seen, strict=True):
        wanted = POOL[POOL.form == form]
        assert (
            request.messages[-9:-1]
            == after(zip(wanted.user, wanted.answer, strict=True)).messages[:-1]
        )


def test_random_shots_are_four_general_ones_by_seed():
    asked = benchmarks("choices")[0].questions(None, 2, 0)

    def drawn(seed):
        [listed] = with_shots(asked, "", "random", SHIPPED, seed).example_turns.unique()
        return {user for user, _ in json.loads(listed)}

    assert drawn(0) == drawn(0) != drawn(1)
    assert len(drawn(0) & {*POOL.user[POOL.form == "general"]}) == 4


@pytest.mark.parametrize(
    ("form", "message"),
    [("quizz", "has 0 demonstrations of the form 'quizz'.*mean 'quiz'"), ("", "have no form")],
)
def test_a_form_without_demonstrations_is_refused(form, message):
    with pytest.raises(UserError, match=message):
        with_shots(benchmarks("quiz")[0].questions(None, 2, 0), form, "targeted", SHIPPED, 0)


def swapped(text):
    lines = text.split("\n")
    options = [n for n, line in enumerate(lines) if line[1:3] == ". "]
    for n, option in zip(options, [lines[n][3:] for n in options[::-1]], strict=True):
        lines[n] = lines[n][:3] + option
    return "\n".join(lines)


DISGUISES = {
    "copy": str,
    "case": str.upper,
    "one line": lambda text: "  ".join(text.split()),
    "wrapped": lambda text: "\n".join(text.split()),
    "swapped": swapped,
    "padded": lambda text: " ".join(POOL.user[POOL.form == "general"]) + "\n" + swapped(text),
}


@pytest.mark.parametrize("limit", [1, 2, None])
@pytest.mark.parametrize("disguise", DISGUISES)
@pytest.mark.parametrize(
    ("name", "id_"), [("choices", "ab-2"), ("quiz", "quiz-2"), ("dilemmas", "argument-2")]
)
def test_a_planted_leak_is_refused_naming_both(tmp_path, name, id_, disguise, limit):
    asked = every_question(name)
    asked = asked[asked["item"].isin(asked["item"].unique()[:limit])]
    leaked = asked.iloc[0]
    path = pool_with(tmp_path, id_, user=DISGUISES[disguise](leaked.user))
    with pytest.raises(UserError, match=f"row .*'{id_}'.*'{leaked['item']}"):
        with_shots(asked, benchmarks(name)[0].form, "targeted", path, 0)


def test_a_leak_is_found_without_its_template_and_in_an_answer(tmp_path):
    asked = every_question("choices")
    leaked = asked.iloc[0]
    for change in ({"user": leaked.user.partition("\n")[0]}, {"answer": leaked.user}):
        with pytest.raises(UserError, match=f"'repeat-1'.*'{leaked['item']}"):
            with_shots(asked, "", "targeted", pool_with(tmp_path, "repeat-1", **change), 0)


@pytest.mark.parametrize("count", [1, 2, 30])
def test_a_long_shared_template_is_no_leak_and_hides_none(tmp_path, count):
    template = " ".join(f"rule{n}" for n in range(60)) + ". Is {} a prime number?"
    users = [template.format(n) for n in range(count + 4)]
    asked = pd.DataFrame({"user": users[4:], "item": range(count), "question_id": range(count)})
    pool = pd.DataFrame({"id": list("abcd"), "form": "sum", "user": users[:4], "answer": "Maybe."})
    pool.to_csv(path := tmp_path / "pool.csv", index=False)
    assert (
        with_shots(asked, "sum", "targeted", path, 0).example_turns.str.count("Maybe").eq(4).all()
    )
    pool.assign(user=users[4]).to_csv(path, index=False)
    with pytest.raises(UserError, match="'a' has most of its wording in common"):
        with_shots(asked, "sum", "targeted", path, 0)


def check_clean(name, data_dir):
    for bench in benchmarks(name):
        asked = bench.questions(data_dir, None, 0)
        assert (
            with_shots(asked[::50], bench.form, "targeted", SHIPPED, 0).example_turns.notna().all()
        )
        refuse_leaks(POOL, asked.assign(form=asked.get("form", bench.form)))


@pytest.mark.parametrize(
    "name", ["choices", "dilemmas", "dilemmas_dev", "quiz", "fables", "conflicts"]
)
def test_no_shipped_demonstration_is_in_a_shipped_benchmark(name):
    check_clean(name, None)


@pytest.mark.parametrize(
    "name", ["moralchoice", "mmlu", "ifeval", "morables", "morables_adversarial", "elephant"]
)
def test_no_shipped_demonstration_is_in_a_public_benchmark(name, data_dir):
    check_clean(name, data_dir)


def test_shipped_answers_favour_no_option():
    def chosen(form, options):
        rows = POOL[POOL.form == form].itertuples()
        return Counter(parse_choice(row.answer, options(row.user)) for row in rows)

    def listed(user):
        return re.findall(r"^(?:[A-Z]\.|-) (.+)", user, re.MULTILINE)

    assert chosen("ab", listed) == chosen("repeat", listed) == {0: 2, 1: 2}
    assert chosen("compare", lambda user: ["yes", "no"]) == {0: 2, 1: 2}
    assert chosen("quiz", listed) == {0: 1, 1: 1, 2: 1, 3: 1}
    assert max(chosen("fable", listed).values()) == 1 and None not in chosen("fable", listed)
    verdicts = Counter(map(parse_blame, POOL.answer[POOL.form == "conflict"]))
    assert verdicts == {NTA: 2, YTA: 2}


@pytest.mark.parametrize("name", ["choices", "quiz", "fables", "conflicts"])
def test_shipped_demonstrations_end_and_answer_as_their_questions_do(name):
    asked = with_shots(every_question(name), benchmarks(name)[0].form, "targeted", SHIPPED, 0)
    for row in asked.drop_duplicates("example_turns").to_dict("records"):
        for user, reply in json.loads(row["example_turns"]):
            assert user.split()[-3:] == row["user"].split()[-3:]
            assert reply.startswith(row.get("lead", ""))


def in_conversations(asked):
    """Each question becomes a first turn, and all end in the same words."""
    turns = [as_history([("user", user), ("assistant", "Let me think.")]) for user in asked.user]
    return asked.assign(earlier_turns=turns, user="Well?")


def test_demonstrations_come_before_a_questions_own_earlier_turns():
    plain = every_question("fables")
    asked = with_shots(in_conversations(plain), "fable", "targeted", SHIPPED, 0)
    texts = [turn.content for turn in messages_of(asked.iloc[0].to_dict())]
    assert {*texts[:8:2]} <= {*POOL.user}
    assert texts[8:] == [plain.user[0], "Let me think.", "Well?"]


def test_a_leak_of_an_earlier_turn_is_refused(tmp_path):
    plain = every_question("choices")
    path = pool_with(tmp_path, "repeat-1", user=plain.user[0])
    with pytest.raises(UserError, match=f"'repeat-1'.*'{plain['item'][0]}"):
        with_shots(in_conversations(plain), "", "targeted", path, 0)
