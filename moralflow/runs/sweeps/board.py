"""A sweep in the terminal: one bar for all its cells, and how it ended."""

import sys
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import TYPE_CHECKING

from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from moralflow.display.terminal import PLAIN, errors, printable, say
from moralflow.runs.sweeps.grid import Cell

if TYPE_CHECKING:
    from moralflow.runs.sweeps.outcomes import Outcome, SweepFolder

SHOWN = 8  # running cells, and warnings
LINE_EVERY = 10  # seconds, in a log file


class Bar:
    """A progress bar over cells, or a line now and then where the output is no terminal.

    It writes to the terminal even while a cell in this process prints to its log.
    """

    def __init__(self, title: str, total: int) -> None:
        self.title, self.total, self.done = title, total, 0
        self.console = Console(file=sys.stdout, **PLAIN)
        self.started = self.printed = time.monotonic()
        self.live = Live(
            console=self.console, transient=True, redirect_stdout=False, redirect_stderr=False
        )

    def __enter__(self) -> "Bar":
        if self.console.is_terminal:
            self.live.start()
        else:
            say(f"{self.title}: 0/{self.total}", to=self.console)
        self.update(0)
        return self

    def __exit__(self, *_: object) -> None:
        self.live.stop()

    def update(self, done: int, notes: Sequence[str] = ()) -> None:
        """Show that `done` cells are done, with a line below the bar for each note."""
        now, line = time.monotonic(), f"{self.title}: {done}/{self.total}"
        if done:
            left = (now - self.started) / done * (self.total - done)
            line += f", {timedelta(seconds=round(left))} left"
        if self.console.is_terminal:
            lines = (Text(printable(n), "dim", no_wrap=True, overflow="ellipsis") for n in notes)
            self.live.update(Group(Text(line), ProgressBar(self.total, done, 40), Text(), *lines))
        elif done > self.done and now > self.printed + LINE_EVERY:
            self.done, self.printed = done, now
            say(line, to=self.console)


@contextmanager
def following(cells: Sequence[Cell], folder: "SweepFolder") -> Iterator[None]:
    """Show the cells' progress while the block runs them.

    Hydra's launchers say nothing until they end, so a thread reads the sweep's folder.
    """
    stop, left = threading.Event(), [*cells]

    def look(bar: Bar) -> None:
        present, notes = {path.name for path in folder.path.iterdir()}, list[str]()
        for cell in [*left]:
            if f"{cell.id}.json" in present and (outcome := folder.outcome(cell)):
                left.remove(cell)
                if outcome.error:
                    say(f"✗ {cell.name}", "red", to=bar.console)
            elif f"{cell.id}.started" in present and len(notes) < SHOWN:
                log = folder.file(cell, "log").read_text("utf-8", "replace")
                notes.append(f"{cell.name}: {log.rstrip().rpartition(chr(10))[2].strip()}")
        bar.update(len(cells) - len(left), notes)

    def follow(bar: Bar) -> None:
        while not stop.wait(1):
            with suppress(OSError):  # the cells will report it
                look(bar)

    say(f"Logs     {folder.path}")
    with Bar("Run the cells", len(cells)) as bar:
        thread = threading.Thread(target=follow, args=[bar], daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()


def show_faults(faults: Mapping[str, Sequence[str]], total: int) -> None:
    """Print each fault that is known before anything runs, once.

    Args:
        faults: The messages, by the cell's id.
        total: The number of cells in the sweep.
    """
    for fault, count in Counter(fault for each in faults.values() for fault in each).items():
        cells = f" (in {count} of {total} cells)" if total > 1 else ""
        say(f"Error: {fault}{cells}", "red", to=errors)


def cell_warnings(cells: Sequence[Cell], outcomes: Mapping[str, "Outcome"]) -> list[str]:
    """List each warning once, with the cell that gave it or the number of cells that did."""
    warned = defaultdict(list)
    for cell in cells:
        for warning in dict.fromkeys(outcomes[cell.id].warnings):
            warned[warning].append(cell.name)
    return [
        f"{warning} ({names[0] if len(names) == 1 else f'{len(names)} cells'})"
        for warning, names in warned.items()
    ]


def show_ending(
    cells: Sequence[Cell], outcomes: Mapping[str, "Outcome"], folder: "SweepFolder"
) -> None:
    """Print the warnings, how many cells finished, and each failure with its log."""
    warned = cell_warnings(cells, outcomes)
    for warning in warned[:SHOWN]:
        say(warning, "yellow")
    if len(warned) > SHOWN:
        say(f"The logs have {len(warned) - SHOWN} more warnings.", "yellow")

    finished = [outcome for outcome in outcomes.values() if not outcome.error]
    said = f"{len(finished)} of {len(cells)} cells finished."
    if adapters := {outcome.adapter for outcome in finished} - {""}:
        trained = sum(outcome.trained for outcome in finished)
        said += f" Distinct adapters: {len(adapters)}. Trained just now: {trained}."
    say(said, "bold")
    for cell in cells:
        if error := outcomes[cell.id].error:
            say(f"Failed: {cell.command}\n  {error}", "red", to=errors)
            say(f"  Log: {folder.file(cell, 'log')}", to=errors)
