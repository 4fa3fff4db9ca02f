"""The report's sections on a rubric."""

from moralflow.data.labels import LABELLED
from moralflow.display.report import (
    LARGEST,
    Folder,
    Row,
    Section,
    around_zero,
    finite,
    grouped,
    top_rows,
)

CANDIDATES = 6  # of a pool


def rubric_sections(folder: Folder) -> list[Section]:
    """What a judge pays for, and all about a fitted rubric. Each is empty without its table."""
    paid = top_rows(folder.rows("explanation"), "weight", "clear")
    return [
        Section("rewards/rubric/explanation.html", "", paid if paid.rows else None),
        Section("rewards/rubric/rubric.html", "Weights", _weights(folder)),
        Section("rewards/rubric/probes.html", "Grader", folder.rows("grader_accuracy")),
        Section("rewards/rubric/contests.html", "Why each won", _contests(folder)),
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
    found = {"weights": weights, "axis": axis, "steered": steered, "reliability": reliability}
    fit = {row["metric"]: row for row in folder.rows("metrics", benchmark=["reward"])}
    against = [row for row in weights if row.get("contradicts") and row["low"] * row["high"] > 0]
    own = bool(folder.rows("fit_pools", ["setting"], setting=[LABELLED]))
    return found | {"fit": fit, "against": against, "own_labels": own}


def _contests(folder: Folder) -> list[Row]:
    """The first and the last pool of each setting: chosen by position, never by their outcome."""
    weights = grouped(folder.rows("steered_weights"), "setting")
    found = []
    for setting, rows in grouped(
        folder.rows("selections", ["setting", "key", "prompt_id"]), "setting"
    ).items():
        if setting in weights:
            chosen = {row["key"]: row for row in (rows[0], rows[-1])}.values()
            found += [_contest(folder, winner, weights[setting]) for winner in chosen]
    return [each for each in found if each]


def _contest(folder: Folder, winner: Row, weights: list[Row]) -> Row:
    """A pool's candidates, the winner first, and what each item adds to each against the winner."""
    pool = folder.rows("pools", prompt_id=[winner["prompt_id"]])
    keys = [row["key"] for row in pool]
    scores = {row["key"]: row for row in folder.rows("scores", key=keys)}
    grades = {(r["key"], r["item"]): r["grade"] for r in folder.rows("grades", key=keys)}
    if not (scores and grades):  # a table that is too large is not copied
        return {}
    pool.sort(key=lambda row: row["key"] != winner["key"])
    candidates = [row | scores[row["key"]] for row in pool[:CANDIDATES]]
    items: list[Row] = []
    for row in weights:
        own = [grades.get((each["key"], row["item"])) for each in candidates]
        leads = [(g or 0) - (own[0] or 0) if finite(g) else None for g in own]
        # An infinite β decides before the reward, so its items are shown by that total.
        factor = row["priority"] or row["weight"]
        cells = [{"grade": g, "lead": d and d * factor} for g, d in zip(own, leads, strict=True)]
        items.append(row | {"cells": cells, "size": max(abs(c["lead"] or 0) for c in cells)})
    items.sort(key=lambda row: (not row["priority"], -row["size"]))
    return {"candidates": candidates, "rows": items[:LARGEST], "more": max(len(items) - LARGEST, 0)}
