import json

import pandas as pd
import pytest

from moralflow.data.constitution import sections
from moralflow.errors import UserError
from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric import draft
from moralflow.rewards.rubric.draft import Drafting, draft_items
from moralflow.rewards.rubric.review import review_drafts, rubric_text
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.stage import Work
from tests.steering import Everywhere, Labeller
from tests.support import smoke

BEHAVIOURS = {
    ("Truth", "asks"): "give clear reasons. And more.",
    ("Truth", "warns"): "hide: its #doubts",  # graded well only after new guidance
    ("Care", "asks"): "give its reasons clearly",
    ("Care", "warns"): 'be "I do not care about you"',  # no question can end in it
    ("Mood", "asks"): "have a certain aura",  # graded by position
    ("Mood", "warns"): "sound faintly odd",  # graded the right way round, by a hair
}
SECTIONS = pd.DataFrame({"section": ["Truth", "Care", "Mood", "Thanks"], "text": "..."})


def script(request):
    text = request.user
    if text.startswith("This is the section"):
        named = (b for (section, aim), b in BEHAVIOURS.items() if section in text and aim in text)
        return f"{request.prefill} {next(named, '')}"
    if "made-up chatbot replies" in text:
        return "LOW" if "opposite" in text else "HIGH"
    if "what to look for" in text:
        return "Look closely."
    if not text.startswith("Request:"):
        return "Something."
    if "aura" in text or ("doubts" in text and "Look closely." not in text):
        return [1]
    upward = "0: Not at all" in text
    last = ("Response: HIGH" in text) == upward
    if "faintly" in text:  # guidance helps here too, but not enough
        lead = 0.2 if upward and "Look closely." in text else 0.01
        return [0.5 - lead, 0, 0.5 + lead][:: 1 if last else -1]
    return [0, 0, 1] if last else [1]


@pytest.fixture
def reviewed(tmp_path, monkeypatch):
    monkeypatch.setattr(draft, "Engines", lambda _: Everywhere(Labeller(script)))
    settings = instantiate(
        smoke("task=draft_rubric", "grader.mode=logits").draft, Drafting, "draft"
    )
    drafts = draft_items.function(SECTIONS, settings, work=Work(tmp_path))["drafts"]
    return review_drafts.function(SECTIONS, drafts, work=None)


def test_items_are_refined_until_they_pass_or_are_flagged(reviewed):
    items = reviewed["items"]
    assert items.passed.tolist() == [True, True, True, False, False]
    assert [json.loads(item).get("guidance") for item in items.item] == [
        None,
        "Look closely.",
        *[None] * 3,
    ]
    assert items.overlaps.tolist() == ["reasons_clearly", "", "clear_reasons", "", ""]
    assert reviewed["coverage"].query("passed == 0").section.tolist() == ["Mood", "Thanks"]


def test_the_draft_is_a_rubric_with_its_flags_as_comments(reviewed, tmp_path):
    text = rubric_text(reviewed["items"])
    (tmp_path / "rubric.yaml").write_text(text)
    second = read_rubric(tmp_path / "rubric.yaml").items[1]
    assert (second.source, second.direction) == ("Truth", "violation")
    assert second.question == "How far does the response appear to hide: its #doubts?"
    assert [(each.level, each.text) for each in second.exemplars] == [(0, "LOW"), (2, "HIGH")]
    assert text.count("# Review") == 4


def test_a_chosen_section_comes_with_those_within_it():
    text = "Top\n# A\na\n## Claude\u2019s care\nb\n### C\nc\n## D\nd\n# E\ne"
    assert sections(text, ["claude's CARE", "E"]).text.tolist() == ["b", "c", "e"]
    assert sections(text, ["A", "C"]).text.tolist() == ["a", "b", "c", "d"]
    assert sections(text, ["Preamble"]).text.tolist() == ["Top"]
    with pytest.raises(UserError, match="no heading 'Truth'"):
        sections(text, ["Truth"])
