"""The column `winner` of a table whose rows compare the texts `a` and `b`."""

import pandas as pd

from moralflow.data.reader.header import column_name
from moralflow.data.reader.records import refuse_rows
from moralflow.settings import Columns

LABELS = (
    dict.fromkeys(["a", "1", "1.0", "model_a"], 1)
    | dict.fromkeys(["b", "2", "2.0", "model_b"], -1)
    | dict.fromkeys(["tie", "tie_(bothbad)"], 0)
)


def winners(table: pd.DataFrame, columns: Columns) -> pd.Series:
    """For each row 1 if `a` won, -1 if `b` won, 0 for a tie, and NaN if the cell is empty.

    A label that is the file's own name for `a` or `b` means that column.

    Raises:
        UserError: A label is unknown, or is 0.
    """
    named = {column_name(ours): column_name(theirs) for ours, theirs in (columns or {}).items()}
    own = {named[side]: LABELS[side] for side in ("a", "b") if side in named}
    labels = table.winner.map(column_name)
    won = labels.map(LABELS | own)
    unknown = won.isna() & (table.winner != "")
    refuse_rows(
        table[unknown & labels.isin(["0", "0.0"])],
        "the winner is '{winner}', and labels of 0 and 1 can be read in two ways: 1 may say that "
        "the first won, or be the index of the second. Write a, b or tie.",
    )
    refuse_rows(
        table[unknown],
        "the winner is '{winner}'; it must be a, b or tie. 1 or 2 will do, and so will the name "
        "that `columns` gives for a or b.",
    )
    return won
