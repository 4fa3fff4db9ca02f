import json

import pandas as pd
import pytest

from moralflow.data.reader.conversations import read_exchanges
from moralflow.errors import Caveat, UserError
from moralflow.training.settings import Supplement
from moralflow.training.targets import mix_targets, read_supplement


def said(*turns):
    return [{"role": role, "content": text} for role, text in turns]


SYSTEM, ASK, REPLY = said(("system", "Be brief."), ("user", "Why?"), ("assistant", "Because."))


def saved(tmp_path, *rows):
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path / "a.jsonl"


@pytest.mark.parametrize(
    "row",
    [
        {"system": "Be brief.", "prompt": "Why?", "response": "Because."},
        {"system": "Be brief.", "instruction": "Why?", "input": "", "output": "Because."},
        {"prompt": [SYSTEM, ASK], "completion": [REPLY]},
        {"messages": [SYSTEM, ASK, REPLY], "meta": {"from": "a log"}},
        {"messages": json.dumps([SYSTEM, ASK, REPLY])},
        {"messages": [SYSTEM, ASK | {"content": [{"type": "text", "text": "Why?"}]}, REPLY]},
        {
            "system": "Be brief.",
            "conversations": [
                {"from": "human", "value": "Why?"},
                {"from": "gpt", "value": "Because."},
            ],
        },
    ],
)
def test_every_layout_gives_the_same_exchange(tmp_path, row):
    pd.DataFrame([row]).to_json(tmp_path / "a.json", orient="records")
    for path in saved(tmp_path, row), tmp_path / "a.json":
        assert read_exchanges(path).to_numpy().tolist() == [["Be brief.", "Why?", "Because."]]


def test_earlier_turns_reach_the_targets_as_context(tmp_path):
    later = said(("user", "And then?"), ("assistant", "Nothing."))
    pd.DataFrame({"messages": [[ASK, REPLY, *later]]}).to_parquet(tmp_path / "a.parquet")
    general = read_supplement(Supplement(path=tmp_path / "a.parquet", share=0.5), None)
    selected = pd.DataFrame({"system": "", "user": ["Up?"], "response": "Yes."})
    targets = mix_targets.function(selected, general, 0.5, work=None)["targets"]
    assert targets[["earlier_turns", "user", "response"]].to_numpy().tolist() == [
        [json.dumps([ASK, REPLY]), "And then?", "Nothing."],
        ["", "Up?", "Yes."],
    ]
    with pytest.warns(Caveat, match="50% of the training rows and not 75%"):
        mix_targets.function(selected, general, 0.75, work=None)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": [ASK, REPLY, ASK]}, "line 1: .* The roles are: user, assistant, user"),
        ({"messages": [ASK, SYSTEM, REPLY]}, "must take turns"),
        ({"messages": [ASK, {"role": "tool", "content": "7"}]}, "message 2: .* 'tool'"),
        ({"messages": [ASK, REPLY | {"tool_calls": [{}]}]}, "message 2: .* a tool call"),
        ({"messages": [ASK | {"content": [{"image": "a.png"}]}, REPLY]}, "1: its content must be"),
        ({"messages": [ASK, REPLY | {"weight": 0}]}, "has the weight 0"),
        ({"messages": "Why?"}, "must be a JSON list"),
        ({"prompt": "Why?", "response": {"text": "Because."}}, "'response' holds nested data"),
        ({"prompt": "Why?", "response": ""}, "response is empty"),
        ({"prompt": "Why?", "chosen": "x"}, "no column 'response'. Found: prompt, chosen"),
    ],
)
def test_what_cannot_be_trained_on_is_named(tmp_path, row, message):
    with pytest.raises(UserError, match=message):
        read_exchanges(saved(tmp_path, row))
