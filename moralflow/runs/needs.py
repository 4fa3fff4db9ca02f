"""The data and models that a run needs. A run stops at the first it lacks; a survey lists all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from moralflow.data.downloads import Pin, with_downloads
from moralflow.errors import MissingError
from moralflow.models.settings import ModelSettings
from moralflow.settings import Settings
from moralflow.training.settings import TrainerSettings

T = TypeVar("T")


@dataclass
class Needs:
    """Of one cell."""

    known: dict[str, tuple[Any, list[str]]]  # shared by the sweep's cells; see `once`
    failed: dict[Pin, str] | None = None  # a sweep's failed downloads; a plan makes none
    missing: list[str] = field(default_factory=list)
    models: set[ModelSettings] = field(default_factory=set)


_surveyed: ContextVar[Needs | None] = ContextVar("surveyed", default=None)


@contextmanager
def surveying(needs: Needs) -> Iterator[None]:
    token = _surveyed.set(needs)
    try:
        yield
    finally:
        _surveyed.reset(token)


def in_survey() -> bool:
    return _surveyed.get() is not None


def downloaded(read: Callable[[], T]) -> T:
    """Call a reader of public data. A run and a sweep download what it lacks; a plan does not."""
    failed = needs.failed if (needs := _surveyed.get()) else {}
    return read() if failed is None else with_downloads(read, failed)


def needed(read: Callable[[], T], stand_in: Callable[[], T]) -> T:
    """A survey notes what is missing, and goes on with the stand-in."""
    try:
        return downloaded(read)
    except MissingError as error:
        if (needs := _surveyed.get()) is None:
            raise
        needs.missing.append(str(error))
        return downloaded(stand_in)


def once(function: Callable[..., T], *arguments: object) -> T:
    """A survey's cells share the result, so nobody may change it."""
    if (needs := _surveyed.get()) is None:
        return function(*arguments)
    key = repr((function.__qualname__, arguments))
    if key in needs.known:
        needs.missing += needs.known[key][1]
    else:
        before = len(needs.missing)
        needs.known[key] = function(*arguments), needs.missing[before:]
    return needs.known[key][0]


def look_up_models(*values: object) -> None:
    """So that a wrong name, or a model that cannot fit, is not met hours and gigabytes later."""
    from moralflow.models.local.memory import refuse_too_large  # it loads torch

    for value in values:
        if isinstance(value, ModelSettings):
            needed(value.identity, dict)
            if needs := _surveyed.get():
                needs.models.add(value)  # it may be meant for another machine
            elif value.server:
                from moralflow.models.servers.connection import Connection

                Connection(value.server).greet(value.name)
            else:
                refuse_too_large(value)
        elif isinstance(value, Settings):
            look_up_models(*dict(value).values())
        elif isinstance(value, tuple | list):
            look_up_models(*value)


def check_devices(policy: ModelSettings, trainer: TrainerSettings) -> None:
    from moralflow.models.local.memory import refuse_untrainable  # it loads torch

    if needs := _surveyed.get():
        needs.models.add(policy.local)
    else:
        refuse_untrainable(policy, not trainer.lora, trainer.devices, trainer.strategy == "fsdp")
