"""Show what takes space in `home`."""

from collections import Counter

from rich.filesize import decimal

from moralflow.display.terminal import say, show_table
from moralflow.runs.config import TaskConfig
from moralflow.runs.home import Home
from moralflow.runs.space import deleted_runs, entries
from moralflow.runs.tracking import connect, plain_faults

SHOWN = 10


def open_store(config: TaskConfig) -> tuple[Home, set[str]]:
    """With the runs that were deleted in MLflow."""
    home = Home.existing(config.home)
    with plain_faults():
        return home, deleted_runs(connect(home, config.tracking.uri))


def main(config: TaskConfig, run: object) -> None:
    """Print the space by kind of folder, and the runs that take the most."""
    found = [*entries(*open_store(config))]
    counts, sizes, unused, by_run = (Counter[str]() for _ in range(4))
    for entry in found:
        counts[entry.kind] += 1
        sizes[entry.kind] += entry.size
        unused[entry.kind] += entry.size * (not entry.runs)
        by_run.update(dict.fromkeys(entry.runs * (len(entry.runs) == 1), entry.size))
    show_table(
        [f"{config.home}/", "folders", "size", "of no run"],
        [(k, str(counts[k]), decimal(size), decimal(unused[k])) for k, size in sizes.most_common()],
    )
    show_table(["run", "its alone"], [(id_, decimal(n)) for id_, n in by_run.most_common(SHOWN)])
    say(
        f"{decimal(sizes.total())} in all, of which task=clean would remove "
        f"{decimal(unused.total())}. To free more, first delete runs in MLflow."
    )
