"""moralflow.run: the command line as a function."""

import json
import logging

import pandas as pd
import pytest
from hydra import compose, initialize_config_dir

from moralflow.errors import UserError
from moralflow.runs.run import MEANINGLESS
from moralflow.tasks.notebook import run

SMALL = "scale=smoke", "eval=quiz", "dilemmas.limit=2", "trainer.max_steps=1"


@pytest.fixture(scope="module", autouse=True)
def folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder := tmp_path_factory.mktemp("notebook"))
        patch.setattr("sys.argv", ["ipykernel_launcher.py", "-f", "kernel.json", "-m", "seed=x"])
        yield folder


@pytest.fixture(scope="module")
def first(folder):
    return run(*SMALL)


def test_it_gives_the_runs_findings_and_tables_as_often_as_it_is_called(first, folder):
    level = logging.root.manager.disable
    again = run(*SMALL, "out=2026")
    assert logging.root.manager.disable == level
    summary = json.loads((folder / "2026/summary.json").read_text())
    assert again.run_id == summary["run_id"] != first.run_id
    assert first.findings == again.findings == [*summary["findings"].values()]
    assert MEANINGLESS in first.notes
    assert [*first.tables] == summary["tables"]
    for name, table in first.tables.items():
        pd.testing.assert_frame_equal(table, again.tables[name])
    assert "tables=['" in repr(first)


def test_a_comparison_writes_its_tables_for_a_paper_again_and_again(first, folder):
    compare = "task=compare", f"compare.runs=[{first.run_id}]", "out=compared"
    run(*compare)
    metrics, csv = run(*compare).tables["metrics"], pd.read_csv(folder / "compared/metrics.csv")
    columns = ["arm", "metric", "side", "value", "low", "high", "n", "seeds"]
    pd.testing.assert_frame_equal(csv[columns], metrics[columns])
    assert MEANINGLESS in (folder / "compared/metrics.tex").read_text()


def test_a_task_that_keeps_no_run_says_so(first, capsys):
    for task in ("store", "plan"):
        found = run(*SMALL, f"task={task}")
        assert (found.run_id, found.findings, found.tables) == (None, [], {})
        assert "keeps no run" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("trainer.max_step=1", "Did you mean 'trainer.max_steps'"),
        ("+experiment=decid", "Did you mean 'decide'"),
        ("trainer.max_steps=-1", "trainer.max_steps"),
        ("seed=0,1", "--multirun"),
        ("--help", "cannot take '--help'"),
        (["seed=1"], "a text of its own"),
        ("task=ui", "in a terminal"),
    ],
)
def test_a_mistake_is_a_user_error(given, said):
    with pytest.raises(UserError, match=said):
        run("scale=smoke", given)


def test_own_configs_beside_the_callers_own_hydra(folder):
    (folder / "conf/experiment").mkdir(parents=True)
    (folder / "conf/experiment/mine.yaml").write_text("# @package _global_\nseed: never")
    (folder / "conf/theirs.yaml").write_text("answer: 42")
    with initialize_config_dir(str(folder / "conf"), version_base="1.3"):
        with pytest.raises(UserError, match=r"^seed"):
            run("scale=smoke", "+experiment=mine", config_dir="conf")
        assert compose("theirs").answer == 42
    with pytest.raises(UserError, match="no folder cnof"):
        run(config_dir="cnof")


@pytest.mark.slow
def test_a_sweep_gives_its_own_tables_also_when_it_is_not_run_again(first, folder):
    sweep = "-m", *SMALL, "seed=0,1"
    found, again = run(*sweep, "out=swept"), run(*sweep, "out=swept")
    assert found.run_id == again.run_id
    assert found.findings == again.findings == run(*sweep).findings
    assert found.findings[0] == f"{found.tables['cells'].cell[0]}: {first.findings[0]}"
    assert len(found.tables["metrics"]) == 2 * len(first.tables["metrics"])
    csv = pd.read_csv(folder / "swept/metrics.csv")
    pd.testing.assert_frame_equal(csv, again.tables["metrics"])
    assert MEANINGLESS in (folder / "swept/metrics.tex").read_text()
    with pytest.raises(UserError, match=r"2 cells failed\. The first error: .*none\.csv"):
        run(*sweep, "dilemmas.path=none.csv")
