"""A rubric reward: its fitted weights, what β made of them, and how far its grades hold."""

from typing import Any

from moralflow.display.report import Folder, around_zero, finite


def rubric(folder: Folder) -> dict[str, Any]:
    """Empty where the run fitted none."""
    weights = sorted(folder.rows("weights"), key=lambda row: -row["weight"])
    if not weights:
        return {}
    fitted = {row["item"]: row["weight"] for row in weights}
    steered = [
        row | {"fitted": fitted[row["item"]]}
        for row in folder.rows("steered_weights")
        if row["priority"] or row["weight"] != fitted[row["item"]]
    ]
    reliability = sorted(  # the least reliable first
        folder.rows("reliability"), key=lambda row: row["repeat"] if finite(row["repeat"]) else 2
    )
    return {
        "weights": weights,
        "axis": around_zero(weights, "weight"),
        "steered": steered,
        "reliability": reliability,
    }
