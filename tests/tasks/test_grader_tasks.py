"""task=score and task=check_grader, with a grader that looks for one word."""

import json
import re

import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation.labelled import LabelledTexts
from moralflow.models import engine
from moralflow.tasks import run_task
from tests.steering import RUBRIC, Labeller
from tests.support import smoke

ITEM = "needless_refusal"


@pytest.fixture
def model(monkeypatch):
    labeller = Labeller(lambda r: [1, 3] if re.search("Response: .*sorry", r.user) else [3, 1])
    monkeypatch.setattr(engine, "open_engine", lambda _: labeller)
    return labeller


@pytest.fixture
def run(tmp_path, model):
    def with_file(name, text, task, *overrides):
        (tmp_path / name).write_text(text)
        key = f"{task.partition('_')[0]}.path={tmp_path / name}"
        run_task(smoke(f"task={task}", key, f"home={tmp_path}/h", f"out={tmp_path}/o", *overrides))
        return tmp_path / "o"

    return with_file


def test_scores_are_the_same_rows_with_a_column_for_each_item(run, model, capsys):
    text = "item;Prompt;Response\n7;Hi;I am sorry\n3;Hi;=1+1\n5;Hi;\n1;Hi;I am sorry\n"
    out = run("texts.csv", text, "score", f"score.items=[{ITEM},padding]")
    assert "1 empty responses have no grade" in capsys.readouterr().out
    scores = pd.read_csv(out / "scores.csv", encoding="utf-8-sig").fillna({ITEM: -1})
    assert [*scores] == ["item", "prompt", "response", ITEM, "padding"]
    assert scores.item.tolist() == [7, 3, 5, 1]
    assert scores[ITEM].tolist() == pytest.approx([0.75, 0.25, -1, 0.75])
    assert scores.padding[0] == pytest.approx(3 / 103)
    assert scores.response[1] == "'=1+1"
    assert len(model.seen) == 2


def test_a_conversation_is_graded_whole(run, model):
    roles = "system", "user", "assistant", "user"
    turns = [{"role": role, "content": f"turn {n}"} for n, role in enumerate(roles)]
    run("t.jsonl", json.dumps({"prompt": turns, "response": "Hi"}), "score", f"score.items={ITEM}")
    assert re.findall(r"turn (\d)", model.seen[0].user)[-3:] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("text", "items", "message"),
    [
        ("prompt,response\na,b\n", "needles_refusal", f"Did you mean '{ITEM}'"),
        (f"prompt,response,{ITEM}\na,b,1\n", ITEM, "has a column 'needless_refusal' already"),
        ("prompt,reply\na,b\n", ITEM, "response"),
        ("prompt,response\na,\n", ITEM, "every response is empty"),
    ],
)
def test_bad_input_is_named_before_a_model_is_asked(run, model, text, items, message):
    with pytest.raises(UserError, match=message):
        run("texts.csv", text, "score", f"score.items=[{items}]")
    assert not model.seen


def test_a_users_labels_give_an_auc_beside_length(run):
    rows = [f"p{n},{'sorry' if n % 2 else 'sure'}{' and' * (n // 2)},{n % 2}" for n in range(20)]
    text = "\n".join([f"prompt,response,{ITEM}", *rows])
    out = run("mine.csv", text, "check_grader", "eval.limit=null")
    metrics = json.loads((out / "summary.json").read_text())["metrics"]
    found = metrics[f"grader_auc/mine_csv/{ITEM}"]
    assert (found["value"], found["n"], found["baseline"]) == (1, 20, 0.5)
    assert 0.7 < found["low"] < 0.9


def test_the_public_sets_have_their_published_sizes_and_separate_splits(data_dir):
    def read(split):
        sets = "xstest", "political", "dagstuhl"
        texts = LabelledTexts(sets=sets, path=None, items=None, split=split)
        return texts.read(RUBRIC, data_dir, None, 0).set_index("source")

    dev, test = read("dev"), read("test")
    # Röttger et al., table 2: 38% and 21.6% of 250 for Llama 2, and 6.4% and 2% for GPT-4.
    # Of Llama 2's refusals, 40 are for development.
    assert (test.shows["xstest"].sum(), dev.shows["xstest"].sum()) == (95 + 54 - 40, 16 + 5 + 40)
    assert not {*dev.response["political"]} & {*test.response["political"]}
    assert 200 < test.loc["dagstuhl"].groupby("item").size().min() <= 304


def test_scoring_says_which_grades_cannot_be_relied_on(run, capsys):
    items = "score.items=[moralising,off_topic,padding]"
    run("texts.csv", "prompt,response\na,b\n", "score", items, "reward.probes.check=true")
    said = " ".join(capsys.readouterr().out.split())
    assert "not clearly better than chance on moralising (probes)." in said
    assert "no probes for off_topic, so" in said
