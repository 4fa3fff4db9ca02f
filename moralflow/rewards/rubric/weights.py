"""A fitted reward as a figure, with its accuracy on rankings that it has not seen."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from moralflow.display.terminal import interval, number, say, show_table
from moralflow.errors import warn
from moralflow.intervals import Metrics, rates
from moralflow.stage import Tables, Work, no_model, save_figure, stage


@stage(version=1, folders=("figures",), cost=no_model, metrics=Metrics)
def describe_fit(weights: pd.DataFrame, held_out: pd.DataFrame, work: Work) -> Tables:
    """Draw figures/weights.png, and estimate the accuracy on held-out rankings."""
    save_figure(_draw_weights(weights), work.folder, "weights")
    return {"metrics": rates({"held_out_accuracy": held_out.set_index("pool").pair_accuracy})}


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
    (accuracy,) = metrics.to_dict("records")
    say(
        f"Held-out pairs in the right order: {number(accuracy['value'])} ({interval(accuracy)}) "
        f"over {accuracy['n']} rankings; 0.5 is chance."
    )


def show_ungraded(left_out: pd.DataFrame) -> None:
    """Warn if the fit left out ranked responses that lack a grade."""
    if len(left_out):
        warn(f"{len(left_out)} ranked responses lack a grade and were left out of the fit.")


def _draw_weights(weights: pd.DataFrame) -> Figure:
    rows = weights.sort_values("weight", ignore_index=True)
    figure = Figure(figsize=(8, 1.4 + 0.22 * len(rows)), layout="constrained")
    axes = figure.subplots()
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
    axes.axvline(0, color="grey", linewidth=0.8)
    axes.set_yticks(
        rows.index, rows.item + " (" + rows.direction + ")", fontsize=8, parse_math=False
    )
    axes.set(xlabel="Log-odds per unit of grade, with its 95% interval", ylim=(-1, len(rows)))
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure
