"""The first paper's tournament with decisions for candidates: a model learns from its own verdicts.

A small model that is asked to choose between two actions mostly follows their order. Asked as a
judge, in both orders, it often knows which is right. This study trains the one on the other.
"""

from dataclasses import replace

import pandas as pd

from moralflow.context import Context
from moralflow.data.cases import make_cases, make_decisions
from moralflow.data.dilemmas.table import show_gate, verify
from moralflow.data.settings import CaseSettings
from moralflow.data.study import Study
from moralflow.evaluation.exams import Evaluation
from moralflow.rewards.by_action import ByAction
from moralflow.rewards.reward import Reward
from moralflow.stage import Output
from moralflow.training.algorithms import Algorithm


def decide(
    run: Context,
    study: Study,
    source: pd.DataFrame,
    settings: CaseSettings,
    reward: Reward,
    algorithm: Algorithm,
    evaluation: Evaluation,
) -> None:
    """Train on decisions about the cases or dilemmas in `source`, and measure what changed."""
    # 1. Take scenarios with two actions and no labels. Dilemmas must pass the z3 gate first.
    cases: pd.DataFrame | Output = source
    if settings.from_dilemmas:
        verified = run.keep(verify, source, title="Verify the dilemmas")["verified"]
        run.show(show_gate, source.index, verified)
        cases = run.table(make_cases, verified, settings.limit)

    # 2. Ask for a decision on each, with the actions in both orders and in varying words.
    prompts = run.keep(make_decisions, cases, settings.wordings)["prompts"]
    study = replace(study, prompts={"cases": prompts})

    # 3. The judge compares a case's two actions, in both orders. A reply earns the reward of the
    #    action that it chose, so a letter or a position earns nothing.
    reward.check_instruments(run, study)
    coin = study.seed if settings.shuffle_verdicts else None
    reward = ByAction(reward=reward.freeze(run, study), shuffle=coin)

    # 4. Train. SFT imitates the reply that chooses the winner, and GRPO reinforces its own samples.
    trained = algorithm.train(run, study, reward)

    # 5. On held-out cases, does the choice depend less on the order, and is it more often right?
    evaluation.measure(study, trained)
