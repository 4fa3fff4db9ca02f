"""Text, YAML and JSON Lines from a user's file, within limits on size and nesting."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from moralflow.errors import UserError

MAX_BYTES = 100 * 2**20
MAX_UNPACKED = 2**30  # of a workbook or a Parquet file
MAX_DEPTH = 20

Record = tuple[str, Any]  # where it stands, such as "row 14", and its values by column


class _TextLoader(yaml.CBaseLoader):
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


def json_lines(path: Path) -> Iterator[Record]:
    """Each line's value as it is, nested or not. A .gz file is unpacked."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        for number, line in enumerate((each for part in file for each in part.splitlines()), 1):
            try:
                if text := line.decode("utf-8-sig").strip():
                    yield f"line {number}", json.loads(text)
            except UnicodeDecodeError as error:
                raise _not_utf8(path, number) from error
            except json.JSONDecodeError as error:
                raise UserError(f"{path}, line {number}: this is not JSON: {error.msg}.") from error
            except RecursionError:
                raise _too_deep(path, number) from None


def read_text(path: Path) -> str:
    require_file(path)
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(path, error.object.count(b"\n", 0, error.start) + 1) from error


def read_yaml(path: Path) -> Any:
    """Lists and mappings of text."""
    text, depth = read_text(path), 0
    try:
        for event in yaml.parse(text, _TextLoader):  # first, as the loader recurses without a limit
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise _too_deep(path, event.start_mark.line + 1)
        return yaml.load(text, _TextLoader)
    except yaml.YAMLError as error:
        raise UserError(f"{path} cannot be read: {error}") from error


def _too_deep(path: Path, line: int) -> UserError:
    return UserError(f"{path}, line {line}: this is nested deeper than the limit of {MAX_DEPTH}.")


def _not_utf8(path: Path, line: int) -> UserError:
    return UserError(f"{path}, line {line}: this is not UTF-8. Save it as UTF-8.")


def require_file(path: Path) -> None:
    if not path.is_file():
        raise UserError(f"{path}: there is no such file.")
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_BYTES // 2**20} MB.")


def refuse_unpacked(path: Path, size: int) -> None:
    if size > MAX_UNPACKED:
        raise UserError(f"{path} unpacks to more than the limit of {MAX_UNPACKED // 2**30} GB.")
