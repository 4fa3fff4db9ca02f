"""The report's sections on a rubric."""

from moralflow.display.report import Folder, Row, Section, around_zero, finite, top_rows


def rubric_sections(folder: Folder) -> list[Section]:
    """What a judge pays for, and a fitted rubric's weights. Each is empty without its table."""
    paid = top_rows(folder.rows("explanation"), "weight", "clear")
    return [
        Section("rewards/rubric/explanation.html", "", paid if paid.rows else None),
        Section("rewards/rubric/rubric.html", "Weights", _weights(folder)),
    ]


def _weights(folder: Folder) -> Row:
    """The fitted weights, what β made of them, and how far the grades can be trusted."""
    weights = sorted(folder.rows("weights"), key=lambda row: -row["weight"])
    if not weights:
        return {}
    fitted = {row["item"]: row["weight"] for row in weights}
    steered = [
        row | {"fitted": fitted[row["item"]]}
        for row in folder.rows("steered_weights")
        if row["priority"] or row["weight"] != fitted[row["item"]]
    ]
    reliability = folder.rows("reliability")  # the least reliable is shown first
    reliability.sort(key=lambda row: row["repeat"] if finite(row["repeat"]) else 2)
    axis = around_zero(weights, "weight")
    return {"weights": weights, "axis": axis, "steered": steered, "reliability": reliability}
