"""Progress and messages for the person who is watching."""

import logging
import math
import os
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout
from datetime import timedelta
from typing import TYPE_CHECKING, Any, TextIO

import rich
from rich import box
from rich.console import Console, Group
from rich.live import Live
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from moralflow.display.notes import SILENCED, listening
from moralflow.display.secrets import scrub

if TYPE_CHECKING:
    import pandas as pd

# Text from users and models is shown as it is, never read as markup.
PLAIN: dict[str, Any] = {"markup": False, "highlight": False, "emoji": False}
rich.reconfigure(**PLAIN)
console = rich.get_console()
errors = Console(stderr=True, **PLAIN)
LINE_EVERY = 10  # seconds between the lines that stand for a bar in a log file
_taken: list[list[str]] = []  # of the task, and of the sweep or cell around it


def say(text: str, style: str = "", to: Console = console) -> None:
    """Print a line as plain text, without its secrets."""
    to.print(printable(text), style=style, soft_wrap=True)


@contextmanager
def taking_notes() -> Iterator[list[str]]:
    """Show each warning once, and give the list of them. It starts empty."""
    notes: list[str] = []

    def take(text: str) -> None:
        if text not in notes:
            notes.append(text)
            if notes is _taken[-1]:
                say(text, "yellow")

    _taken.append(notes)
    try:
        with listening(take):
            yield notes
    finally:
        _taken.pop()


@contextmanager
def logging_to(file: TextIO) -> Iterator[list[str]]:
    """Whatever is printed goes to the file. It gives the warnings, which a sweep repeats."""
    rich.reconfigure(file=file, width=100, force_terminal=False, force_jupyter=False, **PLAIN)
    try:
        with redirect_stdout(file), redirect_stderr(file), taking_notes() as notes:
            yield notes
    finally:
        rich.reconfigure(**PLAIN)


def printable(text: str) -> str:
    """Without secrets, and without the control characters that a terminal would obey."""
    return "".join(char if char.isprintable() or char == "\n" else " " for char in scrub(text))


def silence_libraries() -> None:
    """Call it before they are imported. Download bars stay, since weights take a while."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")
    logging.disable(logging.WARNING)
    warnings.filterwarnings("ignore", module=SILENCED)
    # It logs what it then raises.
    logging.getLogger("mlflow.store.db.utils").addFilter(lambda record: False)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table whose first column is set left and the others right."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for n, heading in enumerate(headings):
        table.add_column(printable(heading), justify="right" if n else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    console.print(table)


def show_side_by_side(texts: Mapping[str, str]) -> None:
    """Print each text as plain text, in a column of equal width under its heading."""
    table = Table(box=box.MINIMAL, show_edge=False, pad_edge=False, expand=True)
    for heading in texts:
        table.add_column(Text(printable(heading)), ratio=1, overflow="fold")
    table.add_row(*(Text(printable(text.expandtabs(4))) for text in texts.values()))
    console.print(table)


def interval(row: "Mapping[Any, Any] | pd.Series", sign: str = "") -> str:
    """A row's `low` and `high`, as in "0.10 to 0.30". With `sign` "+", both show theirs."""
    if row["low"] is None or math.isnan(row["low"]):
        return "n/a"
    return f"{number(row['low'], sign)} to {number(row['high'], sign)}"


def number(value: float | None, sign: str = "") -> str:
    """To two decimals. None gives nothing, and NaN gives "n/a"."""
    if value is None:
        return ""
    return "n/a" if math.isnan(value) else f"{value:{sign}.2f}"


@contextmanager
def progress(title: str, to: Console = console) -> Iterator[Callable[..., None]]:
    """Show a bar with the time that is left, or in a log file a line now and then.

    It gives a function that takes the number done, the total, and notes to show below the bar.
    """
    words = TextColumn("{task.description}", markup=False)
    bar = Progress(SpinnerColumn(), words, BarColumn(), TimeElapsedColumn())
    task = bar.add_task(title, total=None)
    started = printed = time.monotonic()
    skipped, before = 0, math.inf

    def update(done: int, total: int, *notes: str) -> None:
        nonlocal started, printed, skipped, before
        now, line = time.monotonic(), f"{title}: {done}/{total}"
        if done < before:  # a pass begins, perhaps where an interrupted one stopped
            started, skipped = now, done
        if done > skipped:
            left = (now - started) / (done - skipped) * (total - done)
            line += f", {timedelta(seconds=round(left))} left"
        if to.is_terminal:
            bar.update(task, description=line, completed=done, total=total)
            lines = (Text(printable(" ".join(note.split()))[:400], "dim") for note in notes)
            live.update(Group(bar, *lines))
        elif done > before and now > printed + LINE_EVERY:
            printed = now
            say(f"  {line}", to=to)
        before = done

    live = Live(bar, console=to, transient=True, refresh_per_second=2)
    with live if to.is_terminal else nullcontext():
        yield update
