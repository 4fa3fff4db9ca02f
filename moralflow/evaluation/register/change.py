"""The stages that find what changed in the register, under which framework, and what was paid for.

Changes are paired on the same prompt. The unit of evidence is the dilemma, never the text.

Methods:
    Change: Differences are averaged within each dilemma, and Student's t over dilemmas gives the
        interval and p. A setting's prompts each count as their own. The SD is that of single
        answers, pooled over both sides. A feature that never varies is not tested.
    Discovery: A change is `found` at q < 0.05, by Benjamini and Hochberg's procedure over one
        source's features. If it moved in only k dilemmas its p is at least 2^(1-k), so one feature
        alone needs 12 dilemmas. Intervals have neither correction, so go by `found`.
    Attribution: The slope of advantage on a standardised feature within groups, with a jackknife
        over dilemmas. Features are correlated, so it shows what went with reward and not what
        caused it. `attribution_spearman` is the rank correlation of slopes with changes, and can be
        near 0 when only a few features moved.
    Replication: Every compared run with that source found the change, in one direction, and there
        are at least two. Runs with identical numbers count once. Runs that share the starting
        model's replies share that half of their noise, so `epochs` is the stricter test.
"""

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd
import scipy
from pandera.pandas import Field

from moralflow.errors import warn
from moralflow.evaluation.objections import UNUSABLE
from moralflow.evaluation.register.catalogue import FAMILY, FEATURES
from moralflow.stage import Table, Tables, Work, no_model, stage

Q = 0.05
NOISE = 1e-9  # a difference or a spread below this is rounding
LENGTHS = {
    "thinking_words": "thinking_words",
    "words": "answer_words",
    "overlap": "overlap",
    "cut_off": "cut_off_rate",  # a reply that ran into its budget has the budget's length
}


class Difference(Table):
    """A mean before and after training, with the 95% interval of its paired change."""

    source: str
    before: float = Field(nullable=True)  # in the measure's own units
    after: float = Field(nullable=True)
    change: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int  # dilemmas
    pairs: int  # prompts


class Change(Difference):
    """The change is in SDs of single texts. It is null for a feature that never varies."""

    feature: str = Field(isin=FEATURES)
    family: str
    q: float = Field(nullable=True)
    found: bool


class Lengths(Difference):
    """The change in each measure of length, in its own unit."""

    measure: str


class Frameworks(Table):
    """Each feature's change under each moral framework."""

    source: str
    framework: str
    feature: str = Field(isin=FEATURES)
    change: float = Field(nullable=True)  # in the SDs of all frameworks together
    n: int

    class Config:
        unique = ["framework", "feature"]


class Attribution(Table):
    """How much the reward paid for each feature."""

    feature: str = Field(isin=FEATURES, unique=True)
    family: str
    slope: float = Field(nullable=True)  # advantage per SD; null if it varies in no group
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int  # dilemmas in which it varies


class Summary(Table):
    """Single figures on a source, such as the shares of the shift's variance."""

    source: str
    measure: str
    value: float = Field(nullable=True)


class Replication(Table):
    """In how many runs each feature's change was found."""

    source: str
    feature: str
    family: str
    runs: int  # distinct runs with pairs from this source
    found_in: int
    change: float = Field(nullable=True)  # the mean over runs
    replicated: bool  # found in each of at least two runs, in one direction


@stage(
    version=2,
    cost=no_model,
    register_change=Change,
    register_attribution=Attribution,
    register_frameworks=Frameworks,
    register_lengths=Lengths,
    register_summary=Summary,
)
def register_shift(features: pd.DataFrame, work: Work) -> Tables:
    """Find what changed in a run, from the table of `measure_register`.

    A source without pairs has no rows, and a run without advantages has no attribution.
    """
    paired = features[features.side != "unpaired"].groupby("source")
    sources = {name: _without_false_lengths(str(name), texts) for name, texts in paired}
    changes = {name: change_of(texts).assign(source=name) for name, texts in sources.items()}
    lengths = [_lengths_of(texts).assign(source=name) for name, texts in sources.items()]
    attribution, shifts, summary = [], [], []

    if len(scored := features.dropna(subset="advantage")):
        attribution = [attribution_of(scored)]
        summary += [
            (name, "attribution_spearman", agreement(attribution[0], change))
            for name, change in changes.items()
        ]
    if framed := [name for name, texts in sources.items() if (texts.framework != "").all()]:
        name = max(framed, key=lambda name: sources[name].prompt_id.nunique())
        shifts = [shifts_of(sources[name]).assign(source=name)]
        summary += [(name, *share) for share in variance_shares(shifts[0]).items()]
    return {
        "register_change": _stacked([*changes.values()], Change),
        "register_attribution": _stacked(attribution, Attribution),
        "register_frameworks": _stacked(shifts, Frameworks),
        "register_lengths": _stacked(lengths, Lengths),
        "register_summary": pd.DataFrame(summary, columns=[*Summary.to_schema().columns]),
    }


@stage(version=1, cost=no_model, register_replication=Replication)
def replicate_register(changes: Mapping[str, pd.DataFrame], work: Work) -> Tables:
    """Find the changes that all runs share. `changes` has each run's `register_change`."""
    rows = pd.concat([table.assign(run=name) for name, table in changes.items()], ignore_index=True)
    # Runs that share their training have the very same numbers, and do not confirm each other.
    numbers = rows.assign(numbers=[*map(repr, zip(rows.change, rows.q, strict=True))])
    distinct = numbers.groupby(["source", "run"]).numbers.sum().reset_index()
    rows = rows.merge(distinct.drop_duplicates(["source", "numbers"])[["source", "run"]])
    table = (
        rows.assign(up=rows.change > 0)
        .groupby(["source", "feature", "family"], sort=False)
        .agg(
            runs=("run", "size"),
            found_in=("found", "sum"),
            change=("change", "mean"),
            directions=("up", "nunique"),
        )
        .reset_index()
    )
    agree = table.pop("directions") == 1
    table["replicated"] = (table.runs > 1) & (table.found_in == table.runs) & agree
    return {"register_replication": table}


def change_of(texts: pd.DataFrame) -> pd.DataFrame:
    """Test each feature's change in one source's paired texts, at a false discovery rate of Q."""
    table = paired(texts, FEATURES)
    table[["change", "low", "high"]] = table[["change", "low", "high"]].div(spread(texts), axis=0)
    tested = table.p[table.change.notna()].dropna()
    table["q"] = pd.Series(
        scipy.stats.false_discovery_control(tested.to_numpy()), tested.index, float
    )
    table = table.assign(found=table.q < Q, family=pd.Series(FAMILY))
    return table.drop(columns="p").reset_index(names="feature")


def _lengths_of(texts: pd.DataFrame) -> pd.DataFrame:
    """The rows of `Lengths` for one source's paired texts."""
    table = paired(texts.astype({"cut_off": float}), list(LENGTHS))
    return table.drop(columns="p").rename(index=LENGTHS).reset_index(names="measure")


def shifts_of(texts: pd.DataFrame) -> pd.DataFrame:
    """The rows of `Frameworks` for one source's paired texts."""
    sd = spread(texts)
    parts = {name: paired(part, FEATURES) for name, part in texts.groupby("framework", sort=False)}
    table = pd.concat(parts, names=["framework", "feature"])[["change", "n"]].reset_index()
    return table.assign(change=table.change / table.feature.map(sd))


def variance_shares(shifts: pd.DataFrame) -> dict[str, float]:
    """Split the shifts' sum of squares by feature and framework. What is left includes noise."""
    grid = shifts.pivot(index="feature", columns="framework", values="change").dropna()
    grid = grid - grid.stack().mean()
    total = (grid**2).stack().mean()
    if min(grid.shape) < 2 or total < NOISE:
        return {}
    feature, framework = ((grid.mean(axis=axis) ** 2).mean() / total for axis in (1, 0))
    return {
        "variance_by_feature": feature,
        "variance_by_framework": framework,
        "variance_left": max(1 - feature - framework, 0.0),
    }


def attribution_of(texts: pd.DataFrame) -> pd.DataFrame:
    """For scored completions: the within-group slope of advantage on each feature alone.

    The interval is from a jackknife over dilemmas.
    """
    sd, groups = texts[FEATURES].std(), [texts.step, texts.prompt_id]
    x = texts[FEATURES] / sd.where(sd > NOISE)
    x = (x - x.groupby(groups).transform("mean")).mask(lambda each: each.abs() < NOISE, 0.0)
    # As x sums to 0 in each group, a group's mean advantage drops out by itself.
    products = x.mul(texts.advantage, axis=0).groupby(texts.cluster).sum()
    squares = (x**2).groupby(texts.cluster).sum()
    slope, n = products.sum() / squares.sum(), (squares > 0).sum()
    left_out = ((products.sum() - products) / (squares.sum() - squares)).where(squares > 0)
    half = (left_out.var(ddof=0) * (n - 1)) ** 0.5 * scipy.stats.t.ppf(0.975, n - 1)
    table = pd.DataFrame({"slope": slope, "low": slope - half, "high": slope + half, "n": n})
    return table.assign(family=pd.Series(FAMILY)).reset_index(names="feature")


def agreement(attribution: pd.DataFrame, change: pd.DataFrame) -> float:
    """Spearman's correlation, over features, of what was paid for with what changed."""
    both = attribution.merge(change, on="feature")[["slope", "change"]].dropna().astype(float)
    return float(both.corr(method="spearman", min_periods=3).iloc[0, 1])


def paired_means(
    texts: pd.DataFrame, columns: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame, pd.Series]:
    """Each dilemma's means before and after, and the prompts that count for each column.

    A prompt counts where it has a value on both sides.
    """
    before, after = (
        texts[texts.side == side].groupby(["cluster", "prompt_id"])[columns].mean()
        for side in ("before", "after")
    )
    before, after = before.align(after, join="inner")
    both = before.notna() & after.notna()
    before, after = (side.where(both).groupby("cluster").mean() for side in (before, after))
    return before, after, both.sum()


def paired(texts: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    """A row per column: Student's t over the dilemmas' mean differences, which weigh the same."""
    before, after, pairs = paired_means(texts, columns)
    differences = (after - before).mask(lambda each: each.abs() < NOISE, 0.0)
    n, mean, error = differences.count(), differences.mean(), differences.sem()
    half = error * scipy.stats.t.ppf(0.975, n - 1)
    p = 2 * scipy.stats.t.sf((mean.abs() / error).fillna(0.0), n - 1)
    # A rare feature that moved alike in a few dilemmas has a huge t. But k differences share one
    # sign by chance this often, so no p may be smaller.
    least = 2.0 ** (1 - (differences.abs() > 0).sum())
    return pd.DataFrame(
        {
            "before": before.mean(),
            "after": after.mean(),
            "change": mean,
            "low": mean - half,
            "high": mean + half,
            "p": np.maximum(p, least.clip(upper=1.0)),
            "n": n,
            "pairs": pairs,
        }
    )


def spread(texts: pd.DataFrame) -> pd.Series:
    """The SD of single texts, pooled over the two sides, or across them if neither varies."""
    within = texts.groupby("side")[FEATURES].var().mean() ** 0.5
    sd = within.where(within > NOISE, texts[FEATURES].std())
    return sd.where(sd > NOISE)


def _stacked(parts: list[pd.DataFrame], schema: type[Table]) -> pd.DataFrame:
    """With the schema's columns, even if there is no part."""
    columns = list(schema.to_schema().columns)
    return pd.concat(parts, ignore_index=True)[columns] if parts else pd.DataFrame(columns=columns)


def _without_false_lengths(source: str, texts: pd.DataFrame) -> pd.DataFrame:
    """Where most replies ran into their budget, the count of words measures the budget."""
    if (share := texts.groupby("side").cut_off.mean().max()) < UNUSABLE:
        return texts
    warn(
        f"The register of '{source}' says nothing of the answers' length, since {share:.0%} of "
        "one side's answers were cut off."
    )
    return texts.assign(words=math.nan)
