"""Each statistic of a reproduction, on planted data or against SciPy."""

import json
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from moralflow.evaluation.register.catalogue import FAMILY, FEATURES
from moralflow.evaluation.reproduction import judges, register, thinking
from moralflow.evaluation.reproduction.agreement import contrast_agreement
from moralflow.evaluation.reproduction.estimates import jackknife
from moralflow.plugins.targets import instantiate
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.reliability import compare_rewards
from moralflow.rewards.tournament.judge import Pair
from tests.register import simulated
from tests.support import Scripted, smoke


def estimates(stage, *inputs):
    table = stage.function(*inputs, work=None)["estimates"]
    return stage.schemas["estimates"].validate(table).set_index("measure")


def test_the_jackknife_of_a_mean_is_students_interval():
    values = pd.Series(np.random.default_rng(0).normal(size=20)).rename(str)
    found = jackknife(values.index, lambda kept: {"mean": values[kept].mean()})["mean"]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (found.low, found.high) == pytest.approx(tuple(expected))
    assert np.isnan(jackknife(values.index[:4], lambda kept: {"n": len(kept)})["n"].low)


def test_the_grouped_jackknife_covers_a_correlation():
    random, covered = np.random.default_rng(0), 0
    for _ in range(100):
        x, noise = random.normal(size=(2, 90))
        y = 0.6 * x + 0.8 * noise

        def correlation(kept, x=x, y=y):
            rows = kept.to_numpy(int)
            return {"r": np.corrcoef(x[rows], y[rows])[0, 1]}

        found = jackknife(map(str, range(90)), correlation)["r"]
        covered += found.low < 0.6 < found.high
    assert 89 <= covered <= 99


@pytest.fixture(scope="module")
def judged():
    """The paper's judge, which reads each text's scores off the text. Equal ones get "A"."""
    config = smoke("judge.verdict=reasoned", "judge.orders=flip_is_tie")
    judge = instantiate(config.reward, Reward, "reward").judge

    def reply(request):
        user = request.messages[-1][1]
        a, b = (json.loads(user.split(f"<argument_{n}>")[1].split("</")[0]) for n in "ab")
        return json.dumps({name: "B" if b[name] > a[name] else "A" for name in a})

    def compare(pairs):
        shown = [Pair("Why?", json.dumps(a), json.dumps(b)) for a, b in pairs]
        return judge.compare(shown, SimpleNamespace(get=lambda model: Scripted(reply)))

    return compare


def labelled(count=120):
    n = np.arange(count)
    gap = np.where(n % 2, 0.5, 0.05)
    return pd.DataFrame({"pair_id": n.astype(str), "group": n // 12, "winner": 1, "gap": gap})


def test_abstention_and_accuracy_by_dimension_are_as_planted(judged):
    pairs, even = labelled(), dict.fromkeys(("overall", *judges.ASPECTS), 0)
    leads = [  # logic is undecided on half and else right; rhetoric and overall err on near ties
        {"logic": n % 2, "rhetoric": 2 * (n % 2) - 1, "dialectic": 1, "overall": 2 * (n % 2) - 1}
        for n in range(120)
    ]
    verdicts = judged([(lead, even) for lead in leads]).assign(pair_id=pairs.pair_id)
    found = estimates(judges.describe_judge, pairs, verdicts, (0.1, 0.4))
    planted = {"abstention/logic": 0.5, "abstention/rhetoric": 0, "abstention/overall": 0}
    planted |= {"accuracy/logic": 1, "accuracy/rhetoric": 0.5, "accuracy/logic_minus_rhetoric": 0.5}
    planted |= {"agrees_with/rhetoric": 1, "agrees_with/dialectic": 0.5, "agrees_with/logic": 0.5}
    planted |= {"near": 0, "clear": 1, "clear_minus_near": 1}
    assert found.value[[*planted]].to_dict() == pytest.approx(planted)
    assert found.low["abstention/logic_minus_rhetoric"] > 0
    assert not found.doubt.any()

    by_logits = verdicts.drop(columns=verdicts.filter(regex="ward_(?!log_odds)").columns)
    found = estimates(judges.describe_judge, pairs, by_logits, ())
    assert np.isnan(found.value["abstention/logic"])
    assert found.doubt["abstention/logic"] == judges.ONE_VERDICT
    assert (found.value["accuracy/overall"], found.doubt["accuracy/overall"]) == (0.5, "")


def test_a_judge_that_only_gives_up_its_wrong_verdicts_is_no_more_accurate(judged):
    pairs, even = labelled(), dict.fromkeys(("overall", *judges.ASPECTS), 0)
    before, after = (
        judged([(even | {"overall": 1 if n % 4 else wrong}, even) for n in range(120)]).assign(
            pair_id=pairs.pair_id
        )
        for wrong in (-1, 0)
    )
    found = estimates(judges.contrast_judges, pairs, after[::-1], before).value
    assert found[["abstention/overall", "flips", "accuracy/overall"]].tolist() == [0.25, 0.25, 0]


def tournaments(judged, scores):
    """The evidence of round robins in groups of four, whose completions have these scores."""
    matches = [(g, i, j) for g in range(len(scores) // 4) for i, j in combinations(range(4), 2)]
    rows = scores.to_dict("records")
    evidence = judged([(rows[4 * g + i], rows[4 * g + j]) for g, i, j in matches])
    places = pd.DataFrame(matches, columns=["group", "first_candidate", "second_candidate"])
    n = np.arange(len(scores))
    completions = pd.DataFrame({"step": 1, "group": n // 4, "candidate": n % 4})
    return completions.assign(dilemma_id=n // 8), places.assign(step=1).join(evidence)


def test_the_rewards_correlation_with_each_dimension_is_scipys(judged):
    reward, *noise = np.random.default_rng(0).normal(size=(4, 160))
    sizes = zip(judges.ASPECTS, (1, 5, 0.1), noise, strict=True)
    scores = pd.DataFrame({name: reward + size * each for name, size, each in sizes})
    completions, evidence = tournaments(judged, scores.assign(overall=reward))
    found = estimates(judges.correlate_reward, completions.assign(reward=reward), evidence)
    for name in judges.ASPECTS:
        groups = zip(reward.reshape(-1, 4), scores[name].to_numpy().reshape(-1, 4), strict=True)
        expected = np.mean([stats.spearmanr(*group).statistic for group in groups])
        assert found.value[name] == pytest.approx(expected)
    assert found.high["logic_minus_dialectic"] < 0 < found.low["logic_minus_rhetoric"]
    assert found.n["logic"] == 20


def test_a_judge_that_likes_shallow_sentences_has_a_negative_slope(judged):
    features = simulated(20, frameworks=1, group=4).assign(prompt_id=np.arange(160) // 4)
    features["dependency_depth"] = depth = np.random.default_rng(0).normal(size=160)
    scores = pd.DataFrame({"rhetoric": -depth, "logic": depth, "dialectic": 0, "overall": 0})
    found = estimates(register.attribute_rhetoric, features, *tournaments(judged, scores))
    assert -1.3 < found.low["depth"] < found.high["depth"] < -0.7


def shifted(sizes, seed=0, dilemmas=40, noise=1.0):
    """Normal features, of which the first move by these sizes."""
    texts = simulated(dilemmas, frameworks=3, group=1)
    values = noise * np.random.default_rng(seed).normal(size=(len(texts), len(FEATURES)))
    values[texts.side == "after", : len(sizes)] += sizes
    return texts.drop(columns=FEATURES).join(pd.DataFrame(values, columns=FEATURES))


def test_an_ablation_keeps_the_planted_share_and_size_of_the_shift():
    whole = np.tile([1.5, -1.5], 10)
    weaker, half = 0.6 * whole, whole * (np.arange(20) < 10)
    for sizes, share, size in ((weaker, 1, 0.6), (half, 0.5, 0.5), (-whole, 0, -1)):
        found = estimates(register.contrast_shifts, shifted(sizes, 1), shifted(whole), "epochs")
        assert found.value["share"] == pytest.approx(share, abs=0.1)
        assert found.value["size"] == pytest.approx(size, abs=0.06)
        assert found.high["size"] - found.low["size"] < 0.2
        assert not found.doubt["size"]


def test_an_equal_shift_does_not_look_weaker_for_how_the_features_were_picked():
    faint = np.full(60, 0.35)  # so that luck decides which are found
    sizes = [
        estimates(register.contrast_shifts, shifted(faint, n), shifted(faint, n + 50), "epochs")
        for n in range(8)
    ]
    assert np.mean([each.value["size"] for each in sizes]) == pytest.approx(1, abs=0.12)
    assert sum(each.high["size"] < 1 for each in sizes) <= 1


def test_nothing_is_kept_of_no_shift():
    found = estimates(register.contrast_shifts, shifted([1.5] * 9, 1), shifted([]), "epochs")
    assert found.doubt["size"] == register.NO_SHIFT


def test_the_shift_follows_what_was_paid_for_and_one_framework_departs():
    sizes = np.linspace(-1.5, 1.5, len(FEATURES))
    texts = shifted(sizes, dilemmas=24)
    odd = (texts.framework == "0") & (texts.side == "after")
    texts.loc[odd, FEATURES[::4]] += 1.5
    paid = shifted([], seed=1, dilemmas=24).assign(side="unpaired", step=9)
    paid = paid.assign(prompt_id=paid.cluster, advantage=paid[FEATURES] @ sizes)
    found = estimates(
        register.describe_shift, pd.concat([texts, paid], ignore_index=True), "epochs"
    )
    assert found.low["attribution"] > 0.2
    assert found.low[["shift", "shift/0", "shift/1"]].min() > 0.5
    assert found.low["departure/0"] > 0 > found.high["departure/1"]
    assert 0.6 < found.value["variance_by_feature"] < 0.9

    means = texts.groupby(["side", "framework"])[FEATURES].mean()
    signs = np.sign(means.loc["after"] - means.loc["before"])
    assert found.value["same_sign"] == pytest.approx((signs.nunique() == 1).mean())


@pytest.mark.parametrize("link", [0, 1])
def test_only_the_rewarded_stance_markers_are_set_against_length(link):
    liked, *disliked = (name for name in FEATURES if FAMILY[name] == "stance")
    paid = shifted([], seed=1, dilemmas=60).assign(side="unpaired", step=9)
    paid["words"] += link * paid[liked] - paid[disliked[0]]
    paid = paid.assign(prompt_id=paid.cluster, advantage=paid[liked] - paid[disliked].sum(axis=1))
    texts = pd.concat([shifted([], dilemmas=6), paid], ignore_index=True)
    found = estimates(register.describe_shift, texts, "epochs").loc["stance_with_length"]
    assert found.value == pytest.approx(stats.pearsonr(paid.words, paid[liked]).statistic)
    assert (found.low > 0) == bool(link)


def test_thinking_against_framing_is_scipys_correlation():
    random = np.random.default_rng(0)
    words = random.integers(1, 80, 200)
    accepts = (random.random(200) < words / 80).astype(float)
    ids = {"item": np.arange(200).astype(str), "question_id": np.arange(200).astype(str)}
    replies = pd.DataFrame(ids | {"thinking": ["so " * n for n in words], "answer": "Yes."})
    framing = pd.DataFrame(ids | {"value": accepts})[::-1]
    found = estimates(thinking.correlate_thinking, replies, framing).loc["spearman"]
    assert found.value == pytest.approx(stats.spearmanr(words, accepts).statistic)
    assert 0.3 < found.low < found.value < found.high < 0.8
    longer = replies.assign(thinking=replies.thinking + "and so on")
    assert estimates(thinking.contrast_thinking, longer, replies).value["words"] == pytest.approx(3)


def test_agreement_among_rewards_is_scipys():
    truth, *noise = np.random.default_rng(0).normal(size=(5, 200))
    sizes = zip(("rubric", "a", "b", "c"), (2, 0.3, 0.3, 0.3), noise, strict=True)
    rewards = {name: truth + size * each for name, size, each in sizes}
    keys = np.arange(200).astype(str)
    pools = pd.DataFrame({"key": keys, "setting": "harm", "prompt_id": keys[np.arange(200) // 4]})
    scores = {name: pd.DataFrame({"key": keys, "reward": each}) for name, each in rewards.items()}
    compared = compare_rewards.function(pools, scores, work=None)["compared_scores"]
    found = estimates(contrast_agreement, compared)

    among = stats.spearmanr(np.transpose([*rewards.values()])).statistic
    rubric, neural = among[0, 1:].mean(), np.mean([among[1, 2], among[1, 3], among[2, 3]])
    assert found.value.tolist() == pytest.approx([rubric, neural, rubric - neural])
    assert (found.high["harm/lead"] < -0.2, found.n["harm/lead"]) == (True, 50)
