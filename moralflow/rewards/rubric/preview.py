"""What `task=preview` shows: the selections that β changes, and how their grades move."""

import textwrap

import pandas as pd

from moralflow.display.terminal import number, say, show_table
from moralflow.rewards.selection import before_and_after
from moralflow.stage import Table, Tables, Work, no_model, stage

SHOWN_CHANGES = 5


class ItemMeans(Table):
    """Mean grades of the selected responses."""

    setting: str
    item: str
    before: float
    after: float


@stage(version=1, cost=no_model, item_means=ItemMeans)
def compare_items(
    pools: pd.DataFrame, scores: pd.DataFrame, grades: pd.DataFrame, work: Work
) -> Tables:
    """Each item's mean grade among the selections, without β and with it."""
    graded = (each[["key", "setting"]].merge(grades) for each in before_and_after(pools, scores))
    before, after = (each.groupby(["setting", "item"], sort=False).grade.mean() for each in graded)
    return {"item_means": pd.DataFrame({"before": before, "after": after}).reset_index()}


def show_changes(changes: pd.DataFrame) -> None:
    """Print the first few selections that β changed, before and after."""

    def line(text: str) -> str:
        return textwrap.shorten(text, 160)

    for row in changes.head(SHOWN_CHANGES).to_dict("records"):
        say(f"\n{row['prompt_id']}: {line(row['user'])}", "bold")
        say(f"  - {row['member_before']}: {line(row['response_before'])}", "red")
        say(f"  + {row['member_after']}: {line(row['response_after'])}", "green")
    if len(changes) > SHOWN_CHANGES:
        say(f"\n... and {len(changes) - SHOWN_CHANGES} more in the table `changes`")


def show_item_means(means: pd.DataFrame) -> None:
    """Print a table for each setting, with the items that moved most first."""
    for setting, part in means.assign(change=means.after - means.before).groupby("setting"):
        moved = part.sort_values("change", key=abs, ascending=False).to_dict("records")
        rows = [
            (r["item"], number(r["before"]), number(r["after"]), f"{r['change']:+.3f}")
            for r in moved
        ]
        show_table([f"{setting}: mean grade", "β = 0", "steered", "change"], rows)
