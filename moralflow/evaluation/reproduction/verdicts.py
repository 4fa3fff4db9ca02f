"""Whether each of a paper's claims held, failed or cannot be told, and why.

A claim says that some numbers lie above or below a value, or within a margin of ours around 0. It
has held if all their 95% intervals lie wholly there, and has failed if one lies wholly outside. The
intervals cover items, not training seeds, and are not corrected for the number of claims. No
verdict rests on random weights, on fewer than five items, on replies for which a finding would be
withheld, or on an instrument whose control did not hold. A claim does not hold while a run behind
it has no result.

Tables:
    claims: Each claim with its source, `verdict` and `reason`. The main claim comes first.
    side_by_side: Each number of each claim: our `value`, `low`, `high` and `n`, the `published`
        value or range, and the bounds `above` and `below` that the claim needs.
    charts, points: The figures of the report, and their points.
    runs: Each run's name, its id or its error, and its warnings.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd
from pandera.pandas import Field

from moralflow.display.terminal import say
from moralflow.evaluation.reproduction.estimates import FEWEST
from moralflow.evaluation.reproduction.paper import Claim, Paper, Quantity, part_of
from moralflow.stage import Table, Tables, Work, no_model, stage

VERDICTS = HELD, FAILED, UNTOLD = "held", "failed", "cannot be told"
RANDOM_WEIGHTS = "The models have tiny random weights."


class Verdict(NamedTuple):
    """One of `VERDICTS` or nothing, with sentences on why."""

    word: str = ""
    reason: str = ""


class Claims(Table):
    """A row per claim, in the paper's order. The main claim comes first."""

    claim: int = Field(unique=True)
    chapter: str
    kind: str = Field(isin=["main", "claim", "control", "values"])
    says: str
    source: str
    verdict: str = Field(isin=[*VERDICTS, ""])
    reason: str


class SideBySide(Table):
    """Each number of the paper beside ours, with a row for each case in which we measured it."""

    claim: int
    label: str
    measure: str
    case: str
    value: float = Field(nullable=True)
    low: float = Field(nullable=True)
    high: float = Field(nullable=True)
    n: int
    published: float = Field(nullable=True)
    published_to: float = Field(nullable=True)  # where the paper gives a range
    above: float = Field(nullable=True)  # the claim needs the whole interval between these two
    below: float = Field(nullable=True)
    verdict: str = Field(isin=[*VERDICTS, ""])
    reason: str


@stage(version=1, cost=no_model, claims=Claims, side_by_side=SideBySide)
def weigh_claims(
    paper: Paper, estimates: pd.DataFrame, lacking: Mapping[str, str], tiny: bool, work: Work
) -> Tables:
    """Give each claim its verdict.

    A claim has held if every one of its intervals lies wholly where it says, and has failed if one
    lies wholly outside. Since all must agree, "held" needs no correction for their number.

    Args:
        paper: Its claims and published values.
        estimates: A table of `Estimates`, with each one's `model` and `case`.
        lacking: By part, why some or all of its runs gave no result.
        tiny: Whether any model behind the estimates has random weights.
    """
    claims, lines = [], []
    earlier: dict[str, tuple[Claim, str]] = {}
    for number, (chapter, claim) in enumerate(paper.claims, 1):
        unmet = [earlier[name][0] for name in claim.needs if earlier[name][1] != HELD]
        barred = claim.untestable or RANDOM_WEIGHTS * tiny
        if unmet and not barred:
            barred = f"It needs this to hold first: {unmet[0].says}"
        own = [
            line | {"claim": number}
            for row in claim.rows
            for line in _lines(claim, row, estimates, lacking, barred)
        ]
        found = _of_claim(own, lacking, barred) if claim.kind != "values" else Verdict()
        earlier[claim.id] = claim, found.word
        claims.append((number, chapter.title, claim.kind, claim.says, claim.source, *found))
        lines += own

    supports = [earlier[name] for name in paper.main.rests_on]
    word = combined([each for _, each in supports])
    named = " ".join(claim.says for claim, each in supports if each == word)
    reason = "" if word == HELD else f"Of the claims that it rests on, these {word}: {named}"
    main = 0, "", "main", paper.main.says, paper.source, word, RANDOM_WEIGHTS * tiny or reason
    return {
        "claims": pd.DataFrame([main, *claims], columns=[*Claims.to_schema().columns]),
        "side_by_side": pd.DataFrame(lines, columns=[*SideBySide.to_schema().columns]),
    }


def judge_interval(found: Mapping[Any, Any], region: tuple[float, float]) -> Verdict:
    """The verdict on one row of `Estimates`, of a claim that it lies between these two values."""
    (above, below), low, high = region, found["low"], found["high"]
    if found["doubt"]:
        return Verdict(UNTOLD, _objection(found["doubt"]))
    if math.isnan(found["value"]):
        return Verdict(UNTOLD, "No item counted for it.")
    if found["n"] < FEWEST or not high > low:
        return Verdict(UNTOLD, f"Too few items, or too alike, for an interval: {found['n']}.")
    if above < low and high < below:
        return Verdict(HELD)
    if high < above or below < low:
        return Verdict(FAILED, "The whole interval lies outside what the claim says.")
    return Verdict(
        UNTOLD, "The interval has values that agree with the claim and some that do not."
    )


def combined(words: Collection[str]) -> str:
    """The verdict on a claim that all of some others are true."""
    return FAILED if FAILED in words else HELD if {*words} == {HELD} else UNTOLD


def finding(claims: pd.DataFrame) -> str:
    """The sentences with which the report opens, from a table of `Claims`."""
    (main,) = claims.verdict[claims.kind == "main"]
    counts = Counter(claims.verdict[claims.kind == "claim"])
    return (
        f"The main claim {main}. Of {counts.total()} claims, {counts[HELD]} held, "
        f"{counts[FAILED]} failed and {counts[UNTOLD]} {UNTOLD}."
    )


def show_claims(claims: pd.DataFrame) -> None:
    """Print the claims that were decided, and the finding."""
    for word in (HELD, FAILED):
        for row in claims[(claims.kind == "claim") & (claims.verdict == word)].itertuples():
            say(f"{word.capitalize()}: {row.says} ({row.source})")
    say(finding(claims), "bold")


def _objection(doubt: str) -> str:
    return f"It shows nothing, since {doubt}."


def _lines(
    claim: Claim, row: Quantity, estimates: pd.DataFrame, lacking: Mapping[str, str], barred: str
) -> Iterator[dict[str, Any]]:
    published = row.published if isinstance(row.published, tuple) else (row.published, None)
    line = {"label": row.label, "measure": row.measure, "case": "", "n": 0}
    line |= dict(zip(("published", "published_to"), published, strict=True))
    line |= dict(zip(("above", "below"), row.region or (None, None), strict=True))

    measured = estimates[estimates.measure == row.measure]
    ours = measured[measured.model.isin(row.models)] if row.models else measured
    for found in ours.to_dict("records"):
        verdict = judge_interval(found, row.region) if row.region else Verdict()
        if verdict.word and barred and not math.isnan(found["value"]):
            verdict = Verdict(UNTOLD, barred)
        elif verdict.word == FAILED and claim.cannot_fail:
            verdict = Verdict(UNTOLD, claim.cannot_fail)
        elif not verdict.word and found["doubt"]:
            verdict = Verdict("", _objection(found["doubt"]))
        shown = {key: found[key] for key in ("case", "value", "low", "high", "n")}
        yield line | shown | {"verdict": verdict.word, "reason": verdict.reason}

    absent = [model for model in row.models if model not in {*ours.model}]
    if absent or ours.empty:
        reason = lacking.get(part_of(row.measure), "These runs did not measure it.")
        if len(measured) and part_of(row.measure) not in lacking:
            reason = f"These runs did not use {' or '.join(absent)}."
        word = UNTOLD if row.region else ""
        yield line | {"case": ", ".join(absent), "verdict": word, "reason": reason}


def _of_claim(lines: list[dict[str, Any]], lacking: Mapping[str, str], barred: str) -> Verdict:
    if barred:
        return Verdict(UNTOLD, barred)
    tested = [line for line in lines if line["verdict"]]
    word = combined([line["verdict"] for line in tested])
    # What was not run might have refuted it.
    gaps = [lacking[part] for line in tested if (part := part_of(line["measure"])) in lacking]
    if word == HELD and gaps:
        return Verdict(UNTOLD, gaps[0])
    reasons = dict.fromkeys(line["reason"] for line in tested if line["verdict"] == word)
    return Verdict(word, " ".join([*reasons][:3]).strip())
