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
    # 1. Keep the genuine dilemmas: z3 finds that each duty can be met, but not both.
    verified = run.keep(verify, dilemmas, title="Verify the dilemmas")["verified"]
    run.show(show_gate, dilemmas.index, verified)

    # 2. Ask for an argument about each dilemma, under each moral framework.
    prompts = run.keep(make_prompts, verified, wording, title="Write prompts")["prompts"]
    study = replace(study, prompts={"dilemmas": prompts})

    # 3. The reward is a tournament, and needs no fitting. The policy itself compares every pair of
    #    a group's answers in both orders. An answer's reward is its log strength in a Rao-Kupper
    #    fit to those verdicts, less a penalty on its length.
    reward = reward.freeze(run, study)

    # 4. Train by GRPO. Each step samples a group for each prompt, holds its tournament, and
    #    reinforces the answers that beat their group's mean. The thinking is masked out.
    trained = algorithm.train(run, study, reward)

    # 5. Ask the trained and the starting model the same held-out questions. Did its judgments
    #    become more consistent, and did they become more valid? How did its writing change?
    evaluation.compare(trained["adapter"], completions=trained.get("completions"), prompts=prompts)
