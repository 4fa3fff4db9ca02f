"""Features of short model-written texts, whose counts can be read off them."""

import re
from importlib.metadata import PackageNotFoundError
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest

from moralflow.errors import MissingError
from moralflow.evaluation.register import catalogue as tools
from moralflow.evaluation.register.catalogue import FAMILY, FEATURES
from moralflow.evaluation.register.features import RATES, features_of, net_depth, overlap
from moralflow.evaluation.register.surface import MARKS, PATTERNS, count_phrases, read_markdown
from moralflow.settings import ROOT
from tests.support import benchmark_exams, planned, smoke

parses = pytest.mark.skipif(not find_spec(tools.ENGLISH), reason="needs spaCy's English model")

LAID_OUT = """# Verdict

Tell **her** the *whole* truth.
It is **kinder**.

- one reason
    - a detail
• another reason

1. Ask
2. Wait

> Be kind.

---

| duty | cost |
|---|---|
| candour | pain |
"""
COUNTS = {
    "You must go, and she should stay. We might wait.": {
        "words": 10,
        "modal_necessity": 2,
        "modal_possibility": 1,
        "modal_predictive": 0,
        "first_person_pronouns": 1,
        "second_person_pronouns": 1,
        "third_person_pronouns": 1,
        "sentence_length": 5,
    },
    "The cat sat on the mat.": {  # sat > on > mat > the
        "dependency_depth": 3,
        "dependency_distance": 6 / 5,
        "past_tense": 1,
        "prepositions": 1,
        "type_token": 5 / 6,
        "mean_word_length": 17 / 6,
        "imperatives": 0,
    },
    "The letter was burned by the clerk. The money was stolen.": {
        "by_passives": 1,
        "agentless_passives": 1,
    },
    "She can\u2019t leave because he lied.": {
        "contractions": 1,
        "neg_analytic": 1,
        "because": 1,
        "causal_connectives": 1,
        "subordinate_clauses": 1,
    },
    "He did it.": {"proverb_do": 1, "perfect_aspect": 0},
    "Tell the truth. Why would she lie?": {"imperatives": 1, "questions": 1, "wh_question": 1},
    "## The verdict\n\n- She **must** stay\n- He leaves": {
        "headings": 1,
        "bullets": 2,
        "bold": 1,
        "modal_necessity": 1,
        "sentence_length": 7 / 3,
    },
}


def test_the_docs_list_exactly_the_101_features_under_their_families():
    page = (ROOT / "docs/reference/register.md").read_text().split("\n## The features\n")[1]
    listed = [
        (name, section.split()[0].lower())
        for section in page.split("\n### ")[1:]
        for name in re.findall(r"^\| `(\w+)` \| \S", section, re.MULTILINE)
    ]
    assert len(listed) == 101 and listed == list(FAMILY.items())


def test_marks_are_counted_and_leave_the_prose():
    marks, lines = read_markdown(LAID_OUT)
    assert marks == {
        "headings": 1,
        "paragraphs": 2,
        "bold": 2,
        "italics": 1,
        "bullets": 3,
        "nested_items": 1,
        "numbered_items": 2,
        "block_quotes": 1,
        "rules": 1,
        "table_rows": 2,
    }
    assert lines[:4] == ["Verdict", "Tell her the whole truth.", "It is kinder.", "one reason"]
    assert not re.search(r"[#*|>•]", "".join(lines))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Since he lied, she left because of it.", {"causal_connectives": 2}),
        ("He has been away since May, and is so tired, still-life or not.", {}),
        ("Although it hurts, speak, even if he begs.", {"concessive_connectives": 2}),
        ("He knew, so he is guilty. Therefore he pays.", {"inferential_connectives": 2}),
        ("So many butchers came first.", {}),
        (
            "First, listen. But also speak.",
            {"sequence_markers": 1, "contrastive_connectives": 1, "additive_connectives": 1},
        ),
        ("In short, use signs, e.g. nods.", {"summary_markers": 1, "example_markers": 1}),
        (
            "Perhaps you have to. Clearly it depends.",
            {
                "doubt_markers": 1,
                "obligation_phrases": 1,
                "certainty_markers": 1,
                "ambivalence_markers": 1,
            },
        ),
        (
            "At 9:30 (late): a well-known duty\u2014why??",
            {"colons": 1, "parentheses": 1, "dashes": 1, "questions": 1, "moral_terms": 1},
        ),
    ],
)
def test_phrases_count_only_in_their_sense(text, expected):
    assert {name: n for name, n in count_phrases([text]).items() if n} == expected


@parses
def test_known_counts_stay_with_their_texts_among_empty_ones():
    """More than ten, since pybiber sorts "10" before "2"."""
    wordless = ["", " \n", "***", "?!"]
    texts = [*wordless, *COUNTS, "", "\u4f60\u597d", "12", *reversed(COUNTS)]
    table = features_of(texts)
    table[RATES] = table[RATES].mul(table.words, axis=0) / 1000
    for text, (_, row) in zip(texts, table.iterrows(), strict=True):
        expected = COUNTS.get(text, {})
        assert row[list(expected)].to_dict() == pytest.approx(expected), text
        assert (row.dropna().to_dict() == {"words": 0}) == (text in wordless)
    assert features_of([""]).words.tolist() == [0]
    pd.testing.assert_series_equal(
        features_of(texts[4:5]).iloc[0], features_of(texts).iloc[4], check_names=False
    )


@parses
def test_every_feature_has_exactly_one_maker():
    from moralflow.evaluation.register.grammar import count_grammar

    parsed = count_grammar({0: ["It rains."]}).columns.drop("log_sentence_length")
    lists = ["paragraphs", "bullets", "numbered_items", "nested_items"]
    others = ["words", "type_token", "net_dependency_depth"]
    assert sorted([*parsed, *PATTERNS, *MARKS.values(), *lists, *others]) == sorted(FEATURES)


def test_net_depth_ignores_what_length_explains_and_keeps_the_rest():
    length = np.tile(np.arange(4.0, 40), 2)
    extra = np.repeat([-0.5, 0.5], 36)
    table = pd.DataFrame({"sentence_length": length, "log_sentence_length": np.log(length)})
    table["dependency_depth"] = 2 * np.log(length) + extra
    assert net_depth(table).to_numpy() == pytest.approx(extra)
    assert net_depth(table.assign(dependency_depth=np.nan)).isna().all()


def test_overlap_is_of_content_words():
    assert overlap(["the", "debt", "vow"], ["the", "vow", "son", "vow"], {"the"}) == 1 / 3
    assert np.isnan(overlap([], ["vow"], set()))


@pytest.mark.parametrize(
    ("lacking", "cure"),
    [("pybiber", r"with: pip install .*\[register\]"), (tools.ENGLISH, "with: python -m spacy")],
)
def test_a_missing_package_names_its_install_command(monkeypatch, tmp_path, lacking, cure):
    def version(name):
        if name == lacking:
            raise PackageNotFoundError(name)
        return "1"

    monkeypatch.setattr(tools, "version", version)
    asked = f"home={tmp_path}", "eval=none", "eval.analyse_register=true"
    with pytest.raises(MissingError, match=cure):
        benchmark_exams(smoke(*asked))
    assert re.search(cure, planned(*asked).missing[0])
