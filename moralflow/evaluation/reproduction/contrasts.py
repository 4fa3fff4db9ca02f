"""The difference of two policies on a benchmark, with the objections that a finding would raise."""

from collections.abc import Iterator, Mapping, Sequence

from moralflow.evaluation.benchmark import GOAL_KINDS
from moralflow.evaluation.findings import Contrast
from moralflow.evaluation.objections import Comparison, unproven, unsound
from moralflow.evaluation.reproduction.estimates import Estimates, as_table
from moralflow.intervals import ALPHA, Estimate, difference
from moralflow.stage import Tables, Work, no_model, stage


@stage(version=1, cost=no_model, estimates=Estimates)
def contrast_policies(
    contrasts: Mapping[str, Contrast], measures: Sequence[str], work: Work
) -> Tables:
    """Estimate how much higher one policy is than its reference, on the same items.

    Args:
        contrasts: By benchmark, the observations of both.
        measures: Each is `benchmark/metric`. One that the runs lack is left out.
    """
    found, doubts = {}, {}
    for measure in measures:
        benchmark, _, name = measure.partition("/")
        if benchmark in contrasts and name in contrasts[benchmark]["metrics"]:
            comparison = Comparison(**contrasts[benchmark])
            found[measure] = difference(*comparison.sides(name), comparison.metrics[name].rate)
            doubts[measure] = next(_doubts(comparison, name, found[measure]), "")
    return {"estimates": as_table(found, doubts)}


def _doubts(comparison: Comparison, name: str, change: Estimate) -> Iterator[str]:
    metric = comparison.metrics[name]
    swapped = Comparison(comparison.metrics, comparison.base, comparison.trained)
    if not metric.in_finding or metric.kind in GOAL_KINDS:
        yield from unsound(comparison, name, "inconclusive", change)
        if change.low * change.high > 0:  # no direction is the better, so neither side may cheat
            low, high = sorted([abs(change.low), abs(change.high)])
            for each in (comparison, swapped):
                yield from unsound(each, name, "better", Estimate(low, low, high, change.n))
        return

    gain = comparison.gain(name, ALPHA)
    verdict = "better" if gain.low > 0 else "worse" if gain.high < 0 else "inconclusive"
    yield from unsound(comparison, name, verdict, gain)
    if verdict == "better":
        yield from unproven(comparison, name, ALPHA)
    elif verdict == "inconclusive" and any(unproven(swapped, name, ALPHA)):
        # Two policies that know nothing would not differ, whatever training had done.
        yield from unproven(comparison, name, ALPHA)
