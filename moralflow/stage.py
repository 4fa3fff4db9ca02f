"""How a piece of work declares itself a stage. `moralflow.runs.store` runs and keeps stages."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
from pandera.errors import SchemaError, SchemaErrors
from pandera.pandas import DataFrameModel

from moralflow.errors import UserError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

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
    """A function whose results are stored under a key made of its inputs. See `stage`."""

    name: str
    version: int
    function: Callable[..., Tables]
    schemas: Mapping[str, type[Table]]
    folders: tuple[str, ...]
    cost: Callable[..., Iterable[Any]]
    foresee: Callable[..., Any] | None


def unknown(*inputs: object) -> Iterable[Any]:
    """The cost of work that does not say what it asks of models."""
    return [None]


def no_model(*inputs: Any, **named: Any) -> Iterable[Any]:
    """The cost of a stage that asks no model."""
    return ()


def stage(
    version: int,
    folders: tuple[str, ...] = (),
    cost: Callable[..., Iterable[Any]] = unknown,
    foresee: Callable[..., Any] | None = None,
    **schemas: type[Table],
) -> Callable[[Callable[..., Tables]], Stage]:
    """Make a function `(*inputs, work)` a stage of the same name.

    Args:
        version: Raise it whenever the same inputs would give another result.
        folders: Further results, which the function writes into `work.folder`.
        cost: From the stage's inputs, the `Passes` through models that it may make, or `no_model`.
            Without it, a plan says that the cost is unknown.
        foresee: From the stage's inputs, bounds on the texts of its table, from which a plan costs
            the stages that read it. See `moralflow.sizes`.
        **schemas: The tables that the function returns, by name.
    """
    return lambda run: Stage(run.__name__, version, run, schemas, folders, cost, foresee)


def write_table(table: pd.DataFrame, path: Path) -> None:
    """The file appears whole or not at all."""
    partial = path.with_suffix(".partial")
    table.to_parquet(partial, index=False, write_page_checksum=True)
    partial.replace(path)


def new_figure(width: float, height: float) -> "Figure":
    """An empty one, in inches. matplotlib loads only now, so that bad input is refused sooner."""
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def save_figure(figure: "Figure", folder: Path, name: str) -> Path:
    """As figures/NAME.png in the folder."""
    path = folder / "figures" / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=120)
    return path


@dataclass(frozen=True)
class Output:
    """A stored table or folder. A later stage receives the table itself, or the folder's path."""

    path: Path
    digest: str

    def read(self) -> pd.DataFrame:
        """The table."""
        return pd.read_parquet(self.path)


@dataclass(frozen=True, eq=False)
class Pending(Output):
    """In a plan, the output `name` of a stage that has yet to run. It cannot be read."""

    name: str
    stage: Stage = field(repr=False)
    inputs: tuple[object, ...] = field(repr=False)

    def read(self) -> pd.DataFrame:
        raise UserError(
            f"A plan or a sweep's check cannot read `{self.name}`, since the stage "
            f"{self.stage.name} has not run. Read it in `score` or in another stage."
        )


Input = Output | pd.DataFrame | Sequence[Output | pd.DataFrame]  # several count as one long table


def opened(value: object) -> Any:
    """What a stage receives in place of stored results."""
    if isinstance(value, Output):
        return value.path if value.path.is_dir() else value.read()
    if isinstance(value, dict):
        return {key: opened(inner) for key, inner in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], Output | pd.DataFrame):
        return pd.concat(map(opened, value), ignore_index=True)
    return value
