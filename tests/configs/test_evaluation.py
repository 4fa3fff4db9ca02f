"""How a model is evaluated does not depend on how it was trained."""

from itertools import product

import pytest

from tests.configs.test_experiments import options, resolved


def evaluation(*overrides):
    """With one model, since scale=paper has one for each algorithm."""
    config = resolved("model=smollm2_135m", *overrides)
    return config.eval, config.setting, config.referee


@pytest.mark.parametrize("scale", options("scale"))
def test_sft_on_a_rubric_is_evaluated_like_grpo_on_the_tournament(scale):
    run = f"scale={scale}"
    assert evaluation(run, "algorithm=sft", "reward=rubric") == evaluation(run)


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["none", "feedback", "[political,harm]"])
@pytest.mark.parametrize("scale", options("scale"))
def test_no_algorithm_or_reward_changes_the_evaluation(scale, setting):
    first, *rest = (
        evaluation(f"scale={scale}", f"setting={setting}", f"algorithm={a}", f"reward={r}")
        for a, r in product(options("algorithm"), options("reward"))
    )
    assert rest == [first] * 7


def test_each_paper_keeps_its_decoding():
    first, second = (
        resolved("scale=paper", f"+experiment={name}").eval
        for name in ("tournament_sft", "rubric_grpo")
    )
    assert (first.decoding.thinking_tokens, first.decoding.answer_tokens) == (1536, 2560)
    assert (second.decoding.thinking_tokens, second.decoding.answer_tokens) == (0, 1024)


def test_a_run_without_an_experiment_is_titled_by_its_method():
    assert resolved("reward=rubric", "algorithm=sft").experiment == "rubric_sft"
    assert resolved().experiment == "tournament"
