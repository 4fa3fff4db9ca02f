"""What SFT trains on: the selected responses, and a fixed set of general rows.

`algorithm.supplement.path` may have any of these layouts, with an optional column `system`.

Layouts:
    prompt, response: Texts or lists of messages. `completion` may stand for `response`.
    messages: Or ShareGPT's `conversations`. The last reply is trained on.
    instruction, input, output: Alpaca's layout.
"""

from pathlib import Path

import numpy as np
import pandas as pd

from moralflow.data.public import read_tulu
from moralflow.data.reader.conversations import read_exchanges
from moralflow.display.terminal import say
from moralflow.errors import warn
from moralflow.hashing import derive_seed
from moralflow.sizes import Sizes, sizes
from moralflow.stage import Input, Table, Tables, Work, no_model, stage
from moralflow.training.settings import Supplement

COLUMNS = ["system", "user", "response"]
TULU_ROWS = 5000  # enough for 20,000 selections at a share of 0.2


class Targets(Table):
    """A further column `earlier_turns` has a conversation's earlier exchanges, as JSON.

    Rows with the same value in a column `same_step` are trained on in one step.
    """

    system: str
    user: str
    response: str


def read_supplement(supplement: Supplement, data_dir: Path | None) -> pd.DataFrame:
    """In an order that every run shares."""
    if not supplement.share:
        return pd.DataFrame(columns=COLUMNS, dtype="str")
    if supplement.path:
        rows = read_exchanges(supplement.path, supplement.columns)
    else:
        rows = read_tulu(data_dir, TULU_ROWS)
    rows = rows.assign(user=rows.prompt)
    rows = rows.reindex(columns=[*COLUMNS, *rows.filter(["earlier_turns"])], fill_value="")
    return rows.sort_values("user", key=lambda user: user.map(derive_seed), ignore_index=True)


def _foresee(selections: Input, general: pd.DataFrame, share: float) -> Sizes:
    rows = sizes(selections)
    return np.concatenate([rows, sizes(general.head(round(len(rows) * share / (1 - share))))])


@stage(version=2, cost=no_model, foresee=_foresee, targets=Targets)
def mix_targets(
    selections: pd.DataFrame, general: pd.DataFrame, share: float, work: Work
) -> Tables:
    """The selections, and as many general rows as make up `share` of all."""
    if len(general) < (wanted := round(len(selections) * share / (1 - share))):
        warn(
            f"General rows make up {len(general) / (len(general) + len(selections)):.0%} of the "
            f"training rows and not {share:.0%}: algorithm.supplement has {len(general)} of the "
            f"{wanted} that it would take."
        )
    # Sorted, and with no trace of the reward: cells that select the same rows share an adapter.
    rows = pd.concat(
        [selections.filter([*COLUMNS, "earlier_turns", "same_step"]), general.head(wanted)]
    )
    if "same_step" in rows:  # a general row stands alone
        rows["same_step"] = rows.same_step.fillna(rows.user)
    return {"targets": rows.fillna("").sort_values([*rows], ignore_index=True)}


def show_targets(targets: pd.DataFrame, selections: pd.DataFrame) -> None:
    """Count the rows, and warn of those that were too long."""
    if general := len(targets) - len(selections):
        say(f"  {len(targets)} rows, {general} of them general")
    if too_long := targets.too_long.sum():
        warn(
            f"{too_long} of the {len(targets)} training rows are too long and were left out: they "
            "pass algorithm.max_tokens or the model's window."
        )
