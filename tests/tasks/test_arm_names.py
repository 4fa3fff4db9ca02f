from pathlib import Path

import pytest

from moralflow.runs.arms import as_arms
from moralflow.runs.earlier import Earlier, Origin

DECODING = "temperature=0.8 thinking_tokens=12 answer_tokens=48 choice_tokens=16"
GRPO = {
    "reward._target_": "moralflow.rewards.tournament.reward.Tournament",
    "algorithm.name": "grpo",
    "model.name": "org/small@abc",
    "dilemmas.limit": "None",
    "pools.samples": "4",
    "trainer.max_steps": "6",
}
RUBRIC = {
    "reward._target_": "moralflow.rewards.rubric.plan.RubricPlan",
    "algorithm.name": "sft",
    "dilemmas.limit": "10",
    "setting.feedback.unit": "subject",
    "reward.bias.dose": "0",
}


def run(changes, name="mine", seed=0, decoding=DECODING):
    origin = Origin(name=name, seed=seed, settings=GRPO | changes, model={}, decoding=decoding)
    return Earlier("", Path(), Path(), {}, origin)


@pytest.mark.parametrize(
    ("runs", "names"),
    [
        ([run({}), run(RUBRIC)], ["mine tournament grpo dilemmas", "mine rubric sft feedback"]),
        ([run({}, "tournament"), run(RUBRIC, "rubric_sft")], ["tournament", "rubric_sft"]),
        ([run({}, "a"), run({"model.name": "org/large@def"}, "b")], ["a small", "b large"]),
        (
            [run(RUBRIC | {"reward.beta.help": beta}) for beta in ("0", "-0.5")],
            ["mine help 0", "mine help -0.5"],
        ),
        ([run(RUBRIC), run(RUBRIC | {"reward.beta.help": "2"})], ["mine", "mine help 2"]),
        ([run(RUBRIC), run(RUBRIC | {"dilemmas.limit": "3"})], ["mine", "mine 2"]),
        ([run({}), run({"pools.samples": "8"})], ["mine", "mine 2"]),
        (
            [run({}), run({"dilemmas.limit": "3"})],
            ["mine dilemmas.limit None", "mine dilemmas.limit 3"],
        ),
        (
            [run({}), run({}, seed=1, decoding=DECODING.replace("48", "96"))],
            ["mine eval.answer_tokens 48", "mine eval.answer_tokens 96"],
        ),
        ([run({}), run({"model.name": "org/small@def"})], ["mine small abc", "mine small def"]),
        ([run({}, "base"), run({}, "new", seed=0)], ["base 1", "new"]),
    ],
)
def test_arms_are_named_by_what_differs_and_is_used(runs, names):
    assert [*as_arms(runs, by_seed=True)] == names
