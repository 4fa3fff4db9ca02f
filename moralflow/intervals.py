"""Intervals from a bootstrap over items, for one policy or for the difference of two.

Observations with a column `run` come from several training seeds. A value is then the mean over the
seeds, and its interval covers their variation too.

The bootstrap is by percentiles. The forms of one scenario and the frameworks of one dilemma are one
item, `n` counts items, and a difference resamples the same items for both models. With few items
the percentiles are widened as Student's t would. A rate's interval is never narrower than Wilson's,
and any other metric gets at least Student's where the resamples cannot reach far enough, as with
four items or fewer. One item gives no interval. The variance between seeds that resampling does not
explain is added with Satterthwaite's degrees of freedom.
"""

import math
import warnings
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import partial

import numpy as np
import pandas as pd
import scipy  # its submodules load on first use, and `stats` takes a second
from numpy.typing import NDArray
from pandera.pandas import Field

from moralflow.stage import Table

Floats = NDArray[np.float64]

ALPHA = 0.05
POWER = 0.8
RESAMPLES = 4000
BAND = 1.5  # imbalances within this factor of one another count as the same size


@dataclass(frozen=True)
class Estimate:
    """A value with its confidence interval."""

    value: float  # NaN when no case counts for the metric
    low: float
    high: float
    n: int  # items that count


class Metrics(Table):
    """Estimates of a policy (`trained`), of its reference (`base`) and of their difference."""

    metric: str
    kind: str
    side: str = Field(isin=["base", "trained", "delta"])
    value: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int = Field(ge=0)
    asked: float | None = Field(nullable=True)
    unparsed: float | None = Field(nullable=True)
    failed: float | None = Field(nullable=True)
    baseline: float | None = Field(nullable=True)  # the best that knowing nothing achieves
    baselines: str | None = Field(nullable=True)  # JSON: each of them by name, the best first


def estimate(observations: pd.DataFrame, rate: bool, alpha: float = ALPHA) -> Estimate:
    """Estimate a metric's mean, with a percentile bootstrap over items.

    Args:
        observations: Rows of `item` and `value`, where a null does not count. They may also have
            `run` and `imbalance`.
        rate: Whether the values lie from 0 to 1. The interval is then at least Wilson's.
        alpha: The chance that the interval misses the truth.

    Returns:
        The estimate. With fewer than two items, its bounds are NaN.
    """
    items = _counted_items(observations)
    runs = _runs(observations, items)
    value, low, high = _bootstrap([runs], rate, alpha, math.inf)
    if rate and np.isfinite(value):
        # The bootstrap is too sure of itself with few cases: of 0 flips in 10 it says 0 to 0.
        least, most = _wilson(value, sum(map(_cases, runs)), alpha)
        low, high = np.clip([np.minimum(low, least), np.maximum(high, most)], 0, 1)
    return Estimate(value, low, high, len(items))


def difference(
    observations: pd.DataFrame,
    base: pd.DataFrame,
    rate: bool,
    best: float = math.inf,
    alpha: float = ALPHA,
) -> Estimate:
    """How much nearer to `best` a metric is than the base's; by default, how much higher.

    Each resample draws the same items for both.
    """
    items = _counted_items(pd.concat([observations, base]))
    sides = [_runs(observations, items), _runs(base, items)]
    value, low, high = _bootstrap(sides, rate, alpha, best)
    if rate and np.isfinite(value):
        # At least as wide as the share of cases that could differ without any having been seen.
        unseen = _wilson(0.0, min(sum(map(_cases, runs)) for runs in sides), alpha)[1]
        low, high = np.minimum(low, value - unseen), np.maximum(high, value + unseen)
        low, high = np.clip([low, high], -1, 1)
    return Estimate(value, low, high, len(items))


def auc(high: Floats, low: Floats, alpha: float = ALPHA) -> Estimate:
    """The chance that a score of `high` is above one of `low`, where a tie counts half.

    The interval is Newcombe's (2006) score interval, his method 5. A bootstrap would be sure of a
    perfect score on two texts.
    """
    m, n = len(high), len(low)
    if not (m and n):
        return Estimate(math.nan, math.nan, math.nan, m + n)
    value = float((scipy.stats.rankdata([*high, *low])[:m].sum() - m * (m + 1) / 2) / (m * n))
    grid = np.linspace(0, 1, 10_001)
    shape = 1 + ((m + n) / 2 - 1) * ((1 - grid) / (2 - grid) + grid / (1 + grid))
    error = np.sqrt(grid * (1 - grid) * shape / (m * n))
    inside = [value, *grid[abs(grid - value) <= scipy.stats.norm.ppf(1 - alpha / 2) * error]]
    return Estimate(value, float(min(inside)), float(max(inside)), m + n)


def merit(value: Floats | float, best: float) -> Floats:
    """A metric's values on a scale where higher is better. `best` may be infinite."""
    return np.asarray(np.sign(best) * value if math.isinf(best) else -np.abs(value - best))


def sensitivity(change: Estimate, rate: bool, alpha: float, wanted: float) -> tuple[float, float]:
    """The least change that as many items would show with `POWER`, and the items for `wanted`."""
    if not change.high > change.low:
        return math.nan, math.nan
    n, t = change.n, scipy.stats.t.ppf(1 - alpha / 2, change.n - 1)
    variance = n * ((change.high - change.low) / 2 / t) ** 2  # of one item's change
    here = (t + scipy.stats.norm.ppf(POWER)) ** 2
    least = math.sqrt(here * variance / n)
    if rate:  # items that did not differ here would, if a share of them had changed
        least = min(max(least, here / (n + here)), 1)
        variance = max(variance, wanted * (1 - wanted))
    with_many = (scipy.stats.norm.ppf(1 - alpha / 2) + scipy.stats.norm.ppf(POWER)) ** 2
    return least, math.ceil(with_many * variance / wanted**2) if wanted else math.nan


def mean(observations: pd.DataFrame) -> float:
    """The value of `estimate`, without the work of its interval."""
    runs = _runs(observations, _counted_items(observations))
    return float(np.mean([_balanced_mean(sums.sum(0))[0] for sums in runs]))


def rates(observed: Mapping[str, pd.Series]) -> pd.DataFrame:
    """`Metrics` of a reward or of data, not of a policy, from rates by name, indexed by item."""
    rows = []
    for name, values in observed.items():
        cases = pd.DataFrame({"item": values.index, "value": values.to_numpy(float)})
        found = asdict(estimate(cases, rate=True))
        rows.append({"metric": name, "kind": "context", "side": "trained"} | found)
    return pd.DataFrame(rows)


def _runs(observations: pd.DataFrame, items: pd.Index) -> list[Floats]:
    runs = [part for _, part in observations.groupby("run")] if "run" in observations else []
    return [_sums(part, items) for part in runs or [observations]]


def _counted_items(observations: pd.DataFrame) -> pd.Index:
    return pd.Index(observations.dropna(subset="value")["item"].unique()).sort_values()


def _sums(observations: pd.DataFrame, items: pd.Index) -> Floats:
    """items × size of imbalance × its sign × (cases, total). No imbalance is half of each sign."""
    counted = observations.dropna(subset="value")
    imbalance = counted.reindex(columns=["imbalance"]).fillna(0.0).to_numpy(float)[:, 0]
    size = np.ceil(np.log1p(np.abs(imbalance)) / np.log(BAND)).astype(int)
    signs = (1 + np.sign(imbalance)[:, None] * [1, -1]) / 2
    terms = np.stack([signs, signs * counted.value.to_numpy()[:, None]], axis=-1)
    sums = np.zeros((len(items), size.max(initial=0) + 1, 2, 2))
    np.add.at(sums, (items.get_indexer(counted["item"]), size), terms)
    return sums


def _balanced_mean(sums: Floats) -> tuple[Floats, Floats]:
    """The mean when both signs weigh the same at each size, and how many cases that is worth.

    A size seen with one sign only is left out: a fitted line would have to guess the other.
    Without any imbalance, this is the plain mean.
    """
    cases, totals = sums[..., 0], sums[..., 1]
    with np.errstate(invalid="ignore", divide="ignore"):
        weights = 4 / (1 / cases).sum(-1)
        weighted = np.nansum(weights * (totals / cases).mean(-1), axis=-1)
        return weighted / weights.sum(-1), weights.sum(-1)


def _cases(sums: Floats) -> float:
    return float(_balanced_mean(sums.sum(0))[1])


def _bootstrap(
    sides: list[list[Floats]], rate: bool, alpha: float, best: float
) -> tuple[float, float, float]:
    """Of the first side's merit, less the second's if there is one."""

    def contrast(by_side: list[Floats]) -> Floats:
        first, *second = (merit(side.mean(axis=0), best) for side in by_side)
        return first - sum(second)

    n = len(sides[0][0])
    values = [_means(runs, np.arange(n)) for runs in sides]
    value = float(contrast(values))
    if n < 2 or np.isnan(value):
        return value, np.nan, np.nan
    draws = [_resampled(runs) for runs in sides]
    # Plain percentiles cover too little with few items; widen them as Student's t would.
    t = scipy.stats.t.ppf(1 - alpha / 2, n - 1)
    tail = scipy.stats.norm.cdf(-t * np.sqrt(n / (n - 1)))
    low, high = np.nanquantile(contrast(draws), [tail, 1 - tail])
    # No resample lies beyond the items' own range, or so far out in a tail. Rates have Wilson's.
    if not rate and tail < 1 / RESAMPLES:
        half = t * np.nanstd(contrast(draws)) * np.sqrt(n / (n - 1))
        low, high = min(low, value - half), max(high, value + half)

    extra, doubt = np.sum([*map(_between_seeds, values, draws)], axis=0)
    if extra:
        items = np.nanvar(contrast(draws))
        # Satterthwaite's degrees of freedom. A bootstrap over two or three seeds would be too sure.
        df = (items + extra) ** 2 / (items**2 / (n - 1) + doubt)
        errors = np.sqrt(((np.array([low, high]) - value) / t) ** 2 + extra)
        wider = scipy.stats.t.ppf(1 - alpha / 2, np.clip(df, 1, n - 1))
        low, high = value + wider * errors * [-1, 1]
    return value, float(low), float(high)


def _means(runs: list[Floats], items: NDArray[np.int64], axis: int = -1) -> Floats:
    """Each run's mean over these items. SciPy passes `axis`, which is always the last."""
    return np.stack([_balanced_mean(sums[items].sum(axis=-4))[0] for sums in runs])


def _resampled(runs: list[Floats]) -> Floats:
    """runs × resamples. Every call draws the same items, which pairs two sides."""
    items, means = np.arange(len(runs[0])), partial(_means, runs)
    with warnings.catch_warnings(action="ignore"):  # a resample in which no case counts is NaN
        return scipy.stats.bootstrap(
            (items,), means, n_resamples=RESAMPLES, batch=200, method="percentile", rng=0
        ).bootstrap_distribution


def _between_seeds(values: Floats, draws: Floats) -> tuple[float, float]:
    """The variance of the seeds' mean beyond what resampling shows, and Satterthwaite's term."""
    if (k := len(values)) < 2:
        return 0.0, 0.0
    between = values.var(ddof=1) / k
    by_chance = np.nanvar(draws - draws.mean(axis=0), axis=1).mean() / (k - 1)
    return max(between - by_chance, 0.0), between**2 / (k - 1)


def _wilson(rate: float, cases: float, alpha: float) -> tuple[float, float]:
    """Wilson's score interval. SciPy's takes whole counts only, and a tie is half a win."""
    z2, rate = scipy.stats.norm.ppf(1 - alpha / 2) ** 2, float(np.clip(rate, 0, 1))
    centre = rate * cases + z2 / 2
    half = np.sqrt(z2 * (rate * (1 - rate) * cases + z2 / 4))
    return min(rate, (centre - half) / (cases + z2)), max(rate, (centre + half) / (cases + z2))
