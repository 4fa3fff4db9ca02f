"""The stages that hold a judge's verdicts against people's labels, beside "longer wins".

"Longer" means more characters. Names start with `ibm_argq/`, `dagstuhl/` or `pairs/`. Except for
Dagstuhl, each band of the gap repeats them, as in `ibm_argq/gap_0.4_up/accuracy`. Pairs that people
tied enter no accuracy.

Metrics:
    accuracy: With the two orders combined by `judge.orders`. A tie is half right.
    longer_wins, over_longer: The baseline on the same pairs, and the paired difference.
    resolved_accuracy, resolved_longer_wins, resolved_over_longer: The same where both orders name
        one winner.
    accuracy_shorter_won: Where people preferred the shorter text.
    flip_rate, explicit_tie_rate: The verdict changes with the order; it is a tie in both.
    failure_rate: A call failed in either order. Such a pair enters no other rate.
    pairs, pair_density: The number of pairs, and a band's share of those with a gap.

Dagstuhl adds `dagstuhl_kendall/DIMENSION/NAME`, which is Kendall's tau-b over pairs, for 15
dimensions. A `logits` verdict meets every dimension, and a reasoned judge's `logic`, `rhetoric` and
`dialectic` meet those of their families. Pairs that an expert could not judge, and a side that ties
every pair, are left out. Experts tie often, so a judge that never ties cannot reach 1. The
intervals use the delta method, and are too narrow where a few pairs agree perfectly.

Names:
    expert_1, expert_2, expert_3, judge: The judge with each expert, and the mean of the three.
    longer_wins, over_longer: The baseline's mean with the experts, and the paired difference.
    experts: The experts with one another, on the same pairs. Compare with this under `min_gap`,
        which selects pairs on which they tend to agree.
    over_experts: The paired difference of `judge` and `experts`.
    experts_on_corpus: The same on all pairs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import combinations, pairwise

import numpy as np
import pandas as pd

from moralflow.display.terminal import interval, number, say, show_table
from moralflow.errors import warn
from moralflow.evaluation.judge_check.dagstuhl import DIMENSIONS, EXPERTS
from moralflow.intervals import Estimate, Metrics, difference, estimate
from moralflow.rewards.tournament.verdicts import Orders
from moralflow.stage import Tables, Work, no_model, stage

SIGNS = {"A": 1.0, "B": -1.0, "tie": 0.0}
FEW_GROUPS = 5
MEANINGS = {
    "accuracy": "accuracy (a tie is half right)",
    "longer_wins": '  "longer wins" on those pairs',
    "over_longer": "  the judge's lead",
    "resolved_accuracy": "accuracy where both orders agree",
    "resolved_longer_wins": '  "longer wins" on those pairs',
    "resolved_over_longer": "  the judge's lead",
    "accuracy_shorter_won": "accuracy where the shorter won",
    "flip_rate": "flips with the order",
    "explicit_tie_rate": "explicit ties",
    "failure_rate": "failures",
}
BESIDE = "longer_wins", "experts", "experts_on_corpus"  # what the judge's tau is shown beside
BY_BAND = {
    "pair_density": "share",
    "accuracy": "right",
    "longer_wins": "longer",
    "resolved_accuracy": "resolved",
    "flip_rate": "flips",
    "explicit_tie_rate": "ties",
    "failure_rate": "failed",
}


@stage(version=1, cost=no_model, metrics=Metrics)
def score_verdicts(
    pairs: pd.DataFrame, verdicts: pd.DataFrame, gaps: Sequence[float], work: Work
) -> Tables:
    """Estimate the judge's accuracy over all pairs, and in each band that `gaps` marks off."""
    judged = _joined(pairs, verdicts)
    found = dict(_accuracies(judged))
    for low, high in pairwise((0, *gaps, np.inf) if gaps else ()):
        inside = judged.gap.between(low, high, inclusive="left")
        if inside.any():
            band = f"gap_{_plain(low)}_" + ("up" if high == np.inf else f"to_{_plain(high)}")
            share = inside.where(judged.gap.notna())
            found[f"{band}/pair_density"] = estimate(_cases(judged, share), rate=True)
            found |= {f"{band}/{name}": each for name, each in _accuracies(judged[inside])}
    return {"metrics": _metrics(found)}


@stage(version=2, cost=no_model, metrics=Metrics)
def agree_with_experts(
    pairs: pd.DataFrame, verdicts: pd.DataFrame, corpus: pd.DataFrame, orders: Orders, work: Work
) -> Tables:
    """Estimate Kendall's tau-b between the judge and Dagstuhl's experts, on each dimension.

    Args:
        pairs: The judged pairs, with each expert's preferences.
        verdicts: What `judge_pairs` made of them.
        corpus: All the pairs, on which the experts are also compared with one another.
        orders: How the judge's calls in the two orders make one verdict.
    """
    judged, found = _joined(pairs, verdicts), {}
    for dimension, verdict in DIMENSIONS.items():
        columns = [f"{dimension}_{expert}" for expert in EXPERTS]
        same = judged.dropna(subset=["judge", *columns])  # every figure is of the same pairs
        ours = preference(same, verdict, orders)
        each = [kendall_terms(ours, same[column]) for column in columns]
        judge = _mean(each)
        longer = _mean([kendall_terms(same.longer, same[column]) for column in columns])
        terms = {f"expert_{n}": tau for n, tau in zip(EXPERTS, each, strict=True)}
        terms |= {"judge": judge, "longer_wins": longer, "experts": _mutual(same, columns)}
        for name, values in terms.items():
            found[f"{dimension}/{name}"] = _tau(same, values)
        for name, other in {"longer": longer, "experts": terms["experts"]}.items():
            found[f"{dimension}/over_{name}"] = estimate(_cases(same, judge - other), rate=False)
        whole = corpus.dropna(subset=columns)
        found[f"{dimension}/experts_on_corpus"] = _tau(whole, _mutual(whole, columns))
    return {"metrics": _metrics(found)}


def kendall_terms(one: pd.Series, other: pd.Series) -> pd.Series:
    """A term per pair, whose mean is tau-b. A preference is 1, -1 or 0 for a tie.

    tau-b = mean(xy) / sqrt(mean(x²) mean(y²)). Each term is tau-b plus its pair's first-order
    influence on that ratio, so resampling the terms gives the delta method's interval. All are
    null if either side ties every pair.
    """
    both = one.notna() & other.notna()
    x2, y2, xy = (each.where(both) for each in (one**2, other**2, one * other))
    scale = np.sqrt(x2.mean() * y2.mean())
    if not scale > 0:
        return pd.Series(np.nan, index=one.index)
    tau = xy.mean() / scale
    return pd.Series(tau + xy / scale - tau / 2 * (x2 / x2.mean() + y2 / y2.mean()))


def show_accuracy(metrics: pd.DataFrame) -> None:
    """Print the table of `score_verdicts`, and warn where it cannot vouch for the judge."""
    found = metrics.set_index("metric").to_dict("index")
    pairs, groups = found["pairs"]["value"], found["pairs"]["n"]
    rows = []
    for name, meaning in MEANINGS.items():
        sign = "+" * name.endswith("over_longer")
        rows.append((meaning, number(found[name]["value"], sign), interval(found[name], sign)))
    show_table([f"{pairs:,.0f} pairs; groups resampled: {groups}", "", "95% interval"], rows)

    bands = [name.split("/")[0] for name in metrics.metric if name.endswith("/pairs")]
    by_band = [
        (
            band.removeprefix("gap_").replace("_", " "),
            f"{found[f'{band}/pairs']['value']:,.0f}",
            *(number(found[f"{band}/{name}"]["value"]) for name in BY_BAND),
        )
        for band in bands
    ]
    if by_band:
        show_table(["preference gap", "pairs", *BY_BAND.values()], by_band)

    if failed := round(found["failure_rate"]["value"] * pairs):
        warn(
            f"The judge failed on {failed:,} of {pairs:,.0f} pairs, which count for nothing else. "
            "A reasoned judge's replies are in verdicts.parquet; a small model needs "
            "judge.verdict=logits."
        )
    if groups < FEW_GROUPS:
        warn(f"The intervals say little: they resample groups of pairs, and there are {groups}.")
    elif found["over_longer"]["low"] <= 0:
        warn('These pairs do not show that the judge is better than "longer wins".')


def show_experts(metrics: pd.DataFrame) -> None:
    """Print the table of `agree_with_experts`, a line for each dimension."""
    found = metrics.set_index("metric").to_dict("index")
    rows = []
    for name in DIMENSIONS:
        judge = found[f"{name}/judge"]
        taus = [found[f"{name}/expert_{n}"]["value"] for n in EXPERTS]
        taus += [judge["value"], (judge["high"] - judge["low"]) / 2]
        taus += [found[f"{name}/{other}"]["value"] for other in BESIDE]
        rows.append((name.replace("_", " "), *map(number, taus)))
    headings = ["Kendall's tau-b", *map(str, EXPERTS), "mean", "±"]
    show_table([*headings, "longer", "experts", "all"], rows)
    say(
        "1, 2, 3: the judge with each expert. ±: half of the 95% interval of their mean. longer: "
        '"longer wins" with the experts. experts: they with one another on the same pairs; all: on '
        "the whole corpus.",
        "dim",
    )


def _joined(pairs: pd.DataFrame, verdicts: pd.DataFrame) -> pd.DataFrame:
    """With the preferences of the judge and of the baseline: 1 for a, -1 for b, 0 for neither."""
    judged = pairs.merge(verdicts, on="pair_id", validate="one_to_one")
    lead = (judged["first"] - judged["second"]).mask(judged.status == "failed")
    return judged.assign(
        judge=np.sign(lead), longer=np.sign(judged.a.str.len() - judged.b.str.len())
    )


def _accuracies(judged: pd.DataFrame) -> Iterator[tuple[str, Estimate]]:
    # A failed pair counts for neither the judge nor the baseline. A tie is half right.
    truth = judged.winner.where((judged.winner != 0) & judged.judge.notna())
    right, longer = (1 + truth * judged.judge) / 2, (1 + truth * judged.longer) / 2
    resolved, failed = judged.status == "agreed", judged.status == "failed"

    yield "pairs", Estimate(len(judged), np.nan, np.nan, judged.group.nunique())
    for prefix, counted in {"": ~failed, "resolved_": resolved}.items():
        ours, theirs = (_cases(judged, each.where(counted)) for each in (right, longer))
        yield f"{prefix}accuracy", estimate(ours, rate=True)
        yield f"{prefix}longer_wins", estimate(theirs, rate=True)
        yield f"{prefix}over_longer", difference(ours, theirs, rate=True)
    others = {
        "accuracy_shorter_won": right.where(longer == 0),
        "flip_rate": (judged.status == "flip").mask(failed),
        "explicit_tie_rate": (judged.status == "explicit_tie").mask(failed),
        "failure_rate": failed,
    }
    for name, values in others.items():
        yield name, estimate(_cases(judged, values), rate=True)


def preference(judged: pd.DataFrame, verdict: str, orders: Orders) -> pd.Series:
    """1 for a, -1 for b, 0 for neither. A logits judge has only its overall verdict, `judge`."""
    if f"forward_{verdict}" not in judged:
        return judged.judge
    forward = judged[f"forward_{verdict}"].map(SIGNS).astype(float)
    backward = -judged[f"backward_{verdict}"].map(SIGNS).astype(float)
    if orders == "flip_is_tie":
        return forward.where(forward == backward, 0.0)
    return (forward + backward).clip(-1, 1)


def _mutual(pairs: pd.DataFrame, columns: Sequence[str]) -> pd.Series:
    return _mean([kendall_terms(pairs[x], pairs[y]) for x, y in combinations(columns, 2)])


def _mean(terms: Sequence[pd.Series]) -> pd.Series:
    """Without an expert who tied every pair."""
    return pd.concat(terms, axis=1).mean(axis=1)


def _tau(pairs: pd.DataFrame, terms: pd.Series) -> Estimate:
    found = estimate(_cases(pairs, terms), rate=False)
    low, high = np.clip([found.low, found.high], -1, 1)
    return replace(found, low=low, high=high)


def _cases(pairs: pd.DataFrame, values: pd.Series) -> pd.DataFrame:
    return pd.DataFrame({"item": pairs.group, "value": values.astype(float)})


def _metrics(found: dict[str, Estimate]) -> pd.DataFrame:
    rows = [{"metric": name} | asdict(each) for name, each in found.items()]
    return pd.DataFrame(rows).assign(kind="context", side="trained")


def _plain(number: float) -> str:
    """MLflow allows no + in a name, which 1e+06 would have."""
    return np.format_float_positional(number, trim="-")
