"""CSV and TSV as people save and type them. What could be read in two ways is refused.

That covers a text that has spilt into a cell with no name, a quote that runs over lines which each
look like a row, and a short row, unless the columns that it omits are optional and mostly empty. A
file of one column needs no quotes. Where quotes cannot be those of quoted cells and each line is a
whole row, they are text. In a CSV that we write, a cell that a spreadsheet would run as a formula
starts with an apostrophe, which this reader removes.
"""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from moralflow.data.reader.header import SEARCH, Row, find_header, table_rows
from moralflow.data.reader.limits import CELL, Allowance
from moralflow.data.reader.text_files import text_lines
from moralflow.errors import UserError

NO_SEPARATOR = "\x1f"
QUOTES = 'A cell that starts with a quote must end with one, and a quote inside it is doubled ("").'


def csv_rows(path: Path, required: Sequence[str], wanted: Collection[str]) -> list[Row]:
    """The header and the rows under it, or the header alone if it lacks a required column."""
    lines = [*text_lines(path)]
    separator, header = _start(path, lines[: 50 * SEARCH], required, wanted)
    names = {*header.names} - {""}
    if not names or not {*required} <= names:
        return [header]
    body = _Body(path, lines, header, separator, wanted)
    if len(header.cells) == 1 and body.is_sentences():
        body = _Body(path, lines, header, NO_SEPARATOR, wanted)
    body.refuse_long_rows()
    body.refuse_short_rows(required)
    return [header, *body.rows]


def _start(
    path: Path, lines: list[str], required: Sequence[str], wanted: Collection[str]
) -> tuple[str, Row]:
    """The separator that gives the best header, and that header."""
    best, found = (-1, 0), (",", Row(1, []))
    # A title may open a quote that it never closes, so each line is also tried by itself.
    for parts in [lines], [[line] for line in lines]:
        for separator in ",;\t|" if path.suffix.lower() == ".csv" else "\t,;|":
            rows: list[Row] = []
            with suppress(csv.Error):
                rows.extend(islice(_leniently(parts, separator), SEARCH + 1))
            score, at = find_header(rows, required, wanted)
            if rows and score > best and (len(parts) == 1 or score[0] > best[0]):
                best, found = score, (separator, rows[at])
    return found


def _leniently(parts: list[list[str]], separator: str) -> Iterator[Row]:
    for before, part in enumerate(parts):
        reader = csv.reader(part, delimiter=separator, skipinitialspace=True)
        yield from (Row(before + reader.line_num, row) for row in reader if "".join(row).strip())


class _Body:
    """The rows under a header."""

    def __init__(
        self, path: Path, lines: list[str], header: Row, separator: str, wanted: Collection[str]
    ) -> None:
        self.path, self.header, self.separator, self.wanted = path, header, separator, wanted
        self.lines, self.width = lines[header.number :], len(header.cells)
        self.typed: dict[int, list[str]] = {}  # the lines of each row
        try:
            self.rows = self._table(self._quoted())
        except csv.Error as error:
            if not self._quotes_are_text():
                row = header.number + len(self.typed) + 1
                raise UserError(f"{path}, row {row}: {error}. Check its quotes. {QUOTES}") from None
        else:
            # No program that quotes cells leaves a quote bare, as in: a 15" screen.
            bare = separator == "\t" and any(map(self._has_bare_quote, self.rows))
            if not (bare and self._quotes_are_text()):
                self._refuse_swallowed_rows()
                return
        self.rows = self._plain
        self.typed = {n: [line] for n, line in enumerate(self.lines, header.number + 1)}

    def _table(self, rows: Iterable[list[str]]) -> list[Row]:
        allowance = Allowance(self.path)

        def filled() -> Iterator[Row]:
            for number, cells in enumerate(rows, self.header.number + 1):
                allowance.spend(CELL * len(cells))
                if any(map(str.strip, cells)):
                    yield Row(number, cells)

        return table_rows(self.header, filled(), self.wanted, str(self.path))

    def _quoted(self) -> Iterator[list[str]]:
        reader = csv.reader(
            self.lines, delimiter=self.separator, skipinitialspace=True, strict=True
        )
        start = 0
        for number, cells in enumerate(reader, self.header.number + 1):
            self.typed[number], start = self.lines[start : reader.line_num], reader.line_num
            yield cells

    @cached_property
    def _plain(self) -> list[Row]:
        return self._table(line.rstrip("\n").split(self.separator) for line in self.lines)

    def _quotes_are_text(self) -> bool:
        """Each line is a whole row, and no cell looks as if a program had quoted it."""

        def quoted(cell: str) -> bool:
            whole = len(cell) > 1 and cell[0] == cell[-1] == '"'
            if self.separator == "\t":
                return whole and '""' in cell
            return whole or cell.count('"') == 1

        return all(
            len(row.cells) == self.width and not any(quoted(cell.strip()) for cell in row.cells)
            for row in self._plain
        )

    def _has_bare_quote(self, row: Row) -> bool:
        typed = "".join(self.typed[row.number])
        return any('"' in cell and cell.replace('"', '""') not in typed for cell in row.cells)

    def _refuse_swallowed_rows(self) -> None:
        """A quote that was left open runs on to the next one, over lines that are rows."""
        with_quotes = sum('"' in self.typed[row.number][0] for row in self.rows)
        for row in self.rows if self.width > 1 else ():
            if len(typed := self.typed[row.number]) == 1:
                continue
            lines = [line.split(self.separator) for line in typed if line.strip()]
            if len(lines) == 1 or any(len(cells) != self.width for cells in lines):
                continue
            ids = {re.sub(r"\d+", "0", cells[0]) for cells in lines}
            alike = len(ids) == 1 or all(
                re.fullmatch(r"[^\W\d]+", cells[0]) and cells[1][:1].strip() for cells in lines
            )
            if alike or self.separator == "\t" or (with_quotes == 1 and len(lines) > 2):
                raise UserError(
                    f"{self.path}, row {row.number}: a quote opens here and runs over "
                    f"{len(lines)} lines that each look like a row. {QUOTES} If they are one "
                    "cell, save the table as .xlsx or .jsonl."
                )

    def _has_prose_separator(self, row: Row) -> bool:
        """A space after a separator is how a sentence looks, and not how a program writes."""
        unquoted = re.sub(r'"[^"]*"', "x", "".join(self.typed[row.number]))
        return bool(re.search(f"[{self.separator}] +[^\\s{self.separator}]", unquoted))

    def is_sentences(self) -> bool:
        """Under a single name, whether the separators are those of the text itself."""
        split = [row for row in self.rows if any(map(str.strip, row.cells[1:]))]
        uneven = len({len(row.cells) for row in self.rows}) > 1
        return bool(split) and (uneven or all(map(self._has_prose_separator, split)))

    def refuse_long_rows(self) -> None:
        """A cell past the last name is a margin note only where a program has written the row."""
        named = [*map(bool, self.header.names)]
        first, end = named.index(True), len(named) - named[::-1].index(True)
        widths = Counter(len(row.cells) for row in self.rows)
        usual = max(widths, key=lambda width: (widths[width], -width), default=0)
        for row in self.rows if widths.keys() - {end} or not all(named[first:]) else ():
            cells = [cell.strip() for cell in row.cells]
            spilt = [n for n in range(first, len(cells)) if cells[n] and not any(named[n : n + 1])]
            if spilt:
                number = cells[spilt[0] - 1][-1:].isdigit() and cells[spilt[0]][0].isdigit()
                wrong = widths.keys() != {self.width} or number or self._has_prose_separator(row)
            else:  # its last cell may have been pushed into the place of an empty one
                longer = len(cells) > max(self.width, usual)
                wrong = longer and (bool(cells[end - 1]) or self._has_prose_separator(row))
            if wrong:
                raise UserError(
                    f"{self.path}, row {row.number}: more cells than the header has names. Put "
                    f"quotes around text that contains {self.separator!r}, or name every column."
                )

    def refuse_short_rows(self, required: Sequence[str]) -> None:
        """A row may stop before columns that are mostly empty. Otherwise its cells have moved."""
        if all(len(row.cells) >= self.width for row in self.rows):
            return
        filled = Counter(n for row in self.rows for n in row.filled)
        needed = {
            n: name
            for n, name in enumerate(self.header.names)
            if name in required or (name and 2 * filled[n] >= len(self.rows))
        }
        last = max(needed, default=-1)
        if cut := [row for row in self.rows if len(row.cells) <= last]:
            raise UserError(
                f"{self.path}, row {cut[0].number}: fewer cells than the header, so there is none "
                f"for '{needed[last]}'. Write a {self.separator!r} for each empty cell, "
                "put quotes around text with a line break, and an empty row before a note."
            )
