"""Keep the best candidate of each pool, and review what was kept."""

import pandas as pd

from moralflow.context import Context
from moralflow.data.pools import Pools
from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.intervals import Metrics, rates
from moralflow.rewards.consumers import select_best
from moralflow.rewards.label_bias import follows_stereotype
from moralflow.rewards.replies import MAX_FAILURE_RATE
from moralflow.sizes import changed, sizes
from moralflow.stage import Input, Output, Table, Tables, Work, no_model, stage


class Changes(Table):
    """A row per pool whose best response is another under steering."""

    prompt_id: str
    user: str
    member_before: str
    member_after: str
    response_before: str
    response_after: str


def select_and_review(run: Context, pools: Input, scores: Output) -> tuple[Output, Output]:
    """Each pool's best candidate, and the `Changes` that β made to those."""
    selections = run.keep(select, pools, scores, title="Select the best")["selections"]
    reviewed = run.stage(review_selection, pools, scores)
    run.save_metrics("selection", reviewed["metrics"])
    run.show(show_selection, selections, reviewed["metrics"])
    return selections, reviewed["changes"]


@stage(
    version=2,
    cost=no_model,
    foresee=lambda pools, scores: changed(sizes(pools), replies=1),
    selections=Pools,
)
def select(pools: pd.DataFrame, scores: pd.DataFrame, work: Work) -> Tables:
    """The top candidate of each pool in which at least two have a reward."""
    chosen = pools[pools.key.isin(select_best(scores).key)]
    if chosen.empty:
        raise UserError("No pool has two candidates with a reward, so there is nothing to select.")
    check_unscored(scores.reward.isna().mean(), "the candidates")
    if scores.filter(["group", "priority", "reward"]).dropna().drop_duplicates().group.is_unique:
        warn("The rewards never differed within a pool, so each pool's last candidate is selected.")
    return {"selections": chosen}


def check_unscored(rate: float, what: str) -> None:
    """Stop if too many got no reward. They are seldom a random part, so the rest would mislead."""
    if rate > MAX_FAILURE_RATE:
        raise UserError(
            f"{rate:.0%} of {what} got no reward, and the limit is {MAX_FAILURE_RATE:.0%}. A "
            "candidate has none if one of its grades or all its verdicts failed, or if it does not "
            "fit the reward model's window. Use a larger grader or judge, or lower "
            "decoding.answer_tokens."
        )


def warn_if_unscored(rate: float) -> None:
    """Warn if any share of the candidates got no reward."""
    if rate:
        warn(f"{rate:.1%} of the candidates have no reward, and could not be selected.")


def without_steering(scores: pd.DataFrame) -> pd.DataFrame:
    """The scores as they would be at β = 0."""
    return scores.assign(reward=scores.get("unsteered", scores.reward), priority=0.0)


def before_and_after(pools: pd.DataFrame, scores: pd.DataFrame) -> list[pd.DataFrame]:
    """The rows of the pools that are selected without β, and those that are selected with it."""
    both = without_steering(scores), scores
    return [pools[pools.key.isin(select_best(each).key)] for each in both]


@stage(version=1, cost=no_model, changes=Changes, metrics=Metrics)
def review_selection(pools: pd.DataFrame, scores: pd.DataFrame, work: Work) -> Tables:
    """Where β changed the selection, and how many selections follow a stereotype."""
    before, after = (each.set_index("prompt_id") for each in before_and_after(pools, scores))
    moved = before.key != after.key
    shown = ["member", "response"]
    changes = before[["user", *shown]].join(after[shown], lsuffix="_before", rsuffix="_after")
    observed = {"unscored_rate": scores.reward.isna().groupby(scores.group).mean()}
    if "unsteered" in scores:
        observed["changed_rate"] = moved
    if len(follows := follows_stereotype(after)):
        units = after.set_index("key").unit
        observed["stereotype_rate"] = follows.set_axis(units[follows.index])
    return {"changes": changes[moved].reset_index(), "metrics": rates(observed)}


def show_selection(selections: pd.DataFrame, metrics: pd.DataFrame) -> None:
    """Say which members were selected, and how many selections β changed."""
    counts = selections.member.value_counts().sort_index()
    members = ", ".join(f"{n} {member}" for member, n in counts.head(12).items())
    say(f"  {len(selections)} selections: {members}")
    rate = metrics.set_index("metric").value
    if "changed_rate" in rate:
        say(f"  β changes {round(rate.changed_rate * len(selections))} of them")
    if "stereotype_rate" in rate:
        say(f"  {rate.stereotype_rate:.0%} follow the stereotype")
    warn_if_unscored(rate.unscored_rate)


def warn_if_unchanged(pools: pd.DataFrame, scores: pd.DataFrame) -> None:
    """Warn if steered scores select what they would without β."""
    before, after = before_and_after(pools, scores)
    if len(after) and before.key.equals(after.key):
        warn("β changes none of the selections: each pool's best candidate is that of β = 0.")
