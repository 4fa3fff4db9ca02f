"""The mlruns/ folder: its layout, its format version, and what to do when it has moved.

It has format 1. If you upgrade MLflow itself, it may ask for `mlflow db upgrade`.

Contents:
    moralflow.json: The format version, and where the folder last stood.
    mlflow.db, artifacts/: MLflow's SQLite database, and its files by run.
    stages/NAME/KEY/: A stage's tables, weights and `manifest.json`; `KEY.partial/` while it runs.
    references/ID: The stages and adapters that a run uses.
    sweeps/ID/: Each cell's log and outcome.
    fetched/ID/: Copies of runs from an MLflow server.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Self

from filelock import FileLock

from moralflow.errors import UserError
from moralflow.runs.owned import write_whole

FORMAT = 1
MARKER = "moralflow.json"


class Home:
    """The folder that holds the stage store, MLflow's database and the runs' files.

    Opening it creates it, or mends the database's paths if the folder has moved.

    Raises:
        UserError: If the folder has another format or a damaged marker, or MLflow would misread its
            name.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        if sign := re.search(r"\?|%[0-9A-Fa-f]{2}", str(self.folder)):
            raise UserError(
                f"MLflow would read the '{sign[0]}' in {self.folder} as part of an address. Choose "
                "another folder with home=."
            )
        self.stages = self.folder / "stages"
        self.artifacts = self.folder / "artifacts"
        self.sweeps = self.folder / "sweeps"
        self.references = self.folder / "references"
        self.database = self.folder / "mlflow.db"
        self.uri = f"sqlite:///{self.database}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.lock = FileLock(self.folder / "home.lock")
        with self.lock:
            self._open()

    @classmethod
    def existing(cls, folder: Path) -> Self:
        """Open a folder that has been used before, or raise a UserError."""
        if not (folder / MARKER).is_file():
            raise UserError(f"There are no runs in {folder}. Train first, or set home=.")
        return cls(folder)

    def refer(self, run_id: str, path: Path) -> None:
        """Note that the run needs `path`, before it is made or used, so that cleaning spares it."""
        if (path := path.resolve()).is_relative_to(self.folder):
            self.references.mkdir(exist_ok=True)
            with self.lock, (self.references / run_id).open("a", encoding="utf-8") as file:
                file.write(f"{path.relative_to(self.folder).as_posix()}\n")

    def _open(self) -> None:
        marker = self.folder / MARKER
        here = {"format": FORMAT, "artifacts": self.artifacts.as_uri()}
        if marker.exists():
            try:
                found = {**json.loads(marker.read_bytes())}
                found["format"]
            except (ValueError, TypeError, KeyError) as error:
                raise UserError(
                    f"{marker} is damaged, or is a file of yours. Move it, or choose another "
                    "folder with home=."
                ) from error
            if found == here:
                return
            if found["format"] != FORMAT:
                raise UserError(
                    f"{self.folder} has format {found['format']}, and this moralflow reads format "
                    f"{FORMAT}. Upgrade moralflow, or choose another folder with home=."
                )
            self._repoint(found["artifacts"])
        write_whole(marker, json.dumps(here).encode())

    def _repoint(self, old: str) -> None:
        """MLflow stores absolute paths to artifacts, so a moved folder would lose them."""
        if not self.database.exists():
            return
        with closing(sqlite3.connect(self.database)) as database, database:
            for table, column in (("experiments", "artifact_location"), ("runs", "artifact_uri")):
                database.execute(
                    f"UPDATE {table} SET {column} = :new || substr({column}, length(:old) + 1) "
                    f"WHERE substr({column}, 1, length(:old)) = :old",
                    {"old": old, "new": self.artifacts.as_uri()},
                )
