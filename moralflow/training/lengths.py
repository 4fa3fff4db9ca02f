"""A row that is too long is left out, since a cut answer would teach the model to stop early."""

from collections.abc import Sequence

import pandas as pd
from pandera.pandas import Field

from moralflow.errors import UserError
from moralflow.rewards.replies import MAX_FAILURE_RATE
from moralflow.stage import Table


class Lengths(Table):
    """The columns that `with_lengths` adds."""

    tokens: int = Field(gt=0)
    too_long: bool


def with_lengths(
    table: pd.DataFrame, tokens: Sequence[int], max_tokens: int, window: int, what: str
) -> pd.DataFrame:
    """Add each row's `tokens`, and whether it is `too_long` to be trained on.

    Args:
        table: What an algorithm would train on.
        tokens: The length of each of its rows.
        max_tokens: The algorithm's limit.
        window: The model's limit.
        what: What an error calls the rows.

    Raises:
        UserError: Too many would be left out.
    """
    limit = min(max_tokens, window)
    table = table.assign(tokens=[*tokens])
    table["too_long"] = table.tokens > limit
    if (share := table.too_long.mean()) > MAX_FAILURE_RATE:
        cure = "Raise algorithm.max_tokens"
        if limit < max_tokens:
            cure = f"That is the model's window: shorten the {what}, or choose another model"
        raise UserError(
            f"{share:.0%} of the {what} are longer than {limit:,} tokens, and at most "
            f"{MAX_FAILURE_RATE:.0%} may be left out. {cure}."
        )
    return table
