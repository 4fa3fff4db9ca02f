"""The findings: each arm's sentence, and every gain behind it."""

from collections import Counter
from dataclasses import dataclass

from moralflow.evaluation.findings import reasons_for
from moralflow.runs.report.axis import Axis, around_zero
from moralflow.runs.report.folder import Row, grouped

KINDS = ("consistency", "validity", "capability", "reward", "context")
VERDICTS = ("better", "worse", "unchanged", "inconclusive", "withheld")


@dataclass(frozen=True)
class Finding:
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
    by_arm, found = grouped(rows, "arm"), []
    for arm, sentence in sentences.items():
        own = by_arm.get(arm, [])
        counts = Counter(row["verdict"] for row in own)
        verdicts = {verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]}
        reasons = [line for row in own for line in reasons_for(row)]
        found.append(Finding(arm, sentence, verdicts, reasons))
    return found


def gains(rows: list[Row], margin: float) -> list[Gain]:
    """Rates share an axis. Any other metric has its own unit, and so its own axis."""
    shared = around_zero((row for row in rows if row["rate"]), "gain", margin)
    by_metric = grouped(rows, "benchmark", "metric", "kind", "rate")
    found = [
        Gain(benchmark, metric, kind, rate, own, shared if rate else around_zero(own, "gain"))
        for (benchmark, metric, kind, rate), own in by_metric.items()
    ]
    return sorted(found, key=lambda gain: rank(gain.kind))


def rank(kind: str) -> int:
    return KINDS.index(kind) if kind in KINDS else len(KINDS)
