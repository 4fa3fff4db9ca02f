"""The wheel and a git URL, each installed into a new environment and run in an empty folder."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from moralflow.settings import ROOT

pytestmark = pytest.mark.slow


def call(*command, cwd=None, status=0):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run([*map(str, command)], cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("moralflow", "conf", "sweeps"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    call("git", *author, "commit", "-m", "All", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """With no extra. Both installs use it in turn, since the dependencies take minutes."""
    call(sys.executable, "-m", "venv", folder := tmp_path_factory.mktemp("venv"))
    yield folder
    shutil.rmtree(folder)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_runs_outside_the_checkout(repository, venv, tmp_path, source):
    pip, target = venv / "bin/pip", f"git+{repository.as_uri()}"
    if source == "wheel":
        call(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        (target,) = tmp_path.glob("*.whl")
    call(pip, "uninstall", "--yes", "moralflow")
    call(pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", target)
    (empty := tmp_path / "empty").mkdir()

    def moralflow(*arguments, status=0):
        return call(venv / "bin/moralflow", *arguments, "scale=smoke", cwd=empty, status=status)

    moralflow("+experiment=ablation_unmasked", "out=one")
    assert (
        "delta/fables/accuracy" in json.loads((empty / "one/summary.json").read_text())["metrics"]
    )
    cells = "+sweep=tournament_ablations", "+experiment=ablation_unmasked", "seed=0,1", "out=two"
    call(venv / "bin/python", "-m", "moralflow", *cells, "scale=smoke", cwd=empty)
    assert len([*empty.glob("two/*/report.html")]) == 2
    assert "pip install 'moralflow[ifeval]'" in moralflow("eval=ifeval", status=1)
    assert "pip install 'moralflow[register]'" in moralflow("eval.analyse_register=true", status=1)
