"""The context of a plan. It computes nothing, and finds out what is stored, missing and needed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from moralflow.context import T, models_in
from moralflow.data.downloads import Pin, with_downloads
from moralflow.errors import MissingError
from moralflow.models.costs import Passes, peak_bytes
from moralflow.models.settings import ModelSettings
from moralflow.runs.earlier import Origin
from moralflow.runs.keys import Identify, digest, identity, trusting
from moralflow.runs.origin import origin_of
from moralflow.runs.run import Run
from moralflow.runs.store import Record, key_of, stored_outputs
from moralflow.settings import Settings
from moralflow.sizes import UnknownSize
from moralflow.stage import Output, Pending, Stage
from moralflow.training.settings import TrainerSettings


@dataclass
class Shared:
    """What the plans of a sweep's cells have found so far."""

    downloads: bool  # a sweep fetches what is missing before it starts; task=plan does not
    stages: dict[str, dict[str, Output]] = field(default_factory=dict)  # outputs, by key
    inputs: dict[str, tuple[Any, str]] = field(default_factory=dict)  # each with what was missing
    failed: dict[Pin, str] = field(default_factory=dict)


@dataclass(eq=False, repr=False, kw_only=True)
class Plan(Run):
    """A run stops at the first thing that it lacks. A plan notes each one, and goes on."""

    shared: Shared
    missing: list[str] = field(default_factory=list)
    models: set[ModelSettings] = field(default_factory=set)  # they may be meant for another machine
    error: str = ""  # what stopped it
    walked: bool = False  # it went through the whole task

    planning = True

    @property
    def faults(self) -> list[str]:
        """Why the cell cannot run."""
        return [*dict.fromkeys(filter(None, [*self.missing, self.error]))]

    @property
    def pending(self) -> list[str]:
        """The keys of its stages that have yet to run."""
        return [record.key for record in self.records if not record.reused]

    def stage(
        self, stage: Stage, *inputs: object, title: str = "", trusted: ModelSettings | None = None
    ) -> dict[str, Output]:
        key = key_of(
            stage, inputs, partial(self._identify, trusting(trusted) if trusted else identity)
        )
        if key not in self.shared.stages:
            folder = self.config.home.resolve() / "stages" / stage.name
            self.shared.stages[key] = stored_outputs(folder / key) or {
                name: Pending(
                    folder / f"{key}.pending" / name, digest([key, name]), name, stage, inputs
                )
                for name in (*stage.folders, *stage.schemas)
            }
        outputs = self.shared.stages[key]
        stored = not any(isinstance(output, Pending) for output in outputs.values())
        self.records.append(Record(stage.name, key, reused=stored))
        return dict(outputs)

    def show(self, board: Callable[..., None], *results: object) -> None:
        pass

    def read(
        self, reader: Callable[..., T], *settings: object, stand_in: Callable[[], T] | None = None
    ) -> T:
        if (key := repr((reader, settings))) not in self.shared.inputs:
            try:
                self.shared.inputs[key] = self._fetched(partial(reader, *settings)), ""
            except MissingError as error:
                if stand_in is None:
                    raise
                self.shared.inputs[key] = self._fetched(stand_in), str(error)
        found, missing = self.shared.inputs[key]
        self.missing += [missing] if missing else []
        return found

    def check_models(self, *settings: object) -> None:
        for model in {*models_in(settings)}:
            self._identify(identity, model)
            self.models.add(model)

    def check_training(self, policy: ModelSettings, trainer: TrainerSettings) -> None:
        self.models.add(policy.local)

    @contextmanager
    def tracked(
        self, origin: Callable[[], Origin] | None = None, model: ModelSettings | None = None
    ) -> Iterator[None]:
        self._origin = origin or partial(origin_of, self.config)
        self._model = model or self.config.subject
        yield
        self.walked = True

    def _fetched(self, read: Callable[[], T]) -> T:
        return with_downloads(read, self.shared.failed) if self.shared.downloads else read()

    def _identify(self, identify: Identify, settings: Settings) -> Mapping[str, Any]:
        try:
            return identify(settings)
        except MissingError as error:
            self.missing.append(str(error))
            return dict(settings)


@dataclass(frozen=True)
class Bound:
    """The most that a stage will need, as far as that is known."""

    written: int = 0  # tokens, as in `Passes`
    read: int = 0
    trained: int = 0
    memory: int | None = 0  # peak bytes; None if a model's config is not available
    complete: bool = True  # False if it may ask models for more, which nobody has counted


def bound(stage: Stage, inputs: tuple[object, ...]) -> Bound:
    """Add up the stage's own `cost` for these inputs, which may be pending."""
    parts: list[Passes | None] = [None]
    with suppress(UnknownSize):
        parts += stage.cost(*inputs)  # what comes before an unknown size still counts
        del parts[0]
    known = [each for each in parts if each]
    return Bound(
        written=sum(each.written for each in known),
        read=sum(each.read for each in known),
        trained=sum(each.trained for each in known),
        memory=peak_bytes(known),
        complete=len(known) == len(parts),
    )
