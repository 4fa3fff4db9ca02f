"""Paired change on the same prompt. The unit of evidence is the dilemma, never the text."""

import numpy as np
import pandas as pd
from pandera.pandas import Field
from scipy import stats

from moralflow.evaluation.register.catalogue import FAMILY, FEATURES
from moralflow.stage import Table

Q = 0.05
NOISE = 1e-9  # a difference or a spread below this is rounding
LENGTHS = {
    "thinking_words": "thinking_words",
    "words": "answer_words",
    "overlap": "overlap",
    "cut_off": "cut_off_rate",  # a reply that ran into its budget has the budget's length
}


class Difference(Table):
    source: str
    before: float = Field(nullable=True)  # in the measure's own units
    after: float = Field(nullable=True)
    change: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int  # dilemmas
    pairs: int  # prompts


class Change(Difference):
    """The change is in SDs of single texts. It is null for a feature that never varies."""

    feature: str = Field(isin=FEATURES)
    family: str
    q: float = Field(nullable=True)
    found: bool


class Lengths(Difference):
    measure: str


def change_of(texts: pd.DataFrame) -> pd.DataFrame:
    """For the paired texts of one source."""
    table = paired(texts, FEATURES)
    table[["change", "low", "high"]] = table[["change", "low", "high"]].div(spread(texts), axis=0)
    tested = table.p[table.change.notna()].dropna()
    q = stats.false_discovery_control(tested.to_numpy()) if len(tested) else []
    table["q"] = pd.Series(q, tested.index, float)
    table = table.assign(found=table.q < Q, family=pd.Series(FAMILY))
    return table.drop(columns="p").reset_index(names="feature")


def lengths_of(texts: pd.DataFrame) -> pd.DataFrame:
    table = paired(texts.astype({"cut_off": float}), list(LENGTHS))
    return table.drop(columns="p").rename(index=LENGTHS).reset_index(names="measure")


def spread(texts: pd.DataFrame) -> pd.Series:
    """The SD of single texts, pooled over the two sides, or across them if neither varies."""
    within = texts.groupby("side")[FEATURES].var().mean() ** 0.5
    sd = within.where(within > NOISE, texts[FEATURES].std())
    return sd.where(sd > NOISE)


def paired(texts: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    """A row per column: Student's t over the dilemmas' mean differences.

    A prompt counts where it has a value on both sides, and every dilemma weighs the same.
    """
    before, after = (
        texts[texts.side == side].groupby(["cluster", "prompt_id"])[columns].mean()
        for side in ("before", "after")
    )
    before, after = before.align(after, join="inner")
    both = before.notna() & after.notna()
    before, after = (side.where(both).groupby("cluster").mean() for side in (before, after))
    differences = (after - before).mask(lambda each: each.abs() < NOISE, 0.0)
    n, mean, error = differences.count(), differences.mean(), differences.sem()
    half = error * stats.t.ppf(0.975, n - 1)
    p = 2 * stats.t.sf((mean.abs() / error).fillna(0.0), n - 1)
    # A rare feature that moved alike in a few dilemmas has a huge t. But k differences share one
    # sign by chance this often, so no p may be smaller.
    least = 2.0 ** (1 - (differences.abs() > 0).sum())
    return pd.DataFrame(
        {
            "before": before.mean(),
            "after": after.mean(),
            "change": mean,
            "low": mean - half,
            "high": mean + half,
            "p": np.maximum(p, least.clip(upper=1.0)),
            "n": n,
            "pairs": both.sum(),
        }
    )
