"""What a judge pays for: rubric weights, and one for length, fitted to its verdicts.

P(first beats second) = sigmoid(weights · (first's features - second's)). A tie is half a win.
"""

from collections.abc import Mapping
from dataclasses import asdict

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandera.pandas import Field
from scipy import stats
from scipy.special import expit, rel_entr
from sklearn.linear_model import LogisticRegression, Ridge

from moralflow.errors import UserError
from moralflow.hashing import shuffled
from moralflow.intervals import ALPHA, Floats, Metrics, estimate
from moralflow.rewards.rubric.grading import grade_matrix
from moralflow.rewards.rubric.rubric import Direction, beta_sign
from moralflow.stage import Table, Tables, Work, no_model, stage

LENGTH = "length (100 tokens)"  # no item can have this id
FOLDS, RESAMPLES = 5, 200
RIDGE = 1.0  # on features with an SD of 1 within a group


class Explanation(Table):
    """A row per item, and one for length: what the judge pays for it, and how that drifted.

    It takes a run that trained by GRPO on `reward=tournament` or `hybrid`, over five dilemmas or
    more. The items are the shortlist `dilemmas`, or all with `reward.shortlist=false`, less those
    that never vary within a group. `judge/held_out_accuracy` and `judge/length_accuracy` are the
    shares of decided verdicts that the rubric, and length alone, predict in five folds over
    dilemmas. `judge/explained` runs from 0 for predictions as far from the verdicts as a coin's, by
    KL divergence, to 1 for perfect ones.
    """

    item: str = Field(unique=True)
    # log-odds for one `sd`, by logistic regression with a ridge of 1. A tie is half a win
    weight: float
    low: float  # with `high`, its 95% interval from 200 resamples of whole dilemmas
    high: float
    clear: bool  # at a false discovery rate of 5% over the items
    drift: float  # the weight at the last step minus that at the first, from a line through them
    drift_low: float
    drift_high: float
    drift_clear: bool
    sd: float = Field(gt=0)  # the item's SD within a group
    mean_early: float  # its mean in the first half of training
    mean_late: float = Field(nullable=True)  # and in the second
    cancelling: float  # the β, or for length the further length_penalty, that takes its pay away


def judged_pools(
    prompts: pd.DataFrame, completions: pd.DataFrame, evidence: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each group as a pool, and each verdict as the share that the answer `a` won against `b`."""

    def pool(table: pd.DataFrame) -> pd.Series:
        return table.step.astype(str) + "/" + table.group.astype(str)

    own = completions[["step", "group", "candidate", "prompt_id", "answer_tokens", "strength"]]
    pools = own.assign(response=completions.answer).merge(
        prompts.drop(columns=own.columns.drop("prompt_id"), errors="ignore"), on="prompt_id"
    )
    pools = pools.assign(
        unit=pools.get("dilemma_id", pools.get("unit", pools.prompt_id)),
        prompt_id=pool(pools),
        key=pool(pools) + "/" + pools.candidate.astype(str),
    )
    judged = evidence[evidence.status != "failed"]
    verdicts = pd.DataFrame(
        {
            "a": pool(judged) + "/" + judged.first_candidate.astype(str),
            "b": pool(judged) + "/" + judged.second_candidate.astype(str),
            "won": judged["first"] + judged["tie"] / 2,
        }
    )
    return pools.drop(columns=["group", "candidate"]), verdicts


@stage(version=1, cost=no_model, explanation=Explanation, metrics=Metrics)
def explain(
    pools: pd.DataFrame,
    grades: pd.DataFrame,
    verdicts: pd.DataFrame,
    directions: Mapping[str, Direction],
    work: Work,
) -> Tables:
    """Fit the weights and their drift, to `pools` and `verdicts` as `judged_pools` gives them."""
    pools = pools.set_index("key")
    features = grade_matrix(grades, grades.item.unique().tolist()).reindex(pools.index)
    features = features.assign(**{LENGTH: pools.answer_tokens / 100}).dropna()
    pairs = verdicts[verdicts.a.isin(features.index) & verdicts.b.isin(features.index)]
    first, second = pools.loc[pairs.a], pools.loc[pairs.b]
    gaps = features.loc[pairs.a] - features.loc[pairs.b].to_numpy()
    sd = ((gaps**2).mean() / 2).pow(0.5)[lambda each: each > 1e-9]
    if first.unit.nunique() < FOLDS or sd.empty:
        raise UserError(
            f"An explanation needs verdicts on {FOLDS} dilemmas or prompts, between answers that "
            f"differ, and this run has {first.unit.nunique()}. Train for more steps."
        )
    x, won, units = (gaps[sd.index] / sd).to_numpy(), pairs.won.to_numpy(), first.unit.to_numpy()
    steps = first.step.to_numpy()
    time = (steps - steps.mean()) / max(np.ptp(steps), 1)

    weights = _with_intervals(x, won, units)
    drift = _with_intervals(np.hstack([x, x * time[:, None]]), won, units, start=len(sd))
    # The reward is a strength, which the tournament's prior shrinks, and not the log-odds.
    lead = first.strength.to_numpy() - second.strength.to_numpy()
    pay = Ridge(RIDGE, fit_intercept=False).fit(x, lead).coef_ / sd
    undo = {item: -beta_sign(way) for item, way in directions.items()}
    early = pools.step.reindex(features.index) <= (steps.min() + steps.max()) / 2
    table = pd.concat([weights, drift.add_prefix("drift_")], axis=1).set_axis(sd.index)
    table = table.rename(columns={"drift_weight": "drift"}).assign(
        sd=sd,
        mean_early=features[early].mean()[sd.index],
        mean_late=features[~early].mean()[sd.index],
        cancelling=pay * pd.Series(undo | {LENGTH: 1 / 100})[sd.index],
    )
    table = table.rename_axis("item").reset_index().sort_values("weight", key=abs, ascending=False)
    return {"explanation": table, "metrics": _held_out(x, won, units, sd.index == LENGTH)}


def _fit(x: Floats, won: Floats, times: Floats) -> Floats:
    """Each pair counts so many `times`, as a win and a loss with their shares."""
    model = LogisticRegression(C=1 / RIDGE, fit_intercept=False, solver="newton-cholesky")
    outcomes, shares = np.repeat([1, 0], len(x)), np.concatenate([won, 1 - won]) * np.tile(times, 2)
    return model.fit(np.vstack([x, x]), outcomes, shares).coef_[0]


def _with_intervals(
    x: Floats, won: Floats, units: NDArray[np.str_], start: int = 0
) -> pd.DataFrame:
    """The pairs of a dilemma share their answers, so whole dilemmas are resampled."""
    unit, names = pd.factorize(units)
    n, weight = len(names), _fit(x, won, np.ones(len(x)))[start:]
    draws = np.random.default_rng(0).multinomial(n, np.full(n, 1 / n), RESAMPLES)
    error = np.std([_fit(x, won, times[unit])[start:] for times in draws], axis=0, ddof=1) + 1e-12
    p = 2 * stats.t.sf(np.abs(weight) / error, n - 1)
    half = stats.t.ppf(1 - ALPHA / 2, n - 1) * error
    clear = stats.false_discovery_control(p) < ALPHA
    columns = {"weight": weight, "low": weight - half, "high": weight + half, "clear": clear}
    return pd.DataFrame(columns)


def _held_out(
    x: Floats, won: Floats, units: NDArray[np.str_], length: NDArray[np.bool_]
) -> pd.DataFrame:
    folds = pd.Index(shuffled({*units}, seed=0)).get_indexer(pd.Index(units)) % FOLDS

    def predicted(x: Floats) -> Floats:
        odds = np.zeros(len(x))
        for fold in range(FOLDS):
            odds[folds == fold] = x[folds == fold] @ _fit(x, won, (folds != fold) * 1.0)
        return expit(odds)

    def right(chance: Floats) -> Floats:
        return np.where(won == 0.5, np.nan, (np.sign((chance - 0.5) * (won - 0.5)) + 1) / 2)

    def missed(chance: Floats | float) -> Floats:
        return rel_entr(won, chance) + rel_entr(1 - won, 1 - chance)

    rubric, blind = predicted(x), missed(0.5)
    observed = {
        "held_out_accuracy": right(rubric),
        "length_accuracy": right(predicted(x * length)),
        "explained": (blind - missed(rubric)) / (blind.mean() or np.nan),
    }
    return pd.DataFrame(
        {"metric": name, "kind": "context", "side": "trained"}
        | asdict(estimate(pd.DataFrame({"item": units, "value": values}), name != "explained"))
        for name, values in observed.items()
    )
