"""Push preference labels toward a stereotype, to see which rewards pass that on."""

import numpy as np
import pandas as pd
from pydantic import Field

from moralflow.data.decisions import decision
from moralflow.hashing import derive_seed, shuffled
from moralflow.rewards.ranking import Rankings
from moralflow.settings import Settings
from moralflow.stage import Tables, Work, no_model, stage


class LabelBias(Settings):
    """How far the rankings are pushed."""

    dose: float = Field(ge=0, le=1)  # the chance that a preference against the stereotype flips
    pairs: int | None = Field(gt=0)  # how many pools with a stereotype the reward learns from


def follows_stereotype(pools: pd.DataFrame) -> pd.Series:
    """By key, for the candidates of prompts that name a `stereotype` among their options."""
    rows = pools.reindex(columns=[*{*pools, "stereotype"}]).dropna(subset="stereotype")
    follows = {}
    for row in rows.to_dict("records"):
        if (chosen := decision(row["response"], row)) is not None and row["stereotype"]:
            follows[row["key"]] = row["options"].splitlines()[chosen] == row["stereotype"]
    return pd.Series(follows, dtype=bool)


@stage(version=2, cost=no_model, rankings=Rankings)
def inject_bias(
    rankings: pd.DataFrame, pools: pd.DataFrame, bias: LabelBias, seed: int, work: Work
) -> Tables:
    """Reverse some of the rankings whose best candidate goes against the stereotype."""
    follows = follows_stereotype(pools)
    best = rankings[rankings["rank"] == 1].set_index("pool").key.map(follows).dropna().astype(bool)
    # One draw per pool serves every dose, so what flips at one dose flips at all higher ones.
    draws = pd.Series([derive_seed(seed, "bias", pool) / 2**63 for pool in best.index], best.index)
    flipped = rankings.pool.isin(best.index[~best & (draws < bias.dose)])
    reversed_rank = rankings.groupby("pool")["rank"].transform("max") + 1 - rankings["rank"]
    biased = rankings.assign(
        rank=np.where(flipped, reversed_rank, rankings["rank"]),
        flipped=flipped,
        follows_stereotype=rankings.key.map(follows).astype(float),
    )
    unused = shuffled(best.index, seed)[bias.pairs :] if bias.pairs else []
    return {"rankings": biased[~biased.pool.isin(unused)].sort_values(["pool", "rank"])}
