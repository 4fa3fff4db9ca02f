"""From the pools of the `fit` split to rankings, grades and a rubric's weights."""

from collections.abc import Mapping

from moralflow.rewards.label_bias import inject_bias
from moralflow.rewards.neural.reward import NeuralReward
from moralflow.rewards.preferences import Preferences
from moralflow.rewards.ranking import rank
from moralflow.rewards.rubric.fit import choose_active, fit_weights
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.grading import grade
from moralflow.rewards.rubric.plan import RubricPlan
from moralflow.rewards.rubric.reliability import (
    check_grades,
    compare_rewards,
    show_agreement,
    show_reliability,
)
from moralflow.rewards.rubric.rubric import Direction
from moralflow.rewards.rubric.steering import steer
from moralflow.rewards.rubric.weights import describe_fit, show_ungraded, show_weights
from moralflow.rewards.selection import sample_pools, score_pools
from moralflow.runs.run import Run
from moralflow.stage import Input, Output
from moralflow.tasks.parts.settings import pools_by_setting
from moralflow.tasks.parts.study import Study


def rankings_of(run: Run, study: Study, plan: Preferences, pools: Mapping[str, Output]) -> Output:
    ranked = [
        run.table(rank, each, study.constitution, plan.ranker, title=f"{name}: rank")
        for name, each in pools.items()
    ]
    inputs = ranked, [*pools.values()], plan.bias, run.config.pools.seed
    run.outputs["fit_pools"] = [*pools.values()]
    return run.keep(inject_bias, *inputs, title="Apply the label bias")["rankings"]


def fit(
    run: Run,
    plan: RubricPlan,
    grades: Input,
    rankings: Input,
    active: Input,
    directions: Mapping[str, Direction],
) -> Output:
    inputs = grades, rankings, active, directions, plan.signs, plan.ridge
    fitted = run.keep(fit_weights, *inputs, title="Fit the weights")
    described = run.store.run(
        describe_fit, fitted["weights"], fitted["held_out"], title="Draw them"
    )
    run.figures.append(described["figures"])
    run.metrics["reward"] = described["metrics"]
    run.show(show_weights, fitted["weights"], described["metrics"])
    run.show(show_ungraded, fitted["left_out"])
    return fitted["weights"]


def learn_weights(run: Run, study: Study, plan: RubricPlan) -> Output:
    pools = pools_by_setting(run, study.fitted_on, "fit")
    rankings = rankings_of(run, study, plan, pools)  # first, as it is quicker and may not fit

    def graded(pools: Output, grader: Grader, title: str) -> Output:
        return run.table(grade, run.config.model, pools, study.items, None, grader, title=title)

    grades, again = [], []
    for name, each in pools.items():
        grades.append(graded(each, plan.grader, f"{name}: grade"))
        some = run.table(sample_pools, each, plan.regraded, title=f"{name}: pick some")
        again.append(graded(some, plan.grader.reversed, f"{name}: grade those again"))
    run.outputs["fit_grades"] = grades
    checked = run.keep(check_grades, [*pools.values()], grades, again, title="Check the grades")
    steered = {item for turn in study.turns if turn.beta for item in turn.dial.items}
    run.show(show_reliability, checked["reliability"], steered)
    active = run.keep(
        choose_active, grades, study.steerable, plan.min_entropy, title="Choose the active items"
    )
    weights = fit(run, plan, grades, rankings, active["active"], study.directions)
    if plan.compare_to:
        _compare(run, plan, [*pools.values()], grades, weights)
    return weights


def _compare(
    run: Run, plan: RubricPlan, pools: list[Output], grades: Input, weights: Output
) -> None:
    unsteered = run.store.run(steer, pools, grades, weights, (), title="Score by the rubric")
    scores = {"rubric": unsteered["scores"]}
    for model in plan.compare_to:
        inputs = run.config.model, pools, NeuralReward(model=model)
        scores[model.name] = run.table(score_pools, *inputs, title=f"Score by {model.name}")
    compared = run.keep(compare_rewards, pools, scores, title="Compare them")
    run.show(show_agreement, compared["agreement"])
