"""The one reader of users' tables: CSV, Excel, JSON Lines, YAML and Parquet."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow
import pyarrow.parquet

from moralflow.data.sheets import SUFFIXES, column_name, sheet_rows
from moralflow.data.text_files import Record, json_lines, read_yaml, refuse_unpacked, require_file
from moralflow.errors import UserError, did_you_mean

MAX_ROWS = 5_000_000
MISSING = {"", "na", "n/a", "nan", "null", "none"}


def read_records(path: Path, required: Sequence[str], nullable: str = "") -> pd.DataFrame:
    """Every cell as trimmed text, indexed by its place in the file ("mine.csv, row 14").

    Column names are matched whatever their case and spacing. Empty rows are skipped. A null is
    an empty text, except in the column `nullable`.
    """
    rows: dict[str, dict[str, str | None]] = {}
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
    table = pd.DataFrame.from_dict(rows, orient="index", dtype="str").reindex(list(rows))
    return table.fillna({name: "" for name in table if name != nullable})


def require_filled(table: pd.DataFrame, columns: Sequence[str]) -> None:
    for column in columns:
        for place in table.index[table[column] == ""]:
            raise UserError(f"{place}: {column} is empty.")


def require_unique(table: pd.DataFrame, column: str) -> None:
    for place, value in table[column][table[column].duplicated()].items():
        first = table.index[table[column] == value][0]
        raise UserError(f"{place}: the {column} '{value}' is already used at {first}.")


def as_numbers(table: pd.DataFrame, column: str) -> pd.Series:
    """NaN where there is none. A comma is a decimal mark, unless it could mark thousands."""
    text = table[column]
    decimal = text.str.replace(
        r"^(?![+-]?[1-9]\d{0,2},\d{3}$)([+-]?\d+),(\d+)$", r"\1.\2", regex=True
    )
    numbers = pd.to_numeric(decimal, errors="coerce").astype(float)
    for place, row in table[~np.isfinite(numbers) & ~text.str.lower().isin(MISSING)].iterrows():
        raise UserError(
            f"{place}: {row.get('item', column)} must be a number, not '{row[column]}'."
        )
    return numbers


def _records(path: Path, required: Sequence[str]) -> Iterator[Record]:
    require_file(path)
    try:
        match path.suffix.lower():
            case suffix if suffix in SUFFIXES:
                yield from _sheet_records(path, required)
            case ".jsonl":
                yield from json_lines(path)
            case ".yaml" | ".yml":
                entries = read_yaml(path) or []
                if not isinstance(entries, list):
                    raise UserError(f"{path}: expected a list whose entries start with '- '.")
                yield from ((f"entry {n}", entry) for n, entry in enumerate(entries, 1))
            case ".parquet":
                yield from _parquet_records(path)
            case _:
                raise UserError(f"{path}: save it as .csv, .tsv, .xlsx, .jsonl, .yaml or .parquet.")
    except pyarrow.ArrowException as error:
        raise UserError(f"{path} cannot be read: {error}") from error


def _sheet_records(path: Path, required: Sequence[str]) -> Iterator[Record]:
    rows = sheet_rows(path, required)
    number, header = next(rows, (1, []))
    _require(_column_names(header, str(path)), required, f"{path}, row {number}")
    for number, cells in rows:
        if any(cell.strip() for cell in cells[len(header) :]):
            raise UserError(
                f"{path}, row {number}: more cells than the header has. Put quotes around text "
                "that contains the separator."
            )
        if [*map(column_name, cells)] == [*map(column_name, header)]:
            continue  # files were joined, each with its header
        if "".join(cells).strip() == "```":
            continue  # it was pasted from a chat, in a Markdown fence
        cells += [""] * (len(header) - len(cells))
        yield f"row {number}", {k: v for k, v in zip(header, cells, strict=False) if k.strip()}


def _parquet_records(path: Path) -> Iterator[Record]:
    about = pyarrow.parquet.read_metadata(path)
    if about.num_rows > MAX_ROWS:
        raise UserError(f"{path} has more rows than the limit of {MAX_ROWS:,}.")
    groups = map(about.row_group, range(about.num_row_groups))
    refuse_unpacked(path, sum(group.total_byte_size for group in groups))
    for number, row in enumerate(pd.read_parquet(path).to_dict("records"), 1):
        yield f"row {number}", row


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


def _text(value: Any, place: str) -> str | None:
    if pd.api.types.is_list_like(value):
        if isinstance(value, dict) or any(map(pd.api.types.is_list_like, value)):
            raise UserError(f"{place}: a field holds nested data; it must be text or a plain list.")
        return "; ".join(_text(item, place) or "" for item in value)
    return None if pd.isna(value) else str(value).strip()
