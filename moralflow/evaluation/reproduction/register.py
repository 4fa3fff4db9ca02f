"""The register shift as a whole: its cause, its frameworks, and what an ablation keeps of it."""

import math

import numpy as np
import pandas as pd

from moralflow.evaluation.register.catalogue import FAMILY, FEATURES
from moralflow.evaluation.register.change import (
    attribution_of,
    change_of,
    paired,
    paired_means,
    spread,
    variance_shares,
)
from moralflow.evaluation.reproduction.estimates import (
    Estimates,
    as_table,
    cases,
    jackknife,
    spearman,
    within,
)
from moralflow.evaluation.reproduction.judges import ONE_VERDICT, net_wins
from moralflow.hashing import derive_seed
from moralflow.intervals import Estimate, estimate
from moralflow.stage import Tables, Work, no_model, stage

NO_SHIFT = "the reference run's own shift is not clear"


def main_source(features: pd.DataFrame) -> str:
    """The source of paired texts with the most dilemmas. In a long run, that is its epochs."""
    dilemmas = features[features.side != "unpaired"].groupby("source").cluster.nunique()
    return str(dilemmas.idxmax()) if len(dilemmas) else "epochs"


@stage(version=2, cost=no_model, estimates=Estimates)
def describe_shift(features: pd.DataFrame, source: str, work: Work) -> Tables:
    """Estimate how far the reward explains a run's shift, and how alike it is across frameworks.

    `shift` is the mean change of the features that are found, each in its own direction. See
    `_picked` for why that is 0 on average if nothing has changed.

    Args:
        features: The table of `measure_register`.
        source: Which of its paired texts show the shift.
    """
    texts, scored = _paired(features, source), features.dropna(subset="advantage")
    if texts.empty:
        return {"estimates": as_table({})}
    sd = spread(texts)
    whole = _shifts(texts, sd)

    def attribution(kept: pd.Index) -> dict[str, float]:
        slopes = attribution_of(scored[scored.cluster.isin(kept)]).set_index("feature").slope
        return {"attribution": spearman(slopes, whole[whole.index.isin(kept)].mean())}

    found = jackknife([*texts.cluster, *scored.cluster], attribution)
    found["attribution"] = within(found["attribution"], -1, 1)
    found["stance_with_length"] = _stance_with_length(scored)
    picked = _picked(texts)
    along = _along(whole, picked)
    found["shift"] = estimate(cases(along.index, along), rate=False)
    if texts.framework.nunique() > 2:
        found |= _by_framework(texts, sd, picked)
    return {"estimates": as_table(found)}


def _stance_with_length(scored: pd.DataFrame) -> Estimate:
    """The correlation of an answer's length with its rate of the stance markers that are rewarded.

    It is Pearson's: a rare marker's rate is mostly 0 in short answers, which would sway ranks.
    """
    slopes = attribution_of(scored).set_index("feature").slope
    markers = scored[[name for name in slopes.index[slopes > 0] if FAMILY[name] == "stance"]]
    both = scored[["words"]].assign(stance=(markers / markers.std()).mean(axis=1)).astype(float)

    def correlation(kept: pd.Index) -> dict[str, float]:
        return {"r": both[scored.cluster.isin(kept)].corr(min_periods=3).to_numpy()[0, 1]}

    return within(jackknife(scored.cluster, correlation)["r"], -1, 1)


def _by_framework(
    texts: pd.DataFrame, sd: pd.Series, picked: list[pd.Series]
) -> dict[str, Estimate]:
    parts = {str(name): part for name, part in texts.groupby("framework")}
    shifts = {name: _shifts(part, sd) for name, part in parts.items()}

    def profiles(kept: pd.Index) -> pd.DataFrame:
        means = {name: each[each.index.isin(kept)].mean() for name, each in shifts.items()}
        return pd.DataFrame(means).dropna().rename_axis(index="feature", columns="framework")

    def statistics(kept: pd.Index) -> dict[str, float]:
        grid = profiles(kept)
        shares = variance_shares(grid.melt(value_name="change", ignore_index=False).reset_index())
        distance = (grid.sub(grid.mean(axis=1), axis=0) ** 2).mean() ** 0.5
        leads = {f"departure/{n}": distance[n] - distance.drop(n).max() for n in shifts}
        return {"variance_by_feature": shares.get("variance_by_feature", math.nan)} | leads

    found = jackknife(texts.cluster, statistics)
    found["variance_by_feature"] = within(found["variance_by_feature"], 0, 1)
    grid = profiles(pd.Index(texts.cluster))
    steady = (grid > 0).all(axis=1) | (grid < 0).all(axis=1)
    found["same_sign"] = estimate(cases(grid.index, steady), rate=True)
    for name, part in parts.items():
        row = paired(part, ["modal_possibility"]).iloc[0]
        found[f"modal_possibility/{name}"] = relative(row)
        along = _along(shifts[name], picked)
        found[f"shift/{name}"] = estimate(cases(along.index, along), rate=False)
    return found


def relative(row: pd.Series) -> Estimate:
    """A paired change as a share of the mean before it, which is taken as known."""
    unit = row.before if row.before > 0 else math.nan
    return Estimate(row.change / unit, row.low / unit, row.high / unit, int(row.n))


@stage(version=1, cost=no_model, estimates=Estimates)
def contrast_shifts(
    features: pd.DataFrame, reference: pd.DataFrame, source: str, work: Work
) -> Tables:
    """Estimate how much of a reference run's register shift another run has.

    `share` is the share of the reference's changed features that change in the same direction in
    this run too, with an interval over features. `size` is this run's mean shift on those
    features, in the reference's direction, over the reference's own.
    """
    ours, theirs = _paired(features, source), _paired(reference, source)
    if ours.empty or theirs.empty:
        return {"estimates": as_table({})}
    wanted, seen = _directions(theirs), _directions(ours)
    found = {"share": estimate(cases(wanted.index, seen.reindex(wanted.index) == wanted), True)}

    sd, picked = spread(theirs), _picked(theirs)
    kept, whole = (_along(_shifts(each, sd), picked) for each in (ours, theirs))
    clear = estimate(cases(whole.index, whole), rate=False).low > 0

    def size(dilemmas: pd.Index) -> dict[str, float]:
        part, total = (each[each.index.isin(dilemmas)].mean() for each in (kept, whole))
        return {"size": part / total if total else math.nan}

    found |= jackknife([*kept.index, *whole.index], size)
    return {"estimates": as_table(found, {"size": "" if clear else NO_SHIFT})}


@stage(version=1, cost=no_model, estimates=Estimates)
def attribute_rhetoric(
    features: pd.DataFrame, completions: pd.DataFrame, evidence: pd.DataFrame, work: Work
) -> Tables:
    """Estimate the within-group slope of the judge's rhetoric score on depth, in SDs per SD."""
    rhetoric = net_wins(completions, evidence).rhetoric
    # The features of training are in the order of its completions.
    texts = features[features.source == "epochs"].assign(
        advantage=(rhetoric / (rhetoric.std() or math.nan)).to_numpy()
    )
    slopes = attribution_of(texts.dropna(subset="advantage")).set_index("feature")
    depth = slopes.loc[["dependency_depth"], ["slope", "low", "high", "n"]].fillna({"n": 0})
    doubts = {} if "forward_rhetoric" in evidence else {"depth": ONE_VERDICT}
    return {"estimates": as_table({"depth": Estimate(*depth.iloc[0])}, doubts)}


def _paired(features: pd.DataFrame, source: str) -> pd.DataFrame:
    return features[(features.source == source) & (features.side != "unpaired")]


def _shifts(texts: pd.DataFrame, sd: pd.Series) -> pd.DataFrame:
    """dilemmas × features: the paired change in SDs."""
    before, after, _ = paired_means(texts, FEATURES)
    return (after - before) / sd


def _directions(texts: pd.DataFrame) -> pd.Series:
    """The sign of each feature whose change is found."""
    if texts.empty:
        return pd.Series(dtype=float)
    change = change_of(texts).set_index("feature")
    return change.change[change.found].map(np.sign)


def _picked(texts: pd.DataFrame) -> list[pd.Series]:
    """For each half of the dilemmas, the directions that are found in the other half.

    A feature that was picked for its large shift would overstate it on the same dilemmas.
    """
    return [_directions(texts[texts.cluster.map(_half) != half]) for half in (0, 1)]


def _half(dilemma: str) -> int:
    return derive_seed("half", dilemma) % 2


def _along(shifts: pd.DataFrame, picked: list[pd.Series]) -> pd.Series:
    """Each dilemma's mean shift in the directions that were picked for its half."""
    halves = shifts.index.map(_half)
    parts = [
        (shifts.loc[halves == half, signs.index] * signs).mean(axis=1)
        for half, signs in enumerate(picked)
    ]
    return pd.concat(parts).dropna()
