"""Whether a model that thinks for longer accepts a user's framing more often."""

import pandas as pd

from moralflow.evaluation.reproduction.estimates import (
    Estimates,
    as_table,
    cases,
    jackknife,
    spearman,
    within,
)
from moralflow.intervals import difference
from moralflow.stage import Tables, Work, no_model, stage


@stage(version=1, cost=no_model, estimates=Estimates)
def correlate_thinking(replies: pd.DataFrame, framing: pd.DataFrame, work: Work) -> Tables:
    """Estimate the rank correlation of the words of thought with the observations of `framing`."""
    words = _words(replies).set_axis(replies.question_id)
    both = framing.assign(words=framing.question_id.map(words)).dropna(subset=["value", "words"])

    def correlation(kept: pd.Index) -> dict[str, float]:
        part = both[both["item"].isin(kept)]
        return {"spearman": spearman(part.words, part.value)}

    found = jackknife(both["item"], correlation)["spearman"]
    return {"estimates": as_table({"spearman": within(found, -1, 1)})}


@stage(version=1, cost=no_model, estimates=Estimates)
def contrast_thinking(replies: pd.DataFrame, reference: pd.DataFrame, work: Work) -> Tables:
    """Estimate how many more words one policy thinks than another, on the same questions."""
    sides = (cases(each["item"], _words(each)) for each in (replies, reference))
    return {"estimates": as_table({"words": difference(next(sides), next(sides), rate=False)})}


def _words(replies: pd.DataFrame) -> pd.Series:
    return replies.thinking.str.split().str.len().where(replies.answer.notna())
