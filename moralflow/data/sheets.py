"""Spreadsheets as people save them, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import pandas as pd

from moralflow.data.text_files import read_text, refuse_unpacked
from moralflow.errors import UserError

SUFFIXES = ".csv", ".tsv", ".xlsx"
HEADER_SEARCH = 20  # rows of titles that may stand above the header
FORMULA_START = r"[=+\-@\t\r]"  # a spreadsheet runs a cell that starts with one of these

Rows = Iterator[tuple[int, list[str]]]  # numbered as a spreadsheet shows them


def column_name(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().lower())


def sheet_rows(path: Path, required: Sequence[str]) -> Rows:
    """The header, which is the row that names most of the required columns, and all below it."""
    return (_workbook_rows if path.suffix.lower() == ".xlsx" else _csv_rows)(path, required)


def _header(rows: Iterable[list[str]], required: Sequence[str]) -> tuple[int, int, int]:
    """How many of the required columns it names, how many cells it fills, and minus its place."""
    return max(
        (
            (len({*map(column_name, cells)} & {*required}), sum(map(bool, cells)), -place)
            for place, cells in enumerate(islice(rows, HEADER_SEARCH))
        ),
        default=(0, 0, 0),
    )


def _csv_rows(path: Path, required: Sequence[str]) -> Rows:
    text, number = read_text(path), 0

    def rows(separator: str, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(text)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    try:
        headers = {separator: _header(rows(separator), required) for separator in ",;\t|"}
        separator = max(headers, key=headers.__getitem__)
        number = -headers[separator][2]
        for cells in islice(rows(separator, strict=True), number, None):
            number += 1
            yield number, [re.sub(f"^'(?='*{FORMULA_START})", "", cell) for cell in cells]
    except csv.Error as error:
        raise UserError(f"{path}, row {number + 1}: {error}. Check its quotes.") from error


def _workbook_rows(path: Path, required: Sequence[str]) -> Rows:
    try:
        with ZipFile(path) as archive:
            refuse_unpacked(path, sum(part.file_size for part in archive.infolist()))
        book = pd.read_excel(path, None, header=None, dtype=str, na_filter=False, engine="openpyxl")
    except (BadZipFile, KeyError, ValueError) as error:
        raise UserError(f"{path} cannot be read as a workbook: {error}") from error
    sheets = {name: sheet.fillna("").to_numpy().tolist() for name, sheet in book.items()}
    headers = {name: _header(rows, required) for name, rows in sheets.items()}
    if len(fitting := [name for name in sheets if headers[name][0] == len(required)]) > 1:
        raise UserError(f"{path}: the sheets {', '.join(fitting)} all fit. Save one by itself.")
    name = max(headers, key=headers.__getitem__)
    return islice(enumerate(sheets[name], 1), -headers[name][2], None)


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

    def guard(cell: object) -> object:
        return (
            f"'{cell}" if isinstance(cell, str) and re.match(f"'*{FORMULA_START}", cell) else cell
        )

    return table.map(guard).rename(columns=guard).to_csv(index=False).encode("utf-8-sig")
