"""Fit a rubric's weights: in settings, on files, on the release, or to a tournament's judge."""

import pandas as pd

from moralflow.rewards.rubric.files import directions_of, read_graded_rankings
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.config import Config, explains_a_run
from moralflow.runs.run import announce, start_run
from moralflow.tasks.parts.explaining import explain_judge
from moralflow.tasks.parts.fitting import fit, learn_weights
from moralflow.tasks.parts.settings import write_banks
from moralflow.tasks.parts.study import prepare, rubric_plan
from moralflow.tasks.parts.windows import check_study


def run(config: Config) -> None:
    plan = rubric_plan(config)
    announce(config, on=plan.grades or plan.release.path)
    if explains_a_run(config):
        return explain_judge(config, plan, str(config.run))
    if plan.grades and plan.rankings:
        rubric = read_rubric(plan.rubric)
        grades, rankings = read_graded_rankings(plan.grades, plan.rankings, rubric)
        directions = directions_of(grades, rubric, plan.signs)
    elif released := (study := prepare(config)).released:
        grades, rankings, directions = released.grades, released.rankings, released.directions
    else:
        check_study(config, study)
        with start_run(config) as run:
            write_banks(run, study.fitted_on)
            learn_weights(run, study, plan)
            return run.finish()

    with start_run(config) as run:
        fit(run, plan, grades, rankings, pd.DataFrame({"item": [*directions]}), directions)
        run.finish()
