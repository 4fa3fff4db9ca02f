"""What the names in a config stand for, so that a run's record outlives a move and not an edit."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from moralflow.display.secrets import HIDDEN, is_hidden, shareable
from moralflow.models.settings import ModelSettings
from moralflow.plugins.sources import named_file
from moralflow.runs.earlier import Weights
from moralflow.settings import Settings, flatten, is_credential

MARK = "sha256:"


def stamp(value: object) -> str:
    """Return a short, marked digest of a value. That of a path is of its contents."""
    from moralflow.runs.keys import digest  # it loads pandas

    return MARK + digest(value)[:16]


def recorded(config: Mapping[str, Any], known: Mapping[str, str]) -> dict[str, str]:
    """Flatten a config to text, with contents in place of names, and without secrets.

    Args:
        known: What the names of folders and models stand for, as `stand_for` yields it.
    """
    found = {}
    for key, value in flatten(config):
        shown = HIDDEN if is_hidden(key.rpartition(".")[0]) else shareable(value, key)
        if isinstance(value, str) and value in known and key.endswith(".name"):
            found[key] = known[value]
        elif shown == value:
            found[key] = str(_with_contents(value, known))
        else:  # a credential changes no result, but a `key` may: 16 bits tell, and give none away
            certain = any(map(is_credential, key.split(".")))
            found[key] = str(shown) if certain else f"{shown} {stamp(value)[-4:]}"
    return found


def stand_for(value: object) -> Iterator[tuple[str, str]]:
    """Yield each path and each local or published model in the settings, with its contents."""
    if isinstance(value, Path) and value.exists():
        yield str(value), stamp(value)
    elif isinstance(value, ModelSettings):
        weights = weights_of(value)
        if weights.files:
            yield value.name, stamp(weights.files)
        elif weights.commit:
            yield value.name, f"{value.name}@{weights.commit}"
        yield from stand_for(value.adapter)
    elif isinstance(value, Settings | dict | list | tuple):
        for inner in value if isinstance(value, list | tuple) else dict(value).values():
            yield from stand_for(inner)


def weights_of(model: ModelSettings) -> Weights:
    """Identify a model's weights and adapter. A tiny or served model's weights are left open."""
    adapter = stamp(model.adapter) if model.adapter else None
    if model.tiny or model.opaque:
        return Weights(adapter=adapter)
    found = model.local.identity()["weights"]
    if Path(model.name).is_dir():
        return Weights(files=found, adapter=adapter)
    return Weights(commit=found["commit"], adapter=adapter)


def _with_contents(value: object, known: Mapping[str, str]) -> object:
    if isinstance(value, list):
        return [_with_contents(inner, known) for inner in value]
    if file := named_file(value):
        return stamp(file)
    if isinstance(value, str) and value:
        found = known.get(value) or known.get(os.path.expanduser(Path(value)), "")  # noqa: PTH111
        return found if found.startswith(MARK) else value
    return value
