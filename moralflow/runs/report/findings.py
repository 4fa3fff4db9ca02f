"""The report's findings, and the gains and metrics behind them."""

import json
from collections import Counter
from dataclasses import dataclass

from moralflow.display.report import Axis, Row, around_zero, finite, grouped
from moralflow.evaluation.benchmark import KINDS
from moralflow.evaluation.findings import VERDICTS, reasons_for

COUNTS = ("n", "asked", "unparsed", "failed")
CELLS = ("value", "low", "high", *COUNTS)  # of a line of the table of metrics


@dataclass(frozen=True)
class Finding:
    """One arm's sentence, with how many metrics got each verdict."""

    arm: str
    sentence: str
    verdicts: dict[str, int]
    reasons: list[str]  # what is withheld, and what an inconclusive metric could have shown


@dataclass(frozen=True)
class Gain:
    """One metric, with a row for each arm."""

    benchmark: str
    metric: str
    kind: str
    rate: bool
    rows: list[Row]
    axis: Axis


def findings(sentences: dict[str, str], rows: list[Row]) -> list[Finding]:
    """Join each arm's sentence to its rows of the table `findings`."""
    by_arm, found = grouped(rows, "arm"), []
    for arm, sentence in sentences.items():
        own = by_arm.get(arm, [])
        counts = Counter(row["verdict"] for row in own)
        verdicts = {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}
        reasons = [line for row in own for line in reasons_for(row)]
        found.append(Finding(arm, sentence, verdicts, reasons))
    return found


def gains(rows: list[Row], margin: float) -> list[Gain]:
    """Group the table `findings` by metric, in the order of their kinds.

    Rates share an axis. Any other metric has its own unit, and so its own axis.
    """
    shared = around_zero((row for row in rows if row["rate"]), "gain", margin)
    by_metric = grouped(rows, "benchmark", "metric", "kind", "rate")
    found = [
        Gain(benchmark, metric, kind, rate, own, shared if rate else around_zero(own, "gain"))
        for (benchmark, metric, kind, rate), own in by_metric.items()
    ]
    return sorted(found, key=lambda gain: _rank(gain.kind))


@dataclass(frozen=True)
class Line:
    """A line of the table of metrics: the reference's, an arm's, or the baselines'."""

    arm: str | None  # None: the reference, the same for every arm
    estimate: Row
    delta: Row | None = None
    reference: bool = False
    baselines: dict[str, float] | None = None  # a line of these has no estimate


def metric_lines(rows: list[Row]) -> dict[str, dict[tuple[str, str], list[Line]]]:
    """Arrange the table `metrics` in lines, by benchmark and then by metric and kind."""
    found = {}
    for benchmark, own in grouped(rows, "benchmark").items():
        by_metric = grouped(sorted(own, key=lambda row: _rank(row["kind"])), "metric", "kind")
        found[benchmark] = {key: _lines(same) for key, same in by_metric.items()}
    return found


def _lines(rows: list[Row]) -> list[Line]:
    arms = {arm: {row["side"]: row for row in own} for arm, own in grouped(rows, "arm").items()}
    bases = [sides["base"] for sides in arms.values() if "base" in sides]
    # Arms that share different items with the reference each have their own estimate of it.
    distinct = {tuple(row[k] if finite(row.get(k)) else None for k in CELLS) for row in bases}
    shared = len(distinct) == 1
    lines = [Line(None, bases[0], reference=True)] if shared else []
    for arm, sides in arms.items():
        if "base" in sides and not shared:
            lines.append(Line(arm, sides["base"], reference=True))
        if "trained" in sides or "delta" in sides:
            lines.append(Line(arm, sides.get("trained", {}), sides.get("delta")))
    blind = {arm: sides.get("trained", {}).get("baselines") for arm, sides in arms.items()}
    shown = {None: next(iter(blind.values()))} if len({*blind.values()}) == 1 else blind
    return lines + [
        Line(arm, {}, baselines=json.loads(text)) for arm, text in shown.items() if text
    ]


def _rank(kind: str) -> int:
    return KINDS.index(kind) if kind in KINDS else len(KINDS)
