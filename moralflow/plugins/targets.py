"""From a `_target_` in a config to an object whose settings are checked."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError, model_validator

from moralflow.display.secrets import scrub
from moralflow.errors import UserError
from moralflow.plugins.modules import allow
from moralflow.plugins.sources import class_sources
from moralflow.settings import Settings, faults

S = TypeVar("S", bound=Settings)


class Variant(Settings):
    """The base of what a config chooses by `_target_`, also inside other settings."""

    @model_validator(mode="wrap")
    @classmethod
    def _by_target(cls, given: Any, validate: Callable[[Any], Any]) -> Any:
        if not (isinstance(given, dict) and "_target_" in given):
            return validate(given)
        settings = dict(given)
        return _subclass(settings.pop("_target_"), cls).model_validate(settings)

    def __init_subclass__(cls, **options: Any) -> None:
        # A class that does the work in its own way must not pass its parent's cost for its own.
        if vars(cls).keys() & {"score", "grade"} and "cost" not in vars(cls):
            from moralflow.stage import unknown  # it loads pandas

            cls.cost = unknown  # type: ignore[attr-defined]
        super().__init_subclass__(**options)


def instantiate(node: Mapping[str, Any], base: type[S], place: str, advice: str = "") -> S:
    """Build the class that `_target_` names.

    Args:
        node: `_target_` and that class's settings.
        base: What it must be a subclass of.
        place: The node's key in the config, for errors.
        advice: The error if it is no such subclass.

    Raises:
        UserError: The class cannot be imported, or its settings are wrong.
    """
    settings = dict(node)
    try:
        cls = _subclass(settings.pop("_target_", None), base, advice)
    except ValueError as error:
        raise UserError(f"{place}: {error}") from error
    return validated(cls, settings, place)


def validated(cls: type[S], values: Any, *place: str) -> S:
    """The values as `cls`, or a UserError with a line for each fault, which names its key."""
    try:
        return cls.model_validate(values)
    except ValidationError as error:
        lines = (
            f"{'.'.join([*place, *map(str, key)]) or 'config'}: {cause}"
            for key, cause in faults(error)
        )
        raise UserError(scrub("\n".join(lines))) from None


def allow_targets(node: object) -> None:
    """Let every `_target_` in a config be imported, also one that a user's own class builds."""
    if isinstance(node, dict) and isinstance(target := node.get("_target_"), str):
        allow(target)
    for inner in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        allow_targets(inner)


def _subclass(target: object, base: type[S], advice: str = "") -> type[S]:
    if not isinstance(target, str):
        raise ValueError(f"_target_ must name a subclass of {base.__name__}.")
    allow(target)
    module, _, name = target.rpartition(".")
    try:
        cls = getattr(import_module(module), name)
    except Exception as error:  # a user's module can raise anything
        raise ValueError(f"cannot import {target}: {error}{_shadowed(target)}") from error
    if not (isinstance(cls, type) and issubclass(cls, base)):
        raise ValueError(advice or f"{target} is not a subclass of {base.__name__}.")
    class_sources(cls)  # noted now, since its files may be edited while the run goes on
    return cls


def _shadowed(target: str) -> str:
    own = Path(target.partition(".")[0] + ".py").resolve()
    found = getattr(sys.modules.get(own.stem), "__file__", own)
    if own.is_file() and Path(found).resolve() != own:
        return f". {own.name} has the name of an installed module, which comes first. Rename it."
    return ""
