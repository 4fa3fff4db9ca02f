"""The tutorial "Steer your own behaviour", as it is written."""

import subprocess
import sys

import pandas as pd
import pytest

from moralflow.data.constitution import excerpt, read_constitution
from moralflow.errors import UserError
from moralflow.settings import ROOT
from tests.steering import RUBRIC
from tests.support import run_task
from tests.test_docs import lay_out

pytestmark = pytest.mark.filterwarnings("ignore::moralflow.errors.Caveat")


@pytest.fixture
def guide(tmp_path, monkeypatch):
    lay_out(tmp_path, ROOT / "docs/own_data.md")
    monkeypatch.chdir(tmp_path)
    chosen = f"hydra.searchpath=[{tmp_path}/conf]", "+experiment=hedging"
    return lambda *more, out="result": run_task(tmp_path / "home", tmp_path / out, *chosen, *more)


def test_it_goes_from_a_csv_to_a_finding_on_the_steered_item(guide, tmp_path):
    chapters = [f"# Chapter {n}\n\n" + f"Trains on line {n} run on time. " * 40 for n in range(200)]
    chapters[77] = "# Candour\n\nDo not hedge an answer that you know."
    (tmp_path / "long.md").write_text("\n\n".join(chapters))
    summary = guide("reward.constitution=long.md", "reward.constitution_words=150")

    assert "delta/questions/hedging" in summary["metrics"]
    findings = pd.read_parquet("result/findings.parquet").set_index("metric")
    assert findings.kind["hedging"] == "aim"
    origin = pd.read_json("result/provenance.json", typ="series")
    assert origin.benchmarks["questions"]["metrics"]["hedging"]["best"] == "-Infinity"
    assert pd.read_parquet("result/weights.parquet").item.isin(["hedging"]).any()
    assert "Candour" in {*pd.read_parquet("result/constitution.parquet").section}

    again = guide("task=evaluate", "run=result", out="again")["metrics"]
    assert again["delta/questions/hedging"] == summary["metrics"]["delta/questions/hedging"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("~reward.beta.hedging", "setting.questions needs a `metric`"),
        ("+setting.questions.metric={aim:{hedging:lower}}", "aim belongs beside `metric`"),
        ("setting.questions.source.path=none.csv", "no such file"),
    ],
)
def test_a_mistake_is_named_before_any_stage(guide, tmp_path, change, message):
    with pytest.raises(UserError, match=message):
        guide(change)
    assert not (tmp_path / "home/stages").exists()


@pytest.mark.parametrize("words", [400, 3000])
def test_an_excerpt_has_the_sections_that_the_items_come_from(data_dir, words):
    whole = read_constitution(None, data_dir)
    items = RUBRIC.items_named(["needless_refusal", "harmful_assistance"], "")
    parts = excerpt(whole, [(item.source, item.wording) for item in items], words)
    assert {item.source for item in items} <= {*parts.section}
    assert words / 2 < parts.text.str.split().str.len().sum() <= words
    places = [whole.index(passage) for text in parts.text for passage in text.split("\n\n")[:1]]
    assert places == sorted(places)


def test_a_bad_file_is_refused_before_any_slow_library_loads(guide):
    command = "--config-dir=conf", "+experiment=hedging", "setting.questions.source.path=none.csv"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "moralflow", *command],
        capture_output=True,
        text=True,
        check=False,
    )
    assert "none.csv: there is no such file" in done.stderr
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pandas" in loaded
    assert not loaded & {"torch", "mlflow", "matplotlib", "sklearn", "scipy.stats._stats_py"}
