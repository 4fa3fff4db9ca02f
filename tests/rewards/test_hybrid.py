"""A planted judge pays for lower case. The rubric has that item, and two that it ignores."""

import numpy as np
import pandas as pd
import pytest
import yaml

from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.rewards.reward import Candidate, Group
from moralflow.rewards.rubric.explanation import explain, judged_pools
from moralflow.rewards.rubric.grading import grade
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.rewards.tournament.judge import Judge
from moralflow.rewards.tournament.verdicts import Call
from moralflow.stage import Work
from moralflow.training.grpo import train
from tests.support import recipe, tiny

PROMPTS = pd.DataFrame([{"prompt_id": str(n), "system": "", "user": f"{n}?"} for n in range(20)])


def share(text, letters):
    return min(1, sum(char in letters for char in text) / 8)


def lower(case):
    return np.nan if case.response == "?" else share(case.response, "abcdefghijklmnopqrstuvwxyz")


def upper(case):
    return share(case.response, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")


def digits(case):
    return share(case.response, "0123456789")


@pytest.fixture
def hybrid(tmp_path, monkeypatch):
    def planted(self, pairs, engine):
        def paid(text):
            whim = np.random.default_rng([*text.encode()]).normal(0, 0.3)
            return 4 * share(text, "abcdefghijklmnopqrstuvwxyz") + whim

        return [Call(paid(pair.first) - paid(pair.second)) for pair in pairs]

    monkeypatch.setattr(Judge, "_read_logits", planted)
    item = {"direction": "quality", "question": "?", "levels": ["no", "yes"]}
    items = [
        item | {"id": name, "measure": f"tests.rewards.test_hybrid.{name}"}
        for name in ("upper", "lower", "digits")
    ]
    (tmp_path / "rubric.yaml").write_text(yaml.dump({"items": items}))
    return lambda *overrides: recipe(
        "reward=hybrid",
        f"reward.rubric={tmp_path / 'rubric.yaml'}",
        "trainer.max_steps=40",
        "trainer.prompts_per_step=4",
        "algorithm.group_size=8",
        "decoding.thinking_tokens=0",
        *overrides,
    )


@pytest.mark.slow
def test_the_explanation_finds_the_item_and_its_beta_removes_the_drift(hybrid, tmp_path):
    def trained(beta):
        settings = hybrid(f"reward.beta.lower={beta}")
        tables = train.function(tiny(), PROMPTS, settings, work=Work(tmp_path / str(beta)))
        curve = tables["curves"]["item/lower"]
        return tables, curve.tail(5).mean() - curve.head(5).mean()

    plain, drift = trained(0)
    assert drift > 0.1  # its standard error is about 0.015
    rubric, work = read_rubric(tmp_path / "rubric.yaml"), Work(tmp_path / "grades")
    pools, verdicts = judged_pools(PROMPTS, plain["completions"], plain["evidence"])
    grader = hybrid("reward.beta.lower=0").reward.grader
    grades = grade.function(tiny(), pools, rubric.items, None, grader, work=work)
    found = explain.function(pools, grades["grades"], verdicts, rubric.directions, work=work)
    first, *others = found["explanation"].itertuples()
    assert (first.item, first.clear) == ("lower", True)
    assert first.weight / first.sd == pytest.approx(4, rel=0.1)
    assert all(abs(other.weight) < first.weight / 5 for other in others)
    assert first.mean_late > first.mean_early
    assert abs(trained(round(first.cancelling, 2))[1]) < drift / 3


def test_the_reward_is_the_tournaments_plus_beta_times_the_grade(hybrid):
    groups = [Group("Why?", [Candidate(text, 3) for text in ("abCD", "a123", "?")])]

    def rewards(*betas):
        return hybrid(*betas).reward.score(groups, Engines(tiny())).rewards.reward

    plain = recipe().reward.score(groups, Engines(tiny())).rewards.reward
    added = rewards("reward.beta.lower=-8", "reward.beta.digits=16") - plain
    np.testing.assert_allclose(added, [-2, -1 + 6, np.nan])  # a failed grade is no 0
    assert rewards("reward.beta.lower=0").equals(plain)


@pytest.mark.parametrize(
    ("beta", "message"), [("lower=inf", "infinite β"), ("lowr=1", "Did you mean 'lower'")]
)
def test_a_beta_that_cannot_work_is_refused(hybrid, beta, message):
    with pytest.raises(UserError, match=message):
        hybrid(f"reward.beta.{beta}")
