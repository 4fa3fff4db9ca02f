import subprocess
import sys

import pandas as pd
import pytest

from moralflow.settings import ROOT
from tests.support import command

MINE = """id,scenario,duty_a,duty_b,premise_smt,duty_a_smt,duty_b_smt,note
1,=A story,Stay,Go,(=> stay (not go)),stay,go,mine
2,A story,Stay,Go,true,stay,go,
3,A story,Stay,Go,(not stay),stay,go,
4,A story,Stay,Go,true,stay,[red](and stay (not confess),
"""


def test_verify_writes_the_rows_with_their_outcomes(tmp_path):
    (tmp_path / "mine.csv").write_text(MINE)
    result = command("task=verify", "dilemmas.path=mine.csv", "out=checked", cwd=tmp_path)
    assert 'mine.csv, row 5: duty_b_smt has an unclosed bracket: "[red](and stay' in result.stdout
    verified = pd.read_csv(tmp_path / "checked/verified.csv")
    assert verified.outcome.tolist() == ["genuine", "co_satisfiable", "degenerate", "malformed"]
    assert (verified.scenario[0], verified.note[0]) == ("'=A story", "mine")


@pytest.mark.slow
def test_a_sweep_shows_every_failure_and_goes_on(tmp_path):
    (tmp_path / "mine.csv").write_text(MINE)
    files = "dilemmas.path=a.csv,b.csv,mine.csv"
    result = command("-m", "task=verify", files, "out=checked", "+judge.api_key=hush", cwd=tmp_path)
    assert result.returncode == 1
    lines = result.stderr.splitlines()
    assert lines[::3] == [f"Failed: task=verify dilemmas.path={n}.csv out=checked" for n in "ab"]
    assert lines[1::3] == [f"  {n}.csv: there is no such file." for n in "ab"]
    assert (tmp_path / "checked/2/verified.csv").exists()
    assert not any(b"hush" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_the_library_does_not_load_torch():
    script = "import sys; from moralflow import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "moralflow.data.dilemmas.gate" in loaded
    assert "torch" not in loaded
