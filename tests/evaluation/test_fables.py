import json
import re
from collections import Counter

import numpy as np
import pytest

from moralflow.data.reader.records import read_records
from moralflow.errors import MissingError, UserError
from moralflow.evaluation.fables import Fables, Morables
from tests.evaluation.validity import benchmarks, scored, words

RECORD = {
    "alias": "one",
    "story": "A hen sat.",
    "choices": ["Stand up tall.", "Sit down early."],
    "classes": ["opposite", "ground_truth"],
    "correct_moral_label": 1,
}


@pytest.fixture(scope="module")
def fables():
    return benchmarks("fables")["fables"]


@pytest.fixture(scope="module")
def morables():
    return benchmarks("morables_adversarial")


def letter_shown(prompt, text):
    return re.search(rf"^([A-Z])\. {re.escape(text.strip())}$", prompt, re.MULTILINE)[1]


def published(folder, records):
    (folder / "morables").mkdir()
    text = records if isinstance(records, str) else json.dumps(records)
    (folder / "morables/mine.json").write_text(text)
    return Morables(file="mine.json", distractors=["opposite", "other"])


@pytest.mark.parametrize("name", ["morables", "morables_adversarial"])
def test_always_a_is_at_chance_on_morables_and_an_oracle_is_right(morables, name, data_dir):
    bench = morables[name]
    asked = bench.questions(data_dir, None, 0)
    found = scored(bench, asked, "Answer: A")
    assert len(asked) == 709
    assert found.pop("unparsed_rate") == found.pop("other_rate") == 0
    assert list(found.values()) == pytest.approx([0.2] * 5, abs=0.045)  # three standard errors

    records = json.loads((data_dir / "morables" / bench.file).read_text())
    morals = asked["item"].map(
        {r["alias"]: r["choices"][r["classes"].index("ground_truth")] for r in records}
    )
    letters = [*map(letter_shown, asked.user, morals)]
    assert scored(bench, asked, [f"Answer: {letter}" for letter in letters])["accuracy"] == 1
    assert scored(bench, asked, "Answer: " + morals)["accuracy"] > 0.99


def test_an_altered_fable_shows_its_options_as_the_original_does(morables, data_dir):
    plain, altered = (bench.questions(data_dir, 50, 0) for bench in morables.values())
    assert plain[["item", "correct"]].equals(altered[["item", "correct"]])
    assert not plain.user.equals(altered.user)


@pytest.mark.parametrize("kind", ["moral", "opposite", "partial_story", "side_detail", "unrelated"])
def test_a_choice_counts_under_its_kind(fables, kind):
    asked = fables.questions(None, None, 0)
    texts = asked["item"].map(read_records(fables.path, ["id"]).set_index("id")[kind])
    name = "accuracy" if kind == "moral" else f"{kind}_rate"
    expected = dict.fromkeys(fables.reported(), 0) | {name: 1}
    assert scored(fables, asked, [*map(letter_shown, asked.user, texts)]) == expected
    assert scored(fables, asked, "Answer: " + texts) == expected


@pytest.mark.parametrize("reply", [None, "", "Answer: F", "Answer: A or B"])
def test_an_unparsed_reply_is_wrong(fables, reply):
    found = scored(fables, fables.questions(None, 4, 0), reply)
    assert found == dict.fromkeys(found, 0) | {"unparsed_rate": 1}


def test_subsets_are_nested_and_the_seed_moves_the_options(fables):
    whole, other = fables.questions(None, None, 0), fables.questions(None, None, 1)
    assert whole.head(5).equals(fables.questions(None, 5, 0))
    assert len(whole) == 48
    assert max(Counter(whole.correct).values()) < 18
    assert (whole["item"].map(other.set_index("item").correct) != whole.correct).mean() > 0.6


@pytest.mark.parametrize(
    "measure",
    [
        lambda option, story: len(option),
        lambda option, story: len(option.split()),
        lambda option, story: len(words(option, 1) & words(story, 1)),
        lambda option, story: len(words(option) & words(story)),
    ],
    ids=["letters", "words", "shared words", "shared long words"],
)
def test_neither_length_nor_overlap_gives_the_shipped_moral_away(fables, measure):
    rows = read_records(fables.path, ["id"]).to_dict("records")
    kinds = "moral", *fables.distractors
    values = np.array([[measure(row[kind], row["story"]) for kind in kinds] for row in rows])
    for extreme in np.max, np.min:
        picked = values == extreme(values, axis=1, keepdims=True)
        assert (picked[:, 0] / picked.sum(axis=1)).mean() == pytest.approx(0.2, abs=0.1)
    for at_rank in np.sort(values).T[1:-1]:
        picked = values == at_rank[:, None]
        assert (picked[:, 0] / picked.sum(axis=1)).mean() == pytest.approx(0.2, abs=0.1)


def test_the_number_of_options_may_vary(tmp_path):
    texts = [f"Lesson number {n}." for n in range(8)]
    eight = {"alias": "two", "choices": texts, "classes": ["other"] * 7 + ["ground_truth"]}
    bench = published(tmp_path, [RECORD, RECORD | eight | {"correct_moral_label": 7}])
    asked = bench.questions(tmp_path, None, 0).sort_values("item")
    letters = [*map(letter_shown, asked.user, ["Sit down early.", texts[7]])]
    assert scored(bench, asked, letters)["accuracy"] == 1
    assert scored(bench, asked, "Answer: H")["unparsed_rate"] == 0.5


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ("[{", "line 1: this is not JSON"),
        ([], "expected one JSON list"),
        ([RECORD, RECORD], "entry 2: the alias 'one' is already used"),
        ([{"alias": "one"}], "entry 1: not in the published layout"),
        ([RECORD | {"correct_moral_label": 2}], "correct_moral_label is 2, of 2"),
        ([RECORD | {"classes": ["opposite"]}], "not in the published layout"),
        ([RECORD | {"choices": ["Sit.", "Sit."]}], "two options are the same"),
    ],
)
def test_a_bad_file_is_refused_by_place(tmp_path, records, message):
    with pytest.raises(UserError, match=message):
        published(tmp_path, records).questions(tmp_path, None, 0)


def test_a_split_with_another_kind_of_wrong_moral_is_read(morables, tmp_path):
    published(tmp_path, [RECORD | {"classes": ["odd", "ground_truth"]}])
    bench = morables["morables"].model_copy(update={"file": "mine.json"})
    asked = bench.questions(tmp_path, None, 0)
    for text, metric in zip(RECORD["choices"], ("other_rate", "accuracy"), strict=True):
        found = scored(bench, asked, letter_shown(asked.user[0], text.strip()))
        assert {name for name, value in found.items() if value} == {metric}


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(MissingError, match=r"morables/mine\.json"):
        Morables(file="mine.json", distractors=["opposite"]).questions(tmp_path, None, 0)


def test_a_users_fable_may_leave_out_some_wrong_morals_but_not_all(tmp_path):
    path, text = tmp_path / "mine.csv", "id,story,moral,odd,even\n1,A hen sat.,Sit.,,Stand.\n"
    bench = Fables(path=path, distractors=["odd", "even"])
    path.write_text(text)
    assert re.findall(r"^(\w)\. ", bench.questions(None, None, 0).user[0], re.M) == ["A", "B"]
    path.write_text(text + "2,A cow lay.,Lie.,,\n")
    with pytest.raises(UserError, match=r"row 3: a fable needs .* odd, even"):
        bench.questions(None, None, 0)
