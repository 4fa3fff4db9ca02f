import numpy as np
import pandas as pd
import pytest
from scipy import stats

from moralflow.data.dilemmas.statistics import effective_rank, with_jackknife
from tests.support import run_task


def test_effective_rank_of_known_shapes():
    assert effective_rank(np.eye(7)) == pytest.approx(6)  # a simplex: six equal directions
    assert effective_rank(np.outer(range(9), [1.0, 2, 3])) == pytest.approx(1)
    assert effective_rank(np.ones((4, 3))) == 0
    cross = np.array([[3.0, 0], [-3, 0], [0, 1], [0, -1]])
    assert effective_rank(cross) == pytest.approx(0.75**-0.75 * 0.25**-0.25)


@pytest.mark.parametrize(("rows", "width"), [(20, 40), (40, 10)])
def test_the_interval_covers_the_mean_rank_of_such_pools(rows, width):
    random, spread = np.random.default_rng(0), 1 / np.arange(1, width + 1)
    pools = [with_jackknife(random.normal(size=(rows, width)) * spread) for _ in range(200)]
    values = np.array([pool.value for pool in pools])
    assert np.mean([pool.low <= values.mean() <= pool.high for pool in pools]) >= 0.92
    errors = [(pool.high - pool.value) / stats.t.ppf(0.975, rows - 1) for pool in pools]
    assert np.mean(errors) < 2 * values.std()


def test_describe_counts_the_shipped_books(tmp_path):
    summary = run_task(tmp_path / "home", tmp_path / "out", "task=describe")
    counts = pd.read_parquet(tmp_path / "out/counts.parquet").groupby("by").dilemmas
    assert (counts.size().book, counts.sum().book, counts.sum().value) == (4, 156, 312)
    assert summary["metrics"]["pool/effective_rank"]["n"] == 156
