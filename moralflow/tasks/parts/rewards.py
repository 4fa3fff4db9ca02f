"""From a study's pools to a frozen reward, and from that to scores."""

from dataclasses import dataclass
from typing import Any

from moralflow.models.settings import RewardModelSettings
from moralflow.rewards.neural.finetune import show_pairs
from moralflow.rewards.neural.reward import NeuralReward
from moralflow.rewards.review import review_selection, show_selection
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.grading import grade
from moralflow.rewards.rubric.plan import RubricPlan
from moralflow.rewards.rubric.release import reproduce, show_reproduced
from moralflow.rewards.rubric.steering import RubricReward, steer
from moralflow.rewards.selection import select
from moralflow.runs.run import Run
from moralflow.stage import Input, Output, Pending
from moralflow.tasks.parts.fitting import learn_weights, rankings_of
from moralflow.tasks.parts.settings import pools_by_setting
from moralflow.tasks.parts.study import Study
from moralflow.training.neural_plan import NeuralPlan


@dataclass(frozen=True)
class Steered:
    pools: Input
    grades: Input
    scores: Output
    weights: Output


def steer_rubric(run: Run, study: Study, plan: RubricPlan) -> Steered:
    pools: Input
    grades: Input
    weights: Input
    if released := study.released:
        pools, grades, weights = released.pools, released.grades, released.weights
        run.outputs["weights"] = weights
        inputs = pools, grades, weights, released.groups, released.selections
        redone = run.keep(reproduce, *inputs, title="Redo the released selections")
        run.show(show_reproduced, redone["reproduced"])
        pools = pools[pools.setting.isin(study.settings)] if study.settings else pools
    else:
        weights = learn_weights(run, study, plan)
        by_setting = pools_by_setting(run, study.settings, "train")
        graded_by = study.items, run.outputs["active"], plan.grader
        pools = [*by_setting.values()]
        grades = run.outputs["grades"] = [
            run.table(grade, run.config.model, each, *graded_by, title=f"{name}: grade")
            for name, each in by_setting.items()
        ]
    steered = run.keep(steer, pools, grades, weights, study.turns, title="Steer")
    run.outputs["pools"] = pools
    return Steered(pools, grades, steered["scores"], steered["steered_weights"])


def select_and_review(run: Run, pools: Input, scores: Output) -> tuple[Output, Output]:
    """Each pool's best, and the pools in which β changed that."""
    selections = run.keep(select, pools, scores, title="Select the best")["selections"]
    reviewed = run.store.run(review_selection, pools, scores, title="Review the selections")
    run.metrics["selection"] = reviewed["metrics"]
    run.show(show_selection, selections, reviewed["metrics"], any(run.config.betas.values()))
    return selections, reviewed["changes"]


def frozen_reward(run: Run, study: Study) -> Reward:
    """A reward that can score new candidates, after whatever fitting it needs."""
    plan = study.reward
    if isinstance(plan, RubricPlan):
        weights = steer_rubric(run, study, plan).weights
        if isinstance(weights, Pending):  # a plan only has to tell it from other rewards
            rows: list[Any] = [("", weights.digest, 0.0, 0.0)]
        else:
            rows = weights.read()[["setting", "item", "weight", "priority"]].to_numpy().tolist()
        return RubricReward(items=study.items, grader=plan.grader, weights=tuple(map(tuple, rows)))
    if isinstance(plan, NeuralPlan):
        return NeuralReward(model=_tuned(run, study, plan) if plan.finetune else plan.model)
    assert isinstance(plan, Reward)
    return plan


def _tuned(run: Run, study: Study, plan: NeuralPlan) -> RewardModelSettings:
    from moralflow.rewards.neural.finetune import train_reward_model  # takes seconds to import

    pools = pools_by_setting(run, study.fitted_on, "fit")
    inputs = (
        plan.model,
        [*pools.values()],
        rankings_of(run, study, plan, pools),
        plan.trainer,
        run.config.seed,
    )
    tuned = run.store.run(train_reward_model, *inputs, title="Fine-tune the reward model")
    run.outputs |= {f"reward_{name}": output for name, output in tuned.items()}
    run.show(show_pairs, tuned["pairs"])
    return plan.model.model_copy(update={"adapter": tuned["adapter"].path})
