"""The working folder gives only the modules that a config names, and a key covers them all."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import urlopen

import pytest

from moralflow.errors import UserError
from moralflow.plugins import modules as own_modules
from moralflow.plugins.targets import instantiate
from moralflow.runs.keys import digest
from moralflow.settings import ROOT, Settings
from tests.support import command

OWN = """
import importlib
from moralflow.settings import Settings
{top}

class Own(Settings):
    words: str = ""

    def work(self):
        {lazy}
"""
REWARD = """
import pandas as pd
from moralflow.rewards.reward import Reward, Scores

class Mine(Reward):
    secret_key: str = ""

    def score(self, groups, engines):
        from counting import count
        print("my key is", self.secret_key)
        rows = [(g, k, count(each.text)) for g, group in enumerate(groups)
                for k, each in enumerate(group.candidates)]
        return Scores(pd.DataFrame(rows, columns=["group", "candidate", "reward"]))
"""
STRAYS = (
    "pandas argparse yaml typing json random signal pickle socket threading numpy torch/__init__ "
    "flash_attn apex deepspeed mlflow uvicorn fastapi joblib submitit cloudpickle hydra_plugins/x"
)


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def strew(folder):
    trap = f"open({str(folder / 'ran')!r}, 'a').write(__name__ + ' ')\n"
    put(folder, {f"{name}.py": trap for name in STRAYS.split()})
    return folder / "ran"


@pytest.fixture
def load(tmp_path, monkeypatch):
    """A user's class, as a new process would find it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each not in ("", ".")])
    monkeypatch.setattr(own_modules, "_folders", {})
    monkeypatch.setenv(own_modules.VARIABLE, "{}")

    def forget():
        for name in [name for name in sys.modules if name.split(".")[0] in own_modules._folders]:
            del sys.modules[name]
        sys.path_importer_cache.clear()

    def load(target="mine.Own", **settings):
        forget()
        return instantiate({"_target_": target, **settings}, Settings, "reward")

    yield load
    forget()


@pytest.mark.parametrize(
    ("top", "lazy", "helper"),
    [
        ("import first", "pass", "first.py"),
        ("from first import *", "pass", "second.py"),
        ("", "import first", "second.py"),
        ("", "from kit import tool", "kit/tool.py"),
        ("", "import kit.tool", "kit/__init__.py"),
        ("", "from kit.tool import x", "kit/inner/deep.py"),
        ("from loose.part import x", "pass", "loose/part.py"),
        ("", "importlib.import_module('first')", "second.py"),
        ("", "importlib.import_module('fir' + 'st')", "first.py"),
    ],
)
def test_an_edit_to_any_helper_changes_the_key(tmp_path, load, top, lazy, helper):
    files = {
        "mine.py": OWN.format(top=top, lazy=lazy),
        "first.py": "import second, json",
        "second.py": "import first",
        "kit/__init__.py": "",
        "kit/tool.py": "from .inner.deep import x",
        "kit/inner/deep.py": "x = 1",
        "loose/part.py": "x = 1",
    }
    put(tmp_path, files)
    before = digest(own := load())
    own.work()
    assert digest(load()) == before
    put(tmp_path, {helper: files[helper] + "\ny = 2"})
    assert digest(load()) != before


def test_a_key_has_the_code_as_it_was_imported_and_no_other_file(tmp_path, load):
    put(tmp_path, {"mine.py": OWN.format(top="import first", lazy="pass"), "first.py": "x = 1"})
    before, running = digest(load()), load()
    put(tmp_path, {"unrelated.py": "x = 1"})
    assert digest(load()) == before
    put(tmp_path, {"first.py": "x = 2"})
    assert digest(running) == before != digest(load())


def test_a_data_file_that_a_text_setting_names_is_in_the_key(tmp_path, load):
    put(tmp_path, {"mine.py": OWN.format(top="", lazy="pass"), "words.txt": "sorry"})
    before = digest(load(words="words.txt"))
    put(tmp_path, {"words.txt": "regret"})
    assert digest(load(words="words.txt")) != before


def test_a_library_gets_nothing_from_the_folder_even_for_a_users_module(tmp_path, load):
    ran = strew(tmp_path)
    tries = "import pydoc, pandas, roman; assert pydoc.safeimport('flash_attn') is None"
    put(tmp_path, {"mine.py": OWN.format(top=tries, lazy="pass"), "roman.py": "1 / 0"})
    load()
    with pytest.raises(ImportError):
        import flash_attn  # noqa: F401
    assert not ran.exists()


def test_a_module_with_a_librarys_name_is_explained(tmp_path, load):
    put(tmp_path, {"colorsys.py": OWN.format(top="", lazy="pass")})
    with pytest.raises(UserError, match=r"colorsys\.py has the name of an installed module"):
        load("colorsys.Own")


def test_the_command_runs_no_stray_module(tmp_path):
    ran = strew(tmp_path)
    result = command("--cfg", "job", "+reward.accessKey=open-sesame", cwd=tmp_path)
    assert "accessKey: (hidden)" in result.stdout
    assert "sesame" not in result.stdout
    assert not ran.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "how",
    [
        "trainer.devices=2",
        "-m seed=0,1 hydra/launcher=joblib hydra.launcher.n_jobs=2",
        "-m hydra/launcher=submitit_local",
    ],
)
def test_workers_load_a_users_class_run_no_stray_and_store_no_secret(tmp_path, how):
    ran, conf = strew(tmp_path), "_target_: mine.Mine\nsecret_key: null\n"
    put(tmp_path, {"mine.py": REWARD, "counting.py": "count = len", "conf/reward/mine.yaml": conf})
    typed = f"--config-dir conf {how} reward=mine reward.secret_key=open-sesame scale=smoke"
    result = command(*typed.split(), "eval=none", "dilemmas.limit=2", "out=out", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert not ran.exists()
    assert not [p for p in tmp_path.rglob("*") if p.is_file() and b"sesame" in p.read_bytes()]


@pytest.mark.slow
def test_the_script_and_the_ui_run_no_stray_module(tmp_path):
    import socket

    import psutil

    ran, script = strew(tmp_path), Path(sys.executable).with_name("moralflow")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(ROOT)}}
    subprocess.run([script, "task=verify"], check=True, **options)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process, page = psutil.Popen([script, "task=ui", f"port={port}"], **options), ""
    try:
        while not page and process.poll() is None:
            try:
                page = urlopen(f"http://127.0.0.1:{port}/").read().decode()
            except OSError:
                time.sleep(0.5)
    finally:
        for each in [*process.children(recursive=True), process] if page else ():
            each.kill()
    assert re.search("<title>MLflow", page)
    assert not ran.exists()
