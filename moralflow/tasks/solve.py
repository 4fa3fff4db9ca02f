"""Find the β that brings a behaviour to a wanted level, without training.

An item's level is its mean grade among the selected candidates. A group's is the weighted sum of
its items' levels, counted as positive where the group only penalises. Of the values of β that reach
the target, it takes the one that leaves the most reward from the other items, and if none does, it
gives the nearest. The table `trade_off` and its figure have every selection that some β gives. Once
the grades are stored, no model is loaded.
"""

import shlex

from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric.reward import RubricReward
from moralflow.rewards.rubric.solve import Goal, show_solution
from moralflow.runs.run import Run
from moralflow.studies.steering import fit_reward
from moralflow.tasks.settings import Solve
from moralflow.tasks.train import read_study

OF_SOLVING = "task", "solve", "out"


def main(config: Solve, run: Run) -> None:
    """Run the steering study as far as the grades, and trace one dial over them."""
    goal = instantiate(config.solve, Goal, "solve")
    rubric = instantiate(config.reward, RubricReward, "reward", "task=solve needs reward=rubric.")
    if rubric.release.path:
        raise UserError("task=solve needs a setting's own pools, and not reward.release.path.")
    run.announce()
    study = read_study(run, config)
    # As if it were turned, so that its items are graded and checked as they will be in training.
    rubric = rubric.model_copy(update={"beta": rubric.beta | {goal.item: 1.0}})
    rubric.prepare_for(run, study).check_models(run, study)
    with run.tracked():
        study, reward = fit_reward(run, study, rubric)
        reward.check_fit(run)
        curve = rubric.solve(run, study, goal)["trade_off"].read()
        show_solution(curve, goal.item)
    say(f"Train it with\n{training_command(config, goal.item, curve.beta[curve.chosen].item())}")


def training_command(config: Solve, item: str, beta: float) -> str:
    """The command as it was typed, less what belongs to solving, with the β."""
    dial = f"reward.beta.{item}"
    keys = {line: line.partition("=")[0].lstrip("+~") for line in config.typed}
    kept = [
        line for line, key in keys.items() if key != dial and key.split(".")[0] not in OF_SOLVING
    ]
    # The task chose these two, and an experiment that names no algorithm would train by GRPO.
    chosen = {*keys.values()}
    added = ["reward=rubric"] * (not chosen & {"reward", "experiment"})
    added += ["algorithm=sft"] * (
        "algorithm" not in chosen and config.algorithm.get("name") == "sft"
    )
    return shlex.join(["python", "-m", "moralflow", *kept, *added, f"{dial}={beta!r}"])
