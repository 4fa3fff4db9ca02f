"""The one reader of users' tables: CSV, Excel, JSON, YAML and Parquet.

An error names the file, the row and the cause, before any model loads. Every cell is read as text,
so `007`, `no` and `NA` stay as they are. A number may have a decimal comma, unless that could mark
thousands. A plain list becomes its values with semicolons between them.

Formats:
    .csv, .tsv, .txt: The separator may be a comma, semicolon, tab or bar.
    .xlsx: The one sheet that has the needed columns is read. A formula gives its saved value, and
        an error such as `#N/A` is an empty cell.
    .jsonl, .json, .yaml: An object on each line, or a list of objects, which may stand under a key
        such as `data`.
    .jsonl.gz, .json.gz, .parquet: They are unpacked within the limits on size.

These make no difference: letter case and spaces in column names, spaces around a cell, empty rows,
a repeated header, a Markdown fence, and titles above the header in the first 20 rows. Unnamed
columns, nested data that is not needed, and notes after an empty row are left out. A note starts
with `Note:`, `Source:`, `#` or `*`, or is a single cell; if it could be a row, the run warns.
Without a column `id`, ids are made from the texts, so the order of the rows decides no split.

Text is in UTF-8, or in UTF-16 with a byte-order mark. Any other encoding is refused, because the
same bytes are different letters in different code pages. Save as "CSV UTF-8", or convert with
`iconv -f windows-1252 -t utf-8 old.txt > new.txt`. Half an emoji in JSON becomes U+FFFD.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from moralflow.data.reader.data_sets import DataSet
from moralflow.data.reader.header import column_name, column_names, require_columns
from moralflow.data.reader.limits import CELL, MAX_DEPTH, Allowance, require_file
from moralflow.data.reader.parquet import parquet_batches
from moralflow.data.reader.renaming import Renaming
from moralflow.data.reader.sheets import SUFFIXES, sheet_rows
from moralflow.data.reader.text_files import Record, json_values, read_yaml, replace_surrogates
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.settings import Columns

JSON = ".json", ".jsonl", ".ndjson"
MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none"}


class _Nested(Exception):
    """A value has no form as text."""


def read_records(
    path: Path | DataSet,
    required: Sequence[str],
    nullable: str = "",
    optional: Sequence[str] = (),
    as_json: Sequence[str] = (),
    only_if: Callable[[str, str], bool] = lambda text, name: True,
    columns: Columns = None,
) -> pd.DataFrame:
    """Read a user's table in any format. Names are matched whatever their case and spacing.

    Args:
        path: The file, whose suffix gives its format, or a data set.
        required: The columns that every row must have.
        nullable: The one column in which a null stays a null, and does not become an empty text.
        optional: The further columns that the caller reads. Nested data is an error in a column
            that is read, and takes any other column out.
        as_json: Further columns that are read, in which a list becomes JSON.
        only_if: From that JSON and its column's name, whether it is to stand for the list.
        columns: The file's own names for any of these columns, as {ours: theirs}.

    Returns:
        Every cell as trimmed text, without the empty rows. The index is each row's place, such as
        "mine.csv, row 14".

    Raises:
        UserError: The file is missing, empty, malformed or too large, or lacks a column that is
            required or that `columns` names.
    """
    file = replace_surrogates(str(path))
    renaming = Renaming(columns, required, [*as_json, *optional], file)
    # It is read under its own names, so that an error speaks of a column that the user can find.
    listed = dict(zip(renaming.theirs(as_json), as_json, strict=True))
    required, optional = renaming.theirs(required), renaming.theirs(optional)
    read, (nullable,) = {*required, *optional, *listed}, renaming.theirs([nullable])
    if isinstance(path, DataSet):
        records, allowance = path.records(read), Allowance(Path(file), size=path.rows.data.nbytes)
    else:
        require_file(path, table=True)
        records, allowance = _records(path, required, [*read], renaming), Allowance(path)
    rows: dict[str, dict[str, str | None]] = {}
    found: dict[str, bool] = {}  # whether each column is kept
    keys: tuple[object, ...] = ()
    names: list[str] = []
    for where, record in records:
        place = f"{file}, {where}"
        if not isinstance(record, dict):
            such = f" such as {', '.join(required or optional)}" * bool(required or optional)
            raise UserError(f"{place}: expected named fields{such}.")
        if keys != (keys := tuple(record)):
            names = [*map(replace_surrogates, column_names(keys, place))]
            found.update((name, True) for name in names if name and name not in found)
        row = {}
        for name, value in zip(names, record.values(), strict=True):
            try:
                if name in listed and isinstance(value, list):
                    text = json.dumps(value, ensure_ascii=False, default=str)
                    value = text if only_if(text, listed[name]) else value
                row[name] = _text(value) if name else None
            except _Nested:
                if name in read:
                    raise UserError(
                        f"{place}: '{name}' holds nested data; it must be text or a plain list."
                    ) from None
                found[name] = False
            except RecursionError:
                raise UserError(f"{place}: '{name}' is nested deeper than {MAX_DEPTH}.") from None
        allowance.spend(CELL + len(place) + sum(len(text) for text in row.values() if text))
        if any(row.values()) or len(row) < len(names):
            rows[place] = row
    allowance.spend(CELL * len(rows) * len(found))  # as if each row had every column

    if found:
        renaming.require(found, file)
        require_columns(found, required, file)
    if not rows:
        raise UserError(f"{file} has no rows.")
    for place, row in rows.items():
        if missing := [name for name in required if name not in row]:
            raise UserError(f"{place}: '{missing[0]}' is missing, which other rows have.")
    kept = [name for name in found if found[name]]
    cells = np.array([[row.get(name) for name in kept] for row in rows.values()], dtype=object)
    cells[pd.isna(cells) & (np.array(kept) != nullable)] = ""
    return renaming.applied(pd.DataFrame(cells, [*rows], kept, dtype="str"))


def with_ids(table: pd.DataFrame, columns: Iterable[str]) -> pd.DataFrame:
    """The table with a unique `id` for each row.

    If it has no such column, ids are made from the texts in `columns`, whatever the rows' order.

    Raises:
        UserError: A given id is empty or is used twice.
    """
    if "id" not in table:
        texts = table[sorted(columns)].map(lambda text: normalize("NFKC", text)).to_numpy()
        ids = told_apart([f"{derive_seed(*row):016x}" for row in texts], "{}-{}")
        table = table.assign(id=ids)[["id", *table]]
    require_filled(table, ["id"])
    require_unique(table, "id")
    return table


def told_apart(names: Iterable[str], form: str) -> list[str]:
    """The names, with each repeat put into `form` together with its number, from 2."""
    seen, distinct = Counter[str](), []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else form.format(name, seen[name]))
    return distinct


def refuse_rows(rows: pd.DataFrame, fault: str) -> None:
    """Raise a `UserError` at the first of these rows, if there are any.

    Args:
        rows: The faulty rows of a table whose index is their place.
        fault: What follows the place. It is a template, whose slots the row's cells fill.
    """
    if len(rows):
        raise UserError(f"{rows.index[0]}: {fault.format_map(rows.iloc[0])}")


def require_filled(table: pd.DataFrame, columns: Sequence[str]) -> None:
    """Raise a `UserError` that names the first empty cell in these columns."""
    for column in columns:
        if (empty := table[column] == "").any():
            raise UserError(f"{empty.idxmax()}: {column} is empty.")


def require_unique(table: pd.DataFrame, column: str) -> None:
    """Raise a `UserError` that names the first two rows with the same value in the column."""
    if len(again := table[column][table[column].duplicated()]):
        value = again.iloc[0]
        first = table.index[table[column] == value][0]
        raise UserError(f"{again.index[0]}: the {column} '{value}' is already used at {first}.")


def as_numbers(table: pd.DataFrame, column: str) -> pd.Series:
    """A column as floats, with NaN for a missing value.

    A comma is a decimal mark, unless it could mark thousands.

    Raises:
        UserError: A cell holds other text.
    """
    text = table[column]
    decimal = text.str.replace(
        r"^(?![+-]?[1-9]\d{0,2},\d{3}$)([+-]?\d+),(\d+)$", r"\1.\2", regex=True
    )
    numbers = pd.to_numeric(decimal, errors="coerce").astype(float)
    if (wrong := ~np.isfinite(numbers) & ~text.str.lower().isin(MISSING)).any():
        row = table[[column, *table.filter(["item"])]][wrong].iloc[0]
        raise UserError(
            f"{row.name}: {row.get('item', column)} must be a number, not '{row.iloc[0]}'."
        )
    return numbers


def _records(
    path: Path, required: Sequence[str], read: Sequence[str], renaming: Renaming
) -> Iterator[Record]:
    packed_json = path.name.lower().endswith(tuple(f"{suffix}.gz" for suffix in JSON))
    match path.suffix.lower():
        case suffix if suffix in SUFFIXES:
            header, *rows = sheet_rows(path, required, read, renaming)
            names = column_names(header.cells, f"{path}, row {header.number}")
            Allowance(path).spend(CELL * len(rows) * sum(map(bool, names)))
            named = [(n, name) for n, name in enumerate(names) if name]
            for number, cells in rows:
                yield f"row {number}", {k: cells[n] if n < len(cells) else "" for n, k in named}
        case suffix if suffix in JSON or packed_json:
            first = [*islice(values := json_values(path), 2)]
            yield from (
                _entries(path, first[0][1], read) if len(first) == 1 else chain(first, values)
            )
        case ".yaml" | ".yml":
            entries = read_yaml(path) or []
            if not isinstance(entries := _unwrapped(entries, read), list):
                raise UserError(f"{path}: expected a list whose entries start with '- '.")
            yield from _entries(path, entries, read)
        case ".parquet":
            yield from ((f"row {n}", row) for n, row in enumerate(_parquet_rows(path), 1))
        case _:
            raise UserError(
                f"{path}: save it as .csv, .tsv, .xlsx, .json, .jsonl, .jsonl.gz, .yaml or "
                ".parquet."
            )


def _entries(path: Path, content: Any, read: Sequence[str]) -> Iterator[Record]:
    """Of a file that holds one value: a list of rows, or a single row."""
    if isinstance(content := _unwrapped(content, read), list):
        yield from ((f"entry {n}", entry) for n, entry in enumerate(content, 1))
    elif isinstance(content, dict) and content and all(map(_is_column, content.values())):
        raise UserError(
            f"{path} holds columns, and not rows. Save a list of objects, in pandas with "
            "to_json(orient='records')."
        )
    else:
        yield "line 1", content


def _is_column(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and not _is_rows(value))


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _unwrapped(content: Any, read: Sequence[str]) -> Any:
    """The rows in {"version": 2, "data": [...]}."""
    if isinstance(content, dict) and not {*read} & {*map(column_name, content)}:
        lists = [*filter(_is_rows, content.values())]
        return lists[0] if len(lists) == 1 else content
    return content


def _parquet_rows(path: Path) -> Iterator[dict[str, Any]]:
    for batch in parquet_batches(path):
        column_names(batch.schema.names, str(path))
        try:
            yield from batch.to_pylist()
        except (ValueError, OverflowError) as error:  # text that is not UTF-8, a year past 9999
            raise UserError(f"{path} cannot be read: {error}") from error


def _text(value: Any) -> str | None:
    if isinstance(value, str):
        return replace_surrogates(value).strip()
    if isinstance(value, list | tuple | dict):
        if isinstance(value, dict) or any(isinstance(v, list | tuple | dict) for v in value):
            raise _Nested
        return "; ".join(_text(item) or "" for item in value)
    if isinstance(value, bytes):  # older Parquet writers do not mark text as text
        try:
            return value.decode().strip()
        except UnicodeDecodeError:
            raise _Nested from None
    return None if value is None or value != value else str(value)
