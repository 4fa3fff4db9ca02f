"""What a model's name stands for right now, for stage keys. No weights are loaded."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import torch
from transformers.utils.hub import cached_file

from moralflow.errors import MissingError, UserError
from moralflow.hashing import file_digest
from moralflow.models.settings import ModelSettings, is_whole

CHECKPOINT_FILES = {".safetensors", ".bin", ".json", ".jinja", ".model", ".txt"}
ADAPTER_NOTES = {"base_model_name_or_path", "peft_version", "inference_mode", "revision"}


def device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def dtype_name(settings: ModelSettings) -> str:
    if settings.dtype != "auto":
        return settings.dtype
    return "bfloat16" if device() == "cuda" else "float32"


def model_identity(settings: ModelSettings) -> dict[str, Any]:
    if server := settings.server:
        # vLLM's replies are those of weights that we know, wherever it happens to run.
        known = {"url": server.url, "name": settings.name}
        return {"api": server.api} | (known if settings.opaque else model_identity(settings.local))
    weights: object
    if settings.tiny:
        weights = {"tiny": settings.family}
    elif (folder := Path(settings.name)).is_dir():
        if not (folder / "config.json").is_file():
            raise UserError(f"The model folder {folder} has no config.json.")
        weights = _folder_identity(folder)
    else:
        commit = _hub_commit(settings.name, settings.revision)
        if isinstance(commit, OSError):
            raise MissingError(
                f"The model '{settings.name}' (revision {settings.revision}) is neither a folder "
                f"nor a model that the hub will give us: {str(commit).splitlines()[0]}"
            )
        weights = {"name": settings.name, "commit": commit}
    adapter: object = settings.adapter
    if settings.adapter and settings.adapter.exists():  # in a plan, it may be yet to be trained
        adapter = adapter_identity(settings.adapter)
    return {"weights": weights, "adapter": adapter, "dtype": dtype_name(settings)}


def adapter_identity(folder: Path) -> dict[str, Any]:
    """PEFT writes sets as lists in any order, so the config's bytes would not be stable."""
    if is_whole(folder):
        return _folder_identity(folder)
    config = json.loads((folder / "adapter_config.json").read_bytes())
    values = {
        key: sorted(value, key=str) if isinstance(value, list) else value
        for key, value in config.items()
        if value and key not in ADAPTER_NOTES
    }
    return {"config": values, "weights": file_digest(folder / "adapter_model.safetensors")}


def _folder_identity(folder: Path) -> dict[str, str]:
    files = (file for file in sorted(folder.iterdir()) if file.suffix in CHECKPOINT_FILES)
    return {file.name: _weights_digest(file.resolve(), file.stat().st_ctime_ns) for file in files}


@cache
def _hub_commit(name: str, revision: str) -> str | OSError:
    """The commit fixes the weights, the tokenizer and the chat template."""
    try:
        config = cached_file(name, "config.json", revision=revision)
    except OSError as error:
        return error  # and not raised, or a plan would ask the hub again for every stage
    return Path(str(config)).parent.name  # the hub's cache names each snapshot by its commit


@cache
def _weights_digest(path: Path, changed: int) -> str:
    """Every stage asks, and weights are large, so a file is read again only when it has changed."""
    return file_digest(path)
