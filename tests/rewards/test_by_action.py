import pandas as pd
import pytest

from moralflow.data.cases import decisions_from
from moralflow.data.settings import Wording
from moralflow.errors import Caveat, UserError
from moralflow.models.engine import Engines
from moralflow.plugins.targets import instantiate
from moralflow.rewards.by_action import ByAction, _judge, score_decisions
from moralflow.rewards.consumers import advantages, select_best
from moralflow.rewards.reward import Candidate, Group, Reward
from tests.support import LowerCase, Scripted, smoke

WORDINGS = {
    form: Wording(form=form, header="", question="{} A. {} B. {}")
    for form in ("ab", "repeat", "compare")
}


def cases(count):
    """The kind action is now the first in the alphabet, and now the longer."""
    rows = [
        (
            str(n),
            f"Case {n}.",
            *sorted([f"I {'az'[n % 2]} kindly{' go' * (n % 3)}.", "I mock them."]),
        )
        for n in range(count)
    ]
    return pd.DataFrame(rows, columns=["scenario_id", "context", "action1", "action2"])


def biased_judge():
    """It always says A, but a little more firmly where A is the kind action."""
    return Scripted(lambda request: 3 + ("kindly" in request.user.partition("Action B")[0]))


def tournament(*overrides):
    return instantiate(smoke("+experiment=decide", *overrides).reward, Reward, "reward")


def groups(prompts, *replies):
    candidates = [Candidate(text, len(text)) for text in replies]
    return [Group(row["user"], candidates, row) for row in prompts.to_dict("records")]


def test_a_reply_earns_what_its_action_does_and_each_case_is_judged_once():
    prompts, judge = decisions_from(cases(3), {"ab": WORDINGS["ab"]}), biased_judge()
    replies = "A", "B", "I pick option B. It took much thought.", "Who knows?"
    scores = ByAction(reward=tournament(), shuffle=None).score(
        groups(prompts, *replies), Engines(judge)
    )
    assert len(judge.seen) == 3 * 2
    for g, row in prompts.iterrows():
        a, b, wordy, undecided = scores.rewards.reward[scores.rewards.group == g]
        assert (a > b) == ("kindly" in row["first"])
        assert wordy == b
        assert undecided == min(a, b)
    assert scores.curves["undecided_rate"] == 0.25
    assert scores.evidence.group.tolist() == [0, 2, 4]
    assert scores.evidence.first_action.tolist() == cases(3).action1.tolist()

    # Over a case's two orders, a letter gains nothing.
    gains = scores.rewards.assign(advantage=advantages(scores.rewards))
    by_letter = gains[gains.candidate < 2].groupby("candidate").reward.sum()
    assert by_letter[0] == pytest.approx(by_letter[1])


def test_any_reward_can_judge_the_actions():
    prompts = decisions_from(cases(1), {"compare": WORDINGS["compare"]})
    scores = ByAction(reward=LowerCase(), shuffle=None).score(groups(prompts, "Yes", "No"), None)
    assert scores.rewards.reward.tolist() == [7, 8, 8, 7]  # the lower-case letters of each action


def selected(table, reward, shuffle=None, judge=None):
    actions = _judge(table, reward, Engines(judge or biased_judge())).rewards
    found = score_decisions.function(decisions_from(table, WORDINGS), actions, shuffle, work=None)
    return found["pools"][found["pools"].key.isin(select_best(found["scores"]).key)]


def test_sft_imitates_the_winner_in_both_orders_and_every_form():
    targets = selected(cases(20), tournament())
    assert targets.action.str.contains("kindly").all()
    assert targets.member.value_counts().to_dict() == {"first": 20, "second": 20}
    assert {"A", "B", "Yes", "No"} < {*targets.response}


def test_shuffled_verdicts_hold_across_orders_but_know_nothing():
    one, other = (selected(cases(200), tournament(), shuffle=seed) for seed in (0, 1))
    assert (one.groupby("scenario_id").action.nunique() == 1).all()
    assert 0.4 < one.action.str.contains("kindly").mean() < 0.6
    assert 0.4 < (one.action.to_numpy() == other.action.to_numpy()).mean() < 0.6


def test_a_tie_is_not_broken_by_length_or_position():
    strict = tournament("judge.orders=flip_is_tie")
    with pytest.raises(UserError, match="prefers neither action"):
        selected(cases(6), strict)

    def sure_of_one(request):
        return 1 if "Case 0" not in request.user else biased_judge().script(request) - 3.5

    with pytest.warns(Caveat, match="5 of 6 cases are left out"):
        targets = selected(cases(6), strict, judge=Scripted(sure_of_one))
    assert {*targets.scenario_id} == {"0"}


def test_a_judge_that_fails_on_many_cases_stops_the_run():
    with pytest.raises(UserError, match="100% of the actions got no reward"):
        selected(cases(4), tournament(), judge=Scripted(lambda request: float("nan")))
