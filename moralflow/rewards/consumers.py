"""The uses of a reward table: advantages for GRPO, each group's best for SFT, pairs for DPO."""

import pandas as pd

from moralflow.errors import UserError


def advantages(rewards: pd.DataFrame) -> pd.Series:
    """Turn rewards into leave-one-out (RLOO) advantages, which GRPO trains on.

    In a group of k scored candidates, the advantage of i is r[i] - (sum(r) - r[i]) / (k - 1). It is
    not divided by the group's spread, so a small lead stays small.

    Args:
        rewards: A row for each candidate, with `group` and `reward`. A null reward is a failure.

    Returns:
        An advantage for each row, with the table's index. A failed candidate gets 0 and is left out
        of the others' baseline. The only scored candidate of a group gets 0 too.

    Raises:
        UserError: If a column `priority`, which an infinite β makes, differs within a group.
    """
    scored_rows = rewards.dropna(subset="reward")
    if "priority" in rewards and (scored_rows.groupby("group").priority.nunique() > 1).any():
        raise UserError("An infinite weight ranks candidates but gives no size to an advantage.")
    # Measured from the group's lowest, equal rewards give exactly 0 and not rounding noise.
    above = rewards.reward - rewards.groupby("group").reward.transform("min")
    groups = above.groupby(rewards.group)
    scored = groups.transform("count")
    others = (groups.transform("sum") - above) / (scored - 1).where(scored > 1)
    return (above - others).fillna(0.0)


def select_best(rewards: pd.DataFrame) -> pd.DataFrame:
    """Keep each group's best candidate, which SFT trains on (best-of-n).

    Args:
        rewards: A row for each candidate, with `group` and `reward`. A null reward is a failure. If
            there is a column `priority`, it decides before the reward. Of equals, the later
            `candidate` wins.

    Returns:
        The winning rows with all their columns, in the order of their groups. A group with fewer
        than two scored candidates has none, since nothing was compared.
    """
    return _worst_to_best(rewards).groupby("group").tail(1)


def best_and_worst(rewards: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Pair each group's best candidate with its worst, which DPO trains on.

    Args:
        rewards: As for `select_best`. Of equals, the later `candidate` is the better.

    Returns:
        The best rows and the worst rows, with all their columns, both in the order of their groups.
        A group whose scored candidates all tie, or that has only one, is in neither.
    """
    groups = _worst_to_best(rewards).groupby("group")
    best, worst = groups.tail(1), groups.head(1)
    merit = [column for column in ("priority", "reward") if column in rewards]
    apart = (best[merit].to_numpy() != worst[merit].to_numpy()).any(axis=1)
    return best[apart], worst[apart]


def _worst_to_best(rewards: pd.DataFrame) -> pd.DataFrame:
    """The scored candidates of the groups that have at least two, group by group."""
    scored = rewards.dropna(subset="reward")
    contested = scored[scored.groupby("group").reward.transform("count") > 1]
    order = [column for column in ("group", "priority", "reward", "candidate") if column in rewards]
    return contested.sort_values(order)
