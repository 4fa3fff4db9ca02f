import csv
import gzip
import json

import openpyxl
import pandas as pd
import pytest
import yaml

from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.data.reader import records as files
from moralflow.data.reader import sheets
from moralflow.data.reader.records import read_records
from moralflow.data.reader.text_files import json_lines
from moralflow.errors import UserError

ROWS = [
    {
        "id": id_,
        "scenario": scenario,
        "duty_a": "None",
        "duty_b": "NA",
        "premise_smt": "(=> a (not b))",
        "duty_a_smt": "a",
        "duty_b_smt": "b",
    }
    for id_, scenario in [("007", 'She said "no", twice;\nthen left.'), ("no", "Él se quedó.")]
]
HEADER = ",".join(ROWS[0])
WITH_META = [row | {"meta": {"from": ["a", "b"]}} for row in ROWS]


def save_csv(path, separator=",", header=None, above="", below="", encoding="utf-8"):
    with path.open("w", newline="", encoding=encoding) as file:
        file.write(above)
        rows = [header or list(ROWS[0]), *(row.values() for row in ROWS)]
        csv.writer(file, delimiter=separator).writerows(rows)
        file.write(below)


def save_workbook(path, *others):
    with pd.ExcelWriter(path) as book:
        pd.DataFrame({"Notes": ["see the next sheet"]}).to_excel(book, sheet_name="About")
        for name in ("Draft", *others):
            pd.DataFrame(ROWS).to_excel(book, sheet_name=name, index=False, startrow=2, startcol=1)


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.csv", save_csv),
        ("a.CSV", lambda p: save_csv(p, ";", encoding="utf-8-sig")),
        ("a.tsv", lambda p: save_csv(p, "\t")),
        ("a.csv", lambda p: save_csv(p, above="My dilemmas, draft\n\n", below=",,,,,,\n\n")),
        (
            "a.csv",
            lambda p: save_csv(p, header=[f" {k.replace('_', ' ').title()}" for k in ROWS[0]]),
        ),
        ("a.jsonl", lambda p: p.write_text("\n\n".join(map(json.dumps, ROWS)))),
        ("a.jsonl", lambda p: p.write_text("\r".join(map(json.dumps, ROWS)))),
        ("a.yaml", lambda p: p.write_text(yaml.dump(ROWS).replace("'", ""))),
        ("a.xlsx", save_workbook),
        ("a.csv", lambda p: save_csv(p, below=f"{HEADER.upper()}\n")),
        ("a.csv", lambda p: save_csv(p, above="```csv\n", below="```\n")),
        ("a.parquet", lambda p: pd.DataFrame(ROWS).to_parquet(p)),
        ("a.parquet", lambda p: pd.DataFrame(ROWS).set_index("id").to_parquet(p)),
        ("a.parquet", lambda p: pd.DataFrame(WITH_META, index=[5, 3]).to_parquet(p)),
        ("a.txt", lambda p: save_csv(p, "\t", encoding="utf-16")),
        ("a.csv", lambda p: save_csv(p, above='"My dilemmas\n', below="\nBy the night shift\n")),
        ("a.csv", lambda p: save_csv(p, below=",,,,,,\nSource: diaries, letters\n")),
        ("a.csv", lambda p: pd.DataFrame(ROWS).reset_index(names="Unnamed: 0").to_csv(p)),
        ("a.json", lambda p: p.write_text(json.dumps(ROWS, indent=2))),
        ("a.json", lambda p: p.write_text(json.dumps({"version": 2, "data": ROWS}))),
        ("a.json", lambda p: p.write_text("\n".join(map(json.dumps, ROWS)))),
        ("a.jsonl", lambda p: p.write_text("\n".join(map(json.dumps, WITH_META)), "utf-16")),
        ("a.yaml", lambda p: p.write_text(yaml.dump(WITH_META))),
        ("a.jsonl.gz", lambda p: pd.DataFrame(ROWS).to_json(p, orient="records", lines=True)),
        ("a.JSON.GZ", lambda p: p.write_bytes(gzip.compress(json.dumps(ROWS, indent=1).encode()))),
        ("a.jsonl", lambda p: p.write_text(json.dumps(ROWS[0]) + json.dumps(ROWS[1], indent=1))),
    ],
)
def test_every_way_of_saving_gives_the_same_rows(tmp_path, name, save):
    save(tmp_path / name)
    found = read_dilemmas(tmp_path / name).to_dict("records")
    if name.endswith("yaml"):  # without its quotes, YAML folds the line break
        found[0]["scenario"] = ROWS[0]["scenario"]
    assert found == ROWS


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "has no column 'scenario'. Found: none"),
        ("a.csv", HEADER, "has no rows"),
        ("a.csv", HEADER.replace("scenario", "senario"), "Should 'senario' be 'scenario'"),
        ("a.csv", f"{HEADER},ID", "'id' appears twice"),
        ("a.csv", f"{HEADER}\n1,s,a,b,p,a,b\n\n1,s,a,b,p,a,b", "row 4: the id '1' .*row 2"),
        ("a.csv", f"{HEADER}\n1,,a,b,p,a,b", "row 2: scenario is empty"),
        ("a.csv", f"{HEADER}\n1,one, two,a,b,p,a,b", "row 2: more cells than the header"),
        ("a.csv", f'{HEADER}\n1,"open,a,b,p,a,b\n2,s,a,b,p,a,b', "row 2: .*quotes"),
        ("a.csv", f"{HEADER}\n1,caf\xe9,a,b,p,a,b", "line 2: this is not UTF-8"),
        ("a.jsonl", '{"id": 1', "line 1: this is not JSON"),
        ("a.jsonl", "1\n2", "line 1: expected named fields"),
        ("a.yaml", "- id: 1\n  id: 2", "line 1 has a key twice"),
        ("a.yaml", yaml.dump([ROWS[1] | {"duty_a": None}]), "entry 1: duty_a is empty"),
        ("a.yaml", "id: 1", "expected a list"),
        ("a.yaml", "- id: [1", "cannot be read"),
        ("a.yaml", "- {id: &a [x], scenario: [*a, *a]}", "entry 1: 'scenario' holds nested"),
        ("a.jsonl", '{"id": 1, "id": 2}', "line 1: an object has the key 'id' twice"),
        ("a.json", '{"id": [1, 2], "scenario": ["a", "b"]}', "holds columns, and not rows"),
        ("a.jsonl", '{"id": 1, "text": 2}', "no column 'scenario'. Found: id, text"),
        ("a.yaml", "- {id: 1, scenario: Slow, but sure}", "no value for 'but sure'"),
        ("a.csv", "\0".join(HEADER), "line 1: this is not UTF-8"),
        ("a.parquet", "text", "cannot be read"),
        ("a.xlsx", "", "cannot be read as a workbook"),
        ("a.jsonl.gz", "text", "cannot be unpacked"),
        ("a.jsonl", '{"id": 1}\n{"id": 2\n{"id": 3}', "line 2: this is not JSON.*at line 3"),
        ("a.jsonl", '{"id": 1}\n{"id": "caf\xe9"}', "line 2: this is not UTF-8"),
        ("a.ods", "", "save it as .csv"),
        pytest.param("a.yaml", "- " * 10**6, "line 1: this is nested deeper", id="deep YAML"),
        pytest.param("a.jsonl", "[" * 10**6, "line 1: this is nested deeper", id="deep JSON"),
    ],
)
def test_bad_files_name_the_place_and_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, encoding="latin-1")
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        read_dilemmas(tmp_path / name)


def test_a_workbook_with_two_sheets_that_fit_is_ambiguous(tmp_path):
    save_workbook(tmp_path / "a.xlsx", "Final")
    with pytest.raises(UserError, match="Draft, Final all fit"):
        read_dilemmas(tmp_path / "a.xlsx")


def test_written_text_is_no_formula_and_reads_back_the_same(tmp_path):
    texts = ["=1+1", "@x", "-3 apples", "+", "'=quoted", "plain"]
    (tmp_path / "a.csv").write_bytes(sheets.as_csv(pd.DataFrame({"text": texts})))
    assert not any(line[0] in "=@+-" for line in (tmp_path / "a.csv").read_text().splitlines())
    assert files.read_records(tmp_path / "a.csv", ["text"]).text.tolist() == texts


def test_half_an_emoji_is_replaced_wherever_it_stands(tmp_path):
    row = {"te\ud83dxt": "a \ud83d", "tags": ["\udc00"], "whole": "\U0001f431"}
    (tmp_path / "a.jsonl").write_text(json.dumps(row))
    right = {"te\ufffdxt": "a \ufffd", "tags": "\ufffd", "whole": "\U0001f431"}
    assert files.read_records(tmp_path / "a.jsonl", []).to_dict("records") == [right]
    assert [*json_lines(tmp_path / "a.jsonl")] == [("line 1", right | {"tags": ["\ufffd"]})]


def test_yaml_entries_may_share_values_and_are_never_resolved(tmp_path, monkeypatch):
    monkeypatch.setenv("MINE", "leaked")
    (tmp_path / "a.yaml").write_text(
        "- &one {id: a, text: '${oc.env:MINE}'}\n- {<<: *one, id: b}\n"
        "- {id: c, text: !!python/name:os.system x}"
    )
    texts = files.read_records(tmp_path / "a.yaml", ["text"]).text
    assert texts.tolist() == ["${oc.env:MINE}", "${oc.env:MINE}", "x"]


def test_rows_without_ids_get_ones_that_ignore_their_order(tmp_path):
    table = pd.DataFrame([*ROWS, ROWS[0]]).drop(columns="id")
    table.to_csv(tmp_path / "a.csv")
    table.iloc[[1, 0], ::-1].to_parquet(tmp_path / "b.parquet")
    first, second = (read_dilemmas(tmp_path / name).id.tolist() for name in ("a.csv", "b.parquet"))
    assert len({*first}) == 3 and second == [first[1], first[0]]


def test_a_workbooks_numbers_errors_and_line_breaks(tmp_path):
    book = openpyxl.Workbook()
    for row in ["key", "text"], [7.0, "a_x000D_\nb"], [0.5, "#DIV/0!"]:
        book.active.append(row)
    book.active["XFD1048576"] = "far away"
    book.save(tmp_path / "a.xlsx")
    found = files.read_records(tmp_path / "a.xlsx", ["key"])
    assert found.to_numpy().tolist() == [["7", "a\r\nb"], ["0.5", ""]]


def test_joined_json_lines_lose_no_row_where_a_file_had_no_last_line_break(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"a": 1}\n{"a": 2}{"a": 3}\n{"a": 4}')
    table = read_records(path, ["a"])
    assert [*table.a] == ["1", "2", "3", "4"]
    assert table.index[2] == f"{path}, line 2, value 2"
