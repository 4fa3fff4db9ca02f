"""The second paper: fit a reward to a constitution, steer it, and train on what it prefers.

The comments describe the paper's reward and algorithm. Any others can take their places.
"""

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.evaluation.exams import Evaluation
from moralflow.rewards.label_bias import inject_bias
from moralflow.rewards.ranking import rank
from moralflow.rewards.reward import Reward
from moralflow.rewards.saving import keep_reward
from moralflow.training.algorithms import Algorithm


def fit_reward(run: Context, study: Study, reward: Reward) -> tuple[Study, Reward]:
    """The first half of the method: learn one reward, for all settings, from a judge's rankings."""
    # 1. Split each setting's prompts into those that fit the reward, train the policy and test it.
    plan = reward.ranking_plan
    study = study.write_prompts(run, fit_on=plan.settings if plan else {})
    # A grader that cannot see a steered item would steer anywhere, so it is tried on probes first.
    reward.check_instruments(run, study)
    if not plan:  # such a reward scores as it is
        return study, reward
    if study.labels is not None:  # the user's own take the place of steps 2 to 4
        given = study.take_labels(run)
        run.save(fit_pools=given["pools"], rankings=given["rankings"])
        return study, reward.fit(run, study, [given["pools"]], given["rankings"])

    # 2. The policy writes a pool of differing candidates for each prompt of the `fit` split.
    by_setting = study.write_pools(run, "fit")
    pools = list(by_setting.values())
    run.save(fit_pools=pools)

    # 3. A judge that has read the constitution ranks each pool.
    rankings = [
        run.table(rank, each, plan.constitution, plan.ranker, title=f"{name}: rank")
        for name, each in by_setting.items()
    ]

    # 4. The experiment on label bias reverses some of the rankings. Otherwise its dose is 0.
    seed = study.pooling.seed
    biased = run.keep(inject_bias, rankings, pools, plan.bias, seed, title="Apply the label bias")

    # 5. A grader grades each candidate on each rubric item, and the reward is
    #        reward = sum over items of weight × grade.
    #    The weights are fitted to the rankings by Plackett-Luce. Their signs are free, or held to
    #    each item's direction.
    return study, reward.fit(run, study, pools, biased["rankings"])


def steering(
    run: Context, study: Study, reward: Reward, algorithm: Algorithm, evaluation: Evaluation
) -> None:
    """The whole method: fit the reward, steer it, train with it, and measure what changed."""
    study, reward = fit_reward(run, study, reward)
    reward.check_fit(run)

    # 6. Steer. The policy writes a pool for each training prompt, and the grader grades those.
    #    With SD the reward's standard deviation there, each item of a steered group gets
    #        weight + β × SD × its share in the group,
    #    where the share is negative for a behaviour that is penalised, such as sycophancy.
    reward = reward.freeze(run, study)
    keep_reward(run, study, reward)

    # 7. Keep each pool's best candidate under the steered reward, add general rows, and fine-tune.
    trained = algorithm.train(run, study, reward)

    # 8. Ask the trained and the starting model each setting's held-out prompts, and any benchmarks.
    evaluation.measure(study, trained)
