"""Where a sheet's table starts and ends, and what its columns are called."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from moralflow.errors import UserError, did_you_mean, warn

SEARCH = 20  # rows of titles that may stand above the header
UNNAMED = re.compile(r"unnamed:_\d+(\.\d+)?|__index_level_\d+__")  # as pandas saves an index
NOTE = re.compile(r"#.*$|\*+ ?\w[^*]*$|(notes?|sources?):|totals?:?$", re.IGNORECASE)
RULE = re.compile(r":?---+:?|```|")  # in Markdown, under a header or after a table


class Row(NamedTuple):
    """A row of a sheet that is not empty."""

    number: int  # as a spreadsheet shows it
    cells: list[str]

    @property
    def names(self) -> list[str]:
        """Its cells as the names of columns."""
        return [*map(column_name, self.cells)]

    @property
    def filled(self) -> list[int]:
        """The positions of its cells that are not blank."""
        return [n for n, cell in enumerate(self.cells) if cell.strip()]


def column_name(name: object) -> str:
    """A name in lower case, with underscores for spaces and hyphens. pandas' index gets none."""
    typed = re.sub(r"[\s-]+", "_", str(name).replace("\ufeff", "").strip().lower())
    return "" if UNNAMED.fullmatch(typed) else typed


def column_names(given: Iterable[object], place: str) -> list[str]:
    """The `column_name` of each. Two that are the same are an error at `place`."""
    names = [column_name(name) for name in given]
    if twice := [name for name, times in Counter(names).items() if name and times > 1]:
        raise UserError(f"{place}: the column '{twice[0]}' appears twice. Rename one.")
    return names


def require_columns(
    found: Iterable[str], required: Sequence[str], header: str, advice: str = ""
) -> None:
    """Raise a `UserError` if a required column is not among those found.

    Args:
        found: The names in the file.
        required: The names that it must have.
        header: Where the names stand, such as "mine.csv: the header in row 1".
        advice: A sentence to end the error with.
    """
    names = [name[:60] for name in found if name]
    if missing := [name for name in required if name[:60] not in names]:
        others = [name for name in names[:1000] if name not in required]
        close = next((other for other in others if did_you_mean(other, missing[:1])), None)
        hint = f" Should '{close}' be '{missing[0]}'?" if close else ""
        raise UserError(
            f"{header} has no column '{missing[0]}'. Found: {found_names(names)}. "
            f"Needed: {', '.join(dict.fromkeys(required))}.{hint} {advice}".rstrip()
        )


def found_names(found: Iterable[str]) -> str:
    """A file's columns, as an error lists them."""
    names = [name[:60] for name in found if name]
    return ", ".join(names[:30]) + ", ..." * (len(names) > 30) or "none"


def find_header(
    rows: Sequence[Row], required: Sequence[str], wanted: Collection[str]
) -> tuple[tuple[int, int], int]:
    """Choose the header among a sheet's first rows.

    It names most of the wanted columns. If none does, it is the first that is too wide for a title.

    Returns:
        A score by which to compare it with other readings of the file, and its position in `rows`.
    """
    if not rows:
        return (0, 0), 0
    filled = [row.filled for row in rows]
    named = [len({*map(column_name, filter(None, row.cells))} & {*wanted}) for row in rows]
    at = max(range(len(rows)), key=lambda n: (named[n], len(filled[n]) > 1))
    if named[at] >= (2 if len(required) > 1 else 1):  # one of several may be a value by chance
        return (named[at], len(filled[at])), at
    usual = mode(cells[-1] + 1 for cells in reversed(filled))
    least = min(usual, max(2, 2 * usual // 3))
    return (0, usual), next(n for n, cells in enumerate(filled) if cells[-1] + 1 >= least)


def table_rows(header: Row, below: Iterable[Row], wanted: Collection[str], file: str) -> list[Row]:
    """The rows below a header, without repeats of it, Markdown's rules and notes at the end."""
    named, known = [*filter(None, header.names)], {*header.names}
    rows = []
    for row in below:
        first = next(cell for cell in row.cells if cell.strip())
        if column_name(first) in known:  # files may have been joined, each with its header
            again = [*filter(None, row.names)]
            if again == named:
                continue
            if sorted(again) == sorted(named):
                raise UserError(
                    f"{file}, row {row.number}: the header comes again, with its columns in "
                    "another order. Put both parts in one order."
                )
        if not all(RULE.fullmatch(cell.strip()) for cell in row.cells):
            rows.append(row)
    end, sure = _end(rows, {n for n, name in enumerate(header.names) if name in wanted})
    if not sure:
        warn(f"From row {rows[end].number} on, {Path(file).name} is taken as notes, and left out.")
    return rows[:end]


def _end(rows: Sequence[Row], needed: set[int]) -> tuple[int, bool]:
    """Notes follow an empty row. Each says that it is one, or is a lone cell that is no row.

    It is sure of the end if the first note does both.
    """

    def marked(row: Row) -> bool:
        return bool(NOTE.match(row.cells[row.filled[0]].strip()))

    end, sure = len(rows), True
    for start in range(len(rows) - 1, max(0, len(rows) - SEARCH - 1), -1):
        cells = rows[start].filled
        lacks = not needed.intersection(rows[0].filled).issubset(cells)
        says = marked(rows[start]) and not marked(rows[0])
        if not (says or (len(cells) == 1 and lacks)):
            break
        apart = rows[start].number > rows[start - 1].number + 1
        spaced = len(rows) > 2 and start > 1 and rows[1].number > rows[0].number + 1
        if (apart and not spaced) or (says and lacks and len(cells) == 1):
            end, sure = start, says and lacks
    return end, sure
