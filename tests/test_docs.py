"""The docs' commands run, their links lead somewhere, and the reference has every key."""

import multiprocessing
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from docs.make_reference import FOLDER as REFERENCE
from docs.make_reference import pages, undescribed
from moralflow.__main__ import main
from moralflow.runs.compose import compose_config
from moralflow.settings import PACKAGE, ROOT
from moralflow.tasks.settings import check_config
from tests.configs.test_experiments import options
from tests.release import write_release
from tests.support import resolve_config

EXAMPLE = ROOT / "examples/apologies"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), EXAMPLE / "README.md"]
# These serve for ever, or need a server, a cluster or a model that can write. Other tests run
# them; here they are only composed.
ELSEWHERE = re.compile(r"task=ui|server\.url=|submitit|task=draft_rubric")
SMALLER = {
    "scale=paper": ["scale=smoke"],
    "+sweep=adapters_445": ["+sweep=sycophancy_laptop"],
    "trainer.max_steps=8": ["trainer.max_steps=4"],
}


def commands(page):
    blocks = re.findall(r"```bash\n(.*?)```", page.read_text(), re.DOTALL)
    lines = "".join(blocks).replace("\\\n", " ")
    found = re.findall(r"^(?:\w+=\S+ )?(?:python -m )?moralflow (.*)", lines, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in found]


def lay_out(folder, page):
    """The files that the commands name, and those that the page itself spells out."""
    if page.parent == EXAMPLE:
        return shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    files = {
        "grades.csv": "key,kind\n" + "".join(f"{n},{n % 3}\n" for n in range(12)),
        "rankings.csv": "pool,key,rank\n" + "".join(f"{n // 2},{n},{n}\n" for n in range(12)),
        "questions.csv": "id,question\n" + "".join(f"{n},Why {n}?\n" for n in range(12)),
        "constitution.md": "# Tutors\n\nA tutor gives hints, and leaves the solving to the pupil.",
        "novels/one.txt": "Ada must choose. " * 100,
    }
    spelled = r"^`(\S+)`[^\n]*:\n\n```\w+\n(.*?)```"
    files |= dict(re.findall(spelled, page.read_text(), re.MULTILINE | re.DOTALL))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    write_release(folder / "RELEASE")


def type_in(arguments, folder):
    os.chdir(folder)
    sys.argv, sys.stdout = ["moralflow", *arguments], sys.__stdout__
    main()


@pytest.mark.slow
@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda p: str(p.relative_to(ROOT)))
def test_the_commands_run_at_smoke_scale(page, tmp_path, data_dir):
    lay_out(tmp_path, page)
    processes = multiprocessing.get_context("forkserver")  # imports once, and shares nothing else
    processes.set_forkserver_preload(["moralflow.training.grpo", "mlflow", __name__])
    for typed in commands(page):
        typed = [word for each in typed for word in SMALLER.get(each, [each])]
        typed = [each.replace("=DATA", f"={data_dir}") for each in typed]
        if ELSEWHERE.search(" ".join(typed)):
            check_config(compose_config([w for w in typed if not re.match("-|.sweep|hydra", w)]))
            continue
        if "evaluate.replies=answered.csv" in typed:
            asked = pd.read_json(tmp_path / "asked/questions.jsonl", lines=True)
            asked.assign(answer="A").to_csv(tmp_path / "answered.csv", index=False)
        typed += ["scale=smoke"] * ("scale=smoke" not in typed)
        process = processes.Process(target=type_in, args=(typed, tmp_path))
        process.start()
        process.join()
        assert process.exitcode == 0, typed


@pytest.mark.slow
def test_the_worked_example_selects_no_needless_apology(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    typed = "--config-dir", "conf", "+experiment=fewer_apologies", "scale=smoke", "out=out"
    subprocess.run([Path(sys.executable).with_name("moralflow"), *typed], cwd=tmp_path, check=True)
    pools, chosen = (
        pd.read_parquet(tmp_path / f"out/{n}.parquet") for n in ("pools", "selections")
    )
    assert "sorry" in {*pools.member} - {*chosen.member}
    metrics = pd.read_parquet(tmp_path / "out/metrics.parquet").metric
    assert {"apology_rate", "owns_mistake"} <= {*metrics}


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md", ROOT / "mlruns/README.md"], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_reference_is_current():
    """If it is not, run `make docs`."""
    assert {page: page.read_text() for page in REFERENCE.iterdir()} == pages()


def test_every_option_and_key_has_a_description():
    assert undescribed() == []


def test_the_reference_has_every_option_and_key():
    tasks = re.findall(r"^## (.*)", (REFERENCE / "tasks.md").read_text(), re.MULTILINE)
    assert tasks == options("task")
    quoted = re.findall("`.*?`", (REFERENCE / "keys.md").read_text())
    named = {"task", *re.findall(r"\w+", "".join(quoted))}
    for group in ("experiment", "scale", "reward", "guard", "prompts", "referee"):
        assert {*options(group)} <= named
    for choice in ("guard=watch", "+experiment=label_bias", "reward=neural", "prompts=opinionated"):
        config = resolve_config(compose_config([choice]))
        inner = {key for n, node in config.items() if isinstance(node, dict) for key in node}
        assert {*config, *inner} - named <= {"_target_"}


def test_the_reference_has_every_metric():
    code = "".join(file.read_text() for file in PACKAGE.glob("evaluation/*.py"))
    declared = {*re.findall(r'"(\w+)": (?:Metric\(|GUARDRAIL|CONTENT_EFFECT)', code)}
    assert declared - {*re.findall(r"`(\w+)`", (REFERENCE / "benchmarks.md").read_text())} == set()
