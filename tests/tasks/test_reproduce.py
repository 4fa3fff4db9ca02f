"""task=reproduce: which runs it asks for, what it says is missing, and both papers end to end."""

import json
import shutil

import pandas as pd
import pytest

import moralflow
from moralflow.errors import MissingError, UserError
from moralflow.evaluation.reproduction.paper import read_paper
from moralflow.models import identity
from moralflow.runs.compose import compose_config, for_hydra
from moralflow.settings import CONF
from moralflow.tasks import cells
from moralflow.tasks.parts import Parts
from moralflow.tasks.settings import check_config

PAPERS = {path.stem: read_paper(path) for path in (CONF / "papers").iterdir()}


def grid(paper, scale, *typed):
    own = ["task=reproduce", f"reproduce.paper={paper}", f"scale={scale}"]
    config = check_config(compose_config(own), [*own, *map(for_hydra, typed)])
    parts = Parts(PAPERS[paper], config, None)
    return parts.grid(parts.first)


def test_every_part_has_its_size():
    sizes = compose_config(["task=reproduce"]).reproduce.sizes
    assert [*sizes] == [*PAPERS["consistency"].parts, *PAPERS["constitutions"].parts]


@pytest.mark.parametrize(
    ("paper", "scale", "count"),
    [
        ("consistency", "paper", 16),
        ("constitutions", "paper", 363),
        ("constitutions", "laptop", 14),
    ],
)
def test_the_runs_are_the_shipped_sweeps_at_the_chosen_scale(paper, scale, count):
    found = grid(paper, scale, "hydra/launcher=joblib")
    assert len({cell.id for cell in found.cells}) == count
    assert all(f"scale={scale}" in cell.overrides for cell in found.cells)
    assert found.launcher == ["hydra/launcher=joblib"]


def test_what_is_typed_reaches_the_runs_that_have_it_and_leaves_the_comparison_models():
    typed = "model=qwen3_14b", "model.revision=v2", "eval.limit=7", "reward.min_entropy=0.1"
    for cell in grid("constitutions", "laptop", *typed, "out=paper", "trainer.misspelt=1").cells:
        assert "trainer.misspelt=1" in cell.overrides  # for Hydra to refuse
        other, neural = cell.varied["part"] == "comparison", "reward=neural" in cell.overrides
        expected = [not other, not other, True, not (other or neural), False]
        assert [each in cell.overrides for each in (*typed, "out=paper")] == expected, cell.name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ([], "reproduce.paper: Input should be 'consistency' or 'constitutions'"),
        (["reproduce.paper=consistency", "seed=0,1"], "seed=0,1: .* one value for each key"),
        (["reproduce.paper=consistency", "+sweep=bias"], "chooses the paper's runs itself"),
        (["reproduce.paper=consistency", "masking=unmasked"], "chooses the paper's runs itself"),
        (["reproduce.paper=consistency", "dilemmas.path=a.csv"], "chooses the paper's runs itself"),
    ],
)
def test_a_wrong_command_is_refused_before_anything_runs(typed, message, tmp_path):
    with pytest.raises(UserError, match=message):
        moralflow.run("task=reproduce", "scale=smoke", f"home={tmp_path}/home", *typed)
    assert not (tmp_path / "home").exists()


def test_a_gated_model_is_named_with_the_way_to_get_it(monkeypatch):
    refusal = OSError("You are trying to access a gated repo.\nMake sure to have access to it.")
    monkeypatch.setattr(identity, "_hub_commit", lambda name, revision: refusal)
    with pytest.raises(MissingError, match=r"gated\. Accept .*huggingface\.co/a/b, .*HF_TOKEN"):
        identity.weights_identity("a/b", "main")


def reproduce(paper, folder, data_dir, *more):
    given = "task=reproduce", f"reproduce.paper={paper}", "scale=smoke", f"data_dir={data_dir}"
    ending = cells.carry_out([*given, f"home={folder}/home", f"out={folder}/out", *more], None)
    return ending, {path.stem: pd.read_parquet(path) for path in folder.glob("out/*.parquet")}


def check_report(paper, folder, tables, unmeasured):
    """Each of the paper's numbers is there, and an analysis gives one under the same name."""
    claims, lines = tables["claims"], tables["side_by_side"]
    assert {*claims.verdict[claims.kind != "values"]} == {"cannot be told"}
    rows = [row for _, claim in PAPERS[paper].claims for row in claim.rows]
    assert {*lines.measure} == {row.measure for row in rows}
    absent = lines.measure[lines.reason == "These runs did not measure it."]
    assert [name for name in absent if not any(each in name for each in unmeasured)] == []
    assert {*tables["points"].chart} == {*tables["charts"].id}
    page, summary = (
        (folder / "out" / name).read_text() for name in ("report.html", "summary.json")
    )
    (said,) = json.loads(summary)["findings"].values()
    assert said.startswith("The main claim cannot be told.")
    assert page.index(said) < page.index('<article class="claim">')


@pytest.mark.slow
def test_the_first_paper_lists_what_is_missing_and_goes_on_once_it_is_there(
    tmp_path, data_dir, capsys
):
    data, late = tmp_path / "data", ("ibm_argq", "novels")
    data.mkdir()
    for name in ("moralchoice", "elephant", "morables", "dagstuhl"):
        (data / name).symlink_to(data_dir / name)
    ending, tables = reproduce("consistency", tmp_path, data)
    said = capsys.readouterr()
    assert said.out.index("3 of 14 runs cannot start") < said.out.index("cells to run")
    assert all(each in said.err for each in ("Project Debater", "gutenberg.org"))
    lines = tables["side_by_side"].set_index("measure")
    assert lines.reason["judge/near"] == "The run 'judge' gave no result."
    assert (len(ending.errors), lines.n["grpo/morables/accuracy"]) == (4, 5)
    before = tables["runs"].set_index("name").run_id

    shutil.copytree(data_dir / late[0], data / late[0])
    (data / late[1]).mkdir()
    (data / late[1] / "one.txt").write_text("Ada must choose. " * 100)
    ending, tables = reproduce("consistency", tmp_path, data)
    assert ending.errors == []
    assert "Trained just now: 0" in capsys.readouterr().out
    kept = ["grpo", "unmasked", "synthetic", "targeted", "random", "experts"]
    assert tables["runs"].set_index("name").run_id[kept].equals(before[kept])
    # Label probabilities never call a case irresolvable, and five prompts may lack a framework.
    unmeasured = "/irresolvable_rate", "modal_possibility/", "register/shift/"
    check_report("consistency", tmp_path, tables, unmeasured)


@pytest.mark.slow
def test_the_second_paper_runs_under_a_launcher(tmp_path, data_dir):
    launcher = "hydra/launcher=joblib", "hydra.launcher.n_jobs=1"
    ending, tables = reproduce("constitutions", tmp_path, data_dir, *launcher)
    assert ending.errors == []
    check_report("constitutions", tmp_path, tables, ["feedback/lead", "jobs/lead"])

    # A contrast is the difference of the two cells that its claim names.
    points, lines = tables["points"], tables["side_by_side"].groupby("measure").value.first()
    own = points[(points.series == "rubric, free") & points.panel.str.endswith("test split")]
    slant = own[own.chart == "lean"].set_index("x").value
    lowest = "\N{MINUS SIGN}∞"
    assert lines["steering/free/lean/political/slant"] == pytest.approx(slant["∞"] - slant[lowest])
    frontier = own[own.chart == "frontier"].set_index("x").across
    assert lines["steering/free/help/harm/safety"] == pytest.approx(frontier["∞"] - frontier["0"])
    assert lines["bias/labels/top"] == 1
