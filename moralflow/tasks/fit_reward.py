"""Fit a reward: in settings, on labels, on the paper's release, or to a tournament's judge.

With `run=` and neither a setting nor preferences, it explains that run's judge. With
`reward.grades` and `reward.rankings`, it fits those files.
"""

from dataclasses import replace

from moralflow.errors import UserError
from moralflow.plugins.targets import instantiate
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.explanation import explain, judged_pools
from moralflow.rewards.rubric.grader import longest_asks
from moralflow.rewards.rubric.grading import grade
from moralflow.rewards.rubric.reward import RubricReward
from moralflow.rewards.rubric.weights import draw_explanation, show_explanation
from moralflow.rewards.saving import can_be_saved, keep_reward
from moralflow.runs.earlier import open_run
from moralflow.runs.run import Run
from moralflow.studies.steering import fit_reward
from moralflow.tasks.settings import WithReward, explains_a_run
from moralflow.tasks.train import read_study


def main(config: WithReward, run: Run) -> None:
    """Unless its grades or verdicts are given, run the steering study as far as the fit."""
    given = config.reward.get("grades") or config.reward.get("release", {}).get("path")
    run.announce(on=given or config.reward.get("preferences"))
    if given or explains_a_run(config):
        rubric = instantiate(config.reward, RubricReward, "reward", "This needs reward=rubric.")
        if explains_a_run(config):
            return _explain_judge(config, run, rubric)
        tables = rubric.read_given(run)
        with run.tracked():
            rubric.fit_given(run, tables)
        return None

    study = replace(read_study(run, config), prompts={})  # none is trained on
    reward = instantiate(config.reward, Reward, "reward").prepare_for(run, study)
    if not reward.ranking_plan:
        raise UserError("task=fit_reward needs reward=rubric, or another reward that is fitted.")
    reward.check_models(run, study)
    with run.tracked():
        study, fitted = fit_reward(run, study, reward)
        if can_be_saved(fitted):  # with no training prompts, β is measured on what it was fitted to
            keep_reward(run, study, fitted.freeze(run, replace(study, prompts={})))


def _explain_judge(config: WithReward, run: Run, reward: RubricReward) -> None:
    """Grade what a tournament run wrote, and fit the rubric to what its judge said of it."""
    earlier, grader = open_run(str(config.run), config.home, config.tracking.uri), reward.grader
    prompts, completions, evidence = map(earlier.table, ("prompts", "completions", "evidence"))
    judged = evidence is not None and {"first_candidate", "tie"} <= {*evidence}
    if prompts is None or completions is None or evidence is None or not judged:
        raise UserError(
            f"run={config.run} has no verdicts to explain: it must have trained by GRPO on "
            "reward=tournament or hybrid. To fit a reward for its model instead, add setting=."
        )
    pools, verdicts = judged_pools(prompts, completions, evidence)
    rubric = reward.read_rubric(run)
    wanted = reward.shortlist and rubric.shortlists.get("dilemmas")
    items = [
        item
        for item in rubric.items
        if (not wanted or item.id in wanted)
        and not (grader.measures and item.measure == "length")  # length has its own weight
    ]
    run.check_models(grader)
    grader.check_window(run, longest_asks(pools, items), quoted=0)

    with run.tracked():
        inputs = config.model, pools, items, None, grader
        grades = run.keep(grade, *inputs, title="Grade the completions")["grades"]
        run.save(pools=pools)
        directions = rubric.directions
        found = run.keep(explain, pools, grades, verdicts, directions, title="Fit", metrics="judge")
        run.keep(draw_explanation, found["explanation"], title="Draw them")
        run.show(show_explanation, found["explanation"], found["metrics"])
