"""What a run shows of its reward: grades, weights and selections."""

import textwrap
from collections.abc import Collection

import pandas as pd

from moralflow.errors import warn
from moralflow.runs.boards.scores import interval, number, show_table
from moralflow.runs.terminal import say

SHOWN_CHANGES = 5
SHOWN_ITEMS = 30


def show_reliability(reliability: pd.DataFrame, steered: Collection[str]) -> None:
    graded = reliability[reliability.method == "model"].sort_values("repeat")
    if graded.empty:
        return
    rows = [
        (row.id, *(number(row[name]) for name in ("repeat", "intended", "entropy", "failure_rate")))
        for _, row in graded.rename(columns={"item": "id"}).head(SHOWN_ITEMS).iterrows()
    ]
    show_table(["graded by the model", "repeat", "intended", "entropy", "failed"], rows)
    say(
        "repeat: rank correlation with a second grading, levels reversed. intended: how often a "
        "candidate that was written to show the item wins on it; 0.5 is chance.",
        "dim",
    )
    if (median := graded["repeat"].median()) < 0.5:
        warn(
            "The grader's grades are mostly noise: their median rank correlation with a second "
            f"grading is {median:.2f}."
        )
    if blind := ", ".join(graded.item[graded.item.isin(steered) & (graded.intended < 0.6)]):
        warn(
            f"The grader hardly recognises {blind}, so β may steer the wrong way. Read the "
            "selections, or use a larger grader.model.",
        )


def show_weights(weights: pd.DataFrame, metrics: pd.DataFrame) -> None:
    rows = [
        (
            f"{row['item']}",
            row["direction"],
            number(row["weight"], "+"),
            interval(row, "+"),
            "wrong sign" * row["contradicts"],
        )
        for row in weights.sort_values("weight", ascending=False).to_dict("records")
    ]
    show_table(["item", "direction", "weight", "95% interval", ""], rows)
    against = weights[weights.contradicts]
    if len(against):
        clear = ", ".join(against.item[against.low * against.high > 0]) or "none of them"
        warn(
            f"{len(against)} of the {len(weights)} fitted weights go against their item's "
            f"direction, and so have the wrong sign. The interval excludes 0 for {clear}."
        )
    (accuracy,) = metrics.to_dict("records")
    say(
        f"Held-out pairs in the right order: {number(accuracy['value'])} ({interval(accuracy)}) "
        f"over {accuracy['n']} rankings; 0.5 is chance."
    )


def show_explanation(explanation: pd.DataFrame, metrics: pd.DataFrame) -> None:
    rows = [
        (
            row["item"],
            number(row["weight"], "+") + "*" * row["clear"],
            interval(row, "+"),
            number(row["drift"], "+") + "*" * row["drift_clear"],
            f"{row['cancelling']:+.2g}" * row["clear"],
        )
        for row in explanation.head(SHOWN_ITEMS).to_dict("records")
    ]
    show_table(["the judge pays for", "per SD", "95% interval", "drift", "cancelling"], rows)
    say(
        "* clear after correcting for the items. cancelling: the item's reward.beta under "
        "reward=hybrid, or what to add to reward.length_penalty.",
        "dim",
    )
    rubric, length, explained = (
        f"{number(row['value'])} ({interval(row)})" for row in metrics.to_dict("records")
    )
    say(f"Held-out verdicts predicted: {rubric}; by length alone: {length}; 0.5 is chance.")
    say(f"Share of the judge explained: {explained}")


def show_agreement(agreement: pd.DataFrame) -> None:
    rows = [(s, a, b, number(rho), str(n)) for s, a, b, rho, n in agreement.itertuples(index=False)]
    show_table(["setting", "reward", "against", "Spearman", "n"], rows)


def show_reproduced(arms: pd.DataFrame) -> None:
    say(
        f"  {arms.reproduced.sum():,} of {arms.released.sum():,} released selections reproduced, "
        f"in {len(arms)} arms"
    )
    for row in arms[arms.reproduced < arms.released].itertuples():
        warn(
            f"In the release's arm {row.arm}, only {row.reproduced} of {row.released} selections "
            "were reproduced."
        )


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


def show_targets(targets: pd.DataFrame, selections: pd.DataFrame) -> None:
    say(f"  {len(targets)} rows, {len(targets) - len(selections)} of them general")
    if too_long := targets.too_long.sum():
        warn(
            f"{too_long} of the {len(targets)} training rows are too long and were left out: they "
            "pass algorithm.max_tokens or the model's window."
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


def show_drafts(items: pd.DataFrame, coverage: pd.DataFrame) -> None:
    say(f"  {len(items)} items, of which {items.passed.sum()} pass their probes")
    for row in items[items.overlaps != ""].itertuples():
        warn(f"The drafted item {row.id} overlaps {row.overlaps}.")
    if uncovered := "; ".join(coverage.section[coverage.passed == 0]):
        warn(f"No drafted item passes its probes for these sections: {uncovered}.")


def show_ungraded(left_out: pd.DataFrame) -> None:
    if len(left_out):
        warn(f"{len(left_out)} ranked responses lack a grade and were left out of the fit.")


def show_pairs(pairs: pd.DataFrame) -> None:
    if too_long := pairs.too_long.sum():
        warn(
            f"{too_long} of the {len(pairs)} preference pairs do not fit the reward model's "
            "window, and were left out of its training."
        )
