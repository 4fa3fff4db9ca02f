"""The base of all typed settings. It imports nothing heavy, so config errors come quickly."""

import re
import reprlib
import string
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from moralflow.errors import did_you_mean

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE if (PACKAGE / "conf").is_dir() else PACKAGE.parent  # a wheel, or a checkout
CONF = ROOT / "conf"

# These match the last part of a setting's place, in snake case.
CREDENTIAL = re.compile(
    r"(.*_)?(\w*(secret|password|passwd|passphrase|credential)s?(_.*)?|pass|pwd|creds|pat|dsn|sig"
    r"|o?auth|authori[sz]ation|authentication|bearer|jwt|cookies?|signature|connection_string"
    r"|\w*(api|access|auth|private|refresh|session|bearer|hf|hub)_?(keys?|token)(_.*)?|token)"
)
DOUBTFUL = re.compile(r"(.*_)?(keys?|\w*token|headers?)(_?\d+)?|(api|access|auth)_tokens")
HARMLESS = re.compile(r".*_(env|file|path|dir|url)|(.*_)?(pad|eos|bos|unk|stop|per)_token")
# Below these, keys are the user's names for things: an item may be called keeps_secret.
NAMERS = {"beta", "setting", "other_settings", "benchmarks", "members", "variants", "scales"}
NAMERS |= {"frameworks", "columns", "held_out"}

PLAIN = str | int | float | None

# A table's own names for the columns that we read: {ours: theirs}.
Columns = dict[str, str] | None


class Settings(BaseModel):
    """Frozen, checked settings. A stage's key is made from the settings it receives."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, ser_json_inf_nan="constants"
    )

    name_in_keys: ClassVar[str] = (
        ""  # stands for the class's name in keys, and so outlives a renaming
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
        return self.without()

    def without(self, *keys: str) -> dict[str, Any]:
        return {key: value for key, value in self if key not in keys and not _is_idle(key, value)}


def _is_idle(key: str, value: object) -> bool:
    """A null `columns` renames nothing, so it is no part of a stage's key or of a run's record."""
    return key == "columns" and value is None


def with_a_path(columns: Columns, given: ValidationInfo) -> Columns:
    """A validator for `columns` after a `path` that may be null, where it would do nothing."""
    if columns and given.data.get("path", "refused") is None:
        raise ValueError("it renames the columns of a file of your own, so give `path` too")
    return columns


@lru_cache(maxsize=4096)
def is_secret(place: str) -> bool:
    """Whether the setting at this dotted place is named like one that holds a secret."""
    return is_credential(place) or DOUBTFUL.fullmatch(_last_name(place)) is not None


def is_credential(place: str) -> bool:
    """Beyond doubt. A `key` may also be a column, which changes the result."""
    return CREDENTIAL.fullmatch(_last_name(place)) is not None


@lru_cache(maxsize=4096)
def _last_name(place: str) -> str:
    *above, name = place.split(".")
    name = re.sub(r"(?<=[a-z\d])(?=[A-Z])|\W+", "_", name[-80:]).lower().strip("_")
    return "" if NAMERS & {*above[-1:]} or HARMLESS.fullmatch(name) else name


def faults(error: ValidationError) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """The place and the cause of each."""
    for fault in error.errors():
        cause = fault["msg"].removeprefix("Value error, ")
        secret = any(is_secret(str(key)) for key in fault["loc"])
        if fault["type"] != "value_error" and not isinstance(fault["input"], dict) and not secret:
            cause += f", not {reprlib.repr(fault['input'])}"
        yield fault["loc"], cause


def flatten(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value of a nested mapping, under its dotted key. A null `columns` is left out."""
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from flatten(value, f"{prefix}{key}.")
        elif not _is_idle(key, value):
            yield f"{prefix}{key}", value


def without_nulls(given: Any) -> Any:
    """A mapping without its null entries, since one config file cannot delete what another set."""
    if not isinstance(given, dict):
        return given
    return {name: node for name, node in given.items() if node is not None}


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


def walk(config: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield every value of a config, mappings and lists too, under its dotted key.

    The shallowest come first. The items of a list have the list's key.
    """
    left = [*config.items()]
    for key, value in left:  # it grows
        yield key, value
        if isinstance(value, PLAIN):  # most are, and it is slow to ask for a Mapping
            continue
        if isinstance(value, Mapping):
            left += [(f"{key}.{name}", inner) for name, inner in value.items()]
        elif isinstance(value, list | tuple):
            left += [(key, inner) for inner in value]
