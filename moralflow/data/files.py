"""Tables as people save them: one reader for CSV, JSON Lines, YAML and Parquet; a CSV writer."""

import csv
import gzip
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow
import yaml

from moralflow.errors import UserError, did_you_mean

MAX_BYTES = 100 * 2**20
HEADER_SEARCH = 20  # rows of titles that may stand above a CSV's header
FORMULA_START = r"[=+\-@\t\r]"  # a spreadsheet runs a cell that starts with one of these

Record = tuple[str, Any]  # where it stands, such as "row 14", and its values by column


class _TextLoader(yaml.BaseLoader):
    """Keeps every value as typed: 007 stays 007, and `no` is not False."""

    def construct_scalar(self, node: Any) -> str:
        return (
            "" if not node.style and node.value in ("null", "~") else super().construct_scalar(node)
        )

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[str, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):  # YAML would keep the last, and lose an entry
            line = node.start_mark.line + 1
            raise yaml.YAMLError(f"the entry at line {line} has a key twice; is a '- ' missing?")
        return mapping


def read_records(path: Path, required: Sequence[str]) -> pd.DataFrame:
    """Every cell as trimmed text, indexed by its place in the file ("mine.csv, row 14").

    Column names are matched whatever their case and spacing. Empty rows are skipped.
    """
    rows: dict[str, dict[str, str]] = {}
    for where, record in _records(path, required):
        place = f"{path}, {where}"
        if not isinstance(record, dict):
            raise UserError(f"{place}: expected the named fields {', '.join(required)}.")
        names = _column_names(record, place)
        row = {
            name: _text(value, place) for name, value in zip(names, record.values(), strict=True)
        }
        if any(row.values()):
            _require(row, required, place)
            rows[place] = row
    if not rows:
        raise UserError(f"{path} has no rows.")
    return pd.DataFrame.from_dict(rows, orient="index", dtype="str").reindex(list(rows)).fillna("")


def require_filled(table: pd.DataFrame, columns: Sequence[str]) -> None:
    for column in columns:
        for place in table.index[table[column] == ""]:
            raise UserError(f"{place}: {column} is empty.")


def require_unique(table: pd.DataFrame, column: str) -> None:
    for place, value in table[column][table[column].duplicated()].items():
        first = table.index[table[column] == value][0]
        raise UserError(f"{place}: the {column} '{value}' is already used at {first}.")


def write_beside(path: Path, content: bytes) -> Path:
    """For a file that people edit: one that differs is kept, and the new one gets a number."""
    paths = (path.with_stem(f"{path.stem}_{n}") if n > 1 else path for n in count(1))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == content)
    path.write_bytes(content)
    return path


def write_csv(table: pd.DataFrame, path: Path) -> None:
    path.write_bytes(as_csv(table))


def as_csv(table: pd.DataFrame) -> bytes:
    """An apostrophe keeps formula-like text as text in a spreadsheet. The reader removes it."""

    def guard(cell: Any) -> Any:
        return (
            f"'{cell}" if isinstance(cell, str) and re.match(f"'*{FORMULA_START}", cell) else cell
        )

    return table.map(guard).rename(columns=guard).to_csv(index=False).encode("utf-8-sig")


def _records(path: Path, required: Sequence[str]) -> Iterator[Record]:
    require_file(path)
    try:
        match path.suffix.lower():
            case ".csv" | ".tsv":
                yield from _csv_records(path, required)
            case ".jsonl":
                yield from json_lines(path)
            case ".yaml" | ".yml":
                entries = read_yaml(path) or []
                if not isinstance(entries, list):
                    raise UserError(f"{path}: expected a list whose entries start with '- '.")
                yield from ((f"entry {n}", entry) for n, entry in enumerate(entries, 1))
            case ".parquet":
                table = pd.read_parquet(path).to_dict("records")
                yield from ((f"row {n}", row) for n, row in enumerate(table, 1))
            case _:
                raise UserError(f"{path}: save it as .csv, .tsv, .jsonl, .yaml or .parquet.")
    except (pyarrow.ArrowException, RecursionError) as error:
        raise UserError(f"{path} cannot be read: {error}") from error


def json_lines(path: Path) -> Iterator[Record]:
    """Each line's value as it is, nested or not. A .gz file is unpacked."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if text := line.decode("utf-8-sig").strip():
                    yield f"line {number}", json.loads(text)
            except UnicodeDecodeError as error:
                raise _not_utf8(path, number) from error
            except json.JSONDecodeError as error:
                raise UserError(f"{path}, line {number}: this is not JSON: {error.msg}.") from error


def read_text(path: Path) -> str:
    require_file(path)
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error.object.count(b"\n", 0, error.start) + 1) from error


def read_yaml(path: Path) -> Any:
    """Lists and mappings of text."""
    try:
        return yaml.load(read_text(path), _TextLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UserError(f"{path} cannot be read: {error}") from error


def _not_utf8(path: Path, line: int) -> UserError:
    return UserError(f"{path}, line {line}: this is not UTF-8. Save it as UTF-8.")


def require_file(path: Path) -> None:
    if not path.is_file():
        raise UserError(f"{path}: there is no such file.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_BYTES // 2**20} MB.")


def _csv_records(path: Path, required: Sequence[str]) -> Iterator[Record]:
    text = read_text(path)
    number = 0
    try:
        separator, number, header = _find_header(text, required)
        _require(_column_names(header, str(path)), required, f"{path}, row {number}")
        rows = _csv_rows(text, separator, strict=True)
        for number, cells in islice(enumerate(rows, 1), number, None):  # noqa: B020
            if any(cell.strip() for cell in cells[len(header) :]):
                raise UserError(
                    f"{path}, row {number}: more cells than the header has. "
                    f"Put quotes around text that contains {separator!r}."
                )
            cells = [re.sub(f"^'(?='*{FORMULA_START})", "", cell) for cell in cells]
            cells += [""] * (len(header) - len(cells))
            yield f"row {number}", {k: v for k, v in zip(header, cells, strict=False) if k.strip()}
    except csv.Error as error:
        raise UserError(f"{path}, row {number + 1}: {error}. Check its quotes.") from error


def _csv_rows(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _find_header(text: str, required: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator, number and cells of the row that names most of the required columns."""
    candidates = [
        (separator, number, cells)
        for separator in ",;\t|"
        for number, cells in enumerate(islice(_csv_rows(text, separator), HEADER_SEARCH), 1)
    ]
    return max(
        candidates,
        key=lambda candidate: len({column_name(cell) for cell in candidate[2]} & {*required}),
        default=(",", 1, []),
    )


def column_name(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def _column_names(given: Iterable[object], place: str) -> list[str]:
    names = [column_name(name) for name in given]
    for name in filter(None, names):
        if names.count(name) > 1:
            raise UserError(f"{place}: the column '{name}' appears twice.")
    return names


def _require(present: Iterable[str], required: Sequence[str], place: str) -> None:
    for name in required:
        if name not in present:
            others = [other for other in present if other not in required]
            close = next((other for other in others if did_you_mean(other, [name])), None)
            hint = f" Should '{close}' be '{name}'?" if close else ""
            raise UserError(f"{place}: '{name}' is missing; needed: {', '.join(required)}.{hint}")


def _text(value: Any, place: str) -> str:
    if pd.api.types.is_list_like(value):
        if isinstance(value, dict) or any(map(pd.api.types.is_list_like, value)):
            raise UserError(f"{place}: a field holds nested data; it must be text or a plain list.")
        return "; ".join(_text(item, place) for item in value)
    return "" if pd.isna(value) else str(value).strip()
