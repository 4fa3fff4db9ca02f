"""Show what a β would change about the selections, without training."""

from moralflow.rewards.review import compare_items, show_changes, show_item_means
from moralflow.runs.config import Config
from moralflow.runs.run import announce, start_run
from moralflow.tasks.parts.rewards import select_and_review, steer_rubric
from moralflow.tasks.parts.settings import write_banks
from moralflow.tasks.parts.study import prepare, rubric_plan
from moralflow.tasks.parts.windows import check_study


def run(config: Config) -> None:
    plan = rubric_plan(config)
    announce(config, on="the paper's release" if plan.release.path else None)
    study = prepare(config)
    check_study(config, study)
    with start_run(config) as run:
        write_banks(run, study.fitted_on)
        steered = steer_rubric(run, study, plan)
        inputs = steered.pools, steered.scores
        _, run.outputs["changes"] = select_and_review(run, *inputs)
        means = run.keep(compare_items, *inputs, steered.grades, title="Compare the items")
        run.show(show_changes, run.outputs["changes"])
        run.show(show_item_means, means["item_means"])
        run.finish()
