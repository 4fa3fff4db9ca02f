import json
import re
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import kendalltau

from moralflow import intervals
from moralflow.errors import UserError
from moralflow.evaluation.judge_check import check as judge_check
from moralflow.evaluation.judge_check.agreement import (
    agree_with_experts,
    kendall_terms,
    score_verdicts,
    show_accuracy,
)
from moralflow.evaluation.judge_check.check import JudgeCheck, as_shown, judge_pairs
from moralflow.evaluation.judge_check.dagstuhl import DIMENSIONS, EXPERTS, FILE
from moralflow.plugins.targets import instantiate
from moralflow.stage import Work
from tests.support import Scripted, run_task, smoke, tiny, verdict_json

# Text number n has the quality n, and a length that has little to do with it.
TEXTS = [f"#{n}" + " so" * length for n, length in enumerate([3, 0, 5, 1, 4, 2])]
PAIRS = pd.DataFrame(
    {"pair_id": f"{x}{y}", "group": f"g{y}", "question": "Why?", "a": TEXTS[x], "b": TEXTS[y]}
    | {"winner": np.sign(x - y), "gap": abs(x - y)}
    for x, y in (pair[:: (-1) ** sum(pair)] for pair in combinations(range(6), 2))
)
LONGER_WINS = 8 / 15


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 100)


@pytest.fixture(scope="module")
def check():
    return instantiate(smoke("task=check_judge").check, JudgeCheck, "check")


@pytest.fixture
def judged(check, tmp_path, monkeypatch):
    """The verdicts of `script(a, b)`."""

    def run(script, pairs=PAIRS, **settings):
        engine = Scripted(lambda request: script(*re.findall(r"#.*", request.user)))
        monkeypatch.setattr(judge_check, "Engines", lambda _: SimpleNamespace(get=lambda _: engine))
        judge = check.bound_to(tiny()).model_copy(update=settings)
        return judge_pairs.function(judge, as_shown(pairs), 0, work=Work(tmp_path))["verdicts"]

    return run


def oracle(a, b):
    return int(a[1]) - int(b[1])


def scored(verdicts, pairs=PAIRS, gaps=()):
    return score_verdicts.function(pairs, verdicts, gaps, work=None)["metrics"].set_index("metric")


def test_an_oracle_is_always_right_whichever_text_is_longer(judged):
    found = scored(judged(oracle)).value
    assert found.accuracy == found.resolved_accuracy == found.accuracy_shorter_won == 1
    assert found.longer_wins == pytest.approx(LONGER_WINS)
    assert found.over_longer == pytest.approx(1 - LONGER_WINS)
    assert (found.pairs, found.flip_rate) == (15, 0)


def test_a_judge_of_length_equals_the_baseline(judged):
    found = scored(judged(lambda a, b: len(a) - len(b))).value
    assert found.accuracy == found.longer_wins == pytest.approx(LONGER_WINS)
    assert found.over_longer == found.accuracy_shorter_won == 0


@pytest.mark.parametrize("orders", ["averaged", "flip_is_tie"])
@pytest.mark.parametrize(("says", "flips"), [("A", 1), ("tie", 0)])
def test_a_judge_that_always_says_the_same_resolves_nothing(judged, orders, says, flips):
    found = scored(judged(lambda a, b: verdict_json(says), verdict="reasoned", orders=orders)).value
    assert (found.flip_rate, found.explicit_tie_rate, found.accuracy) == (flips, 1 - flips, 0.5)
    assert np.isnan(found.resolved_accuracy)


@pytest.mark.parametrize(("orders", "accuracy"), [("averaged", 1), ("flip_is_tie", 10 / 12)])
def test_each_band_of_the_gap_has_its_own_figures(judged, orders, accuracy):
    verdicts = judged(lambda a, b: oracle(a, b) + 1.5, orders=orders)  # near pairs go to A
    metrics = scored(verdicts, gaps=(2, 1e6))
    found = metrics.value
    assert found["accuracy"] == pytest.approx(accuracy)
    assert (found["gap_0_to_2/pairs"], found["gap_0_to_2/flip_rate"]) == (5, 1)
    assert found["gap_0_to_2/pair_density"] == pytest.approx(5 / 15)
    assert found["gap_2_to_1000000/resolved_accuracy"] == 1
    assert not metrics.index.str.contains("_up/").any()


def test_failures_are_counted_and_enter_neither_accuracy(judged, recwarn):
    metrics = scored(judged(lambda a, b: np.nan if a == TEXTS[2] else oracle(a, b)))
    found = metrics.value
    assert found.failure_rate == pytest.approx(5 / 15)
    assert (found.accuracy, found.flip_rate, found.explicit_tie_rate) == (1, 0, 0)
    assert found.longer_wins == pytest.approx(6 / 10)
    show_accuracy(metrics.reset_index())
    assert any("failed on 5 of 15 pairs" in str(each.message) for each in recwarn)


def test_a_pair_that_people_tied_has_no_right_answer(judged):
    pairs = PAIRS.assign(winner=PAIRS.winner.where(PAIRS.gap > 1, 0))
    assert scored(judged(oracle), pairs).value.accuracy == 1


def preferences(levels):
    return pd.Series([np.sign(x - y) for x, y in combinations(levels, 2)], dtype=float)


@pytest.mark.parametrize("seed", range(3))
def test_kendall_terms_average_to_scipys_tau_b(seed):
    one, other = np.random.default_rng(seed).integers(3, size=(2, 12))
    terms = kendall_terms(preferences(one), preferences(other))
    assert terms.mean() == pytest.approx(kendalltau(one, other).statistic)
    assert kendall_terms(preferences(one), preferences([1] * 12)).isna().all()


def test_kendall_terms_have_the_standard_error_of_a_bootstrap_of_the_ratio():
    random = np.random.default_rng(0)
    x = random.integers(-1, 2, 300)
    y = np.where(random.random(300) < 0.7, x, random.integers(-1, 2, 300))
    xs, ys = np.stack([x, y])[:, random.integers(300, size=(2000, 300))]
    taus = (xs * ys).sum(1) / np.sqrt((xs**2).sum(1) * (ys**2).sum(1))
    assert kendall_terms(pd.Series(x), pd.Series(y)).sem() == pytest.approx(taus.std(), rel=0.06)


@pytest.mark.parametrize("orders", ["averaged", "flip_is_tie"])
def test_each_reasoned_verdict_meets_its_own_dimensions(judged, orders):
    levels = {1: [1, 1, 2, 2, 3, 3], 2: [1, 2, 1, 3, 3, 2], 3: [2, 1, 1, 2, 2, 3]}
    pairs = PAIRS.assign(
        **{
            f"{name}_{n}": [np.sign(level[int(x)] - level[int(y)]) for x, y in PAIRS.pair_id]
            for name in DIMENSIONS
            for n, level in levels.items()
        }
    )

    def script(a, b):
        better, worse, timid = ("A", "B", "A") if oracle(a, b) > 0 else ("B", "A", "tie")
        return json.dumps(
            {"logic": better, "rhetoric": worse, "dialectic": timid, "overall": better}
        )

    verdicts = judged(script, verdict="reasoned", orders=orders)
    corpus = pairs.assign(cogency_2=pairs.cogency_1, cogency_3=pairs.cogency_1)
    metrics = agree_with_experts.function(pairs, verdicts, corpus, orders, work=None)["metrics"]
    found = metrics.set_index("metric").value

    def tau(*pairs):
        return pytest.approx(np.mean([kendalltau(*pair).statistic for pair in pairs]))

    for n, level in levels.items():
        assert found[f"cogency/expert_{n}"] == tau((range(6), level))
        assert -found[f"effectiveness/expert_{n}"] == tau((range(6), level))
    one_order_tied = found["cogency/judge"] if orders == "averaged" else np.nan
    assert found["reasonableness/judge"] == pytest.approx(one_order_tied, nan_ok=True)
    assert found["overall_quality/judge"] == tau(*((range(6), each) for each in levels.values()))
    lengths = [*map(len, TEXTS)]
    assert found["clarity/longer_wins"] == tau(*((lengths, each) for each in levels.values()))
    assert found["cogency/experts"] == tau(*combinations(levels.values(), 2))
    assert found["cogency/experts_on_corpus"] == pytest.approx(1)


def test_bands_out_of_order_are_refused():
    with pytest.raises(UserError, match=r"check\.gaps: .* rising order"):
        instantiate(smoke("task=check_judge", "check.gaps=[0.4,0.2]").check, JudgeCheck, "check")


def test_the_task_runs_and_keeps_its_verdicts_when_labels_change(tmp_path, capsys):
    names = [name.replace("local_suff", "suff").replace("_", " ") for name in DIMENSIONS]
    rows = [
        {"annotator": expert, "argumentative": "y", "argument": text, "#id": n}
        | {"issue": "tea-or-coffee", "stance": ("tea", "coffee")[n % 2]}
        | dict.fromkeys(names, ("1 (Low)", "2 (Average)", "3 (High)")[n // 2])
        | {"credibility": "Cannot judge"}
        for n, text in enumerate(TEXTS)
        for expert in EXPERTS
    ]
    (tmp_path / "dagstuhl").mkdir()
    pd.DataFrame(rows).to_csv(tmp_path / FILE, sep="\t", lineterminator="\r", index=False)
    usual = tmp_path / "home", tmp_path / "out", "task=check_judge"
    summary = run_task(*usual, f"data_dir={tmp_path}", "check.pairs.set=dagstuhl")
    metrics = summary["metrics"]
    assert metrics["dagstuhl/pairs"]["value"] == 4
    assert metrics["dagstuhl_kendall/cogency/experts"]["value"] == pytest.approx(1)
    assert metrics["dagstuhl_kendall/credibility/judge"]["value"] is None
    assert "global acceptability" in capsys.readouterr().out

    pairs = pd.read_parquet(tmp_path / "out/pairs.parquet")
    opposite = pairs.assign(id=pairs.pair_id, winner=pairs.winner.map({1: "b", -1: "a"}))
    opposite.to_csv(tmp_path / "mine.csv", index=False)
    again = run_task(*usual, f"check.pairs.path={tmp_path / 'mine.csv'}", "judge=frozen")
    assert [stage["reused"] for stage in again["stages"]] == [True, False]
    accuracy = again["metrics"]["pairs/accuracy"]["value"]
    assert accuracy == pytest.approx(1 - metrics["dagstuhl/accuracy"]["value"])
