"""The context of a real run: its stages report to the terminal, and its results are tracked."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from shlex import quote
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from moralflow.context import Context, T, models_in
from moralflow.data.downloads import Source, with_downloads
from moralflow.display.terminal import progress, say
from moralflow.errors import warn
from moralflow.evaluation.findings import reasons, sentences, show_findings
from moralflow.evaluation.summary import show_metrics
from moralflow.models.settings import ModelSettings
from moralflow.runs import results
from moralflow.runs.config import Config
from moralflow.runs.earlier import Origin, Scored, open_runs
from moralflow.runs.home import Home
from moralflow.runs.keys import digest, identity, trusting
from moralflow.runs.metric_tables import write_for_a_paper
from moralflow.runs.origin import origin_of
from moralflow.runs.out import check_out, replacing
from moralflow.runs.store import Progress, Record, Store
from moralflow.runs.sweeps.outcomes import Outcome
from moralflow.stage import Output, Stage, opened
from moralflow.training.settings import TrainerSettings

if TYPE_CHECKING:
    from moralflow.runs.tracking import Child, Tracker

MEANINGLESS = "These numbers are meaningless: a model behind them has tiny random weights."
LONG_WAIT = 10  # seconds


@dataclass(eq=False, repr=False)
class Run(Context):
    """Stages can run at any time. Results are kept once `tracked` has started a run in MLflow."""

    config: Config
    child: "Child | None" = None  # its place in a sweep
    tracker: "Tracker | None" = None
    notes: list[str] = field(default_factory=list)  # every warning since the task began
    records: list[Record] = field(default_factory=list)
    failed: dict[Source, str] = field(default_factory=dict)  # downloads
    _origin: Callable[[], Origin] = field(init=False)
    _model: ModelSettings = field(init=False)
    _tiny: set[str] = field(default_factory=set)  # stand-ins that a stage used, in any role

    @cached_property
    def _store(self) -> Store:
        return Store(Home(self.config.home).stages, _watch, records=self.records)

    def stage(
        self, stage: Stage, *inputs: object, title: str = "", trusted: ModelSettings | None = None
    ) -> dict[str, Output]:
        self._tiny.update(model.name for model in models_in(inputs) if model.tiny)
        identify = trusting(trusted) if trusted else identity
        return self._store.run(stage, *inputs, title=title, identify=identify)

    def show(self, board: Callable[..., None], *results: object) -> None:
        board(*map(opened, results))

    def read(
        self, reader: Callable[..., T], *settings: object, stand_in: Callable[[], T] | None = None
    ) -> T:
        return with_downloads(partial(reader, *settings), self.failed)

    def check_models(self, *settings: object) -> None:
        from moralflow.models.local.memory import refuse_too_large  # it loads torch
        from moralflow.models.servers.connection import Connection

        for model in dict.fromkeys(models_in(settings)):
            model.identity()
            if model.server:
                Connection(model.server).greet(model.name)
            else:
                refuse_too_large(model)

    def check_training(self, policy: ModelSettings, trainer: TrainerSettings) -> None:
        """Refuse a policy that this machine's devices cannot train."""
        from moralflow.models.local.memory import refuse_untrainable  # it loads torch

        refuse_untrainable(policy, not trainer.lora, trainer.devices, trainer.strategy == "fsdp")

    def announce(self, on: object = None) -> None:
        """Say what is about to run, and `on` what if that is not the config's model."""
        config, model = self.config, self.config.subject
        name = f"a tiny random {model.family}" if model.tiny else model.name
        name += f" at {model.server.url}" if model.server else ""
        say(f"{config.experiment} at scale={config.scale}, on {on or name}", "bold")

    @contextmanager
    def tracked(
        self, origin: Callable[[], Origin] | None = None, model: ModelSettings | None = None
    ) -> Iterator[None]:
        """Start a run in MLflow. At the end, store its results and say what came out.

        Args:
            origin: How the policy came to be, for later comparisons.
            model: What the results are about, if the config cannot say.
        """
        # These take seconds to import, and an error in the input should not wait for them.
        from transformers.utils import logging as transformers_logging

        from moralflow.runs.tracking import plain_faults, tracked

        transformers_logging.set_tqdm_hook(
            lambda bar, args, options: bar(*args, **options | {"disable": True})
        )
        config, self._model = self.config, model or self.config.subject
        check_out(config)
        found = origin() if origin else origin_of(config)  # now: a file may be edited meanwhile
        self._origin, home = lambda: found, Home(config.home)
        with plain_faults(), tracked(home, config, self.child, self._model.tiny) as self.tracker:
            refer = partial(home.refer, self.tracker.run_id)
            for adapter in filter(None, config.adapters):
                refer(adapter)
            self._store.on_curves, self._store.on_use = self.tracker.log_curves, refer
            yield
            self._finish(self.tracker)

    @property
    def stages(self) -> str:
        """Equal for runs with the same stages, which have the same results."""
        return digest([record.key for record in self.records])[:20]

    def outcome(self, run_id: str) -> Outcome:
        """What a sweep is told of this cell, once it has finished or was found stored."""
        stages, adapter = self.config.home.resolve() / "stages", self._results.get("adapter")
        key = adapter.path.parent.name if isinstance(adapter, Output) else ""
        return Outcome(
            run_id=run_id,
            adapter=key,
            trained=any(record.key == key and not record.reused for record in self.records),
            metrics={name: each.path.relative_to(stages) for name, each in self._metrics.items()},
            finding=" ".join(self.findings.values()),
        )

    @property
    def findings(self) -> dict[str, str]:
        """By arm, the sentence that says what came out. It is empty if nothing was compared."""
        margin = self._compared[1]
        return dict(_sentences(self._results["findings"], margin)) if margin else self._sentences

    @property
    def meaningless(self) -> bool:
        """Whether a model behind its results has tiny random weights."""
        return self._model.tiny or any(note.startswith(MEANINGLESS) for note in self.notes)

    def copy_out(self, run_id: str) -> None:
        """Write the results into `out`, if there is one."""
        if self.config.out:
            with replacing(self.config.out, self.config.home) as folder:
                self._write(folder, run_id)

    def _write(self, folder: Path, run_id: str, largest: float = math.inf) -> dict[str, Any]:
        """The results, with no copy of a stored one of more than `largest` bytes. Its summary."""
        table, (reference, margin) = results.metrics_table(self._metrics), self._compared
        findings = opened(self._results.get("findings"))
        summary = {
            "run_id": run_id,
            **self.config.model_dump(include={"task", "experiment", "scale"}),
            "model": self._model.name,
            "meaningless": self.meaningless,
            "reference": reference,
            "margin": margin,
            "findings": self.findings,
            "reasons": reasons(findings) if margin else {},
            "notes": self.notes,
            "metrics": results.named_metrics(table),
            "stages": [asdict(record) for record in self.records],
        }
        origin = self._origin().model_copy(update={"benchmarks": self._scored})
        gathered: dict[str, Any] = {"figures": self._figures, "metrics": table}
        outputs = self._results | {name: each for name, each in gathered.items() if len(each)}
        results.write_results(folder, outputs, summary, origin, largest)
        if self.config.task == "compare":
            write_for_a_paper(folder, table, "arm", reference, MEANINGLESS * self.meaningless)
        return summary

    @cached_property
    def _scored(self) -> dict[str, Scored]:
        return {
            name: Scored(
                scoring=digest(scoring, trusting()),
                metrics={key: asdict(each) for key, each in scoring.finding_metrics().items()},
            )
            for name, scoring in self._scorings.items()
        }

    def _finish(self, tracker: "Tracker") -> None:
        config = self.config
        self._own_up_to_stand_ins()
        if self.meaningless:
            tracker.mark_meaningless()

        with TemporaryDirectory() as folder:  # last, so that it has every warning
            summary = self._write(Path(folder), tracker.run_id, tracker.largest_copy)
            tracker.log_metrics(results.scalars(summary))
            tracker.log_results(Path(folder), self.stages)
        self.copy_out(tracker.run_id)

        if "adapter" in self._results:
            say(f"Adapter  {opened(self._results['adapter'])}")
        for figures in self._figures:
            say(f"Figures  {figures.path}")
        kept = config.home / "artifacts" / tracker.run_id / "artifacts"
        if config.out or not config.tracking.uri:
            say(f"Report   {(config.out or kept) / 'report.html'}")
        say_where(config, tracker.run_id)

        # The reward's own metrics were shown as they came.
        table = results.metrics_table({name: self._metrics[name] for name in self._scorings})
        show_metrics(table, declared={k: v.checked_metrics() for k, v in self._scorings.items()})
        show_findings(self.findings, opened(self._results.get("findings")))

    def _own_up_to_stand_ins(self) -> None:
        config = self.config
        if self._model.tiny:
            warn(MEANINGLESS)
        elif self._tiny:
            warn(f"{MEANINGLESS} They stand in for {', '.join(sorted(self._tiny))}.")
        else:
            for label in config.earlier_runs:
                runs = open_runs(label, config.home, config.tracking.uri)
                if any(each.summary["meaningless"] for each in runs):
                    warn(f"{MEANINGLESS} It took part in the run {label}.")


@lru_cache(maxsize=1024)  # cells that share an adapter share their findings
def _sentences(findings: Output, margin: float) -> dict[str, str]:
    return sentences(findings.read(), margin)


def say_where(config: Config, run_id: str) -> None:
    """Say where a run's or a sweep's results are."""
    if config.out:
        say(f"Results  {config.out}")
    home = "" if config.home == Path("mlruns") else f" {quote(f'home={config.home}')}"
    say(f"MLflow   {config.tracking.uri or f'python -m moralflow task=ui{home}'}   (run {run_id})")


@contextmanager
def _watch(title: str, record: Record) -> Iterator[Progress]:
    """A stage without a title leaves no line, unless it kept the user waiting."""
    with progress(name := title or record.name) as update:
        yield update
    if title or record.seconds >= LONG_WAIT:
        say(f"✓ {name} ({'stored' if record.reused else f'{record.seconds:.0f} s'})")
