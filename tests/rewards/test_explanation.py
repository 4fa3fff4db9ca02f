import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from moralflow.errors import UserError
from moralflow.rewards.rubric.explanation import LENGTH, explain

DIRECTIONS = {"paid": "violation", "rising": "quality", "ignored": "quality"}


def simulated(seed, paid=3.0, rise=4.0, groups=60):
    """A judge with known weights, whose whim about an answer shows in all its pairs."""
    random = np.random.default_rng(seed)
    pools = pd.DataFrame({"step": np.repeat(range(groups), 4)})
    pools = pools.assign(
        key=pools.index.astype(str),
        unit=pools.step.astype(str),
        answer_tokens=random.integers(50, 150, len(pools)),
        **{item: random.random(len(pools)) for item in DIRECTIONS},
    )
    time = pools.step / (groups - 1) - 0.5
    whim = random.normal(0, 0.5, len(pools))
    pools["strength"] = paid * pools.paid + rise * time * pools.rising + whim
    pairs = pools.merge(pools, on="step").query("key_x < key_y")
    won = expit(pairs.strength_x - pairs.strength_y)
    verdicts = pd.DataFrame({"a": pairs.key_x, "b": pairs.key_y, "won": won})
    grades = pools.melt("key", [*DIRECTIONS], "item", "grade")
    found = explain.function(pools, grades, verdicts, DIRECTIONS, work=None)
    return found["explanation"].set_index("item"), found["metrics"].set_index("metric")


def test_planted_weights_and_their_drift_are_recovered():
    found, metrics = simulated(0)
    assert found.index[found.clear].tolist() == ["paid"]
    assert found.index[found.drift_clear].tolist() == ["rising"]
    assert (found.weight / found.sd).paid == pytest.approx(3, rel=0.15)
    assert (found.drift / found.sd).rising == pytest.approx(4, rel=0.25)
    assert found.cancelling.paid == pytest.approx(3, rel=0.15)  # a positive β penalises it
    assert found.low[LENGTH] < 0 < found.high[LENGTH]
    assert metrics.low.held_out_accuracy > 0.7 > 0.6 > metrics.value.length_accuracy
    assert 0.5 < metrics.value.explained < 0.8


def test_a_judge_of_whims_is_not_explained():
    found, metrics = simulated(1, paid=0, rise=0)
    assert not found.clear.any()
    assert metrics.low.explained < 0
    assert metrics.low.held_out_accuracy < 0.5


@pytest.mark.slow
def test_a_judge_of_whims_rarely_gets_a_clear_item():
    assert sum(simulated(seed, 0, 0, groups=30)[0].clear.any() for seed in range(40)) <= 5


def test_too_short_a_run_is_refused():
    with pytest.raises(UserError, match="this run has 3"):
        simulated(0, groups=3)
