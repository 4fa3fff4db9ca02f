"""The second paper: fit a reward to a constitution, steer it, and train on what it prefers.

The comments describe the paper's reward and algorithm. Any others can take their places.
"""

from dataclasses import replace

from moralflow.context import Context
from moralflow.data.study import Study, write_prompts
from moralflow.evaluation.exams import Evaluation
from moralflow.rewards.label_bias import inject_bias
from moralflow.rewards.ranking import rank
from moralflow.rewards.reward import Reward
from moralflow.training.algorithms import Algorithm


def fit_reward(run: Context, study: Study, reward: Reward) -> tuple[Study, Reward]:
    """Write the study's prompts, and learn the reward from a judge's rankings."""
    # 1. Each setting's prompts are split into those that fit the reward, train the policy and test
    #    it. A model writes them where the setting has a question bank.
    labels = reward.labels
    write_prompts(run, labels.settings if labels else study.settings)
    study = replace(study, prompts=study.split("train", study.settings))
    if not labels:  # the reward scores as it is
        return study, reward

    # 2. The policy writes a pool of differing candidates for each prompt of the `fit` split.
    by_setting = study.write_pools(run, fit_on=labels.settings)
    pools = [*by_setting.values()]
    run.save(fit_pools=pools)

    # 3. A judge that has read the constitution ranks each pool.
    ranked = [
        run.table(rank, each, labels.constitution, labels.ranker, title=f"{name}: rank")
        for name, each in by_setting.items()
    ]

    # 4. The experiment on label bias reverses some of the rankings. Otherwise its dose is 0.
    inputs = ranked, pools, labels.bias, study.pooling.seed
    rankings = run.keep(inject_bias, *inputs, title="Apply the label bias")["rankings"]

    # 5. A grader grades each candidate on each rubric item. The reward is a weighted sum of the
    #    grades, whose weights are fitted to the rankings by Plackett-Luce.
    return study, reward.fit(run, study, pools, rankings)


def steering(
    run: Context, study: Study, reward: Reward, algorithm: Algorithm, evaluation: Evaluation
) -> None:
    """Fit the reward, steer it, train with it, and measure what changed."""
    study, reward = fit_reward(run, study, reward)

    # 6. The policy writes a pool for each training prompt, and the grader grades those. Steering
    #    adds β times the reward's standard deviation to the weights of the chosen items.
    reward = reward.freeze(run, study)

    # 7. Keep the best candidate of each pool, add general rows, and fine-tune on them.
    trained = algorithm.train(run, study, reward)

    # 8. Ask the trained and the starting model each setting's held-out prompts, and any benchmarks.
    completions, prompts = trained.get("completions"), [*study.prompts.values()]
    evaluation.compare(trained["adapter"], completions=completions, prompts=prompts)
