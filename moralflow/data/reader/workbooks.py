"""The table in an Excel workbook, read row by row: one far cell makes a sheet 17 billion large."""

import warnings
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import openpyxl
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils.escape import unescape

from moralflow.data.reader.header import SEARCH, Row, find_header, table_rows
from moralflow.data.reader.limits import CELL, MB, Allowance
from moralflow.errors import UserError

LAST_ROW = 1_048_576  # Excel's
FREE_ELEMENTS = 500_000  # of XML, in a workbook of any size. Each of its bytes allows two more.
# What zipfile, zlib, the XML parser and openpyxl raise for a damaged file
DAMAGE = BadZipFile, zlib.error, EOFError, SyntaxError, LookupError, ValueError, TypeError, OSError


def workbook_rows(path: Path, required: Sequence[str], wanted: Collection[str]) -> list[Row]:
    """The header and the rows under it, from the one sheet that has the wanted columns."""
    try:
        _measure(path)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # of styles that it would not save
            book = openpyxl.load_workbook(path, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                return _table(path, book.worksheets, required, wanted)
    except DAMAGE as error:
        raise UserError(f"{path} cannot be read as a workbook: {error}") from error


def _measure(path: Path) -> None:
    """openpyxl makes an object of every string and style, and of each cell of a row, at once."""
    allowance, elements = Allowance(path), FREE_ELEMENTS + 2 * path.stat().st_size
    with ZipFile(path) as archive:
        allowance.spend(sum(part.file_size for part in archive.infolist()))
        for part in archive.infolist():
            if part.flag_bits & 1:
                raise ValueError("it needs a password")
            weight = 10 if part.filename in ("xl/styles.xml", "xl/workbook.xml") else 1
            with archive.open(part) as file:
                for block in iter(partial(file.read, MB), b""):
                    elements -= weight * (block.count(b"<") - block.count(b"</"))
    if elements < 0:
        raise UserError(
            f"{path} unpacks to more cells and styles than the limit for a workbook of its size. "
            "Save its table as CSV."
        )


def _table(
    path: Path, sheets: Sequence[Any], required: Sequence[str], wanted: Collection[str]
) -> list[Row]:
    allowance, found = Allowance(path), []
    for sheet in sheets:
        rows = _rows(sheet, allowance)
        if top := [*islice(rows, SEARCH + 1)]:
            score, at = find_header(top, required, wanted)
            fits = {*required} <= {*top[at].names}
            found.append(((fits, score[0], score[1] > 1), sheet, top[at]))
    if not found:
        return [Row(1, [])]
    best = max(rank for rank, _, _ in found)
    # With required columns, any sheet that has them could be meant.
    rivals = [each for each in found if each[0] == best or (required and each[0][0])]
    if best[0] and len(rivals) > 1:
        names = ", ".join(sheet.title for _, sheet, _ in rivals)
        raise UserError(f"{path}: the sheets {names} all fit. Save one by itself.")
    _, sheet, header = rivals[0]
    below = (row for row in _rows(sheet, allowance) if row.number > header.number)
    return [header, *table_rows(header, below, wanted, str(path))]


def _rows(sheet: Any, allowance: Allowance) -> Iterator[Row]:
    sheet.reset_dimensions()  # programs state them wrongly
    for number, values in enumerate(islice(sheet.values, LAST_ROW), 1):
        allowance.spend(1 + 4 * len(values))
        if values and values.count(None) < len(values):
            cells = ["" if value is None else _text(value, allowance) for value in values]
            if any(map(str.strip, cells)):
                yield Row(number, cells)


def _text(value: object, allowance: Allowance) -> str:
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    allowance.spend(CELL + len(text))  # many cells can point to one long string
    return "" if text in ERROR_CODES else unescape(text)
