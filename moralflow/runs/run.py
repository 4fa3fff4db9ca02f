"""A tracked run: a store whose stages report to the terminal and to MLflow, and its closing."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from shlex import quote
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from moralflow.display.terminal import notes_taken, progress, say
from moralflow.errors import warn
from moralflow.evaluation.findings import reasons, sentences, show_findings
from moralflow.evaluation.summary import show_metrics
from moralflow.models.settings import ModelSettings
from moralflow.runs import results
from moralflow.runs.config import Config
from moralflow.runs.earlier import Origin, Scored, open_run
from moralflow.runs.home import Home
from moralflow.runs.keys import Identify, digest, identity
from moralflow.runs.origin import origin_of
from moralflow.runs.out import check_out, replacing
from moralflow.runs.store import Progress, Record, Store
from moralflow.settings import Settings
from moralflow.stage import Input, Output, Stage, opened

if TYPE_CHECKING:
    from moralflow.runs.tracking import Child, Tracker

MEANINGLESS = "These numbers are meaningless: a model behind them has tiny random weights."


@dataclass
class RunStore(Store):
    """It notes which of the models that its stages use are stand-ins, whatever their role."""

    tiny: set[str] = field(default_factory=set)

    def run(
        self, stage: Stage, *inputs: object, title: str = "", identify: Identify = identity
    ) -> dict[str, Output]:
        self.tiny.update(model.name for model in _models_in(inputs) if model.tiny)
        return super().run(stage, *inputs, title=title, identify=identify)


def _models_in(value: object) -> Iterator[ModelSettings]:
    """Those that decide a result. A config also holds models that its run never asks."""
    if isinstance(value, ModelSettings):
        yield value
    elif isinstance(value, Settings):
        yield from _models_in(value.identity())
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _models_in(inner)


@dataclass
class Run:
    config: Config
    store: RunStore
    tracker: "Tracker | None" = None
    origin: Origin | None = None  # as it was at the start: a file may be edited during training
    outputs: dict[str, Input] = field(default_factory=dict)
    figures: list[Output] = field(default_factory=list)  # folders
    metrics: dict[str, Output] = field(default_factory=dict)  # by benchmark
    scored: dict[str, Scored] = field(default_factory=dict)  # by benchmark
    reference: str | None = None  # what the policy is compared with
    notes: list[str] = field(default_factory=notes_taken)  # every warning since the task began

    def table(self, stage: Stage, *inputs: object, title: str) -> Output:
        """Run a stage that has one output."""
        (output,) = self.store.run(stage, *inputs, title=title).values()
        return output

    def keep(self, stage: Stage, *inputs: object, title: str) -> dict[str, Output]:
        """Run a stage whose outputs are among the run's results."""
        outputs = self.store.run(stage, *inputs, title=title)
        self.outputs |= outputs
        return outputs

    def show(self, board: Callable[..., None], *results: object) -> None:
        """Tasks leave the reading of results to this, so that a plan can walk through them."""
        board(*map(opened, results))

    @property
    def stages(self) -> str:
        """Equal for runs with the same stages, which have the same results."""
        return digest([record.key for record in self.store.records])[:20]

    @property
    def meaningless(self) -> bool:
        return self.config.model.tiny or any(note.startswith(MEANINGLESS) for note in self.notes)

    def write(self, folder: Path, run_id: str, largest: float = math.inf) -> dict[str, Any]:
        """The results, with no copy of a stored one of more than `largest` bytes. Its summary."""
        config, table = self.config, results.metrics_table(self.metrics)
        findings, margin = opened(self.outputs.get("findings")), config.eval.margin
        summary = {
            "run_id": run_id,
            **config.model_dump(include={"task", "experiment", "scale"}),
            "model": config.model.name,
            "meaningless": self.meaningless,
            "reference": self.reference,
            "margin": margin,
            "findings": {} if findings is None else sentences(findings, margin),
            "reasons": {} if findings is None else reasons(findings),
            "notes": self.notes,
            "metrics": results.named_metrics(table),
            "stages": [asdict(record) for record in self.store.records],
        }
        origin = (self.origin or origin_of(config)).model_copy(update={"benchmarks": self.scored})
        gathered: dict[str, Any] = {"figures": self.figures, "metrics": table}
        outputs = self.outputs | {name: each for name, each in gathered.items() if len(each)}
        results.write_results(folder, outputs, summary, origin, largest)
        return summary

    def copy_out(self, run_id: str) -> None:
        if self.config.out:
            with replacing(self.config.out, self.config.home) as folder:
                self.write(folder, run_id)

    def finish(self) -> None:
        """Track the results, copy them to `out`, and say what came out and where it is."""
        assert self.tracker
        config, outputs = self.config, self.outputs
        if self.scored:  # the reward's own metrics were shown as they came
            show_metrics(results.metrics_table({name: self.metrics[name] for name in self.scored}))
        if (findings := opened(outputs.get("findings"))) is not None:
            show_findings(sentences(findings, config.eval.margin), findings)
        self._own_up_to_stand_ins()
        if self.meaningless:
            self.tracker.mark_meaningless()

        with TemporaryDirectory() as folder:  # last, so that it has every warning
            summary = self.write(Path(folder), self.tracker.run_id, self.tracker.largest_copy)
            self.tracker.log_metrics(results.scalars(summary))
            self.tracker.log_results(Path(folder), self.stages)
        self.copy_out(self.tracker.run_id)

        if "adapter" in outputs:
            say(f"Adapter  {opened(outputs['adapter'])}")
        for figures in self.figures:
            say(f"Figures  {figures.path}")
        kept = config.home / "artifacts" / self.tracker.run_id / "artifacts"
        if config.out or not config.tracking.uri:
            say(f"Report   {(config.out or kept) / 'report.html'}")
        say_where(config, self.tracker.run_id)

    def _own_up_to_stand_ins(self) -> None:
        config = self.config
        if config.model.tiny:
            warn(MEANINGLESS)
        elif self.store.tiny:
            warn(f"{MEANINGLESS} They stand in for {', '.join(sorted(self.store.tiny))}.")
        elif config.run:
            earlier = open_run(config.run, config.home, config.tracking.uri)
            if earlier.summary["meaningless"]:
                warn(f"{MEANINGLESS} It took part in the run {config.run}.")


def announce(config: Config, on: object = None) -> None:
    model = f"a tiny random {config.model.family}" if config.model.tiny else config.model.name
    model += f" at {config.model.server.url}" if config.model.server else ""
    say(f"{config.experiment} at scale={config.scale}, on {on or model}", "bold")


def say_where(config: Config, run_id: str) -> None:
    if config.out:
        say(f"Results  {config.out}")
    home = "" if config.home == Path("mlruns") else f" {quote(f'home={config.home}')}"
    say(f"MLflow   {config.tracking.uri or f'python -m moralflow task=ui{home}'}   (run {run_id})")


@contextmanager
def tracked_run(config: Config, child: "Child | None" = None) -> Iterator[Run]:
    # These take seconds to import, and an error in the input should not wait for them.
    from transformers.utils import logging as transformers_logging

    from moralflow.runs.tracking import plain_faults, tracked

    transformers_logging.set_tqdm_hook(
        lambda bar, args, options: bar(*args, **options | {"disable": True})
    )
    check_out(config)
    origin, home = origin_of(config), Home(config.home)
    with plain_faults(), tracked(home, config, child) as tracker:
        refer = partial(home.refer, tracker.run_id)
        for adapter in filter(None, (config.model.adapter, config.evaluate.adapter)):
            refer(adapter)
        yield Run(config, RunStore(home.stages, watch, tracker.log_curves, refer), tracker, origin)


Starter = Callable[[Config], AbstractContextManager[Run]]
_starter: ContextVar[Starter] = ContextVar("starter", default=tracked_run)


def start_run(config: Config) -> AbstractContextManager[Run]:
    return _starter.get()(config)


@contextmanager
def runs_started_by(starter: Starter) -> Iterator[None]:
    """How a sweep makes a task's run one of its children, and a plan makes it a dry one."""
    token = _starter.set(starter)
    try:
        yield
    finally:
        _starter.reset(token)


@contextmanager
def watch(title: str, record: Record) -> Iterator[Progress]:
    with progress(title) as update:
        yield update
    say(f"✓ {title} ({'stored' if record.reused else f'{record.seconds:.0f} s'})")
