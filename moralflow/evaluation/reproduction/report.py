"""The report's section on a paper: its claims and figures in its own order, and the runs."""

from moralflow.display.report import Folder, Row, Section, finite, grouped
from moralflow.evaluation.reproduction import charts


def reproduction_section(folder: Folder) -> Section:
    """It is empty unless the folder has the tables of `task=reproduce`."""
    template = "evaluation/reproduction/reproduction.html"
    if not (claims := folder.rows("claims")):
        return Section(template, "", None)
    main, *rest = claims
    lines = grouped(folder.rows("side_by_side"), "claim")
    points, drawn = (
        grouped(folder.rows("points"), "chart"),
        grouped(folder.rows("charts"), "chapter"),
    )
    chapters = [
        {
            "title": title,
            "claims": [claim | {"lines": lines[claim["claim"]]} for claim in own],
            "charts": [_chart(each, points.get(each["id"], [])) for each in drawn.get(title, [])],
        }
        for title, own in grouped(rest, "chapter").items()
    ]
    runs = folder.rows("runs")
    warned = grouped(
        ({"note": note, "name": run["name"]} for run in runs for note in run["warnings"]), "note"
    )
    content: Row = {"main": main, "chapters": chapters, "runs": runs, "warnings": warned}
    content["frame"] = charts.LEFT, charts.RIGHT, charts.TOP, charts.BOTTOM
    return Section(template, "", content)


def _chart(chart: Row, points: list[Row]) -> Row:
    series = {name: number for number, name in enumerate(grouped(points, "series"), 1)}
    if chart["kind"] != "table":
        return chart | {"series": series, "panels": charts.panels(chart, points)}
    tables = []
    for title, own in grouped(points, "panel").items():
        # Counts and shares may stand side by side, so each column is shaded by its own largest.
        largest = {
            name: max(
                [*chart["span"], *(abs(p["value"]) for p in rows if finite(p["value"]))] or [1]
            )
            for name, rows in grouped(own, "series").items()
        }
        cells = [p | {"shade": charts.shade(p["value"], largest[p["series"]])} for p in own]
        rows = {x: grouped(row, "series") for x, row in grouped(cells, "x").items()}
        tables.append({"title": title, "columns": [*largest], "rows": rows})
    return chart | {"series": series, "panels": tables}
