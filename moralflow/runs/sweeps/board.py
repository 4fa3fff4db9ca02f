"""A sweep in the terminal: one bar for all its cells, and how it ended."""

import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from rich.console import Console

from moralflow.display.terminal import PLAIN, errors, progress, say
from moralflow.runs.sweeps.grid import Cell
from moralflow.runs.sweeps.outcomes import Outcome, SweepFolder

SHOWN = 8  # running cells, and warnings


@contextmanager
def cell_bar(title: str, total: int) -> Iterator[tuple[Callable[..., None], Console]]:
    """Start a `progress` bar over cells, and give its function and its console.

    That console writes to the terminal even while a cell in this process prints to its log.
    """
    console = Console(file=sys.stdout, **PLAIN)
    if not console.is_terminal:
        say(f"{title}: 0/{total}")
    with progress(title, console) as update:
        update(0, total)
        yield update, console


@contextmanager
def following(cells: Sequence[Cell], folder: SweepFolder) -> Iterator[None]:
    """Show the cells' progress while the block runs them.

    Hydra's launchers say nothing until they end, so a thread reads the sweep's folder.
    """
    stop, left = threading.Event(), [*cells]

    def look() -> None:
        present, notes = {path.name for path in folder.path.iterdir()}, list[str]()
        for cell in [*left]:
            if f"{cell.id}.json" in present and (outcome := folder.outcome(cell)):
                left.remove(cell)
                if outcome.error:
                    say(f"✗ {cell.name}", "red", to=console)
            elif f"{cell.id}.started" in present and len(notes) < SHOWN:
                log = folder.file(cell, "log").read_text("utf-8", "replace")
                notes.append(f"{cell.name}: {log.rstrip().rpartition(chr(10))[2]}")
        update(len(cells) - len(left), len(cells), *notes)

    def follow() -> None:
        while not stop.wait(1):
            with suppress(OSError):  # the cells will report it
                look()

    say(f"Logs     {folder.path}")
    with cell_bar("Run the cells", len(cells)) as (update, console):
        thread = threading.Thread(target=follow, daemon=True)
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


def cell_warnings(cells: Sequence[Cell], outcomes: Mapping[str, Outcome]) -> list[str]:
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
    cells: Sequence[Cell], outcomes: Mapping[str, Outcome], folder: SweepFolder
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
