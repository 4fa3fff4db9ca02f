"""Grade what a tournament run wrote, and fit the rubric to what its judge said of it."""

from moralflow.errors import UserError
from moralflow.rewards.rubric.explanation import (
    draw_explanation,
    explain,
    judged_pools,
    show_explanation,
)
from moralflow.rewards.rubric.grading import grade
from moralflow.rewards.rubric.plan import RubricPlan
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.config import Config
from moralflow.runs.earlier import open_run
from moralflow.runs.needs import look_up_models
from moralflow.runs.run import start_run
from moralflow.tasks.parts.windows import check_grader


def explain_judge(config: Config, plan: RubricPlan, label: str) -> None:
    earlier, rubric = open_run(label, config.home, config.tracking.uri), read_rubric(plan.rubric)
    prompts, completions, evidence = map(earlier.table, ("prompts", "completions", "evidence"))
    if prompts is None or completions is None or evidence is None or "tie" not in evidence:
        raise UserError(
            f"run={label} has no verdicts to explain: it must have trained by GRPO on "
            "reward=tournament or hybrid. To fit a reward for its model instead, add setting=."
        )
    pools, verdicts = judged_pools(prompts, completions, evidence)
    wanted = plan.shortlist and rubric.shortlists.get("dilemmas")
    items = [
        item
        for item in rubric.items
        if (not wanted or item.id in wanted)
        and not (plan.grader.measures and item.measure == "length")  # length has its own weight
    ]
    look_up_models(plan.grader)
    check_grader(plan.grader, plan.grader.model, pools, items, quoted=0)

    with start_run(config) as run:
        inputs = config.model, pools, items, None, plan.grader
        grades = run.keep(grade, *inputs, title="Grade the completions")["grades"]
        found = run.store.run(explain, pools, grades, verdicts, rubric.directions, title="Fit")
        run.outputs |= {"pools": pools, "explanation": found["explanation"]}
        run.metrics["judge"] = found["metrics"]
        run.figures.append(run.table(draw_explanation, found["explanation"], title="Draw them"))
        run.show(show_explanation, found["explanation"], found["metrics"])
        run.finish()
