"""Where a setting's rows come from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from moralflow.context import Context
from moralflow.data.reader.conversations import read_prompt_rows
from moralflow.settings import Columns, Settings
from moralflow.stage import Output


class Source(Settings, ABC):
    """Name a subclass as `_target_` under a setting's `source`."""

    held_out: dict[str, tuple[str, ...]] = {}  # column -> values that are only ever evaluated

    @abstractmethod
    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        """Text columns with a unique `id`. The index says where each row stands, for errors."""

    def rows_with(self, columns: Sequence[str], data_dir: Path | None) -> pd.DataFrame:
        """The rows, for a setting that reads these columns."""
        return self.rows(data_dir)

    def written(self, run: Context, name: str, rows: pd.DataFrame) -> Output | None:
        """Override it if a stage writes the real rows, for which `rows` are only examples."""
        return None


class File(Source):
    """The rows of a table. It is the source of a setting that names no class."""

    path: Path
    columns: Columns = None

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        return self.rows_with((), data_dir)

    def rows_with(self, columns: Sequence[str], data_dir: Path | None) -> pd.DataFrame:
        return read_prompt_rows(self.path, columns, ["split", *self.held_out], self.columns)
