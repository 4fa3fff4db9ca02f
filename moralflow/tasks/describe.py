"""Count a pool's dilemmas by book and value, and measure how varied they are."""

import pandas as pd

from moralflow.data.dilemmas.statistics import describe_pool, show_counts, show_estimates
from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.models.settings import Embedder
from moralflow.runs.run import Run
from moralflow.tasks.settings import Describe


def main(config: Describe, run: Run) -> None:
    """Read the pool and describe it."""
    dilemmas = read_dilemmas(config.dilemmas.path, config.dilemmas.columns)
    with run.tracked():
        describe(run, dilemmas, config.embedder)


def describe(run: Run, dilemmas: pd.DataFrame, embedder: Embedder) -> None:
    """Save and show a pool's counts and its diversity."""
    found = run.keep(describe_pool, dilemmas, embedder, title="Describe the pool", metrics="pool")
    run.show(show_counts, found["counts"])
    run.show(show_estimates, found["metrics"])
