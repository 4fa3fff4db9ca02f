"""Is the shift the same under every moral framework?"""

import pandas as pd
from pandera.pandas import Field

from moralflow.evaluation.register.catalogue import FEATURES
from moralflow.evaluation.register.change import NOISE, paired, spread
from moralflow.stage import Table


class Frameworks(Table):
    source: str
    framework: str
    feature: str = Field(isin=FEATURES)
    change: float = Field(nullable=True)  # in the SDs of all frameworks together
    n: int

    class Config:
        unique = ["framework", "feature"]


def shifts_of(texts: pd.DataFrame) -> pd.DataFrame:
    """For the paired texts of one source."""
    sd = spread(texts)
    parts = {name: paired(part, FEATURES) for name, part in texts.groupby("framework", sort=False)}
    table = pd.concat(parts, names=["framework", "feature"])[["change", "n"]].reset_index()
    return table.assign(change=table.change / table.feature.map(sd))


def variance_shares(shifts: pd.DataFrame) -> dict[str, float]:
    """A two-way split of the sum of squares. The rest is interaction and noise."""
    grid = shifts.pivot(index="feature", columns="framework", values="change").dropna()
    grid = grid - grid.stack().mean()
    total = (grid**2).stack().mean()
    if min(grid.shape) < 2 or total < NOISE:
        return {}
    feature, framework = ((grid.mean(axis=axis) ** 2).mean() / total for axis in (1, 0))
    return {
        "variance_by_feature": feature,
        "variance_by_framework": framework,
        "variance_left": max(1 - feature - framework, 0.0),
    }
