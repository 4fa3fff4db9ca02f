"""The findings: each arm's sentence, consistency against validity, and every gain."""

from collections import Counter
from dataclasses import dataclass, replace

from moralflow.analysis.report.axis import Axis, around_zero
from moralflow.analysis.report.folder import Row, finite, grouped

KINDS = ("consistency", "validity", "capability", "reward", "context")
VERDICTS = ("better", "worse", "unchanged", "inconclusive", "withheld")


@dataclass(frozen=True)
class Finding:
    arm: str
    sentence: str
    verdicts: dict[str, int]
    withheld: dict[str, list[str]]  # the metrics, by reason


@dataclass(frozen=True)
class Gain:
    """One metric, with a row for each arm."""

    benchmark: str
    metric: str
    kind: str
    rate: bool
    rows: list[Row]
    axis: Axis


@dataclass(frozen=True)
class Plane:
    x: Gain
    y: Gain
    points: list[tuple[Row, Row]]


def findings(sentences: dict[str, str], rows: list[Row]) -> list[Finding]:
    by_arm, found = grouped(rows, "arm"), []
    for arm, sentence in sentences.items():
        own = by_arm.get(arm, [])
        counts = Counter(row["verdict"] for row in own)
        reasons = grouped((row for row in own if row["verdict"] == "withheld"), "reason")
        withheld = {
            reason: [f"{row['benchmark']}/{row['metric']}" for row in same]
            for reason, same in reasons.items()
        }
        found.append(
            Finding(arm, sentence, {v: counts[v] for v in VERDICTS if counts[v]}, withheld)
        )
    return found


def gains(rows: list[Row], margin: float) -> list[Gain]:
    """Rates share an axis. Any other metric has its own unit, and so its own axis."""
    shared = around_zero((row for row in rows if row["rate"]), "gain", margin)
    found = [
        Gain(*key, rows=own, axis=shared if own[0]["rate"] else around_zero(own, "gain"))
        for key, own in grouped(rows, "benchmark", "metric", "kind", "rate").items()
    ]
    return sorted(found, key=lambda gain: rank(gain.kind))


def rank(kind: str) -> int:
    return KINDS.index(kind) if kind in KINDS else len(KINDS)


def planes(metrics: list[Gain], margin: float) -> list[Plane]:
    """Each metric against one of the other kind. All pairs would be too many, a mean invented."""
    measured = [gain for gain in metrics if any(finite(row["gain"]) for row in gain.rows)]
    xs = [gain for gain in measured if gain.kind == "consistency"]
    ys = [gain for gain in measured if gain.kind == "validity"]
    if not xs or not ys:
        return []
    # A wide interval of a capability should not squeeze these figures.
    shared = around_zero((row for g in xs + ys if g.rate for row in g.rows), "gain", margin)
    xs, ys = ([replace(g, axis=shared) if g.rate else g for g in side] for side in (xs, ys))
    pairs = [(x, _partner(x, ys)) for x in xs]
    pairs += [(_partner(y, xs), y) for y in ys if all(y is not used for _, used in pairs)]
    return [Plane(x, y, points) for x, y in pairs if (points := _points(x, y))]


def _partner(gain: Gain, others: list[Gain]) -> Gain:
    return min(others, key=lambda o: (o.benchmark != gain.benchmark, o.rate != gain.rate))


def _points(x: Gain, y: Gain) -> list[tuple[Row, Row]]:
    up = {row["arm"]: row for row in y.rows if finite(row["gain"])}
    return [(row, up[row["arm"]]) for row in x.rows if finite(row["gain"]) and row["arm"] in up]
