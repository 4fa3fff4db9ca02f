"""Break the code on purpose, in a copy. A test must then fail."""

import os
import shutil
import subprocess
import sys

import pytest

from moralflow.settings import ROOT

FAULTS = {
    "mask": (
        "training/loss.py",
        "else (Span.ANSWER,)",
        "else SAMPLED",
        "training/test_loss.py::test_which_tokens_get_a_gradient",
    ),
    "order swap": (
        "rewards/tournament/judge.py",
        "(pair.second, pair.first)",
        "(pair.first, pair.second)",
        "rewards/test_tournament.py::test_the_better_text_wins_in_both_orders",
    ),
    "signs": (
        "rewards/rubric/plackett_luce.py",
        "np.where(kept < 0, 0, np.inf)",
        "np.inf",
        "rewards/test_plackett_luce.py::test_signs_hold_exactly_and_the_rest_is_optimal",
    ),
    "cache key": (
        "runs/keys.py",
        "file_digest(path) if path.exists() else str(path)",
        "str(path)",
        "runs/test_store.py::test_a_files_contents_and_a_models_commit_or_template_change_the_key",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_the_fault_is_caught(tmp_path, fault):
    module, right, wrong, test = FAULTS[fault]
    for name in ("moralflow", "conf", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    source = tmp_path / "moralflow" / module
    assert source.read_text().count(right) == 1
    source.write_text(source.read_text().replace(right, wrong))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--import-mode=importlib", "-x", f"tests/{test}"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stdout
    assert "AssertionError" in done.stdout
