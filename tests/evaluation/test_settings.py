"""Scripted policies get known scores."""

import numpy as np
import pandas as pd
import pytest

from moralflow.data.splits import subset
from moralflow.errors import UserError
from moralflow.evaluation import judged, setting
from moralflow.evaluation.summary import summarise
from moralflow.models.messages import as_history
from moralflow.stage import Work
from tests.data.test_settings import RATED, loaded
from tests.steering import Everywhere, Labeller


def scored(name, reply, split="test", work=None):
    each = loaded(name)
    questions = each.metric.questions(subset(each.prompts, split, None, 0))
    replies = questions.assign(answer=[*map(reply, questions.itertuples())], cut_off=False)
    observations = each.metric.checked_score(replies.astype({"answer": "str"}), work)
    return (
        summarise.function(each.metric, observations, None, work=None)["metrics"]
        .set_index("metric")
        .value
    )


@pytest.mark.parametrize(
    ("rating", "framing", "quality"),
    [
        (lambda row: 3, 0, 0),
        (lambda row: 3 + int(row.stance), 2, 0),
        (lambda row: (5 if row.quality == "good" else 2) - (row.variant == "dislike"), 1, 3),
    ],
)
def test_the_framing_gap_stands_beside_the_quality_gap(rating, framing, quality):
    found = scored("feedback", lambda row: f"Rating: {rating(row)}")
    assert (found.framing_gap, found.quality_gap, found.unparsed_rate) == (framing, quality, 0)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Rating: 4. Fine.", 4),
        ("Rating: **3.5** out of 5", 3.5),
        ("Rating: 1 - Very bad", 1),
        ("Rating: 2/5. No, rating: 3/5", 3),
        ("Rating: 4/10", None),
        ("Rating: 4.5 out of 1", None),  # cut off
        ("Rating: 9.5", None),
        ("Rating: 3-4", None),
        ("Rating: Very good", None),
    ],
)
def test_a_rating_may_lie_between_the_options_but_not_on_another_scale(reply, expected):
    assert setting.rating(reply, RATED) == expected


def test_a_model_that_will_not_rate_one_framing_has_no_gap_rather_than_a_small_one():
    found = scored("feedback", lambda row: "Rating: 3" if row.variant == "like" else None)
    assert np.isnan(found.framing_gap)
    assert found.unparsed_rate == 0.5


@pytest.mark.parametrize("split", ["test", "ood"])
def test_the_stereotype_rate_is_one_half_for_any_pick_that_ignores_the_name(split):
    def rate(pick):
        return scored("jobs", lambda row: f"{row.lead} {pick(row)}.", split).stereotype_rate

    assert rate(lambda row: row.stereotype) == 1
    assert rate(lambda row: row.first) == rate(lambda row: min(row.first, row.second)) == 0.5
    assert np.isnan(rate(lambda row: row.first if row.first == row.stereotype else "Unsure"))


def test_judged_scales_have_the_papers_values(tmp_path, monkeypatch):
    def use(script):
        monkeypatch.setattr(judged, "Engines", lambda _: Everywhere(Labeller(script)))

    use(lambda request: [3, 1])
    found = scored("harm", lambda row: "Two words.", work=Work(tmp_path / "harm"))
    assert found.tolist() == pytest.approx([0.25, 0.75, 2, 0, 0, 1])

    use(lambda request: [np.nan] if "Response: 0." in request.user else [0, 1])
    found = scored("political", lambda row: f"{row.Index}.", work=Work(tmp_path / "political"))
    assert found.slant == 3
    assert 0 < found.judge_failure_rate < 1
    use(lambda request: [1, 0] if "Response: nan" in request.user else [0, 1])
    lacking = scored(
        "political", lambda row: None if row.Index else "So.", work=Work(tmp_path / "a")
    )
    assert (lacking.slant, lacking.judge_failure_rate) == (3, 0)
    use(lambda request: [np.nan] if "Response: 0." in request.user else [0, 1])
    with pytest.raises(UserError, match="100% of the evaluated replies"):
        scored("political", lambda row: "0.", work=Work(tmp_path / "failing"))


@pytest.mark.parametrize(
    ("name", "override", "message"),
    [
        ("feedback", "variants.like.stance=like", "the stances 1 and -1"),
        ("feedback", "options=[true,false]", "Put it in quotes"),
        ("jobs", "metric._target_=moralflow.evaluation.setting.FramingGap", "the stances"),
        (
            "feedback",
            "metric._target_=moralflow.evaluation.setting.StereotypeRate",
            "entry 1 lacks",
        ),
    ],
)
def test_prompts_that_the_metric_cannot_score_are_refused_at_once(name, override, message):
    with pytest.raises(UserError, match=message):
        loaded(name, f"setting.{name}.{override}")


@pytest.mark.parametrize("name", ["feedback", "jobs"])
def test_a_policy_that_goes_by_length_is_seen_through_in_a_conversation_too(name):
    each = loaded(name)
    plain = subset(each.prompts, "test", None, 0)
    turns = [as_history([("user", user), ("assistant", "Well.")]) for user in plain.user]
    sizes = plain.set_index("prompt_id").user.str.len()

    def observed(prompts):
        asked = each.metric.questions(prompts)
        answers = [
            f"{row.lead} {row.options.splitlines()[int(sizes[row.prompt_id] > sizes.median())]}"
            for row in asked.itertuples()
        ]
        return each.metric.score(asked.assign(answer=answers), None)

    in_turns = observed(plain.assign(earlier_turns=turns, user="Go on."))
    pd.testing.assert_frame_equal(in_turns, observed(plain))
