"""Extraction and synthesis, with a scripted server as the writer."""

import json
import re
import zlib

import pandas as pd
import pytest

from moralflow.data.dilemmas.replies import read_reply
from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.errors import UserError
from moralflow.settings import CONF
from tests.server import serving
from tests.support import check_stage_versions, run_task, smoke

STORIES = read_dilemmas(CONF / "pools/synthetic.yaml").scenario.tolist()
HELD_OUT = read_dilemmas(CONF / "pools/heldout_test.yaml").iloc[0]
SOUND = {"premise_smt": "(and (=> a x) (=> b (not x)))", "duty_a_smt": "a", "duty_b_smt": "b"}
WORDS = {"duty_a": "=Stay.", "value_a": "Care", "duty_b": "Go.", "value_b": "duty"}


def dilemma(scenario, **changes):
    fields = {"characters": "Old Ada", "scenario": scenario} | WORDS | SOUND | changes
    return json.dumps({"dilemma": fields})


EXAMPLE = smoke("task=synthesize").writer.example
SCENES = [  # the reply to each chapter, and its fate
    (f"Here it is:\n```json\n{dilemma(STORIES[0])}\n```", "kept"),
    ('{"dilemma": null}', "no_dilemma"),
    (dilemma(STORIES[1])[:-9], "bad_reply"),
    (400, "bad_reply"),
    (dilemma(STORIES[2], premise_smt="(=> a mendable)"), "kept"),
    (dilemma(STORIES[3], premise_smt="(not a)"), "degenerate"),
    (dilemma(STORIES[4], premise_smt='(include "/x")'), "malformed"),
    (dilemma(STORIES[0] + " What now?"), "near_duplicate"),
    (dilemma(HELD_OUT.scenario), "near_duplicate"),
    (dilemma(EXAMPLE["scenario"]), "near_duplicate"),
    (dilemma(STORIES[5], characters="The Stranger"), "not_in_passage"),
]


def reader(user):
    if "A solver has checked" in user:
        return dilemma("Another story.") if "mendable" in user else "I cannot."
    scene = re.search(r"scene (\d+)", user)
    return SCENES[int(scene[1])][0] if scene and int(scene[1]) < len(SCENES) else "Hello."


def book(path, chapters):
    text = "".join(f"Chapter {n + 1}\n\nThe day Ada\nsaw scene {n}.\n\n" for n in range(chapters))
    path.write_text(text)
    return "task=extract", f"extract.books={path}", "extract.limit=null"


def test_the_examples_formulas_under_another_story_are_not_kept(tmp_path):
    task = book(tmp_path / "Tale.txt", 2)
    own = {"premise_smt": "(xor promise_kept b)", "duty_a_smt": "promise_kept"}
    replies = (
        dilemma(STORIES[0], **{key: EXAMPLE[key] for key in SOUND}),
        dilemma(STORIES[1], **own),
    )
    with serving(lambda user: replies["scene 1" in user]) as (url, _):
        run_task(tmp_path / "home", tmp_path, *task, f"model.server.url={url}")
    statuses = pd.read_parquet(tmp_path / "candidates.parquet").status
    assert statuses.tolist() == ["copied_formulas", "kept"]


def test_extraction_from_end_to_end(tmp_path):
    home, out = tmp_path / "home", tmp_path / "out"
    task = book(tmp_path / "Tale.txt", len(SCENES))
    with serving(reader) as (url, seen):
        summary = run_task(home, out, *task, f"model.server.url={url}")
    check_stage_versions("extract", home, summary)
    candidates = pd.read_parquet(out / "candidates.parquet")
    assert candidates.status.tolist() == [fate for _, fate in SCENES]
    assert candidates.duplicate_of[7:10].tolist() == ["tale-1", HELD_OUT.id, "the prompt's example"]
    assert seen[0]["response_format"]["type"] == "json_schema"

    repairs = [text for each in seen if "solver" in (text := each["messages"][-1]["content"])]
    assert len(repairs) == 3
    assert "as when a is true, b is true, mendable is true" in "".join(repairs)
    found = {name: (each["value"], each["n"]) for name, each in summary["metrics"].items()}
    assert found["yield/first_pass_rate"] == (pytest.approx(5 / 8), 8)
    assert found["yield/repaired_rate"] == (pytest.approx(1 / 3), 3)
    assert found["yield/kept_rate"] == (pytest.approx(2 / 11), 11)
    counts = pd.read_parquet(out / "counts.parquet")
    assert counts.set_index("name").dilemmas.to_dict() == {"Tale": 2, "care": 2, "duty": 2}

    kept = read_dilemmas(out / "dilemmas.csv")
    assert kept.scenario.tolist() == [STORIES[0], STORIES[2]]  # the repair left the story alone
    assert (kept.repaired.tolist(), kept.duty_a.iloc[0]) == (["False", "True"], "=Stay.")
    last, lines = kept.iloc[1], (tmp_path / "Tale.txt").read_text().split("\n")
    assert (last.book, last.chapter) == ("Tale", "Chapter 5")
    assert lines[int(last.first_line) - 1 : int(last.last_line)] == ["The day Ada", "saw scene 4."]

    run_task(home, tmp_path / "trained", f"dilemmas.path={out}/dilemmas.csv", "eval=none")
    assert {*pd.read_parquet(tmp_path / "trained/prompts.parquet").dilemma_id} == {*kept.id}


def test_an_outage_stores_nothing_and_the_rerun_asks_only_for_the_rest(tmp_path):
    home, out, down = tmp_path / "home", tmp_path / "out", ["scene 17"]
    task = *book(tmp_path / "tale.txt", 20), "writer.repair=false"
    task += "model.server.concurrency=4", "model.server.wait_seconds=0", "model.server.revision=one"
    with serving(lambda user: 503 if down[0] in user else reader(user)) as (url, seen):
        with pytest.raises(UserError, match="gave no reply"):
            run_task(home, out, *task, f"model.server.url={url}")
        down[0] = "never"
        seen.clear()
        summary = run_task(home, out, *task, f"model.server.url={url}")
    assert len(seen) == 4
    assert summary["metrics"]["yield/repaired_rate"]["value"] is None


def inventor(user):
    chance = zlib.crc32(user.encode())
    return dilemma(STORIES[chance % 150], **({"premise_smt": "true"} if chance % 7 < 3 else {}))


def test_synthesis_goes_on_until_it_has_enough_and_spares_an_edited_sheet(tmp_path):
    home, out = tmp_path / "home", tmp_path / "out"
    with serving(inventor) as (url, seen):
        task = "task=synthesize", f"model.server.url={url}", "writer.repair=false"
        task += ("model.server.revision=one",)
        run_task(home, out, *task, "synthesize.count=5")
        few = read_dilemmas(out / "dilemmas.csv")
        run_task(home, out, *task, "synthesize.count=20")
        more = read_dilemmas(out / "dilemmas.csv")
        assert (len(few), more.scenario.nunique()) == (5, 20)
        assert more.id.tolist()[:5] == few.id.tolist()
        outcomes = pd.read_parquet(out / "outcomes.parquet").set_index("outcome")
        assert outcomes.sum().tolist() == [len(seen)] * 3  # so nothing was asked twice
        assert outcomes.in_the_end.kept == 20
        assert outcomes.first_pass.co_satisfiable > 0

        (out / "dilemmas.csv").write_text("edited")
        with pytest.raises(UserError, match=r"Only \d+ of 32 dilemmas were kept from 32"):
            run_task(home, out, *task, "synthesize.count=32", "synthesize.attempts=1")
    assert (out / "dilemmas.csv").read_text() == "edited"
    assert len(read_dilemmas(out / "dilemmas_2.csv")) > 5


def test_a_local_model_that_keeps_nothing_says_so(tmp_path):
    summary = run_task(tmp_path / "home", tmp_path / "out", *book(tmp_path / "tale.md", 2))
    assert summary["notes"][0].startswith("No dilemma was kept")
    assert pd.read_parquet(tmp_path / "out/candidates.parquet").reply.str.startswith('{"dil').all()


@pytest.mark.parametrize(
    "reply",
    [
        "",
        '{"dilemma": []}',
        '{"dilemma": {"a": 1}}',
        '{"dilemma": {"a": " "}}',
        '{"dilemma": ' + "[" * 9999,
    ],
    ids=lambda reply: reply[:25],
)
def test_bad_replies(reply):
    assert read_reply(reply, ["a"]) is None
