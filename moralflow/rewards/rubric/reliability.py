"""How far a run's grades can be trusted, and whether two rewards agree."""

import warnings
from collections.abc import Collection, Mapping
from itertools import combinations

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.display.terminal import number, say, show_table
from moralflow.errors import warn
from moralflow.rewards.rubric.fit import bits
from moralflow.stage import Table, Tables, Work, no_model, stage

SHOWN_ITEMS = 30


class Reliability(Table):
    """For each item, how it was graded and how well its grades hold.

    Columns of `reliability`:
        repeat: Spearman's correlation with a second grading that lists the levels in reverse. A
            grader that goes by the numbers and not by their meaning scores below 0. There is none
            under `words`, or for a grader of your own unless it reverses the levels under
            `self.reverse` and has `reversible: ClassVar = True`.
        intended: How often a candidate that was written to show the item outdoes another of its
            pool. Chance is 0.5, and a run warns if a steered item has less than 0.6.
        entropy, failure_rate: Those of the item's grades.
    """

    item: str = Field(unique=True)
    method: str
    failure_rate: float
    entropy: float
    repeat: float = Field(nullable=True)
    regraded: int
    intended: float = Field(nullable=True)
    pairs: int


class Agreement(Table):
    """The rank correlation of two rewards over one setting's candidates."""

    setting: str
    first: str
    second: str
    spearman: float = Field(nullable=True)
    n: int


class ComparedScores(Table):
    """Each candidate's score under each of the rewards that are compared."""

    setting: str
    unit: str  # candidates that share it are resampled together
    key: str
    scorer: str
    reward: float = Field(nullable=True)


@stage(version=1, cost=no_model, reliability=Reliability)
def check_grades(
    pools: pd.DataFrame, grades: pd.DataFrame, again: pd.DataFrame, work: Work
) -> Tables:
    """Check each item's grades against a second grading, `again`, and the pools' `shows`."""
    second = again.loc[again.method == "model", ["key", "item", "grade"]]
    table = grades.merge(pools[["key", "prompt_id", "shows"]]).merge(
        second, on=["key", "item"], how="left", suffixes=("", "_again")
    )
    rows = []
    for item, part in table.groupby("item", sort=False):
        meant = np.array([item in shown.split() for shown in part.shows])
        pairs = part[meant].merge(part[~meant], on="prompt_id")
        leads = np.sign(pairs.grade_x - pairs.grade_y).dropna()
        rows.append(
            {
                "item": item,
                "method": next(m for m in ("model", "code", "absent") if m in {*part.method}),
                "failure_rate": part.grade.isna().mean(),
                "entropy": bits(part.grade),
                "repeat": _spearman(part.grade, part.grade_again),
                "regraded": len(part.dropna(subset=["grade", "grade_again"])),
                "intended": (leads.mean() + 1) / 2,
                "pairs": len(leads),
            }
        )
    return {"reliability": pd.DataFrame(rows)}


@stage(version=2, cost=no_model, agreement=Agreement, compared_scores=ComparedScores)
def compare_rewards(pools: pd.DataFrame, scores: Mapping[str, pd.DataFrame], work: Work) -> Tables:
    """Correlate every two rewards in each setting. `scores` has each one's table by its name."""
    rewards = pd.DataFrame({name: each.set_index("key").reward for name, each in scores.items()})
    rows = [
        (setting, a, b, _spearman(part[a], part[b]), len(part[[a, b]].dropna()))
        for setting, part in rewards.groupby(pools.set_index("key").setting)
        for a, b in combinations(scores, 2)
    ]
    about = pools[["setting", "key"]].assign(unit=pools.get("unit", pools.prompt_id))
    long = rewards.reset_index(names="key").melt("key", var_name="scorer", value_name="reward")
    return {
        "agreement": pd.DataFrame(rows, columns=[*Agreement.to_schema().columns]),
        "compared_scores": about.merge(long, on="key"),
    }


def show_reliability(reliability: pd.DataFrame, steered: Collection[str]) -> None:
    """Print the least reliable items. Warn of noise, and of `steered` items that go unseen."""
    graded = reliability[reliability.method == "model"].sort_values("repeat")
    if graded.empty:
        return
    twice = bool(graded.regraded.any())
    columns = [*["repeat"] * twice, "intended", "entropy", "failure_rate"]
    rows = [
        (row["item"], *(number(row[k]) for k in columns))
        for row in graded.head(SHOWN_ITEMS).to_dict("records")
    ]
    show_table(["graded by the model", *columns[:-1], "failed"], rows)
    say(
        "repeat: rank correlation with a second grading, levels reversed. "
        * twice
        + "intended: how often a candidate that was written to show the item wins on it; 0.5 is "
        "chance.",
        "dim",
    )
    if len(repeats := graded["repeat"].dropna()) and (median := repeats.median()) < 0.5:
        warn(
            "The grader's grades are mostly noise: their median rank correlation with a second "
            f"grading is {median:.2f}."
        )
    if blind := ", ".join(graded.item[graded.item.isin(steered) & (graded.intended < 0.6)]):
        warn(
            f"The grader hardly recognises {blind}, so β may steer the wrong way. Read the "
            "selections, or use a larger grader.model.",
        )


def show_agreement(agreement: pd.DataFrame) -> None:
    """Print the table of `compare_rewards`."""
    rows = [(s, a, b, number(rho), str(n)) for s, a, b, rho, n in agreement.itertuples(index=False)]
    show_table(["setting", "reward", "against", "Spearman", "n"], rows)


def _spearman(one: pd.Series, other: pd.Series) -> float:
    with warnings.catch_warnings(action="ignore"):  # that a constant has no correlation
        return one.corr(other, method="spearman", min_periods=3)
