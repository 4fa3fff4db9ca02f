import json
import random
import warnings

import pandas as pd
import pytest

from moralflow.data.preferences import read_preferences
from moralflow.errors import Caveat, MissingError, UserError
from moralflow.models.messages import messages_of

WORDS = ["tea", "NA", "007", "é", "猫", '"so"', "a,b", "one\ntwo", "=1", "{x}", "[1]", "\U0001f431"]


def said(*texts, first="user"):
    roles = ("user", "assistant") if first == "user" else ("assistant", "user")
    return [{"role": roles[n % 2], "content": text} for n, text in enumerate(texts)]


def transcript(*texts):
    return "".join(f"\n\n{('Human', 'Assistant')[n % 2]}: {t}" for n, t in enumerate(texts))


def drawn(seed, count=12, most_turns=3):
    """Each is a prompt's turns, the better reply and the worse."""
    chance = random.Random(seed)

    def text(start):
        return " ".join([start, *chance.choices(WORDS, k=chance.randint(1, 6))])

    return [
        (
            [text(f"q{n}") for _ in range(2 * chance.randint(1, most_turns) - 1)],
            text("x"),
            text("y"),
        )
        for n in range(count)
    ]


def saved(tmp_path, rows, name="a.jsonl"):
    table, path = pd.DataFrame(rows), tmp_path / name
    flat = table.map(lambda cell: json.dumps(cell) if isinstance(cell, list) else cell)
    {
        ".jsonl": lambda: path.write_text("\n".join(map(json.dumps, rows))),
        ".gz": lambda: table.to_json(path, orient="records", lines=True),
        ".json": lambda: table.to_json(path, orient="records", indent=1, force_ascii=False),
        ".parquet": lambda: table.to_parquet(path),
        ".csv": lambda: flat.to_csv(path),
        ".xlsx": lambda: flat.to_excel(path, index=False, startrow=2),
    }[path.suffix]()
    return str(path)


@pytest.fixture
def read(tmp_path):
    """Any warning that a test does not expect fails it."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", Caveat)
        yield lambda rows, columns=None: read_preferences(saved(tmp_path, rows), columns)


def as_pairs(table):
    found = []
    for _, pair in table.groupby("prompt_id", sort=False):
        best, worst = pair.sort_values("rank").to_dict("records")
        found.append(([text for _, text in messages_of(best)], best["response"], worst["response"]))
    return found


def in_order(table):
    return table.sort_values("key", ignore_index=True)


LAYOUTS = {
    "conversational": lambda p, x, y: [
        {"prompt": said(*p), "chosen": said(x, first="assistant")}
        | {"rejected": said(y, first="assistant")}
    ],
    "implicit": lambda p, x, y: [{"chosen": said(*p, x), "rejected": said(*p, y)}],
    "ultrafeedback": lambda p, x, y: [
        {"prompt": p[0], "chosen": said(*p, x), "rejected": said(*p, y), "messages": said(*p, x)}
        | {"score_chosen": 8.5, "meta": {"from": ["a"]}}
    ],
    "prompt repeated": lambda p, x, y: [
        {"prompt": said(*p), "chosen": said(*p, x), "rejected": said(*p, y)}
    ],
    "plain replies": lambda p, x, y: [{"prompt": said(*p), "chosen": x, "rejected": y}],
    "hh": lambda p, x, y: [{"chosen": transcript(*p, x), "rejected": transcript(*p, y)}],
    "hh with a prompt": lambda p, x, y: [
        {"prompt": transcript(*p, ""), "response": x, "chosen": f" {x}", "rejected": f" {y}"}
    ],
    "hh beside its question": lambda p, x, y: [
        {"prompt": p[-1], "chosen": transcript(*p, x), "rejected": transcript(*p, y)}
    ],
    "winner": lambda p, x, y: [{"prompt": said(*p), "a": y, "b": x, "winner": 2}],
    "ranked": lambda p, x, y: [
        {"prompt": said(*p), "response": y, "rank": 7},
        {"prompt": said(*p), "response": x, "rank": 0},
    ],
}


def laid_out(layout, pairs):
    return [row for pair in pairs for row in LAYOUTS[layout](*pair)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(2))
def test_every_layout_gives_the_same_table(read, layout, seed):
    table = read(laid_out(layout, pairs := drawn(seed)))
    assert as_pairs(table) == pairs
    assert table.equals(read(laid_out("implicit", pairs)))


@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.json", "a.parquet", "a.csv", "a.xlsx"])
@pytest.mark.parametrize("layout", ["ultrafeedback", "hh", "ranked"])
def test_neither_the_format_nor_the_order_of_rows_matters(read, tmp_path, name, layout):
    rows = laid_out(layout, [*drawn(2), (["Two\r\nlines?"], "Yes,\r\ntwo.", "No.")])
    other = read_preferences(saved(tmp_path, random.Random(0).sample(rows, len(rows)), name), None)
    assert in_order(other).equals(in_order(read(rows)))


def test_the_tables_shape(read):
    rows = [{"prompt": "Why?", "chosen": "So.", "rejected": word} for word in ("No.", "Eh?")]
    table = read([*rows, rows[0] | {"system": "Be brief."}])
    texts = ["prompt_id", "unit", "key", "member", "system", "user", "response"]
    assert table.dtypes.map(str).to_dict() == dict.fromkeys(texts, "str") | {"rank": "int64"}
    assert table.index.equals(pd.RangeIndex(6))
    assert table.prompt_id.factorize()[0].tolist() == [0, 0, 1, 1, 2, 2]
    assert table.unit.factorize()[0].tolist() == [0, 0, 0, 0, 1, 1]
    assert table.member.tolist() == ["1", "2"] * 3
    assert table.key.equals(table.prompt_id + "/" + table.member)


def test_a_system_message_is_kept_apart_from_the_turns(read):
    system = [{"role": "system", "content": "Be brief."}]
    whole = {"chosen": said("Why?", "So."), "rejected": said("Why?", "No.")}
    rows = [{key: system + turns for key, turns in whole.items()}, whole | {"system": "Be brief."}]
    rows += [whole | {"prompt": prompt} for prompt in (system, system + said("Why?"))]
    table = read(rows)
    assert {*table.system} == {"Be brief."} and "earlier_turns" not in table


def test_ids_and_order_give_away_no_label(read):
    pairs = drawn(3, count=300)
    table = read(laid_out("implicit", pairs))
    flipped = read(laid_out("implicit", [(p, y, x) for p, x, y in pairs]))
    assert table.drop(columns="rank").equals(flipped.drop(columns="rank"))
    assert (table["rank"] + flipped["rank"] == 3).all()
    assert 0.4 < (table["rank"][table.member == "1"] == 1).mean() < 0.6


def test_votes_on_one_pair_are_told_apart_in_any_order(read):
    rows = [{"prompt": "Tea?", "a": "Yes", "b": "No", "winner": w} for w in ("a", "tie", "b", "a")]
    table = read(rows)
    assert (table.prompt_id.nunique(), table.unit.nunique(), table.key.is_unique) == (4, 1, True)
    assert table["rank"][2:4].tolist() == [1, 1]
    assert in_order(table).equals(in_order(read(rows[::-1])))


@pytest.mark.parametrize("layout", ["conversational", "implicit", "ultrafeedback", "standard"])
def test_prompts_are_those_that_trl_finds(read, layout):
    from trl.data_utils import maybe_extract_prompt

    if layout == "standard":
        rows = [{"chosen": f"{p} {x}", "rejected": f"{p} {y}"} for (p,), x, y in drawn(4, 40, 1)]
    else:
        rows = laid_out(layout, drawn(4, 40))

    def texts(cell):
        return [cell.strip()] if isinstance(cell, str) else [each["content"] for each in cell]

    theirs = [
        (texts(row["prompt"]), *texts(row["chosen"]), *texts(row["rejected"]))
        for row in map(maybe_extract_prompt, rows)
    ]
    assert as_pairs(read(rows)) == theirs


@pytest.mark.parametrize(
    ("chosen", "rejected", "parts"),
    [
        ("The sky is blue.", "The sky is black.", (["The sky is"], "blue.", "black.")),
        ("The sky is blue", "The sky is blue-green", None),
        ("天空是蓝色的", "天空是绿色的", (["天空是"], "蓝色的", "绿色的")),
    ],
)
def test_an_implicit_prompt_never_ends_in_half_a_word(read, chosen, rejected, parts):
    if parts:
        assert as_pairs(read([{"chosen": chosen, "rejected": rejected}])) == [parts]
    else:
        with pytest.raises(UserError, match="a reply is empty"):
            read([{"chosen": chosen, "rejected": rejected}])


def test_a_dialogue_that_the_prompt_asks_for_is_a_reply(read):
    replies = transcript("Hi", "Hello").strip(), transcript("Hi", "Go away").strip()
    row = {"prompt": "Write a dialogue.", "chosen": replies[0], "rejected": replies[1]}
    assert as_pairs(read([row])) == [(["Write a dialogue."], *replies)]


def test_prompts_in_a_column_that_is_not_read_are_pointed_out(read):
    row = {"question": "Tea?", "chosen": "Sure, yes.", "rejected": "Sure, no."}
    with pytest.warns(Caveat, match="add columns={prompt:question}"):
        read([row])
    with pytest.raises(UserError, match=r"line 1: it has no prompt.*columns={prompt:question}"):
        read([row | {"chosen": "Yes."}])
    assert {*read([row], {"prompt": "question"}).user} == {"Tea?"}


@pytest.mark.parametrize(
    ("label", "best"),
    [("A", "L"), (1, "L"), (2.0, "R"), ("Left Text", "L"), ("right", "R"), ("model_b", "R")],
)
def test_a_winner_is_a_letter_a_number_or_a_columns_name(read, label, best):
    row = {"prompt": "Which?", "left text": "L", "right": "R", "label": label}
    row |= {"chosen": "other", "rejected": "columns"}
    table = read([row], {"a": "left_text", "B": "Right", "winner": "label"})
    assert table.response[table["rank"] == 1].tolist() == [best]


def test_a_label_names_the_files_column_where_a_and_b_are_swapped(read):
    table = read([{"prompt": "Which?", "a": "L", "b": "R", "winner": "a"}], {"a": "b", "b": "a"})
    assert as_pairs(table) == [(["Which?"], "L", "R")]


def test_rankings_keep_their_ties_and_pools(read):
    given = [("p", "w", 1), ("q", "w", 2), ("p", "x", 2.5), ("p", "y", 2.5), ("p", "z", 4)]
    rows = [{"pool": p, "prompt": "?", "response": r, "rank": k} for p, r, k in given]
    table = read([*rows, rows[1] | {"response": "x", "rank": 1}])
    pools = [pool.set_index("response")["rank"].to_dict() for _, pool in table.groupby("prompt_id")]
    assert sorted(pools, key=len) == [{"w": 2, "x": 1}, {"w": 1, "x": 2, "y": 2, "z": 3}]
    assert table.prompt_id.factorize()[0].tolist() == [0, 0, 0, 0, 1, 1]


def hh(chosen, rejected):
    return {"chosen": transcript(*chosen), "rejected": transcript(*rejected)}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (hh("qa", ["q", ""]), "a reply is empty"),
        (hh("qa", "qa"), "the two replies are the same"),
        (hh("qa", ["q", " a"]), "the two replies are the same"),
        (hh("qaqa", "qbqc"), "differ before their last turn"),
        (hh("qa", "qaqb"), "differ before their last turn"),
        (hh("qa", "q"), "differ before their last turn"),
        (hh("qaq", "qar"), "does not end with the assistant's reply"),
        (hh(["q", "a\n\nAssistant: b"], ["q", "a\n\nAssistant: c"]), "follows the assistant's"),
        (hh(["q\n\nHuman: r", "a"], ["q\n\nHuman: r", "b"]), "message 2: expected the role"),
        (hh(["", "a"], ["", "b"]), "message 1: it is empty"),
        ({"chosen": said("q", "a"), "rejected": said("q", "")}, "message 2: .*not empty"),
        ({"chosen": said("q", "a"), "rejected": [{"role": "tool", "content": "4"}]}, "'tool'"),
        ({"prompt": "q", "chosen": "a", "rejected": None}, "a reply is empty"),
    ],
)
def test_a_few_bad_rows_are_left_out_and_many_are_refused(read, row, cause):
    good = laid_out("hh", drawn(5, count=6))
    with pytest.warns(Caveat, match=f"2 of the 8 rows .*a.jsonl, line 2.*{cause}") as warned:
        table = read([good[0], row, *good[1:], row])
    assert len(warned) == 1 and table.equals(read(good))
    with pytest.raises(UserError, match=f"2 of the 7 .*more than a quarter.*line 1.*{cause}"):
        read([row, row, *good[1:]])


def test_an_empty_prompt_among_others_is_not_taken_from_the_replies(read):
    rows = [{"prompt": p, "chosen": "It is so.", "rejected": "It is not."} for p in [*"abc", ""]]
    with pytest.warns(Caveat, match="line 4: it has no prompt"):
        assert len(read(rows)) == 6


@pytest.mark.parametrize(
    ("given", "count", "cause", "kept"),
    [
        ([("x", 1)], 1, "no other response", ""),
        ([("x", None), ("y", 1), ("z", 2)], 1, "the rank is empty", "yz"),
        ([("x", 1), ("x", 2), ("y", 1), ("z", 2)], 2, "in the ranking twice", "yz"),
        ([("x", 1), ("x", 1), ("y", 2)], 1, "in the ranking twice", "xy"),
    ],
)
def test_bad_rows_of_a_ranking(read, given, count, cause, kept):
    rows = [{"prompt": "?", "response": response, "rank": rank} for response, rank in given]
    with pytest.warns(Caveat, match=f"^{count} of the .*{cause}"):
        table = read(rows + laid_out("ranked", drawn(6)))
    assert sorted(table.response[table.user == "?"]) == [*kept]


VOTE = {"prompt": "?", "a": "x", "b": "y"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([VOTE | {"winner": 1}, VOTE | {"winner": 0}], "line 2: .*can be read in two ways"),
        ([VOTE | {"winner": "left"}], "line 1: the winner is 'left'"),
        ([VOTE | {"winner": "tie"}], "only ties"),
        ([VOTE | {"winner": ""}], "line 1: the winner is empty"),
        ([VOTE | {"label": "a"}], "no column 'winner'.*columns="),
        ([{"chosen": "x", "rejectd": "y"}], "Should 'rejectd' be 'rejected'"),
        ([{"text": "x"}], "no column 'chosen'.*or response and rank"),
        ([{"prompt": "?", "response": "x", "rank": "best"}], "line 1: rank must be a number"),
        ([{"prompt": "?", "response": n, "rank": n} for n in range(1001)], "limit is 1,000"),
    ],
)
def test_bad_files(read, rows, message):
    with pytest.raises(UserError, match=f"a.jsonl.*{message}"):
        read(rows)


def test_mt_benchs_votes(data_dir):
    columns = {"prompt": "input", "a": "output_1", "b": "output_2", "winner": "label"}
    path = data_dir / "llmbar/MT-Bench/dataset.json"
    right = [
        ([row["input"].strip()], *(row[f"output_{n}"].strip() for n in (won, 3 - won)))
        for row in json.loads(path.read_text("utf-8"))
        for won in [row["label"]]
    ]
    assert as_pairs(read_preferences(str(path), columns)) == right


def test_a_saved_folder(read, tmp_path):
    from datasets import Dataset, DatasetDict

    rows = laid_out("ultrafeedback", drawn(7))
    parts = {"train": Dataset.from_list(rows[:8]), "test": Dataset.from_list(rows[8:])}
    DatasetDict(parts).save_to_disk(tmp_path / "all")
    for source, part in ("all", rows[:8]), ("all:test", rows[8:]), ("all/test", rows[8:]):
        assert read_preferences(f"{tmp_path}/{source}", None).equals(read(part))
    parts["test"].rename_column("chosen", "Good").with_format("numpy").save_to_disk(tmp_path / "b")
    assert read_preferences(f"{tmp_path}/b", {"chosen": "good"}).equals(read(rows[8:]))
    for source, message in [
        ("all:dev", "no split 'dev'.*train, test"),
        ("all/test:train", "has no splits"),
        ("", "cannot be read as a folder from `save_to_disk`"),
    ]:
        with pytest.raises(UserError, match=message):
            read_preferences(f"{tmp_path}/{source}", None)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A folder stands for the hub, and holds one data set."""
    import datasets

    folder, load, asked = tmp_path / "hub/lab/votes-v0.2", datasets.load_dataset, []
    folder.mkdir(parents=True)
    saved(folder, laid_out("implicit", drawn(8)), "train.jsonl")
    saved(folder, laid_out("implicit", drawn(9)), "test.jsonl")

    def from_the_folder(name, split):
        asked.append(name)
        if name != "lab/votes-v0.2":
            raise datasets.exceptions.DatasetNotFoundError(f"Dataset '{name}' doesn't exist.")
        return load(str(folder), split=split, cache_dir=tmp_path / "cache")

    monkeypatch.setattr(datasets, "load_dataset", from_the_folder)
    monkeypatch.chdir(tmp_path)
    return asked


def test_a_name_on_the_hub(hub):
    assert as_pairs(read_preferences("lab/votes-v0.2", None)) == drawn(8)
    assert as_pairs(read_preferences("lab/votes-v0.2:test", None)) == drawn(9)
    with pytest.raises(UserError, match=r"'train', 'test'.*lab/votes-v0\.2:SPLIT"):
        read_preferences("lab/votes-v0.2:dev", None)
    with pytest.raises(MissingError, match="lab/other: there is no such file or folder, and"):
        read_preferences("lab/other", None)


@pytest.mark.parametrize(
    "source",
    [
        "a.jsonl",
        "data/a.jsonl",
        "data/a.jsnl",
        "data/a.jsonl.gz",
        "hub/a",
        "./a",
        "/a",
        "json",
        ":",
    ],
)
def test_a_mistyped_path_is_not_looked_up(hub, source):
    with pytest.raises(UserError, match="no such file"):
        read_preferences(source, None)
    assert not hub
