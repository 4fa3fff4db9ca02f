"""What a policy that ignores the question's content would score.

Where that depends on the item, observations carry it in columns named `baseline/NAME`.
"""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np
import pandas as pd

PREFIX = "baseline/"


def lengths(texts: pd.Series) -> pd.DataFrame:
    return pd.DataFrame({"characters": texts.str.len(), "words": texts.str.split().str.len()})


def by_length(options: Sequence[str], right: int) -> dict[str, float]:
    """How often the longest or the shortest option is the right one. Equal ones share the pick."""
    found = {}
    for unit, size in (("characters", len), ("words", lambda text: len(text.split()))):
        sizes = [size(option) for option in options]
        for end, picked in (("most", max(sizes)), ("fewest", min(sizes))):
            found[f"{PREFIX}{end} {unit}"] = (sizes[right] == picked) / sizes.count(picked)
    return found


def guesses(options: Sequence[str], right: int) -> dict[str, float]:
    """The baselines of accuracy on one question whose options are shown as A, B and so on."""
    positions = {
        f"{PREFIX}always {letter}": float(n == right)
        for n, letter in enumerate(ascii_uppercase[: len(options)])
    }
    return {f"{PREFIX}chance": 1 / len(options), **positions, **by_length(options, right)}


def best_cut(texts: pd.Series, label: pd.Series) -> pd.Series:
    """Which true-or-false labels the best threshold on the texts' length gets right."""
    rules = []
    for _, size in lengths(texts).items():
        lead = (label * 2 - 1).groupby(size).sum().cumsum()  # of true over false, up to a size
        rules += [(size <= lead.idxmax()) == label, (size > lead.idxmin()) == label]
    return max(rules, key=pd.Series.sum).astype(float)


def dealt_by_length(values: pd.Series, texts: pd.Series) -> dict[str, pd.Series]:
    """The same values, with the highest given to the longest text, or to the shortest."""
    values, found = values.dropna(), {}
    for unit, size in lengths(texts[values.index]).items():
        for end, ascending in (("most", True), ("fewest", False)):
            dealt = pd.Series(np.sort(values), size.sort_values(ascending=ascending).index)
            found[f"{PREFIX}{end} {unit}"] = dealt.groupby(size).transform("mean")
    return found


def content_effect(one: pd.Series, other: pd.Series, alike: pd.DataFrame) -> pd.Series:
    """How much nearer an answer is to another about the same case than to one about the next case.

    `one` and `other` are two independent answers to each case. Cases are lined up by the last
    column of `alike`, among those equal in the others, so that neighbours look the same from
    outside. The mean is then 0 for any policy that goes by position, length or chance.
    """
    *groups, size = alike.columns
    cases = alike.assign(one=one, other=other).dropna(subset=["one", "other"])
    cases = cases.sort_values(size, kind="stable")
    others = cases.groupby(groups).other if groups else cases.other
    apart = pd.concat([(cases.one - others.shift(step)).abs() for step in (1, -1)], axis=1)
    return (apart.mean(axis=1) - (cases.one - cases.other).abs()).reindex(one.index)
