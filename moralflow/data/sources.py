"""Where a setting's rows come from."""

from abc import ABC, abstractmethod
from pathlib import Path

import pandas as pd

from moralflow.data.files import read_records, require_filled, require_unique
from moralflow.errors import MissingError
from moralflow.settings import Settings


class Source(Settings, ABC):
    held_out: dict[str, tuple[str, ...]] = {}  # column -> values that are only ever evaluated

    @abstractmethod
    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        """Text columns with a unique `id`. The index says where each row stands, for errors."""


class File(Source):
    path: Path

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        table = read_records(self.path, ["id"])
        require_filled(table, ["id"])
        require_unique(table, "id")
        return table


def public_files(data_dir: Path | None, pattern: str, what: str) -> list[Path]:
    found = sorted(data_dir.glob(pattern)) if data_dir else []
    if not found:
        place = data_dir / pattern if data_dir else f"{pattern} under data_dir=, which is not set"
        raise MissingError(f"This run needs {what}, which is not shipped. Save it as {place}.")
    return found
