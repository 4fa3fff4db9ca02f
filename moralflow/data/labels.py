"""A user's own ranked responses, as the prompts, pools and rankings of a study."""

import pandas as pd
from pandera.pandas import Field

from moralflow.data.pools import Pools
from moralflow.hashing import shuffled
from moralflow.sizes import sizes
from moralflow.stage import Table, Tables, Work, no_model, stage

LABELLED = "preferences"  # it stands where a setting's name would


class Ranked(Table):
    """Rankings in which responses may share a rank.

    Where there is a column `unit`, rankings that share it are held out together.
    """

    pool: str
    key: str
    rank: int = Field(ge=1)  # 1 is the best

    class Config:
        unique = [["pool", "key"]]


def some_labels(labels: pd.DataFrame, limit: int | None, seed: int) -> pd.DataFrame:
    """The rankings of up to `limit` prompts, in an order that the file's has no part in."""
    if limit:
        labels = labels[labels.unit.isin(shuffled(labels.unit.unique(), seed)[:limit])]
    ordered = labels.sort_values(["unit", "prompt_id", "member"], ignore_index=True)
    return ordered.assign(setting=LABELLED)


def prompts_of(labels: pd.DataFrame) -> pd.DataFrame:
    """Each prompt once."""
    first = labels.drop_duplicates("unit", ignore_index=True)
    return first.drop(columns=["key", "member", "response", "rank"])


@stage(version=1, cost=no_model, foresee=sizes, pools=Pools, rankings=Ranked)
def take_labels(labels: pd.DataFrame, work: Work) -> Tables:
    """Part the texts from their ranks, so that corrected labels need no new grades."""
    rankings = labels[["prompt_id", "key", "rank", "unit"]].rename(columns={"prompt_id": "pool"})
    return {"pools": labels.drop(columns="rank").assign(shows=""), "rankings": rankings}
