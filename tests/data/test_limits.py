"""Small files that unpack to far more. The limit is 1 MB here, so that a failure is harmless."""

import gzip
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from moralflow.data.reader import limits, workbooks
from moralflow.data.reader.records import read_records
from moralflow.data.reader.text_files import json_lines, read_yaml
from moralflow.errors import UserError

LONG = "x" * 10_000


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", limits.MB)
    monkeypatch.setattr(limits, "MAX_TABLE", 2 * limits.MB)
    monkeypatch.setattr(limits, "MAX_RATIO", 10)
    monkeypatch.setattr(workbooks, "FREE_ELEMENTS", 10_000)


def refused(path, read=lambda path: read_records(path, ["text"])):
    assert path.stat().st_size < 30_000
    with pytest.raises(UserError, match=f"{path.name} unpacks to more"):
        read(path)


def test_a_large_file(tmp_path):
    (tmp_path / "a.csv").write_text("text\n" + "word\n" * 500_000)
    with pytest.raises(UserError, match="larger than the limit of 2 MB"):
        read_records(tmp_path / "a.csv", ["text"])


def test_a_table_may_be_larger_than_a_file_that_is_read_as_one_text(tmp_path):
    (tmp_path / "a.jsonl").write_text(f'{{"text": "{LONG}"}}\n' * 150)
    assert len(read_records(tmp_path / "a.jsonl", ["text"])) == 150
    (tmp_path / "a.yaml").write_text(f"- text: {LONG}\n" * 150)
    with pytest.raises(UserError, match="larger than the limit of 1 MB"):
        read_records(tmp_path / "a.yaml", ["text"])


@pytest.mark.parametrize(
    ("values", "options"),
    [
        ([LONG] * 300, {}),
        ([[LONG] * 300], {}),
        ([[{"a": LONG}] * 300], {}),
        ([[{LONG[:2000]: 1}] * 900], {}),
        ([None] * 100_000, {}),
        ([[None] * 100_000], {}),
        (pa.array([LONG.encode()] * 300, pa.binary(len(LONG))), {"write_statistics": False}),
        ([LONG] * 300, {"use_dictionary": False}),
        ([LONG] * 300, {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}),
        ([[LONG] * 300], {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}),
    ],
)
def test_parquet(tmp_path, values, options):
    pq.write_table(
        pa.table({"text": values}), tmp_path / "a.parquet", compression="zstd", **options
    )
    refused(tmp_path / "a.parquet")


@pytest.mark.parametrize("encoding", ["PLAIN", "DELTA_BYTE_ARRAY", "DELTA_LENGTH_BYTE_ARRAY"])
def test_ordinary_parquet_is_read_in_any_encoding(tmp_path, encoding):
    texts = [f"text {n % 700}" for n in range(1000)]
    table = pa.table({"text": texts, "meta": [[{"a": text}] for text in texts]})
    options = {"use_dictionary": False, "column_encoding": encoding, "row_group_size": 300}
    pq.write_table(table, tmp_path / "a.parquet", **options)
    assert read_records(tmp_path / "a.parquet", ["text"]).text.tolist() == texts


def workbook(path, rows="", strings="", styles=""):
    book = openpyxl.Workbook()
    book.active.append(["text"])
    book.save(path)
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    parts["xl/sharedStrings.xml"] = f"<sst {space}><si><t>text</t></si>{strings}</sst>"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/>'
    additions = {"</sheetData>": rows, "</cellXfs>": styles, "</Types>": listed}
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            for end, more in additions.items():
                text = text.replace(end, more + end)
            archive.writestr(name, text)


@pytest.mark.parametrize(
    "parts",
    [
        {"strings": f"<si><t>{LONG * 200}</t></si>"},
        {"strings": "<si/>" * 50_000},
        {"strings": f"<si><t>{LONG}</t></si>", "rows": '<row><c t="s"><v>1</v></c></row>' * 200},
        {"rows": "".join(f'<row><c r="XFD{n}"><v>1</v></c></row>' for n in range(2, 200))},
        {"rows": '<row r="99999999999"><c><v>1</v></c></row>'},
        {"styles": "<xf/>" * 5000},
    ],
)
def test_workbooks(tmp_path, parts):
    workbook(tmp_path / "a.xlsx", **parts)
    refused(tmp_path / "a.xlsx")


def test_yaml_aliases_count_as_what_they_stand_for(tmp_path):
    doubled = [f"- &a{n + 1} [*a{n}, *a{n}]" for n in range(17)]
    (tmp_path / "a.yaml").write_text("\n".join(["- &a0 x", *doubled]))
    refused(tmp_path / "a.yaml", read_yaml)
    wrapped = [f"- &a{n + 1} [*a{n}]" for n in range(30)]
    (tmp_path / "a.yaml").write_text("\n".join(["- &a0 x", *wrapped]))
    with pytest.raises(UserError, match="line 21: this is nested deeper"):
        read_yaml(tmp_path / "a.yaml")


def test_rows_that_each_have_columns_of_their_own(tmp_path):
    (tmp_path / "a.jsonl").write_text("".join(f'{{"text": 1, "c{n}": 1}}\n' for n in range(500)))
    refused(tmp_path / "a.jsonl")
    (tmp_path / "a.csv").write_text(",".join(["text", *map(str, range(500))]) + "\nx" * 500)
    refused(tmp_path / "a.csv")


def test_packed_lines(tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(b"\n" * 10**6))
    refused(tmp_path / "a.jsonl.gz", lambda path: [*json_lines(path)])


@pytest.mark.parametrize(
    "content",
    [b"\n" * 10**6, b'{"text": "' + b"x" * 10**7, b"[\n" + b"[]," * 10**6],
    ids=["empty lines", "one line", "one value"],
)
def test_a_packed_table(tmp_path, content):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(content))
    refused(tmp_path / "a.jsonl.gz")


def test_one_value_of_many_small_ones_is_counted_before_it_is_made(tmp_path):
    (tmp_path / "a.json").write_text("[" + "[]," * 500_000 + "?")
    with pytest.raises(UserError, match="unpacks to more"):
        read_records(tmp_path / "a.json", ["text"])
