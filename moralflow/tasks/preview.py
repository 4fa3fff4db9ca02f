"""Show what a β would change about the selections, without training."""

from typing import cast

from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric.preview import compare_items, show_changes, show_item_means
from moralflow.rewards.rubric.reward import RubricReward
from moralflow.rewards.rubric.steering import SteeredRubric
from moralflow.rewards.selection import select_and_review
from moralflow.runs.run import Run
from moralflow.studies.steering import fit_reward
from moralflow.tasks.settings import WithReward
from moralflow.tasks.train import read_study


def main(config: WithReward, run: Run) -> None:
    """Run the steering study as far as the selections."""
    rubric = instantiate(config.reward, RubricReward, "reward", "task=preview needs reward=rubric.")
    run.announce(on="the paper's release" if rubric.release.path else None)
    study = read_study(run, config)
    reward = rubric.prepare_for(run, study)
    reward.check_models(run, study)
    with run.tracked():
        study, reward = fit_reward(run, study, reward)
        steered = cast(SteeredRubric, reward.freeze(run, study))
        pools, scores = steered.score_pools(run, study)
        _, changes = select_and_review(run, pools, scores)
        run.save(changes=changes)
        means = run.keep(compare_items, pools, scores, steered.grades, title="Compare the items")
        run.show(show_changes, changes)
        run.show(show_item_means, means["item_means"])
