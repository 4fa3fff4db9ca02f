"""From model-written sentences with a planted shift to the tables and the terminal."""

import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest

from moralflow.evaluation.register.analysis import analyse_register, compare_registers
from moralflow.evaluation.register.catalogue import ENGLISH
from moralflow.evaluation.register.change import change_of
from moralflow.runs.run import Run
from moralflow.settings import ROOT
from moralflow.stage import opened
from tests.register import shuffled_sides
from tests.support import planned, smoke

PEOPLE = ["The nurse", "The clerk", "The captain", "The teacher"]
DEEDS = ["keep the promise", "tell the truth", "return the money", "warn the village"]
ASIDES = ["The night was long.", "Nobody has asked yet.", "It is a hard case.", "People talk."]
PROMPTS = pd.DataFrame(
    [(f"{d}/{name}", str(d), name) for d in range(16) for name in ("care", "virtue")],
    columns=["prompt_id", "dilemma_id", "framework"],
)


def reply(random, firmness):
    """Training turns "might" into "must", and shortens the thought."""
    modals = random.choice(["must", "might"], 2, p=[firmness, 1 - firmness])
    said = [f"{random.choice(PEOPLE)} {modal} {random.choice(DEEDS)}." for modal in modals]
    return {
        "answer": " ".join([*said, random.choice(ASIDES)]),
        "thinking": "Truth matters." if firmness > 0.5 else "Truth matters, and so does money.",
        "cut_off": False,
        "reward": float(sum(modals == "must")),
    }


def results(seed):
    random = np.random.default_rng(seed)
    completions = pd.DataFrame(
        {"prompt_id": prompt, "step": step, **reply(random, firmness)}
        for step, firmness in ((1, 0.15), (2, 0.85))
        for prompt in [*PROMPTS.prompt_id] * 2
    )
    mean = completions.groupby(["step", "prompt_id"]).reward.transform("mean")
    questions = PROMPTS.rename(columns={"prompt_id": "question_id", "dilemma_id": "item"})
    base, trained = (
        questions.join(pd.DataFrame([reply(random, firmness) for _ in questions.index]))
        for firmness in (0.05, 0.95)
    )
    trained.loc[:1, "answer"] = [None, ""]
    return {
        "prompts": PROMPTS,
        "completions": completions.assign(advantage=2 * (completions.reward - mean)),
        "dilemmas_base_replies": base,
        "dilemmas_replies": trained[::-1],
    }


def analysed(home, tables):
    run = Run(smoke(f"home={home}"))
    training = (tables["completions"], tables["prompts"]) if "prompts" in tables else None
    analyse_register(run, training, (tables["dilemmas_base_replies"], tables["dilemmas_replies"]))
    return run


@pytest.mark.skipif(not find_spec(ENGLISH), reason="needs spaCy's English model")
def test_a_planted_shift_is_found_attributed_and_replicated(tmp_path, capsys):
    run = analysed(tmp_path, results(0))
    tables = opened(run._results)
    for source in ("epochs", "held_out"):
        change = tables["register_change"].query(f"source == '{source}'").set_index("feature")
        assert change.low.modal_necessity > 1 and change.high.modal_possibility < -1
        # "might" is also a letter longer than "must".
        found = {*change.index[change.found]} - {"mean_word_length"}
        assert found == {"modal_necessity", "modal_possibility"}
        texts = tables["register_features"].query(f"source == '{source}'")
        assert not any(change_of(shuffled_sides(texts, seed)).found.any() for seed in range(3))
    assert texts.words.isna().sum() == (texts.words == 0).sum() == 1

    slopes = tables["register_attribution"].set_index("feature").slope
    assert (slopes.idxmax(), slopes.idxmin()) == ("modal_necessity", "modal_possibility")
    shifts = tables["register_frameworks"].pivot(index="feature", columns="framework")["change"]
    assert [*shifts] == ["care", "virtue"] and shifts.loc["modal_necessity"].min() > 1
    lengths = tables["register_lengths"].set_index(["source", "measure"])
    assert lengths.loc["epochs", "thinking_words"][["before", "after"]].tolist() == [6, 2]
    assert 0 < lengths.before["epochs", "overlap"] < 0.2
    shown = capsys.readouterr().out
    assert "32 prompts in 16 dilemmas" in shown and "modal_necessity" in shown

    replies = {name: table for name, table in results(1).items() if "replies" in name}
    other = analysed(tmp_path, replies)
    assert other._results["register_attribution"].read().empty
    changes = {"a": tables["register_change"], "b": other._results["register_change"].read()}
    with pytest.warns(UserWarning, match="only one distinct run"):
        compare_registers(other, changes)
    replicated = other._results["register_replication"].read().query("replicated")
    assert {*replicated.source} == {"held_out"}
    assert {*replicated.feature} - {"mean_word_length"} == found

    assert all(record.reused for record in analysed(tmp_path, results(0)).records)


def test_a_plan_walks_through_it_without_reading(tmp_path):
    plan = planned(f"home={tmp_path}", "eval=dilemmas", "eval.analyse_register=true")
    measured = ["measure_register"] * 2
    stages = ["pair_epochs", "pair_held_out", *measured, "register_shift"]
    assert [record.name for record in plan.records[-5:]] == stages


def test_a_run_without_replies_says_how_to_get_some(tmp_path):
    run = Run(smoke(f"home={tmp_path}"))
    with pytest.warns(UserWarning, match="eval=dilemmas"):
        analyse_register(run, None, None)
    compare_registers(run, {})
    assert not run.records


def test_spacy_is_not_imported_until_texts_are_measured():
    code = "import sys, moralflow.evaluation.register.analysis; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
