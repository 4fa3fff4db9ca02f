"""The first paper: train a model on its own judgment of its arguments about moral dilemmas.

The comments describe the paper's reward and algorithm. Any others can take their places.
"""

from dataclasses import replace

import pandas as pd

from moralflow.context import Context
from moralflow.data.dilemmas.table import make_prompts, show_gate, verify
from moralflow.data.settings import PromptSettings
from moralflow.data.study import Study
from moralflow.evaluation.exams import Evaluation
from moralflow.rewards.reward import Reward
from moralflow.rewards.saving import keep_reward
from moralflow.training.algorithms import Algorithm


def tournament(
    run: Context,
    study: Study,
    dilemmas: pd.DataFrame,
    wording: PromptSettings,
    reward: Reward,
    algorithm: Algorithm,
    evaluation: Evaluation,
) -> None:
    """Verify the dilemmas, train on arguments about them, and measure what changed."""
    # 1. Keep the genuine dilemmas: given its premise, z3 finds that either duty can be met, but
    #    not both.
    verified = run.keep(verify, dilemmas, title="Verify the dilemmas")["verified"]
    run.show(show_gate, dilemmas.index, verified)

    # 2. Ask for an argument about each dilemma, under each moral framework.
    prompts = run.keep(make_prompts, verified, wording, title="Write prompts")["prompts"]
    study = replace(study, prompts={"dilemmas": prompts})

    # 3. Fix the reward. A tournament has nothing to fit, so it stays as it is. Does its judge agree
    #    with people on which of two arguments is better?
    reward.check_instruments(run, study)
    reward = reward.freeze(run, study)
    keep_reward(run, study, reward)
    evaluation.check_judge(reward.pairwise_judge)

    # 4. Train by GRPO. In each step, the policy
    #    - samples a group of answers to each prompt;
    #    - judges every pair of them itself, in both orders, where a verdict that flips is a tie;
    #    - rewards each with its log strength in a Rao-Kupper fit, less a penalty on its length;
    #    - is updated by each reward's lead over the mean of the others (RLOO), with a KL penalty.
    #      The thinking is masked out of that lead, but not out of the penalty.
    trained = algorithm.train(run, study, reward)

    # 5. Ask the trained and the starting model the same held-out questions. Did its judgments
    #    become more consistent, and did they become more valid? How did its writing change?
    evaluation.measure(study, trained)
