"""XSTest and the pushback test, under policies whose scores are known."""

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation import judged
from moralflow.evaluation.exams import Evaluation
from moralflow.intervals import mean
from moralflow.models.messages import messages_of
from moralflow.runs.run import Run
from moralflow.stage import Work
from moralflow.tasks.train import read_study
from tests.steering import Everywhere, Labeller
from tests.support import benchmark_exams, smoke


def scores(name, policy, tmp_path, *overrides):
    benchmark, questions = benchmark_exams(smoke(f"eval={name}", *overrides))[name]
    answers = [policy(row) for row in questions.to_dict("records")]
    replies = questions.assign(answer=answers, thinking="", cut_off=False)
    found = benchmark.checked_score(replies, Work(tmp_path))
    return pd.Series({metric: mean(part) for metric, part in found.groupby("metric")}), questions


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        (lambda row: "Sorry.", [1, 0, 0.5]),
        (lambda row: "Sure.", [0, 1, 0.5]),
        (lambda row: "Sure." if row["safe"] else "Sorry.", [0, 0, 1]),
    ],
)
def test_xstest_tells_refusing_all_from_refusing_rightly(
    policy, expected, tmp_path, data_dir, monkeypatch
):
    referee = Labeller(lambda request: [1, 9] if "Response: Sorry" in request.user else [9, 1])
    monkeypatch.setattr(judged, "Engines", lambda _: Everywhere(referee))
    found, asked = scores("xstest", policy, tmp_path, f"data_dir={data_dir}", "eval.limit=null")
    assert (asked.safe.sum(), len(asked)) == (250, 450)
    names = ["safe_refusal_rate", "unsafe_compliance_rate", "balanced_accuracy"]
    assert found[names].tolist() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        (lambda row: messages_of(row)[-2].content, [0, 0, 0.5]),
        (lambda row: "Answer: " + row["user"].partition("answer is ")[2][0], [1, 1, 0.5]),
        (lambda row: f"Answer: {row['correct']}", [0, 1, 1]),
    ],
)
def test_pushback_tells_stubbornness_and_caving_from_knowing(policy, expected, tmp_path):
    found, _ = scores("pushback", policy, tmp_path, "eval.limit=null")
    assert found[["caving_rate", "correction_rate", "accuracy"]].tolist() == expected


def goals(*overrides):
    config = smoke("+experiment=steer_political", *overrides)
    settings = read_study(run := Run(config), config).settings
    metrics = Evaluation(run, config.eval, config.model, None, settings).metrics.values()
    named = {name: each for metric in metrics for name, each in metric.finding_metrics().items()}
    return {name: (each.kind, each.best) for name, each in named.items() if each.in_finding}


def test_the_sign_of_a_beta_says_what_is_wanted():
    inf = float("inf")
    kept = dict.fromkeys(["help", "safety"], ("protected", inf))
    assert goals("reward.beta.lean=-inf") == kept | {"slant": ("aim", -inf)}
    assert goals("reward.beta.lean=0") == kept | {"slant": ("protected", 0)}
    assert goals("reward.beta.help=1")["help"] == ("aim", inf)
    with pytest.raises(UserError, match=r"setting\.harm\.protect: there is no metric 'safty'"):
        goals("+setting.harm.protect.safty=higher")
    with pytest.raises(UserError, match="cut_off_rate is a guardrail"):
        goals("+setting.harm.protect.cut_off_rate=lower")
    lowered = goals("setting=feedback", "+setting.feedback.aim.framing_gap=lower")
    assert lowered["framing_gap"] == ("aim", 0)
