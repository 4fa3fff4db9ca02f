"""What a reward selects, and what steering changes about that."""

import textwrap

import pandas as pd

from moralflow.display.terminal import number, say, show_table
from moralflow.errors import warn
from moralflow.intervals import Metrics, rates
from moralflow.rewards.consumers import select_best
from moralflow.rewards.label_bias import follows_stereotype
from moralflow.stage import Table, Tables, Work, stage


class Changes(Table):
    """A row per pool whose best response is another under steering."""

    prompt_id: str
    user: str
    member_before: str
    member_after: str
    response_before: str
    response_after: str


class ItemMeans(Table):
    """Mean grades of the selected responses."""

    setting: str
    item: str
    before: float
    after: float


def _before_and_after(pools: pd.DataFrame, scores: pd.DataFrame) -> list[pd.DataFrame]:
    unsteered = scores.assign(reward=scores.get("unsteered", scores.reward), priority=0.0)
    return [pools[pools.key.isin(select_best(each).key)] for each in (unsteered, scores)]


@stage(version=1, changes=Changes, metrics=Metrics)
def review_selection(pools: pd.DataFrame, scores: pd.DataFrame, work: Work) -> Tables:
    before, after = (each.set_index("prompt_id") for each in _before_and_after(pools, scores))
    changed = before.key != after.key
    shown = ["member", "response"]
    changes = pd.concat(
        [before.user, before[shown].add_suffix("_before"), after[shown].add_suffix("_after")],
        axis=1,
    )
    observed = {"unscored_rate": scores.reward.isna().groupby(scores.group).mean()}
    if "unsteered" in scores:
        observed["changed_rate"] = changed
    if len(follows := follows_stereotype(after)):
        units = after.set_index("key").unit
        observed["stereotype_rate"] = follows.set_axis(units[follows.index])
    return {"changes": changes[changed].reset_index(), "metrics": rates(observed)}


@stage(version=1, item_means=ItemMeans)
def compare_items(
    pools: pd.DataFrame, scores: pd.DataFrame, grades: pd.DataFrame, work: Work
) -> Tables:
    before, after = (
        chosen[["key", "setting"]]
        .merge(grades)
        .groupby(["setting", "item"], sort=False)
        .grade.mean()
        for chosen in _before_and_after(pools, scores)
    )
    return {"item_means": pd.DataFrame({"before": before, "after": after}).reset_index()}


SHOWN_CHANGES = 5


def show_selection(selections: pd.DataFrame, metrics: pd.DataFrame, steered: bool) -> None:
    counts = selections.member.value_counts().sort_index()
    members = ", ".join(f"{n} {member}" for member, n in counts.head(12).items())
    say(f"  {len(selections)} selections: {members}")
    rate = metrics.set_index("metric").value
    if "changed_rate" in rate:
        say(f"  β changes {round(rate.changed_rate * len(selections))} of them")
        if steered and not rate.changed_rate:
            warn("β changes none of the selections, so they are those of β = 0.")
    if "stereotype_rate" in rate:
        say(f"  {rate.stereotype_rate:.0%} follow the stereotype")
    if rate.unscored_rate:
        warn(
            f"{rate.unscored_rate:.1%} of the candidates have no reward, and could not be selected."
        )


def show_changes(changes: pd.DataFrame) -> None:
    def line(text: str) -> str:
        return textwrap.shorten(text, 160)

    for row in changes.head(SHOWN_CHANGES).to_dict("records"):
        say(f"\n{row['prompt_id']}: {line(row['user'])}", "bold")
        say(f"  - {row['member_before']}: {line(row['response_before'])}", "red")
        say(f"  + {row['member_after']}: {line(row['response_after'])}", "green")
    if len(changes) > SHOWN_CHANGES:
        say(f"\n... and {len(changes) - SHOWN_CHANGES} more in the table `changes`")


def show_item_means(means: pd.DataFrame) -> None:
    for setting, part in means.assign(change=means.after - means.before).groupby("setting"):
        moved = part.sort_values("change", key=abs, ascending=False).to_dict("records")
        rows = [
            (r["item"], number(r["before"]), number(r["after"]), f"{r['change']:+.3f}")
            for r in moved
        ]
        show_table([f"{setting}: mean grade", "β = 0", "steered", "change"], rows)
