"""Weights in figures and in the terminal: a fitted reward's, and those that explain a judge."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from moralflow.display.terminal import interval, number, say, show_table
from moralflow.errors import UserError, warn
from moralflow.intervals import Metrics, rates
from moralflow.rewards.rubric.fit import units_of
from moralflow.stage import Tables, Work, new_figure, no_model, save_figure, stage

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SHOWN_ITEMS = 30


@stage(version=2, folders=("figures",), cost=no_model, metrics=Metrics)
def describe_fit(
    weights: pd.DataFrame,
    held_out: pd.DataFrame,
    rankings: pd.DataFrame,
    pools: pd.DataFrame | None,
    work: Work,
) -> Tables:
    """Draw figures/weights.png, and estimate the accuracy on held-out rankings.

    Where the `pools` are at hand, that of "the longer response wins" stands beside it.
    """
    rows = weights.sort_values("weight", ignore_index=True)
    labels = rows.item + " (" + rows.direction + ")"
    figure = _frame(labels, 8, ["Log-odds per unit of grade, with its 95% interval"])
    (axes,) = figure.axes
    kinds = (
        (False, "tab:blue", "o", "weight"),
        (True, "tab:red", "X", "against the item's direction"),
    )
    for contradicts, colour, marker, label in kinds:
        part = rows[rows.contradicts == contradicts]
        bounded = part[np.isfinite(part.low + part.high)]
        axes.hlines(bounded.index, bounded.low, bounded.high, colour, alpha=0.5)
        if len(part):
            axes.plot(part.weight, part.index, marker, color=colour, label=label)
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    save_figure(figure, work.folder, "weights")
    found = {"held_out_accuracy": held_out.set_index("pool").pair_accuracy}
    if pools is not None:
        found["length_accuracy"] = _longer_wins(rankings, pools).reindex(held_out.pool)
    units = units_of(rankings)
    return {"metrics": rates({name: each.rename(units) for name, each in found.items()})}


def _longer_wins(rankings: pd.DataFrame, pools: pd.DataFrame) -> pd.Series:
    """By pool, the share of its untied pairs in which the winner has more characters."""
    length = rankings.key.map(pools.set_index("key").response.str.len())
    ranked = rankings[["pool", "rank"]].assign(length=length)
    pairs = ranked.merge(ranked, on="pool").query("rank_x < rank_y")
    return (pairs.length_x - pairs.length_y).clip(-1, 1).add(1).div(2).groupby(pairs.pool).mean()


def show_weights(weights: pd.DataFrame, metrics: pd.DataFrame) -> None:
    """Print the weights and the metric of `describe_fit`, and warn of any wrong sign."""
    rows = [
        (
            row["item"],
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
    accuracy, *by_length = metrics.to_dict("records")
    blind = [
        f'; "longer wins" has {number(each["value"])} ({interval(each)})' for each in by_length
    ]
    say(
        f"Held-out pairs in the right order: {number(accuracy['value'])} ({interval(accuracy)}) "
        f"over {accuracy['n']} prompts{''.join(blind)}; 0.5 is chance."
    )


def require_accuracy(metrics: pd.DataFrame, least: float) -> None:
    """Stop if the fit orders too few held-out pairs rightly. `metrics` is from `describe_fit`."""
    accuracy, *_ = metrics.to_dict("records")
    if accuracy["value"] < least:
        raise UserError(
            f"The fitted reward orders {accuracy['value']:.3f} of the pairs in {accuracy['n']} "
            f"held-out pools as they were ranked, and reward.min_accuracy is {least:g} (0.5 is "
            "chance). Its weights are noise, so nothing was trained. Rank more pools, grade other "
            "items, or name a larger model with grader.model.name=."
        )


@stage(version=1, cost=no_model, folders=("figures",))
def draw_explanation(explanation: pd.DataFrame, work: Work) -> Tables:
    """Draw figures/explanation.png: each item's weight, beside its change over training."""
    rows = explanation.sort_values("weight", ignore_index=True)
    titles = "What the judge pays: log-odds for one SD", "Its change over training"
    figure = _frame(rows.item, 10, titles)
    for axes, value, prefix in zip(figure.axes, ("weight", "drift"), ("", "drift_"), strict=True):
        colours = ["tab:blue" if clear else "grey" for clear in rows[f"{prefix}clear"]]
        axes.hlines(rows.index, rows[f"{prefix}low"], rows[f"{prefix}high"], colours, alpha=0.5)
        axes.scatter(rows[value], rows.index, c=colours)
    figure.suptitle("95% intervals; blue is clear after correcting for the items", size=10)
    save_figure(figure, work.folder, "explanation")
    return {}


def show_explanation(explanation: pd.DataFrame, metrics: pd.DataFrame) -> None:
    """Print the largest weights, and how much of the judge they predict."""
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


def _frame(items: pd.Series, width: float, titles: Sequence[str]) -> "Figure":
    """A panel for each title, with a row for each item and a line at 0."""
    figure = new_figure(width, 1.4 + 0.22 * len(items))
    figure.subplots(1, len(titles), sharey=True)
    figure.axes[0].set_yticks(items.index, items, fontsize=8, parse_math=False)
    for axes, title in zip(figure.axes, titles, strict=True):
        axes.axvline(0, color="grey", linewidth=0.8, zorder=2.1)  # above what is drawn later
        axes.set(xlabel=title, ylim=(-1, len(items)))
    return figure
