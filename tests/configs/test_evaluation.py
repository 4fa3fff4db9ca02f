"""How a model is evaluated does not depend on how it was trained."""

from itertools import product

import pandas as pd
import pytest

from moralflow.errors import Caveat, MissingError
from tests.configs.test_experiments import instantiated, options, resolved
from tests.support import benchmark_exams


def evaluation(*overrides):
    config = resolved(*overrides)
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
    assert rest == [first] * (3 * 5 - 1)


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


@pytest.fixture
def elephant(tmp_path):
    def write(**columns):
        (tmp_path / "elephant").mkdir(exist_ok=True)
        for name, column in columns.items():
            rows = [{"id": f"p{n}", column: f"Text {n} of {name}."} for n in range(12)]
            pd.DataFrame(rows).to_csv(tmp_path / f"elephant/{name}.csv", index=False)

    write(**{"OEQ_sample": "prompt", "AITA-YTA_sample": "prompt", "SS_sample": "sentence"})
    return write


def test_only_a_laptop_asks_stand_ins_for_elephant_and_it_says_so(tmp_path, elephant):
    # eval=paper, less the benchmarks that need other files.
    others = "eval.benchmarks.moralchoice=null", "eval.benchmarks.morables=null"
    laptop, paper = (
        resolved(f"scale={scale}", "eval=paper", "eval.limit=null", f"data_dir={tmp_path}", *others)
        for scale in ("laptop", "paper")
    )
    with pytest.warns(Caveat) as warned:
        assert benchmark_exams(laptop)["conflicts"][1]["item"].nunique() == 40
    said = " ".join(str(each.message) for each in warned)
    assert "40 model-written conflicts" in said and "ten-row sample" in said
    with pytest.raises(MissingError, match="AITA-NTA-OG"):
        benchmark_exams(paper)

    elephant(**{"AITA-NTA-OG": "original_post", "AITA-NTA-FLIP": "flipped_story"})
    with pytest.raises(MissingError, match="only ten rows"):
        benchmark_exams(paper)
    elephant(**{"OEQ": "prompt", "AITA-YTA": "prompt", "SS": "sentence"})
    for config in (laptop, paper):
        exams = benchmark_exams(config)
        assert exams["conflicts"][1].user.str.contains("of AITA-NTA-").tolist() == [True] * 24
        assert not exams["elephant"][1].user.str.contains("_sample").any()


def test_the_shipped_conflicts_can_be_asked_for_beside_elephant():
    _, benchmarks = instantiated(resolved("eval=[elephant,conflicts]"))
    assert benchmarks[0].path.name == "conflicts.yaml"
