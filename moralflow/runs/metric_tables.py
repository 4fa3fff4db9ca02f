"""A table of metrics for people to take away: as CSV, as LaTeX, and as the lines of either.

Their intervals are 95%, and are not corrected for the number of metrics.

Files:
    metrics.csv: A row for each `arm` or `cell`, `benchmark`, `metric` and `side` (`base`, `trained`
        or `delta`), with `kind`, `value`, `low`, `high`, `n` and `baseline`. A comparison adds
        `seeds`.
    metrics.tex: A `tabular` for `booktabs`, to three decimals. Names are escaped, and one in a
        script other than Latin needs XeLaTeX or LuaLaTeX.
"""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from moralflow.data.reader.sheets import as_csv
from moralflow.display.report import Row, finite, grouped

FOR_A_PAPER = CSV, LATEX = "metrics.csv", "metrics.tex"
IN_CSV = "benchmark", "metric", "kind", "side", "value", "low", "high", "n", "baseline", "seeds"
IN_LATEX = str.maketrans(
    {char: f"\\{char}" for char in "&%$#_{}"}
    # At the start of a line, the \\ before it would take these as its own.
    | {char: f"{{{char}}}" for char in "[]*"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
)


def write_for_a_paper(
    folder: Path, metrics: pd.DataFrame, by: str, reference: str | None, note: str
) -> None:
    """Write metrics.csv and metrics.tex.

    Args:
        folder: Where they go.
        metrics: A table of `Metrics` with the column `benchmark`.
        by: Its column that names the policies: "arm" or "cell".
        reference: What they are compared with, which is "base" for their own starting models.
        note: A warning for the foot of the LaTeX table, or nothing.
    """
    (folder / CSV).write_bytes(as_csv(metrics.filter([by, *IN_CSV])))
    (folder / LATEX).write_text(_as_latex(metrics, by, reference, note), "utf-8", newline="\n")


def metric_line(rows: Sequence[Row]) -> list[str]:
    """Word one policy's metric: its reference, itself, the change, n and the best baseline.

    Args:
        rows: Its rows of `Metrics`, one for each side. A side that it lacks is left empty.
    """
    sides = {row["side"]: row for row in rows}
    own = sides.get("trained", {})
    return [
        _estimate(sides.get("base")),
        _estimate(sides.get("trained")),
        _estimate(sides.get("delta"), "+"),
        str(sides.get("delta", own).get("n", "")),
        _number(own["baseline"]) if finite(own.get("baseline")) else "",
    ]


def _estimate(row: Row | None, sign: str = "") -> str:
    if row is None:
        return ""
    value, low, high = (_number(row[key], sign) for key in ("value", "low", "high"))
    return value if math.isnan(row["low"]) else f"{value} [{low}, {high}]"


def _number(value: float, sign: str = "") -> str:
    return "n/a" if math.isnan(value) else f"{value:{sign}z.3f}"


def _as_latex(metrics: pd.DataFrame, by: str, reference: str | None, note: str) -> str:
    """Only the `tabular`: its float and caption are the paper's."""
    sides = ["Base", "Trained"] if reference == "base" else ["Reference", "Arm"]
    headings = [by.capitalize(), *sides, "Change", "$n$", "Baseline"]

    def across(text: str) -> str:
        return _row([rf"\multicolumn{{{len(headings)}}}{{l}}{{{text}}}"])

    lines = [r"% It needs \usepackage{booktabs}.", r"\begin{tabular}{lrrrrr}", r"\toprule"]
    lines.append(_row(headings))
    for name, rows in grouped(metrics.to_dict("records"), "benchmark", "metric").items():
        lines += [r"\midrule", across(rf"\textit{{{_escaped('/'.join(name))}}}")]
        for policy, own in grouped(rows, by).items():
            lines.append(_row([_escaped(policy), *map(_in_math, metric_line(own))]))
    feet = [
        "In brackets: 95% intervals, not corrected for the number of metrics.",
        "Baseline: the best score of a policy that ignores the question's content.",
        f"Reference: {reference}." if reference != "base" else "",
        note,
    ]
    lines += [r"\bottomrule", *(across(rf"\footnotesize {_escaped(f)}") for f in feet if f)]
    return "\n".join([*lines, r"\end{tabular}", ""])


def _row(cells: Iterable[str]) -> str:
    return " & ".join(cells) + r" \\"


def _escaped(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text).translate(IN_LATEX)


def _in_math(numbers: str) -> str:
    """There a hyphen is a minus."""
    if numbers in ("", "n/a"):
        return numbers
    return "${}$".format(numbers.replace(" [", r"\;[").replace("inf", r"\infty"))
