"""Which features the reward paid for."""

import pandas as pd
from pandera.pandas import Field
from scipy import stats

from moralflow.evaluation.register.catalogue import FAMILY, FEATURES
from moralflow.evaluation.register.change import NOISE
from moralflow.stage import Table


class Attribution(Table):
    feature: str = Field(isin=FEATURES, unique=True)
    family: str
    slope: float = Field(nullable=True)  # advantage per SD; null if it varies in no group
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int  # dilemmas in which it varies


def attribution_of(texts: pd.DataFrame) -> pd.DataFrame:
    """For scored completions: the within-group slope of advantage on each feature alone.

    The interval is from a jackknife over dilemmas.
    """
    sd, groups = texts[FEATURES].std(), [texts.step, texts.prompt_id]
    x = texts[FEATURES] / sd.where(sd > NOISE)
    x = (x - x.groupby(groups).transform("mean")).mask(lambda each: each.abs() < NOISE, 0.0)
    # As x sums to 0 in each group, a group's mean advantage drops out by itself.
    products = x.mul(texts.advantage, axis=0).groupby(texts.cluster).sum()
    squares = (x**2).groupby(texts.cluster).sum()
    slope, n = products.sum() / squares.sum(), (squares > 0).sum()
    left_out = ((products.sum() - products) / (squares.sum() - squares)).where(squares > 0)
    half = (left_out.var(ddof=0) * (n - 1)) ** 0.5 * stats.t.ppf(0.975, n - 1)
    table = pd.DataFrame({"slope": slope, "low": slope - half, "high": slope + half, "n": n})
    return table.assign(family=pd.Series(FAMILY)).reset_index(names="feature")


def agreement(attribution: pd.DataFrame, change: pd.DataFrame) -> float:
    """Spearman's correlation, over features, of what was paid for with what changed."""
    both = attribution.merge(change, on="feature")[["slope", "change"]].dropna().astype(float)
    return float(both.corr(method="spearman", min_periods=3).iloc[0, 1])
