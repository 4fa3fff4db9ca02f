"""Parquet, measured before it is unpacked: a few bytes can stand for a billion values."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from moralflow.data.reader.limits import CELL, Allowance
from moralflow.errors import UserError


def parquet_batches(path: Path, stored: bool = False) -> Iterator[pa.RecordBatch]:
    """The file's rows, if they are within its allowance.

    Text stays in its dictionary, where a value that is repeated takes no room.
    """
    allowance, cell = Allowance(path, stored), 16 if stored else CELL  # a DataFrame is denser
    try:
        about = pq.read_metadata(path)
        groups = [
            [about.row_group(group).column(n) for n in range(about.num_columns)]
            for group in range(about.num_row_groups)
        ]
        allowance.spend(cell * about.num_rows)
        for chunks in groups:
            for column, chunk in zip(about.schema, chunks, strict=True):
                allowance.spend(chunk.num_values * (cell + max(column.length, 0)))
        unpacked = sum(chunk.total_uncompressed_size for chunks in groups for chunk in chunks)
        Allowance(path, stored).spend(unpacked)
        for group, chunks in enumerate(groups):
            yield from _group(path, about, group, chunks, allowance)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise UserError(f"{path} cannot be read: {error}") from error


def _group(
    path: Path, about: Any, group: int, chunks: list[Any], allowance: Allowance
) -> Iterator[pa.RecordBatch]:
    rows, plain, longest = about.row_group(group).num_rows, [], 1
    for chunk in chunks:
        if not any(name.startswith("DELTA") for name in chunk.encodings):
            plain.append(chunk.path_in_schema)
        elif "DELTA_BYTE_ARRAY" in chunk.encodings:  # each text may repeat all of the one before
            longest += chunk.total_uncompressed_size * max(1, chunk.num_values - rows + 1)
    if longest > allowance.total:
        allowance.spend(longest)
    with pq.ParquetFile(path, metadata=about, read_dictionary=plain) as file:
        size = max(1, min(rows, allowance.total // (10 * longest)))
        for batch in file.iter_batches(size, row_groups=[group], use_threads=False):
            allowance.spend(sum(map(_text_bytes, batch.columns)))
            yield batch


def _text_bytes(values: pa.Array) -> int:
    kind = values.type
    if isinstance(values, pa.ExtensionArray):
        return _text_bytes(values.storage)
    if pa.types.is_struct(kind):
        names = len(values) * sum(len(field.name) for field in kind)
        return names + sum(map(_text_bytes, values.flatten()))
    if pa.types.is_nested(kind):
        return _text_bytes(values.values)
    if pa.types.is_dictionary(kind) and not pa.types.is_primitive(kind.value_type):
        return pc.sum(pc.binary_length(values.dictionary).take(values.indices)).as_py() or 0
    return 0 if pa.types.is_primitive(kind) else values.nbytes


def check_parquet(path: Path) -> None:
    """Refuse a file that would take too much memory as a DataFrame."""
    for _ in parquet_batches(path, stored=True):
        pass
