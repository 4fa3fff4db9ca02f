"""Digests of values, from which stage keys are made."""

import hashlib
import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from moralflow.hashing import file_digest
from moralflow.models.settings import ModelSettings, model_identity
from moralflow.plugins.sources import class_sources, module_sources, named_file
from moralflow.settings import Settings, walk
from moralflow.stage import Output

Identify = Callable[[Settings], Mapping[str, Any]]  # says what of some settings decides a result
Digest = Callable[[object], str]

_as_json = json.JSONEncoder(default=str).encode


def identity(settings: Settings) -> Mapping[str, Any]:
    """The usual way to identify settings, which is to ask them."""
    return settings.identity()


def trusting(policy: ModelSettings | None = None) -> Identify:
    """A way that knows the policy's server, or without a policy every server, by its settings.

    The first suits a stage that checks the server against our own weights, and the second a digest
    that only says whether two runs were set up alike.
    """

    def address(model: ModelSettings) -> object:
        return model.server and (model.server.url, model.name)

    def identify(settings: Settings) -> Mapping[str, Any]:
        if not isinstance(settings, ModelSettings):
            return settings.identity()
        trusted = policy is None or address(settings) == address(policy)
        return model_identity(settings, trusted, comparing=policy is None)

    return identify


def digest(value: object, identify: Identify = identity, of_part: Digest | None = None) -> str:
    """Equal for equal values. A stored output has the digest of the table or folder that it is.

    Args:
        value: Settings, tables, outputs, paths or plain values, in any collection.
        identify: It is asked about all the settings in the value.
        of_part: Gives each part the digest that this function would, perhaps from memory.
    """
    if isinstance(value, Output):
        return value.digest
    plain = _plain(value, identify, of_part or partial(digest, identify=identify))
    return hashlib.sha256(_as_json(plain).encode()).hexdigest()


def _plain(value: object, identify: Identify = identity, of_part: Digest = digest) -> object:
    match value:
        case list() | tuple():
            return [of_part(inner) for inner in value]
        case pd.DataFrame():  # by its values: Parquet's bytes differ between versions
            return value.astype(object).where(value.notna(), None).to_dict("list")
        case Settings():
            name = value.name_in_keys or type(value).__name__
            return [name, _own_inputs(value), _plain(identify(value), identify, of_part)]
        case BaseModel():
            return _plain(dict(value), identify, of_part)
        case Path():
            return _contents(value)
        case Mapping():  # in order, because the order of frameworks or forms shapes a table
            return [[str(key), of_part(inner)] for key, inner in value.items()]
        case set() | frozenset():
            return sorted(of_part(inner) for inner in value)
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
    for key, value in walk(dict(settings)):
        if key.endswith("._target_"):
            found += module_sources([str(value).rpartition(".")[0]])
        elif file := named_file(value):
            found.append(file_digest(file))
    return found
