"""The runs of stages that extraction, synthesis and the description of a pool share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from moralflow.data.dilemmas.candidates import propose, repair
from moralflow.data.dilemmas.settings import Writer
from moralflow.data.dilemmas.sift import kept_dilemmas, sift
from moralflow.data.dilemmas.statistics import (
    count_outcomes,
    describe_pool,
    show_counts,
    show_estimates,
    show_outcomes,
)
from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import say
from moralflow.errors import warn
from moralflow.runs.config import Config
from moralflow.runs.needs import look_up_models
from moralflow.runs.out import discard_sheet, save_sheet
from moralflow.runs.run import Run, announce, start_run
from moralflow.stage import Output
from moralflow.tasks.parts.windows import check_writer

SHEET = "dilemmas.csv"


@dataclass
class Writing:
    run: Run
    writer: Writer
    known: pd.DataFrame
    candidates: list[Output] = field(default_factory=list)
    kept: pd.DataFrame = field(default_factory=pd.DataFrame)

    def ask(self, asks: pd.DataFrame, title: str) -> None:
        check_writer(self.writer, asks)
        run, writer, seed = self.run, self.writer, self.run.config.seed
        written = run.table(propose, asks, writer, seed, title=f"{title}: write")
        if writer.repair:
            inputs = written, writer, writer.repair_prompt, seed
            written = run.table(repair, *inputs, title=f"{title}: repair")
        self.candidates.append(written)

    def sift(self, count: int | None = None) -> None:
        embedder, cosine = self.run.config.embedder, self.writer.too_similar
        inputs = self.candidates, self.known, self.writer.example, embedder, cosine, count
        sifted = self.run.keep(sift, *inputs, title="Remove near-duplicates")["candidates"]
        self.kept = kept_dilemmas(sifted.read())


@contextmanager
def writing(config: Config) -> Iterator[Writing]:
    """At its end, the kept dilemmas are counted, described and saved."""
    assert config.writer and config.embedder
    writer, embedder = config.writer, config.embedder
    config = config.model_copy(update={"model": writer.model})
    announce(config)
    example = pd.DataFrame({"id": ["the prompt's example"], "scenario": writer.example["scenario"]})
    known = pd.concat([example, *map(read_dilemmas, writer.avoid)])[["id", "scenario"]]
    look_up_models(writer.model)
    embedder.identity()  # a wrong name should not be met after hours of writing

    with start_run(config) as run:
        yield (work := Writing(run, writer, known))
        counted = run.store.run(count_outcomes, run.outputs["candidates"], title="Count outcomes")
        run.outputs["outcomes"], run.metrics["yield"] = counted["outcomes"], counted["metrics"]
        run.show(show_outcomes, counted["outcomes"])
        run.show(show_estimates, counted["metrics"])
        if len(work.kept):
            run.outputs["dilemmas"] = work.kept
            describe(run, work.kept)
        else:
            warn("No dilemma was kept. candidates.parquet has each reply and its fate.")
        earlier = _earlier_sheet(config.out)
        run.finish()
    discard_sheet(config, SHEET, earlier)  # it would pass for this run's
    if len(work.kept):
        say(f"Dilemmas {save_sheet(config, SHEET, as_csv(work.kept), replace=False)}")


def _earlier_sheet(out: Path | None) -> bytes | None:
    """As it was before any edit. While its table is there, it is not the only copy."""
    with suppress(OSError, ValueError):
        return as_csv(pd.read_parquet(out / "dilemmas.parquet")) if out else None
    return None


def describe(run: Run, dilemmas: pd.DataFrame) -> None:
    found = run.store.run(describe_pool, dilemmas, run.config.embedder, title="Describe the pool")
    run.outputs["counts"], run.metrics["pool"] = found["counts"], found["metrics"]
    run.show(show_counts, found["counts"])
    run.show(show_estimates, found["metrics"])
