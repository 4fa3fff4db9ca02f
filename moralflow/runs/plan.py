"""The context of a plan. It computes nothing, and finds out what is stored, missing and needed."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic_core import to_json

from moralflow.context import T, models_in
from moralflow.data.downloads import Source, with_downloads
from moralflow.errors import MissingError
from moralflow.models.costs import Passes, peak_bytes
from moralflow.models.settings import ModelSettings
from moralflow.runs.earlier import Origin
from moralflow.runs.keys import Identify, digest, identity, trusting
from moralflow.runs.memo import Memo
from moralflow.runs.origin import origin_of
from moralflow.runs.run import Run
from moralflow.runs.store import Record, key_of, stored_outputs
from moralflow.settings import Settings
from moralflow.sizes import UnknownSize, note_digest
from moralflow.stage import Output, Pending, Stage
from moralflow.training.settings import TrainerSettings

OWN_CLASS = re.compile(rb'"_target_":"(?!moralflow\.)')

_of_plain = lru_cache(maxsize=4096, typed=True)(digest)


@dataclass
class Shared:
    """What the plans of a sweep's cells have found so far."""

    downloads: bool  # a sweep fetches what is missing before it starts; task=plan does not
    stages: dict[str, dict[str, Output]] = field(default_factory=dict)  # outputs, by key
    inputs: dict[str, tuple[Any, str]] = field(default_factory=dict)  # each with what was missing
    failed: dict[Source, str] = field(default_factory=dict)
    memo: Memo | None = field(default_factory=Memo)


@dataclass(eq=False, repr=False, kw_only=True)
class Plan(Run):
    """A run stops at the first thing that it lacks. A plan notes each one, and goes on."""

    shared: Shared
    missing: list[str] = field(default_factory=list)
    models: set[ModelSettings] = field(default_factory=set)  # they may be meant for another machine
    error: str = ""  # what stopped it
    walked: bool = False  # it went through the whole task
    _changeable: int = 0  # how often a digest has met settings with state beside their fields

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
        identify = partial(self._identify, trusting(trusted) if trusted else identity)
        key = key_of(stage, inputs, identify, self._digest if self._memo and not trusted else None)
        if key not in self.shared.stages:
            folder = self._stages / stage.name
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

    def once(self, function: Callable[..., T], table: pd.DataFrame, *settings: object) -> T:
        if self._memo:
            return self._memo.once(function, table, *settings)
        return function(table, *settings)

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

    @cached_property
    def _stages(self) -> Path:
        return self.config.home.resolve() / "stages"

    @cached_property
    def _memo(self) -> Memo | None:
        """None if the config names a user's own class, which may change a table in place."""
        own = OWN_CLASS.search(to_json(self.config, serialize_unknown=True))
        return None if own else self.shared.memo

    def _digest(self, value: object) -> str:
        """As `digest`. That of a table or of settings is kept, with the models that it missed."""
        if isinstance(value, Output):
            return value.digest
        if value is None or type(value) in (str, int, bool):
            return _of_plain(value)
        identify = partial(self._identify, identity)
        if not (self._memo and isinstance(value, pd.DataFrame | Settings)):
            return digest(value, identify, self._digest)
        if known := (notes := self._memo.about(value)).get("digest"):
            self.missing += known[1]
            return known[0]
        changeable, start = self._changeable, len(self.missing)
        found = digest(value, identify, self._digest)
        if self._changeable == changeable:
            notes["digest"] = found, self.missing[start:]
        if isinstance(value, pd.DataFrame):
            note_digest(value, found)
        return found

    def _fetched(self, read: Callable[[], T]) -> T:
        return with_downloads(read, self.shared.failed) if self.shared.downloads else read()

    def _identify(self, identify: Identify, settings: Settings) -> Mapping[str, Any]:
        self._changeable += bool(settings.__pydantic_private__)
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
