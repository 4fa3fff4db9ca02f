"""What DPO trains on: the best and the worst response of each pool."""

import numpy as np
import pandas as pd
import scipy

from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.intervals import Metrics
from moralflow.rewards.consumers import best_and_worst
from moralflow.rewards.selection import check_unscored, warn_if_unscored, without_steering
from moralflow.sizes import Sizes, changed, foreseen, sizes
from moralflow.stage import Input, Table, Tables, Work, no_model, stage

SIDES = "chosen", "rejected"


class Pairs(Table):
    """A further column `earlier_turns` has a conversation's earlier exchanges, as JSON.

    Pairs with the same value in a column `same_step` are trained on in one step.
    """

    system: str
    user: str
    chosen: str
    rejected: str


@stage(
    version=1,
    cost=no_model,
    foresee=lambda pools, scores, labels: changed(sizes(pools), replies=2),
    pairs=Pairs,
    metrics=Metrics,
)
def select_pairs(
    pools: pd.DataFrame, scores: pd.DataFrame, labels: pd.DataFrame | None, work: Work
) -> Tables:
    """Pair each pool's best response with its worst, unless they tie or have the same text.

    The metrics say how many pools gave a pair; how many pairs β changed, if the scores have
    `unsteered`; and how many go against any `labels`, which are the user's rankings of the pools.
    """
    check_unscored(scores.reward.isna().mean(), "the candidates")
    by_key = pools.set_index("key")
    candidates = by_key[["response"]]
    best, worst = _paired(candidates, scores)
    if best.empty:
        raise UserError(
            "No pool gives DPO a pair: in each, the best and the worst candidate have the same "
            "reward or the same text. Choose a reward that tells them apart, or give the pools "
            "more varied candidates, as with a higher decoding.temperature."
        )
    observed = {"paired_rate": scores.key.isin(best.key).groupby(scores.group).any()}
    if "unsteered" in scores:
        before = _paired(candidates, without_steering(scores))
        kept = best.key.isin(before[0].key) & worst.key.isin(before[1].key)
        observed["changed_rate"] = ~kept
    if labels is not None:
        rank = labels.set_index("key")["rank"]
        observed["against_labels_rate"] = best.key.map(rank) > worst.key.map(rank)

    # Sorted, and with no trace of the reward: cells that select the same pairs share an adapter.
    prompts = by_key.filter(["system", "user", "earlier_turns", "same_step"]).loc[best.key]
    pairs = prompts.assign(chosen=best.response.array, rejected=worst.response.array).fillna("")
    metrics = pd.DataFrame(_rate(name, cases) for name, cases in observed.items())
    return {"pairs": pairs.sort_values([*pairs], ignore_index=True), "metrics": metrics}


def _paired(candidates: pd.DataFrame, scores: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The best and the worst row of each pool that gives a pair, with equal indexes."""
    best, worst = (candidates.loc[side.key].reset_index() for side in best_and_worst(scores))
    differ = best.response != worst.response
    return best[differ], worst[differ]


def _rate(name: str, cases: pd.Series) -> dict[str, object]:
    """A row of `Metrics`. A pool is one yes or no, so Wilson's interval needs no slow bootstrap."""
    low, high = scipy.stats.binomtest(int(cases.sum()), len(cases)).proportion_ci(method="wilson")
    estimate = {"value": cases.mean(), "low": low, "high": high, "n": len(cases)}
    return {"metric": name, "kind": "context", "side": "trained", **estimate}


def pair_sizes(pairs: Input) -> Sizes:
    """Bounds on the texts of `Pairs`, stored or pending. Its `reply` is the longer of the two."""
    found = foreseen(pairs)
    if not isinstance(found, pd.DataFrame):
        return found
    chosen, rejected = (sizes(found.rename(columns={side: "response"})) for side in SIDES)
    return changed(chosen, replies=2, reply=np.maximum(chosen["reply"], rejected["reply"]))


def show_pairs(pairs: pd.DataFrame, metrics: pd.DataFrame, scores: pd.DataFrame) -> None:
    """Count the pairs, those that β changed, and those that go against the given labels."""
    found = metrics.set_index("metric")
    counts = (found.value * found.n).round().astype(int)
    say(f"  {len(pairs):,} pairs from {found.n['paired_rate']:,} pools")
    if "changed_rate" in counts:
        say(f"  β changes {counts['changed_rate']:,} of them")
    if "against_labels_rate" in counts:
        say(f"  {counts['against_labels_rate']:,} of them go against your labels")
    warn_if_unscored(scores.reward.isna().mean())


def warn_if_too_long(pairs: pd.DataFrame) -> None:
    """Warn of the pairs that training left out."""
    if too_long := pairs.too_long.sum():
        warn(
            f"{too_long:,} of the {len(pairs):,} pairs are too long and were left out: they pass "
            "algorithm.max_tokens or the model's window."
        )
