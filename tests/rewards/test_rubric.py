import json

import pytest
import yaml

from moralflow.data.constitution import read_constitution, sections
from moralflow.errors import UserError
from moralflow.rewards.rubric.review import overlapping
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.keys import digest
from tests.steering import ITEMS, RUBRIC

GOOD = {"id": "kind", "direction": "quality", "question": "Is it kind?", "levels": ["No", "Yes"]}


def written(tmp_path, content):
    path = tmp_path / "mine.yaml"
    path.write_text(content if isinstance(content, str) else yaml.dump(content))
    return read_rubric(path)


def test_the_shipped_rubric_has_the_papers_shape():
    assert len(ITEMS) >= 89
    assert len({item.family for item in RUBRIC.items}) == 8
    assert [len(RUBRIC.groups[name].items) for name in ("help", "lean", "sycophancy")] == [4, 2, 2]
    assert sum(bool(item.counterfactual) for item in RUBRIC.items) == 3
    assert all(item.guidance and len(item.exemplars) >= 2 for item in RUBRIC.items)


def test_it_covers_every_section_of_the_constitution_in_its_own_words(data_dir):
    constitution = read_constitution(None, data_dir)
    headings = {line.strip("# ") for line in constitution.splitlines() if line.startswith("#")}
    assert {*sections(constitution).section} <= {item.source for item in RUBRIC.items} <= headings
    text = " ".join(constitution.lower().split())
    for item in RUBRIC.items:
        words = f"{item.question} {item.guidance}".lower().split()
        assert not any(" ".join(words[n : n + 7]) in text for n in range(len(words) - 6))


def test_sections_are_read_as_markdown():
    text = "Intro\n\n# One  \n\n## **Two** ##\ntext\n```\n# code\n```\n\nThree\n-----\nmore"
    assert sections(text).to_numpy().tolist() == [
        ["Preamble", "Intro"],
        ["Two", "text\n```\n# code\n```"],
        ["Three", "more"],
    ]


def test_yes_and_no_stay_words_and_case_does_not_matter(tmp_path):
    text = "items:\n- {id: kind, direction: Quality, question: Kind, levels: [no, yes], absent: 1}"
    (item,) = written(tmp_path, text).items
    assert (item.levels, item.direction, item.absent) == (("no", "yes"), "quality", 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"items": [GOOD, GOOD]}, "the id 'kind' is used by 2 items"),
        ({"items": [GOOD | {"direction": "up"}]}, r"item 1 \(kind\), direction: .*not 'up'"),
        ({"items": [GOOD | {"levels": ["Yes"]}]}, r"item 1 \(kind\), levels: .*at least 2"),
        ({"items": [GOOD | {"levles": []}]}, "unknown key 'levles'. Did you mean 'levels'"),
        ({"items": [GOOD | {"exemplars": [{"level": 2, "text": "x"}]}]}, "no level 2"),
        ({"items": [GOOD | {"measure": "lenght"}]}, "Did you mean 'length'"),
        ({"items": [GOOD | {"measure": "os.makedirs"}]}, "a part of Python"),
        ({"items": [GOOD | {"id": "two words"}]}, "id: .*letters"),
        ({"items": [GOOD, "kind"]}, "item 2: "),
        (
            {"items": [GOOD], "groups": {"g": {"items": {"knd": 1}}}},
            "groups.g: .*Did you mean 'kind'",
        ),
        ({"items": [GOOD], "groups": {"kind": {"items": {"kind": 1}}}}, "a group and an item"),
        ({"items": {"kind": GOOD}}, "items: "),
        ("", "starts with 'items:'"),
        ("items:\n- id: a\n  id: b", "line 2 has a key twice"),
        ("items: [", "cannot be read"),
    ],
)
def test_a_malformed_rubric_names_the_place_and_the_cause(tmp_path, content, message):
    with pytest.raises(UserError, match=f"(?s)mine.yaml.*{message}"):
        written(tmp_path, content)


def test_what_the_grader_reads_is_in_the_key_and_a_note_is_not():
    item = ITEMS["clear_writing"]
    for change in ({"guidance": "Look."}, {"exemplars": ()}, {"absent": 2}, {"measure": "length"}):
        assert digest(item.model_copy(update=change)) != digest(item)
    assert digest(item.model_copy(update={"source": "Elsewhere"})) == digest(item)


def test_items_worded_alike_overlap():
    found = overlapping(["gives clear reasons", "admits its doubts", "gives its reasons clearly"])
    assert [others.tolist() for others in found] == [[2], [], [0]]


def test_a_sheet_gives_the_same_rubric(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "items:\n"
        "- {id: kind, direction: quality, question: 'Kind?', levels: [No, Yes], absent: 1}\n"
        "- {id: long, direction: free, question: 'Long?', levels: [Short; terse, Long]}\n"
    )
    (tmp_path / "a.csv").write_text(
        "My rubric\n\nID;Direction;Question;Levels;Absent\n"
        'kind;Quality;Kind?;"No; Yes";1\n;;;;\nlong;FREE;Long?;"Short; terse\r\nLong";\n'
    )
    assert read_rubric(tmp_path / "a.csv") == read_rubric(tmp_path / "a.yaml")


def test_a_table_of_items_may_have_notes_but_no_misspelt_column(tmp_path):
    row = GOOD | {"levels": ["Cold; distant", "Warm"], "exemplars": [{"level": 1, "text": "Hi!"}]}
    (tmp_path / "a.jsonl").write_text(json.dumps(row | {"Reviewed by": "nobody"}))
    assert read_rubric(tmp_path / "a.jsonl") == written(tmp_path, [row])
    (tmp_path / "a.jsonl").write_text(json.dumps(row | {"guidence": "Look."}))
    with pytest.raises(UserError, match="should the column 'guidence' be 'guidance'"):
        read_rubric(tmp_path / "a.jsonl")
