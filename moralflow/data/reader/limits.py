"""How much a file may hold, so that a small one cannot take gigabytes.

Limits:
    A file: 1 GB for a table, and 100 MB for YAML or a text.
    What it unpacks to: 100 MB, or 200 times its size if that is more, up to 1 GB. Beyond its text,
        each line or cell counts 50 bytes and each YAML value 250. A repeated value counts each
        time, and a YAML alias four times.
    A published set, or a run's table: Four times that, without the bound of 1 GB.
    A workbook's XML: 500,000 elements and two more for each byte of the file, where an element of
        its styles counts as ten.
    A cell of a CSV file: 131,072 characters.
    Nesting in YAML: 20 levels, through aliases too.
    A rubric, a pool, a sweep: 2,000 items, 1,000 responses and 20,000 cells.
"""

from pathlib import Path

from moralflow.errors import UserError

MB = 2**20
MAX_BYTES = 100 * MB
MAX_TABLE = 1024 * MB  # 100,000 pairs of replies take about 200 MB
MAX_UNPACKED = 1024 * MB
MAX_RATIO = 200  # of what a file holds to its size. Any file may hold MAX_BYTES.
MAX_DEPTH = 20
CELL = 50  # bytes that a value takes beyond its text


def require_file(path: Path, table: bool = False) -> None:
    """Raise a `UserError` if the file is missing, or larger than a user's file may be.

    A `table` may be larger than a file that is only ever read as one text.
    """
    if not path.is_file():
        raise UserError(f"{path}: there is no such file.")
    if path.stat().st_size > (limit := MAX_TABLE if table else MAX_BYTES):
        raise UserError(f"{path} is larger than the limit of {limit // MB:,} MB.")


class Allowance:
    """The bytes that a file may still unpack to.

    One that is `stored`, as a published set or a run's table is, may be of any size. It has four
    times the room, since nobody could save it in another form.
    """

    def __init__(self, path: Path, stored: bool = False, size: int | None = None) -> None:
        """`size` is that of a source which is no file."""
        room = max(MAX_BYTES, MAX_RATIO * (path.stat().st_size if size is None else size))
        self.path, self.total = path, 4 * room if stored else min(room, MAX_UNPACKED)
        self.left: float = self.total

    def spend(self, size: float) -> None:
        """Count `size` more bytes, and raise a `UserError` if that passes the limit."""
        self.left -= size
        if self.left < 0:
            raise UserError(
                f"{self.path} unpacks to more than the limit for a file of its size, which is "
                f"{self.total / MB:,.0f} MB. Leave out what is not needed, or save it in a form "
                "that writes out what repeats, such as CSV."
            )


def too_deep(path: Path, line: int) -> UserError:
    """The error for a value that is nested too deeply."""
    return UserError(f"{path}, line {line}: this is nested deeper than the limit of {MAX_DEPTH}.")
