"""The stages that extraction and synthesis share, in their order.

The same command goes on after an interruption, from the last 16 replies. One more book, or a larger
`count`, asks only for what is new.

Files:
    dilemmas.csv: The kept ones, with `book`, `chapter`, and the passage's `first_line` and
        `last_line`.
    candidates: Every passage and reply, with its `first_outcome`, `outcome` and `status`.
    outcomes: Their counts at first, after repair and in the end.
    chapters, counts: The books as they were split, and the kept dilemmas by book and value.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from moralflow.data.dilemmas.candidates import propose, repair
from moralflow.data.dilemmas.sift import kept_dilemmas, sift
from moralflow.data.dilemmas.statistics import count_outcomes, show_estimates, show_outcomes
from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import say
from moralflow.errors import warn
from moralflow.models.interface import Request
from moralflow.runs.out import discard_sheet, save_sheet
from moralflow.runs.run import Run
from moralflow.stage import Output
from moralflow.tasks.describe import describe
from moralflow.tasks.settings import WithWriter
from moralflow.windows import check_window, longest

SHEET = "dilemmas.csv"


@dataclass
class Writing:
    """The candidates that a model has written so far, and the dilemmas that are kept of them."""

    run: Run
    config: WithWriter
    known: pd.DataFrame  # scenarios that no new one may repeat
    candidates: list[Output] = field(default_factory=list)
    sifted: Output | None = None
    kept: pd.DataFrame = field(default_factory=pd.DataFrame)

    def ask(self, asks: pd.DataFrame, title: str) -> None:
        """Have a candidate written for each row, and repaired if it fails the gate."""
        run, writer, seed = self.run, self.config.writer, self.config.seed
        system = writer.instructions.format(example=json.dumps(writer.example))
        requests = [Request(row["user"], system) for row in longest(asks)]
        cure = "Lower the budgets in writer.decoding" + " or extract.characters" * (
            "passage" in asks
        )
        check_window(run, "writer", writer.model, requests, writer.decoding, cure)
        written = run.table(propose, asks, writer, seed, title=f"{title}: write")
        if writer.repair:
            inputs = written, writer, writer.repair_prompt, seed
            written = run.table(repair, *inputs, title=f"{title}: repair")
        self.candidates.append(written)

    def sift(self, count: int | None = None) -> None:
        """Keep up to `count` of all the candidates so far."""
        writer, embedder = self.config.writer, self.config.embedder
        inputs = self.candidates, self.known, writer.example, embedder, writer.too_similar, count
        self.sifted = self.run.keep(sift, *inputs, title="Remove near-duplicates")["candidates"]
        self.kept = kept_dilemmas(self.sifted.read())


@contextmanager
def writing(config: WithWriter, run: Run) -> Iterator[Writing]:
    """At its end, the kept dilemmas are counted, described and saved."""
    writer = config.writer
    run.announce()
    example = pd.DataFrame({"id": ["the prompt's example"], "scenario": writer.example["scenario"]})
    known = pd.concat([example, *map(read_dilemmas, writer.avoid)])[["id", "scenario"]]
    run.check_models(writer.model)
    config.embedder.identity()  # a wrong name should not be met after hours of writing

    with run.tracked():
        yield (work := Writing(run, config, known))
        counted = run.keep(count_outcomes, work.sifted, title="Count outcomes", metrics="yield")
        run.show(show_outcomes, counted["outcomes"])
        run.show(show_estimates, counted["metrics"])
        if len(work.kept):
            run.save(dilemmas=work.kept)
            describe(run, work.kept, config.embedder)
        else:
            warn("No dilemma was kept. candidates.parquet has each reply and its fate.")
        earlier = _earlier_sheet(config.out)
    discard_sheet(config, SHEET, earlier)  # it would pass for this run's
    if len(work.kept):
        say(f"Dilemmas {save_sheet(config, SHEET, as_csv(work.kept), replace=False)}")


def _earlier_sheet(out: Path | None) -> bytes | None:
    """As it was before any edit. While its table is there, it is not the only copy."""
    with suppress(OSError, ValueError):
        return as_csv(pd.read_parquet(out / "dilemmas.parquet")) if out else None
    return None
