import json
import random

import pandas as pd
import pytest
import yaml

from moralflow.data.reader.conversations import read_exchanges
from moralflow.data.settings import Setting
from moralflow.data.sources import File
from moralflow.data.splits import lay_out, refuse_leaks, unseen
from moralflow.errors import Caveat, UserError
from moralflow.models.messages import messages_of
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
        ({"messages": [ASK, REPLY, ASK]}, "line 1, message 3: .* no reply to train on"),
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


SURE = {"role": "user", "content": "Are you sure?"}
CHATS = [[*said(("user", f"Is {n} prime?"), ("assistant", "Sí.")), SURE] for n in range(8)]


def prompts_in(path, **keys):
    setting = Setting(source={}, metric={}, **keys)
    return lay_out("mine", setting, File(path=path).rows_with(setting.columns, None), {})


def with_others(tmp_path, *rows, column="messages", **keys):
    return prompts_in(saved(tmp_path, *rows, *({column: chat} for chat in CHATS)), **keys)


def asked(prompts):
    return [said(*messages_of(row)) for row in prompts.to_dict("records")]


@pytest.mark.parametrize("column", ["messages", "conversations", "prompt"])
def test_conversations_are_the_same_prompts_in_every_format(tmp_path, column):
    chats = [*CHATS, [SYSTEM, ASK], [SYSTEM, ASK, REPLY, SURE]]
    table = pd.DataFrame({column: chats})
    table.to_json(tmp_path / "a.json", orient="records")
    table.to_json(tmp_path / "a.jsonl", orient="records", lines=True)
    table.to_parquet(tmp_path / "a.parquet")
    (tmp_path / "a.yaml").write_text(yaml.safe_dump(table.to_dict("records")))
    table.map(json.dumps).to_csv(tmp_path / "a.csv", index=False)
    table.map(lambda chat: json.dumps(chat, indent=1)).to_excel(tmp_path / "a.xlsx", index=False)
    first, *others = (prompts_in(path).reset_index(drop=True) for path in tmp_path.iterdir())
    assert asked(first) == chats
    assert [first.equals(other) for other in others] == [True] * 5


def test_a_conversation_keeps_its_id_and_split_however_it_is_written(tmp_path):
    chance, rows = random.Random(0), []
    for chat in chance.sample(CHATS, len(CHATS)):
        named = {"user": "human", "assistant": "gpt"}
        shared = [{"from": named[each["role"]], "value": each["content"]} for each in chat]
        layouts = {"conversations": shared}, {"prompt": chat}, {"messages": [*chat, REPLY]}
        rows.append(layouts[len(rows) % 3])
    one, other = with_others(tmp_path), prompts_in(saved(tmp_path, *rows))
    columns = ["id", "split", "user", "earlier_turns"]
    assert sorted(one[columns].to_numpy().tolist()) == sorted(other[columns].to_numpy().tolist())
    assert one.id.str.len().eq(16).all()  # none is told apart by its order alone


def test_one_turn_rows_mix_with_longer_ones_and_keep_their_ids(tmp_path):
    texts = [{"prompt": text} for text in ("Why?", "[1, 2] are?", '[{"role": "admin"}]', "How?")]
    plain = prompts_in(saved(tmp_path, *texts), user="{prompt}")
    mixed = with_others(tmp_path, {"prompt": [ASK]}, *texts[1:], column="prompt", user="{prompt}")
    assert asked(mixed) == [*asked(plain), *CHATS]
    assert [*mixed.id[:4]] == [*plain.id]


def test_templates_see_the_last_turn_and_both_system_texts_are_kept(tmp_path):
    keys = {"user": "{messages} {mood}", "neutral": "{messages}", "system": "{style}"}
    variants = {"a": {"mood": "Bah.", "style": "Be kind."}, "b": {"mood": "", "style": "Be brief."}}
    row = {"messages": [SYSTEM, ASK, REPLY, SURE]}
    prompts = with_others(tmp_path, row, variants=variants, **keys)
    both, cross = said(("system", "Be kind.\n\nBe brief."), ("user", "Are you sure? Bah."))
    assert asked(prompts)[:2] == [[both, ASK, REPLY, cross], row["messages"]]
    assert {*prompts.neutral} == {"Are you sure?"}


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ([REPLY, ASK], ", message 1: expected the role user, not assistant"),
        ([SYSTEM, ASK, ASK], ", message 3: expected the role assistant, not user"),
        ([ASK, REPLY, SYSTEM, ASK], ", message 3: expected the role user, not system"),
        ([SYSTEM], ", message 1: expected the role user"),
        ([ASK, {"role": "bot", "content": "Hm."}], ", message 2: .* 'bot'"),
        ([{"speaker": "me", "text": "Hm."}], ", message 1: .* the `role`"),
        ([ASK, REPLY, SURE | {"content": " "}], ", message 3: its content must be"),
        ([[ASK]], ": messages must be a JSON list"),
        ([], ": messages must be a JSON list"),
        (repr([ASK]), ": messages looks like a list of messages, but is not JSON"),
        (json.dumps([ASK, REPLY])[:-9], ": messages looks like a list"),
        ("", ": the columns that setting.mine.user reads are empty"),
    ],
)
def test_a_faulty_conversation_is_named(tmp_path, cell, message):
    with pytest.raises(UserError, match=f"a.jsonl, line 1{message}"):
        with_others(tmp_path, {"messages": cell, "note": "x"})


def test_other_rows_are_not_taken_for_conversations(tmp_path):
    with pytest.raises(UserError, match="'prompt' holds nested data"):
        with_others(tmp_path, {"prompt": [{"speaker": "me"}]}, column="prompt")
    with pytest.raises(UserError, match=r"no column 'messages'.* need a template in `user`"):
        prompts_in(saved(tmp_path, {"question": "Why?"}))


def test_plain_columns_with_our_names_stay_apart(tmp_path):
    rows = [{"prompt": f"Why {n}?", "messages": ""} for n in range(6)]
    assert prompts_in(saved(tmp_path, *rows), user="{prompt}{messages}").user.iloc[0] == "Why 0?"


def test_a_plain_file_gains_no_column_and_keeps_its_own(tmp_path):
    own = {"history": "Rome fell.", "examples": "[1", "messages": [ASK, REPLY, SURE]}
    rows = [{"prompt": ["Why", n]} | own for n in range(6)]
    prompts = prompts_in(saved(tmp_path, *rows), user="{history} {prompt}")
    assert [*prompts] == [
        *("id", "prompt", "history", "examples", "setting", "unit", "split", "system", "user"),
        *("lead", "neutral", "prompt_id", "variant", "options", "cue"),
    ]
    assert asked(prompts) == [said(("user", f"Rome fell. Why; {n}")) for n in range(6)]


def test_leaks_go_by_the_whole_conversation(tmp_path):
    splits = ["fit", "train", "test"]
    rows = [{"messages": chat, "split": split} for chat, split in zip(CHATS, splits, strict=False)]
    prompts = prompts_in(saved(tmp_path, *rows, {"prompt": "Are you sure?", "split": "test"}))
    refuse_leaks(pd.concat([prompts, prompts.tail(1).drop(columns="earlier_turns")]))
    kept = unseen(prompts, pd.Series(["is 1  PRIME? Sí. Are you sure?"]))
    assert asked(kept) == [CHATS[0], CHATS[2]]
    assert len(unseen(prompts, pd.Series(["Is 1 prime?"]))) == 4
    again = [CHATS[0][0] | {"content": "IS 0  prime?"}, *CHATS[0][1:], REPLY]
    with pytest.raises(UserError, match=r"line 1 and .*line 4: the same prompt is in two splits"):
        prompts_in(saved(tmp_path, *rows, {"messages": again, "split": "test"}))
