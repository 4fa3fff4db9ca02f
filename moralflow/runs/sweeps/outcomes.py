"""A sweep's folder, through which workers on any machine tell how each cell is doing."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from moralflow.runs.config import Config
from moralflow.runs.sweeps.grid import Cell


class Outcome(BaseModel):
    """How a cell ended, and where its results are."""

    error: str = ""  # empty if it finished
    run_id: str = ""
    adapter: str = ""  # the key of the stage that trained it
    trained: bool = False  # by this cell, just now
    metrics: dict[str, Path] = {}  # by benchmark, under the stage store
    finding: str = ""
    warnings: list[str] = []


@dataclass(frozen=True)
class Ending:
    """How a sweep or a plan ended."""

    errors: list[str] = field(default_factory=list)  # one for each cell that failed or would fail
    run_id: str | None = None  # of the parent run, if there is one
    config: Config | None = None  # it says where that run is, by `out`, `home` and `tracking`


class SweepFolder:
    """A folder with a few files for each cell, which the cell's worker writes."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def file(self, cell: Cell, suffix: str) -> Path:
        """Return the cell's `log`, `lock`, `started` (there while it runs) or `json` (outcome)."""
        return self.path / f"{cell.id}.{suffix}"

    def reset(self, cell: Cell) -> None:
        """Forget an earlier attempt at the cell, but for its log."""
        for suffix in ("started", "json"):
            self.file(cell, suffix).unlink(missing_ok=True)

    def has_started(self, cell: Cell) -> bool:
        """Tell whether a worker began the cell and has not reported: it is at work, or died."""
        return self.file(cell, "started").exists()

    def report(self, cell: Cell, outcome: Outcome) -> None:
        """Record that the cell has ended."""
        self.file(cell, "json").write_text(outcome.model_dump_json())
        self.file(cell, "started").unlink(missing_ok=True)

    def outcome(self, cell: Cell) -> Outcome | None:
        """Return what the cell's worker reported, if it has."""
        try:
            return Outcome.model_validate_json(self.file(cell, "json").read_bytes())
        except (FileNotFoundError, ValidationError):  # not written yet, or only in part
            return None
