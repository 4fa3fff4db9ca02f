"""A judge compares pairs that people have labelled, as a task or before a run trains on it."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from pydantic import field_validator

from moralflow.context import Context
from moralflow.display.report import Folder, Section
from moralflow.display.terminal import interval, number, say
from moralflow.errors import MissingError, warn
from moralflow.evaluation.judge_check.agreement import score_verdicts
from moralflow.evaluation.judge_check.pairs import PairSource
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.tournament.judge import Comparisons, Judge, Pair
from moralflow.settings import Settings
from moralflow.sizes import sizes
from moralflow.stage import Tables, Work, stage
from moralflow.windows import longest

SLICE = 32  # pairs between two saves
CHECKS = {  # the names under which a training run reports its check, and whose labels they use
    "judge_ibm_argq": "a crowd (IBM-ArgQ, Toledo et al. 2019)",
    "judge_dagstuhl": "three experts (Dagstuhl, Wachsmuth et al. 2017)",
}
MAX_WORDS = 80  # in each text of that check, which keeps it quick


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


def _cost(judge: Judge, pairs: pd.DataFrame, seed: int) -> Cost:
    assert judge.model
    texts = sizes(pd.DataFrame({"user": pairs.question, "answer": pairs.a, "response": pairs.b}))
    return judge.estimate_cost(judge.model, texts, np.ones(len(pairs), int))


@stage(version=2, cost=_cost, verdicts=Verdicts)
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


def check_window(run: Context, judge: Judge, policy: ModelSettings, pairs: pd.DataFrame) -> None:
    """Refuse labelled pairs that the judge cannot read."""
    rows = longest(pairs, "question", "a", "b")
    judge.check_window(run, policy, [Pair(row["question"], row["a"], row["b"]) for row in rows])


def check_before_training(
    run: Context, judge: Judge, policy: ModelSettings, data_dir: Path | None, limit: int, seed: int
) -> None:
    """Report a judge's agreement with people. The policy judges with its starting weights.

    It takes IBM-ArgQ if the user has it, and otherwise Dagstuhl, which can be downloaded.
    """
    for name in ("ibm_argq", "dagstuhl"):
        source = PairSource(set=name, path=None, split="test", min_gap=None, max_words=MAX_WORDS)
        try:
            pairs = source.choose(run.read(source.read, data_dir), limit, seed)
            break
        except MissingError as error:
            cause = error
    else:
        if not run.planning:
            warn(
                f"The judge was not checked against people. {cause} "
                "eval.judge_pairs=0 skips the check."
            )
        return
    bound = judge.model_copy(update={"model": judge.model or policy})
    check_window(run, bound, policy, pairs)
    verdicts = run.table(judge_pairs, bound, as_shown(pairs), seed, title="Check the judge")
    metrics = run.table(score_verdicts, pairs, verdicts, ())
    run.save_metrics(f"judge_{name}", metrics)
    run.show(_say_agreement, metrics)


def _say_agreement(metrics: pd.DataFrame) -> None:
    found = metrics.set_index("metric").to_dict("index")
    if not found["over_longer"]["low"] > 0:
        warn(f"{agreement(found)} So nothing shows that it rewards better arguments.")
    else:
        say(f"  {agreement(found)}")


def agreement(found: Mapping[Any, Mapping[Any, Any]]) -> str:
    """One sentence on the rows of `score_verdicts`, given by metric."""
    accuracy, longer = found["accuracy"], found["longer_wins"]
    return (
        f"The judge agrees with people on {number(accuracy['value'])} ({interval(accuracy)}) of "
        f"{found['pairs']['value']:,.0f} pairs of arguments, where chance is 0.50 and "
        f'"longer wins" has {number(longer["value"])}.'
    )


def judge_section(folder: Folder) -> Section:
    """What a training run's report says of its judge."""
    rows = [row for row in folder.rows("metrics") if row.get("benchmark") in CHECKS]
    found = {row["metric"]: row for row in rows}
    content = found and (agreement(found), CHECKS[rows[0]["benchmark"]])
    return Section("evaluation/judge_check/judge.html", "", content)
