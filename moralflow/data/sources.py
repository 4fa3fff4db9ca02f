"""Where a setting's rows come from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from moralflow.data.downloads import data_folder, download, pins_for, where_from
from moralflow.data.reader.records import read_records, with_ids
from moralflow.errors import MissingError
from moralflow.settings import Settings


class Source(Settings, ABC):
    held_out: dict[str, tuple[str, ...]] = {}  # column -> values that are only ever evaluated

    @abstractmethod
    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        """Text columns with a unique `id`. The index says where each row stands, for errors."""

    def rows_with(self, columns: Sequence[str], data_dir: Path | None) -> pd.DataFrame:
        """The rows, for a setting that reads these columns."""
        return self.rows(data_dir)


class File(Source):
    path: Path

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        return self.rows_with((), data_dir)

    def rows_with(self, columns: Sequence[str], data_dir: Path | None) -> pd.DataFrame:
        table = read_records(self.path, (), optional=["id", "split", *columns, *self.held_out])
        return with_ids(table, [name for name in columns if name in table] or table.columns)


def public_files(data_dir: Path | None, pattern: str, what: str) -> list[Path]:
    """The files that match. Pinned ones are downloaded, unless the user has others instead."""
    folder = data_folder(data_dir)
    found = {path for path in folder.glob(pattern) if path.is_file()}
    pinned = {folder / name: pin for name, pin in pins_for(pattern).items()}
    if found <= pinned.keys():  # part of a set must not pass for the whole
        advice = "" if data_dir else " Set data_dir= or MORALFLOW_DATA to use another folder."
        for path in sorted(pinned.keys() - found):
            download(pinned[path], path, what, advice)
            found.add(path)
    if not found:
        other = "" if data_dir else f", or as {pattern} under data_dir=, which is not set"
        raise MissingError(
            f"This run needs {what}, which is not shipped. Save it as {folder / pattern}{other}. "
            f"{where_from(pattern)}".rstrip()
        )
    return sorted(found)
