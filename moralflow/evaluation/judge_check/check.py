"""The stage in which a judge compares pairs that people have labelled."""

from itertools import pairwise

import pandas as pd
from pydantic import field_validator

from moralflow.evaluation.judge_check.pairs import PairSource
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.tournament.judge import Comparisons, Judge, Pair
from moralflow.settings import Settings
from moralflow.stage import Tables, Work, stage

SLICE = 32  # pairs between two saves


class Verdicts(Comparisons):
    """The judge's result on each labelled pair."""

    pair_id: str


class JudgeCheck(Settings):
    """A judge, the pairs to check it on, and the preference gaps at which bands of them end."""

    judge: Judge
    pairs: PairSource
    gaps: tuple[float, ...]

    @field_validator("gaps")
    @classmethod
    def _rise(cls, gaps: tuple[float, ...]) -> tuple[float, ...]:
        if any(low >= high for low, high in pairwise((0, *gaps))):
            raise ValueError("the gaps must be above 0 and in rising order")
        return gaps

    def bound_to(self, policy: ModelSettings) -> Judge:
        """The judge with its model, which is the policy unless it has its own.

        Nothing is trained here, so `self` and `frozen` on one model share their verdicts.
        """
        return self.judge.model_copy(update={"model": self.judge.model or policy})


def as_shown(pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs without their labels, so that mending a label keeps the verdicts.

    In this order, a question or a first text is read once for the pairs of a slice that share it.
    """
    columns = ["question", "a", "b", "pair_id"]
    return pairs[columns].sort_values(columns, ignore_index=True)


@stage(version=2, verdicts=Verdicts)
def judge_pairs(judge: Judge, pairs: pd.DataFrame, seed: int, work: Work) -> Tables:
    """Have a judge that is bound to its model compare each pair, in both orders."""
    assert judge.model
    engines = Engines(judge.model)

    def compare(part: pd.DataFrame) -> pd.DataFrame:
        shown = [
            Pair(row["question"], row["a"], row["b"], derive_seed(seed, row["pair_id"]))
            for row in part.to_dict("records")
        ]
        return judge.compare(shown, engines).assign(pair_id=part.pair_id.to_numpy())

    return {"verdicts": work.in_slices(pairs, judge.model.at_once(SLICE), compare)}
