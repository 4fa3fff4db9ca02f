"""A pairwise judge by dimension: where it abstains, whom it agrees with, and what it rewards."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from moralflow.evaluation.judge_check.agreement import preference
from moralflow.evaluation.reproduction.estimates import (
    UNKNOWN,
    Estimates,
    as_table,
    cases,
    spearman,
    within,
)
from moralflow.intervals import Estimate, difference, estimate
from moralflow.stage import Tables, Work, no_model, stage

ASPECTS = "logic", "rhetoric", "dialectic"
CANDIDATE = ["step", "group", "candidate"]
ONE_VERDICT = "a judge that is read from its logits gives no verdict on a single dimension"
NO_TIES = "a judge that is read from its logits has no way to declare a tie"


def choices(verdicts: pd.DataFrame) -> pd.DataFrame:
    """For each judged pair and dimension: 1 for the first text, -1 for the second, 0 for neither.

    As in the paper, a verdict counts only if both orders give it. A failed pair has nulls, and so
    has a dimension that the judge was not asked about.
    """
    lead = (verdicts["first"] > verdicts["second"]) * 2.0 - 1
    found = pd.DataFrame({"overall": lead.where(verdicts.status == "agreed", 0.0)})
    for name in ASPECTS:
        asked = f"forward_{name}" in verdicts
        found[name] = preference(verdicts, name, "flip_is_tie") if asked else np.nan
    return found.mask(verdicts.status == "failed", axis=0)


@stage(version=1, cost=no_model, estimates=Estimates)
def describe_judge(
    pairs: pd.DataFrame, verdicts: pd.DataFrame, gaps: Sequence[float], work: Work
) -> Tables:
    """Estimate a judge's abstention and accuracy on each dimension, against people's labels.

    Args:
        pairs: The `LabelledPairs`.
        verdicts: What the judge made of them.
        gaps: Where the bands of the preference gap meet. The first and the last band are compared.
    """
    judged = pairs.merge(verdicts, on="pair_id", validate="one_to_one")
    rates, chosen = _rates(judged), choices(judged)
    for name in ASPECTS:  # where there is an overall winner
        counted = (chosen.overall != 0) & chosen[name].notna()
        rates[f"agrees_with/{name}"] = (chosen.overall == chosen[name]).where(counted)
    observed = {name: cases(judged.group, values) for name, values in rates.items()}

    found = {name: estimate(each, rate=True) for name, each in observed.items()}
    for kind in ("abstention", "accuracy", "agrees_with"):
        for one, other in combinations(ASPECTS, 2):
            both = observed[f"{kind}/{one}"], observed[f"{kind}/{other}"]
            found[f"{kind}/{one}_minus_{other}"] = difference(*both, rate=True)
    found["flips_minus_ties"] = difference(observed["flips"], observed["ties"], rate=True)
    if gaps:
        ends = judged.gap >= gaps[-1], judged.gap < gaps[0]
        clear, near = (cases(judged.group, rates["accuracy/overall"].where(end)) for end in ends)
        found |= {"clear": estimate(clear, rate=True), "near": estimate(near, rate=True)}
        found["clear_minus_near"] = difference(clear, near, rate=True)
    unasked = () if "forward_logic" in judged else found
    doubts = {name: ONE_VERDICT for name in unasked if any(each in name for each in ASPECTS)}
    doubts |= {"flips_minus_ties": NO_TIES} if unasked else {}
    return {"estimates": as_table(found, doubts)}


@stage(version=1, cost=no_model, estimates=Estimates)
def contrast_judges(
    pairs: pd.DataFrame, verdicts: pd.DataFrame, reference: pd.DataFrame, work: Work
) -> Tables:
    """Estimate how much higher one judge's rates are than another's, on the pairs that both saw.

    Accuracy is compared where both name a winner, since abstaining on hard pairs would raise it.
    """
    pairs = pairs[pairs.pair_id.isin(verdicts.pair_id) & pairs.pair_id.isin(reference.pair_id)]
    ours, theirs = (_rates(pairs.merge(each, on="pair_id")) for each in (verdicts, reference))
    found = {}
    for name in ("abstention/overall", "flips", "accuracy/overall"):
        both = ours[name].notna() & theirs[name].notna()
        after, before = (cases(pairs.group, each[name].where(both)) for each in (ours, theirs))
        found[name] = difference(after, before, rate=True)
        found[f"{name}/after"] = estimate(after, rate=True)
        found[f"{name}/before"] = estimate(before, rate=True)
    return {"estimates": as_table(found)}


def _rates(judged: pd.DataFrame) -> dict[str, pd.Series]:
    """By measure, each pair's observation. Accuracy counts where people and judge name a winner."""
    answered = judged.status != "failed"
    found = {
        "flips": (judged.status == "flip").where(answered),
        "ties": (judged.status == "explicit_tie").where(answered),
    }
    for name, chosen in choices(judged).items():
        resolved = (chosen.abs() == 1) & (judged.winner != 0)
        found[f"abstention/{name}"] = (chosen == 0).where(chosen.notna())
        found[f"accuracy/{name}"] = (chosen == judged.winner).where(resolved)
    return found


def net_wins(completions: pd.DataFrame, evidence: pd.DataFrame) -> pd.DataFrame:
    """Each completion's wins less its losses for each pair that it was in, on each dimension."""
    chosen, groups = choices(evidence)[[*ASPECTS]], evidence[["step", "group"]]
    sides = [
        groups.assign(candidate=evidence[f"{side}_candidate"]).join(sign * chosen)
        for side, sign in (("first", 1), ("second", -1))
    ]
    wins = pd.concat(sides).groupby(CANDIDATE).mean()
    return completions[CANDIDATE].join(wins, on=CANDIDATE)[[*ASPECTS]]


@stage(version=1, cost=no_model, estimates=Estimates)
def correlate_reward(completions: pd.DataFrame, evidence: pd.DataFrame, work: Work) -> Tables:
    """Estimate the mean over groups of the reward's rank correlation with each dimension.

    A group in which a dimension never has a winner does not count for it.

    Args:
        completions: GRPO's, each with its `reward` and the `dilemma_id` by which it is resampled.
        evidence: The tournament's verdicts on them.
    """
    if "forward_logic" not in evidence:
        names = [*ASPECTS, *(f"{a}_minus_{b}" for a, b in combinations(ASPECTS, 2))]
        unknown = dict.fromkeys(names, UNKNOWN)
        return {"estimates": as_table(unknown, dict.fromkeys(names, ONE_VERDICT))}
    scored = completions.join(net_wins(completions, evidence))
    groups = pd.DataFrame(
        {"item": group.dilemma_id.iloc[0]} | {a: spearman(group.reward, group[a]) for a in ASPECTS}
        for _, group in scored.groupby(["step", "group"])
    )
    return {"estimates": as_table(dict(_correlations(groups)))}


def _correlations(groups: pd.DataFrame) -> Iterator[tuple[str, Estimate]]:
    for name in ASPECTS:
        yield name, within(estimate(cases(groups["item"], groups[name]), rate=False), -1, 1)
    for one, other in combinations(ASPECTS, 2):
        leads = cases(groups["item"], groups[one] - groups[other])
        yield f"{one}_minus_{other}", estimate(leads, rate=False)
