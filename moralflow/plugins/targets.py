"""From a `_target_` in a config to an object whose settings are checked."""

import reprlib
import sys
from collections.abc import Callable, Mapping
from functools import wraps
from importlib import import_module
from inspect import isabstract, isfunction
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from pydantic import ValidationError, model_validator

from moralflow.display.secrets import scrub
from moralflow.errors import UserError
from moralflow.plugins.modules import allow
from moralflow.plugins.sources import class_sources
from moralflow.settings import Settings, faults, walk

S = TypeVar("S", bound=Settings)


class Variant(Settings):
    """The base of what a config chooses by `_target_`, also inside other settings."""

    # By method: the type that a user's class must return from it, and how an error calls that.
    checked_returns: ClassVar[Mapping[str, tuple[type, str]]] = {}

    @model_validator(mode="wrap")
    @classmethod
    def _by_target(cls, given: Any, validate: Callable[[Any], Any]) -> Any:
        if not (isinstance(given, dict) and "_target_" in given):
            return validate(given)
        settings = dict(given)
        return _subclass(settings.pop("_target_"), cls).model_validate(settings)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A class that does the work in its own way must not pass its parent's cost for its own.
        if vars(cls).keys() & {"score", "grade"} and "estimate_cost" not in vars(cls):
            from moralflow.stage import unknown  # it loads pandas

            cls.estimate_cost = unknown  # type: ignore[attr-defined]
        if not cls.__module__.startswith("moralflow."):
            for name in vars(cls).keys() & cls.checked_returns:
                setattr(cls, name, _checked(vars(cls)[name], *cls.checked_returns[name]))


def _checked(method: Any, kind: type, wanted: str) -> Any:
    @wraps(method)
    def call(self: Variant, *arguments: Any, **named: Any) -> Any:
        if not isinstance(result := method(self, *arguments, **named), kind):
            raise UserError(
                f"{method.__qualname__} must return {wanted}, and gave {reprlib.repr(result)}."
            )
        if method.__name__ in ("fit", "freeze"):
            _refuse_private_state(result)
        return result

    return call if isfunction(method) else method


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


def allow_targets(config: Mapping[str, Any]) -> None:
    """Let every `_target_` in a config be imported, also one that a user's own class builds."""
    targets = (node.get("_target_") for _, node in walk(config) if isinstance(node, dict))
    for module in dict.fromkeys(t.partition(".")[0] for t in targets if isinstance(t, str)):
        allow(module)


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
    if isabstract(cls):
        raise ValueError(f"{target} needs the method `{min(cls.__abstractmethods__)}`.")
    class_sources(cls)  # noted now, since its files may be edited while the run goes on
    return cls


def _shadowed(target: str) -> str:
    own = Path(target.partition(".")[0] + ".py").resolve()
    found = getattr(sys.modules.get(own.stem), "__file__", own)
    if own.is_file() and Path(found).resolve() != own:
        return f". {own.name} has the name of an installed module, which comes first. Rename it."
    return ""


def _refuse_private_state(reward: Any) -> None:
    """Stage keys see only fields, so a fit that is kept elsewhere would get a stale adapter."""
    cls, state = type(reward), vars(reward) | (reward.__pydantic_private__ or {})
    ours: Any = next(base for base in cls.__mro__ if base.__module__.startswith("moralflow."))
    own = state.keys() - cls.model_fields.keys() - ours.__private_attributes__.keys()
    if kept := [name for name in own if state[name] is not None]:
        raise UserError(
            f"{cls.__name__} keeps `{min(kept)}` outside its fields, where a change to it would "
            "not train anew. Declare a field, and return self.model_copy(update={...})."
        )
