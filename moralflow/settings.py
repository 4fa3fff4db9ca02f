"""The base of all typed settings. It imports nothing heavy, so config errors come quickly."""

import re
import reprlib
import string
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    ValidationError,
    field_validator,
    model_validator,
)

from moralflow.errors import did_you_mean

SECRET = re.compile(r"(.*[_.])?(api_?key|token|secret|password)", re.IGNORECASE)


class Settings(BaseModel):
    """Frozen, checked settings. A stage's key is made from the settings it receives."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, ser_json_inf_nan="constants"
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key '{key}'.{did_you_mean(str(key), cls.model_fields)}")
        return given

    @field_validator("*")
    @classmethod
    def _from_home(cls, value: Any) -> Any:
        return value.expanduser() if isinstance(value, Path) else value

    def identity(self) -> dict[str, Any]:
        """What decides a result. Override it to add what a name points to, or to drop a knob."""
        return dict(self)

    def without(self, *keys: str) -> dict[str, Any]:
        return {key: value for key, value in self if key not in keys}


def faults(error: ValidationError) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """The place and the cause of each."""
    for fault in error.errors():
        cause = fault["msg"].removeprefix("Value error, ")
        secret = any(SECRET.fullmatch(str(key)) for key in fault["loc"])
        if fault["type"] != "value_error" and not isinstance(fault["input"], dict) and not secret:
            cause += f", not {reprlib.repr(fault['input'])}"
        yield fault["loc"], cause


def flatten(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def template(*required: str, optional: tuple[str, ...] = ()) -> AfterValidator:
    """Check the `{slots}` of a prompt template when the config is read, not in mid-run."""

    def check(text: str) -> str:
        slots = {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}
        if unknown := slots - {*required, *optional}:
            raise ValueError(
                f"unknown slot {{{min(unknown)}}}; the slots are {', '.join(required + optional)}. "
                "Write a literal brace twice"
            )
        if missing := set(required) - slots:
            raise ValueError(f"the template needs the slot {{{min(missing)}}}")
        return text

    return AfterValidator(check)
