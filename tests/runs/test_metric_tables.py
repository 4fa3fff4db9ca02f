"""metrics.csv and metrics.tex, and the rules of `out=` for them."""

import json
import math

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.runs.metric_tables import FOR_A_PAPER, write_for_a_paper
from moralflow.runs.out import check_out, check_sweep_out, replacing
from moralflow.runs.owned import WRITTEN
from moralflow.runs.sweeps.results import sweep_metrics
from tests.support import smoke

METRICS = pd.DataFrame(
    [
        ("accuracy", "base", 0.5, 0.4, 0.6, 40, 0.25),
        ("accuracy", "trained", 0.375, 0.3, 0.45, 40, 0.25),
        ("accuracy", "delta", -0.125, -0.25, -1e-9, 39, math.nan),
        ("odds", "trained", 2.0, 1.0, math.inf, 5, math.nan),
        ("one_item", "trained", 1.0, math.nan, math.nan, 1, math.nan),
        ("no_item", "trained", math.nan, math.nan, math.nan, 0, math.nan),
    ],
    columns=["metric", "side", "value", "low", "high", "n", "baseline"],
).assign(arm="mine", benchmark="quiz")


def written(folder, metrics, reference="base", note=""):
    write_for_a_paper(folder, metrics, "arm", reference, note)
    return pd.read_csv(folder / "metrics.csv"), (folder / "metrics.tex").read_text().splitlines()


def test_both_have_every_estimate_with_its_interval(tmp_path):
    csv, latex = written(tmp_path, METRICS, note="Meaningless.")
    pd.testing.assert_frame_equal(csv, METRICS, check_like=True)
    assert [line for line in latex if line.startswith("mine")] == [
        r"mine & $0.500\;[0.400, 0.600]$ & $0.375\;[0.300, 0.450]$ & "
        r"$-0.125\;[-0.250, +0.000]$ & $39$ & $0.250$ \\",
        r"mine &  & $2.000\;[1.000, \infty]$ &  & $5$ &  \\",
        r"mine &  & $1.000$ &  & $1$ &  \\",
        r"mine &  & n/a &  & $0$ &  \\",
    ]
    assert r"\multicolumn{6}{l}{\textit{quiz/one\_item}} \\" in latex
    assert "Meaningless." in latex[-2]


def test_names_stay_text(tmp_path):
    names = METRICS[:1].assign(arm="[1]\n\\input{a} 5% & $#^~<|>", benchmark="=1+1")
    csv, latex = written(tmp_path, names, reference="a_b")
    assert csv.benchmark[0] == "'=1+1"
    (line,) = (line for line in latex if "input" in line)
    assert line.startswith(
        r"{[}1{]} \textbackslash{}input\{a\} 5\% \& \$\#\textasciicircum{}\textasciitilde{}"
        r"\textless{}\textbar{}\textgreater{} & "
    )
    assert r"Reference: a\_b." in latex[-2]


def test_a_sweep_without_metrics_has_empty_tables(tmp_path):
    write_for_a_paper(tmp_path, sweep_metrics([], {}, tmp_path), "cell", "base", "")
    assert pd.read_csv(tmp_path / "metrics.csv").empty
    assert (tmp_path / "metrics.tex").read_text().endswith("\\end{tabular}\n")


@pytest.mark.parametrize("name", FOR_A_PAPER)
def test_a_users_file_of_that_name_is_noticed_before_the_run(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(UserError, match=f"would overwrite {name}"):
        check_out(smoke("task=compare", f"out={tmp_path}"))
    with pytest.raises(UserError, match=f"would overwrite {name}"):
        check_sweep_out(tmp_path, [])
    check_out(smoke(f"out={tmp_path}"))  # a single run writes none


def test_a_sweeps_folder_of_the_first_release_gains_them(tmp_path):
    (tmp_path / "cells.csv").write_text("cells")
    (tmp_path / WRITTEN).write_text(json.dumps(["cells.csv"]))
    check_sweep_out(tmp_path, [])
    with replacing(tmp_path) as folder:
        (folder / "cells.csv").write_text("cells")
        written(folder, METRICS)
    assert {path.name for path in tmp_path.iterdir()} == {WRITTEN, "cells.csv", *FOR_A_PAPER}
