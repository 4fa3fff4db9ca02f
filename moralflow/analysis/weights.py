"""A fitted reward as a figure, with its accuracy on rankings that it has not seen."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from moralflow.analysis.figures import save
from moralflow.analysis.summary import Metrics, rates
from moralflow.stage import Tables, Work, stage


@stage(version=1, folders=("figures",), metrics=Metrics)
def describe_fit(weights: pd.DataFrame, held_out: pd.DataFrame, work: Work) -> Tables:
    save(draw_weights(weights), work.folder, "weights")
    return {"metrics": rates({"held_out_accuracy": held_out.set_index("pool").pair_accuracy})}


@stage(version=1, folders=("figures",))
def draw_explanation(explanation: pd.DataFrame, work: Work) -> Tables:
    rows = explanation.sort_values("weight", ignore_index=True)
    figure = Figure(figsize=(10, 1.4 + 0.22 * len(rows)), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    labels = (
        "What the judge pays: log-odds for one SD",
        "Its change over training",
    )
    for axes, value, prefix, label in zip(
        panels, ("weight", "drift"), ("", "drift_"), labels, strict=True
    ):
        colours = np.where(rows[f"{prefix}clear"], "tab:blue", "grey")
        axes.hlines(rows.index, rows[f"{prefix}low"], rows[f"{prefix}high"], colours, alpha=0.5)
        axes.scatter(rows[value], rows.index, c=colours)
        axes.axvline(0, color="grey", linewidth=0.8)
        axes.set(xlabel=label, ylim=(-1, len(rows)))
    panels[0].set_yticks(rows.index, rows.item, fontsize=8, parse_math=False)
    figure.suptitle("95% intervals; blue is clear after correcting for the items", size=10)
    save(figure, work.folder, "explanation")
    return {}


def draw_weights(weights: pd.DataFrame) -> Figure:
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
