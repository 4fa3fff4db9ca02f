"""Digests of values, from which stage keys are made."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from moralflow.data.own_sources import class_sources, module_sources, named_file
from moralflow.hashing import file_digest
from moralflow.runs.needs import needed
from moralflow.settings import Settings
from moralflow.stage import Stage


@dataclass(frozen=True)
class Output:
    """A stored table or folder. A later stage receives the table itself, or the folder's path."""

    path: Path
    digest: str

    def read(self) -> pd.DataFrame:
        return pd.read_parquet(self.path)


@dataclass(frozen=True, eq=False)
class Pending(Output):
    """In a plan, the output `name` of a stage that has yet to run. It cannot be read."""

    name: str
    stage: Stage = field(repr=False)
    inputs: tuple[object, ...] = field(repr=False)


Input = Output | pd.DataFrame | Sequence[Output | pd.DataFrame]  # several count as one long table


def opened(value: object) -> Any:
    """What a stage receives in place of stored results."""
    if isinstance(value, Output):
        return value.path if value.path.is_dir() else value.read()
    if isinstance(value, dict):
        return {key: opened(inner) for key, inner in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], Output | pd.DataFrame):
        return pd.concat(map(opened, value), ignore_index=True)
    return value


def digest(value: object) -> str:
    """Equal for equal values. A stored output has the digest of the table or folder that it is."""
    if isinstance(value, Output):
        return value.digest
    return hashlib.sha256(json.dumps(_plain(value), default=str).encode()).hexdigest()


def _plain(value: object) -> object:
    match value:
        case pd.DataFrame():  # by its values: Parquet's bytes differ between versions
            return value.astype(object).where(value.notna(), None).to_dict("list")
        case Settings():
            identity = needed(value.identity, lambda: dict(value))
            return [type(value).__name__, _own_inputs(value), _plain(identity)]
        case BaseModel():
            return _plain(dict(value))
        case Path():
            return _contents(value)
        case Mapping():  # in order, because the order of frameworks or forms shapes a table
            return [[str(key), digest(inner)] for key, inner in value.items()]
        case list() | tuple():
            return [digest(inner) for inner in value]
        case set() | frozenset():
            return sorted(map(digest, value))
    return to_jsonable_python(value)


def _contents(path: Path) -> object:
    """What is at the path, so that an edit is a new input and a move is not."""
    if (path / "adapter_config.json").is_file():
        from moralflow.models.identity import adapter_identity

        return _plain(adapter_identity(path))
    if path.is_dir():
        return [[entry.name, _contents(entry)] for entry in sorted(path.iterdir())]
    return file_digest(path) if path.exists() else str(path)


def _own_inputs(settings: Settings) -> list[str]:
    """A user's class brings its code, and what its plain texts name: a data file, or more code."""
    if not (found := [*class_sources(type(settings))]):
        return []
    left = [*dict(settings).items()]
    for key, value in left:  # it grows
        if isinstance(value, Mapping):
            left += value.items()
        elif isinstance(value, list | tuple):
            left += [(key, inner) for inner in value]
        elif key == "_target_":
            found += module_sources([str(value).rpartition(".")[0]])
        elif file := named_file(value):
            found.append(file_digest(file))
    return found
