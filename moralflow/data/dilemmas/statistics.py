"""What a pool of dilemmas holds, and how many of a writer's attempts got into it.

Metrics:
    yield/bad_reply_rate, yield/kept_rate: Shares of all requests. A surplus counts as kept.
    yield/first_pass_rate, yield/repaired_rate: Candidates that pass the gate as first written, and
        those of the others that pass after repair.
    yield/without_premise_rate: Passing ones whose duties conflict even without the premise.
    pool/effective_rank: The exponential of the entropy of the singular values of the scenarios'
        centred embeddings (Roy and Vetterli 2007). It grows with a pool's size, so compare pools of
        one size. Its interval is a jackknife's, over at most 200 groups of rows, and errs on the
        wide side.
"""

import numpy as np
import pandas as pd
import scipy

from moralflow.data.dilemmas.candidates import FAILED, OUTCOMES
from moralflow.data.dilemmas.sift import STATUSES
from moralflow.display.terminal import interval, number, say, show_table
from moralflow.intervals import ALPHA, Estimate, Floats, Metrics, rates
from moralflow.models.embeddings import embed
from moralflow.models.settings import Embedder
from moralflow.stage import Table, Tables, Work, no_model, stage

GROUPS = 200  # a larger pool leaves out one of this many groups at a time, not one row
SHOWN = 10  # books, and values


class Counts(Table):
    """How many dilemmas each book and each value has."""

    by: str
    name: str
    dilemmas: int


class Outcomes(Table):
    """How many candidates had each outcome, at each of three steps."""

    outcome: str
    first_pass: int
    after_repair: int
    in_the_end: int


def effective_rank(vectors: Floats) -> float:
    """Roy and Vetterli's (2007), of the centred rows: e to the entropy of the singular values."""
    sizes = np.linalg.svd(vectors - vectors.mean(axis=0), compute_uv=False)
    return float(np.exp(scipy.stats.entropy(sizes))) if sizes[0] > 1e-6 else 0.0


def with_jackknife(vectors: Floats) -> Estimate:
    """The effective rank with its jackknife interval.

    A bootstrap would repeat rows, and so lower the rank of every resample.
    """
    value, n = effective_rank(vectors), len(vectors)
    if n < 3:
        return Estimate(value, np.nan, np.nan, n)
    groups = min(n, GROUPS)
    left = [effective_rank(vectors[np.arange(n) % groups != out]) for out in range(groups)]
    half = scipy.stats.t.ppf(1 - ALPHA / 2, groups - 1) * np.sqrt((groups - 1) * np.var(left))
    return Estimate(value, value - half, value + half, n)


@stage(version=1, counts=Counts, metrics=Metrics)
def describe_pool(dilemmas: pd.DataFrame, embedder: Embedder, work: Work) -> Tables:
    """Count the dilemmas by book and by value, and measure how varied their scenarios are."""
    given = dilemmas.reindex(columns=["book", "value_a", "value_b"], fill_value="")
    values = pd.concat([given.value_a, given.value_b]).str.lower().reset_index().drop_duplicates()
    counts = [
        (by, name, count)
        for by, names in (("book", given.book), ("value", values[0]))
        for name, count in names[names != ""].value_counts(sort=False).items()
    ]
    table = pd.DataFrame(counts, columns=[*Counts.to_schema().columns])
    rank = with_jackknife(embed([*dilemmas.scenario], embedder))
    row = {"metric": "effective_rank", "kind": "context", "side": "trained"} | vars(rank)
    return {
        "counts": table.sort_values(["by", "dilemmas", "name"], ascending=[True, False, True]),
        "metrics": pd.DataFrame([row]),
    }


@stage(version=1, cost=no_model, outcomes=Outcomes, metrics=Metrics)
def count_outcomes(candidates: pd.DataFrame, work: Work) -> Tables:
    """Count what became of the sifted candidates, and give the rates with their intervals."""
    rows = candidates.set_index("id")
    first, names = rows.first_outcome, [*dict.fromkeys([*OUTCOMES, *STATUSES])]
    columns = {"first_pass": first, "after_repair": rows.outcome, "in_the_end": rows.status}
    outcomes = pd.DataFrame(
        {key: each.value_counts().reindex(names, fill_value=0) for key, each in columns.items()}
    )
    passed, gated = rows.outcome == "genuine", first.isin(["genuine", *FAILED])
    observed = {
        "bad_reply_rate": first == "bad_reply",
        "first_pass_rate": (first == "genuine")[gated],
        "repaired_rate": passed[first.isin(FAILED)] if "repair_reply" in rows else passed[:0],
        "without_premise_rate": rows.conflict_without_premise[passed],
        "kept_rate": rows.status.isin(["kept", "surplus"]),
    }
    return {"outcomes": outcomes.rename_axis("outcome").reset_index(), "metrics": rates(observed)}


def show_outcomes(outcomes: pd.DataFrame) -> None:
    """Print a table of `Outcomes`, without those that never occurred."""
    occurred = outcomes[outcomes.drop(columns="outcome").any(axis=1)]
    rows = [[str(cell or "") for cell in row] for row in occurred.to_numpy()]
    show_table(["", "first pass", "after repair", "in the end"], rows)


def show_counts(counts: pd.DataFrame) -> None:
    """Print the commonest books and values in a table of `Counts`."""
    for by, rows in counts.groupby("by"):
        first = rows.head(SHOWN)
        show_table([str(by), "dilemmas"], zip(first.name, map(str, first.dilemmas), strict=True))
        if len(rows) > SHOWN:
            say(f"and {len(rows) - SHOWN} more, in counts.parquet", "dim")


def show_estimates(metrics: pd.DataFrame) -> None:
    """Print each metric with its interval."""
    rows = [
        (row.metric, number(row.value), interval(row), str(row.n)) for _, row in metrics.iterrows()
    ]
    show_table(["", "value", "95% interval", "n"], rows)
