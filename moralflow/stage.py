"""How a piece of work declares itself a stage. `moralflow.runs.store` runs and keeps stages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from pandera.errors import SchemaError, SchemaErrors
from pandera.pandas import DataFrameModel

from moralflow.errors import UserError

Tables = dict[str, pd.DataFrame]


class Table(DataFrameModel):
    """The base of every table's schema. Columns beyond the declared ones pass through."""

    class Config:
        coerce = True

    @classmethod
    def checked(cls, table: pd.DataFrame, maker: str) -> pd.DataFrame:
        """For a table that a user's own code may have made."""
        try:
            return cls.validate(table)
        except (SchemaError, SchemaErrors, TypeError) as error:  # the last if it is no table
            raise UserError(f"{maker} gave a wrong table of {cls.__name__}: {error}") from error


@dataclass(frozen=True)
class Work:
    """A running stage's folder, which outlives an interruption, and its line to the task."""

    folder: Path
    on_progress: Callable[[int, int, str], None] = lambda done, total, note: None
    on_curves: Callable[[int, Mapping[str, float]], None] = lambda step, values: None

    @property
    def scratch(self) -> Path:
        """For checkpoints and finished slices. It is deleted when the stage is complete."""
        path = self.folder / "scratch"
        path.mkdir(parents=True, exist_ok=True)
        return path

    def in_slices(
        self,
        table: pd.DataFrame,
        size: int,
        compute: Callable[[pd.DataFrame], pd.DataFrame],
        name: str = "",  # tells several passes of one stage apart
    ) -> pd.DataFrame:
        """`compute` over fixed slices of the table. A rerun keeps the finished ones."""
        parts = []
        for start in range(0, len(table), size):
            path = self.scratch / f"{name}{start}+{size}.parquet"
            try:
                parts.append(pd.read_parquet(path, page_checksum_verification=True))
                continue
            except (OSError, ValueError):  # not there yet, or damaged
                self.on_progress(start, len(table), "")
            write_table(compute(table.iloc[start : start + size]), path)
            parts.append(pd.read_parquet(path))
        return pd.concat(parts, ignore_index=True)


@dataclass(frozen=True)
class Stage:
    name: str
    version: int  # raise it whenever the same inputs would give another result
    function: Callable[..., Tables]  # (*inputs, work=Work) -> the tables named in `schemas`
    schemas: Mapping[str, type[Table]]
    folders: tuple[str, ...] = ()  # further results that it writes into `work.folder`


def stage(
    version: int, folders: tuple[str, ...] = (), **schemas: type[Table]
) -> Callable[[Callable[..., Tables]], Stage]:
    """Make a function a stage of the same name that returns one table per schema."""
    return lambda function: Stage(function.__name__, version, function, schemas, folders)


def write_table(table: pd.DataFrame, path: Path) -> None:
    """The file appears whole or not at all."""
    partial = path.with_suffix(".partial")
    table.to_parquet(partial, index=False, write_page_checksum=True)
    partial.replace(path)
