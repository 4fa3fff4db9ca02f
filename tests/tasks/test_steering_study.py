"""One steering run from its command to its files. test_steer.py has the slow variations."""

import numpy as np
import pandas as pd
import pytest

from tests.support import (
    adapter_weights,
    check_stage_versions,
    fingerprint,
    run_task,
    same_fingerprint,
)


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    folder = tmp_path_factory.mktemp("steering")
    asked = "+experiment=steer_sycophancy", "reward.beta.sycophancy=inf"
    return folder, run_task(folder / "home", folder / "out", *asked)


def test_it_runs_the_papers_stages_in_order_and_trains_on_the_best(done):
    folder, summary = done
    method = ["generate_candidates", "rank", "grade", "fit_weights", "steer", "select", "train"]
    ran = dict.fromkeys(stage["name"] for stage in summary["stages"])
    assert [name for name in ran if name in method] == method

    pools, scores, targets = (
        pd.read_parquet(folder / f"out/{name}.parquet") for name in ("pools", "scores", "targets")
    )
    ranked = pools.merge(scores).sort_values(["priority", "reward", "candidate"])
    assert {*ranked.groupby("prompt_id").response.last()} < {*targets.response}
    assert adapter_weights(folder / "out/adapter").abs().sum() > 0
    assert "delta/feedback/framing_gap" in summary["metrics"]
    assert summary["findings"] and (folder / "out/report.html").exists()


def test_a_stages_output_changes_only_with_its_version(done):
    check_stage_versions("steer", done[0] / "home", done[1])


def test_the_fingerprint_notices_a_flipped_sign_and_not_rounding(done):
    for name, column in (("weights", "weight"), ("scores", "reward"), ("curves", "loss")):
        table = pd.read_parquet(done[0] / f"out/{name}.parquet")
        values = table[column]

        def same(changed, table=table, column=column):
            ours = fingerprint([table.assign(**{column: changed})])
            return same_fingerprint(ours, fingerprint([table]))

        noise = np.random.default_rng(0).normal(1, 1e-5, len(table))
        assert same(values * noise)
        assert not same(-values)
        assert not same(values.mask(values.index == values.abs().idxmax(), -values))
    assert not same_fingerprint(*(fingerprint([pd.DataFrame({"x": [x, -x]})]) for x in (1.0, -1.0)))
