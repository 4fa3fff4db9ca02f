"""Spreadsheets in and out: their rows, and CSV that is safe to open in one."""

import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from moralflow.data.reader.delimited import csv_rows
from moralflow.data.reader.header import Row, require_columns
from moralflow.data.reader.limits import require_file
from moralflow.data.reader.renaming import Renaming

SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx"  # Excel gives tab-separated text the suffix .txt
FORMULA = re.compile(r"'*[=+\-@\t\r]")  # a spreadsheet runs a cell that starts with one of these
GUARD = re.compile(r"^'(?='*[=+\-@\t\n])")  # \r has become \n


def sheet_rows(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] = (),
    renaming: Renaming | None = None,
) -> list[Row]:
    """The header, which is the row that names most of these columns, and the rows under it.

    Raises:
        UserError: The file cannot be read, or its header lacks a required or renamed column.
    """
    require_file(path, table=True)
    wanted = {*required, *optional}
    if path.suffix.lower() == ".xlsx":
        from moralflow.data.reader.workbooks import workbook_rows  # openpyxl is slow to import

        rows = workbook_rows(path, required, wanted)
    else:
        rows = csv_rows(path, required, wanted)
        for _, cells in rows:
            cells[:] = (GUARD.sub("", cell) if cell[:1] == "'" else cell for cell in cells)
    header = f"{path}: the header in row {rows[0].number}"
    if renaming:
        renaming.require(rows[0].names, header)
    require_columns(rows[0].names, required, header)
    return rows


def as_csv(table: pd.DataFrame) -> bytes:
    """A table as CSV that a spreadsheet opens safely, in UTF-8.

    An apostrophe keeps formula-like text as text. The reader removes it.
    """

    def guard(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell

    return table.map(guard).rename(columns=guard).to_csv(index=False).encode("utf-8-sig")
