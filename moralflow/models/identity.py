"""What a model's name stands for right now, for stage keys. No weights are loaded."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import torch
from transformers.utils.hub import cached_file

from moralflow.errors import MissingError, UserError
from moralflow.hashing import file_digest
from moralflow.models.served import what_is_served
from moralflow.models.settings import ModelSettings, adapter_weights, is_whole

ENGINE = 2  # raise it when the same checkpoint would give other replies
CHECKPOINT_FILES = {".safetensors", ".bin", ".json", ".jinja", ".model", ".txt", ".tiktoken"}
# Beside an adapter, these take the place of the base model's.
TOKENIZER_FILES = re.compile(
    r"(tokenizer|chat_template|special_tokens_map|added_tokens|vocab|merges|generation_config).*"
    r"|.*\.model"
)
ADAPTER_NOTES = {"base_model_name_or_path", "peft_version", "inference_mode", "revision"}


def device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def dtype_name(settings: ModelSettings) -> str:
    if settings.dtype != "auto":
        return settings.dtype
    return "bfloat16" if device() == "cuda" else "float32"


def model_identity(
    settings: ModelSettings, trusted: bool = False, comparing: bool = False
) -> dict[str, Any]:
    """What the model's name stands for.

    Args:
        settings: The model.
        trusted: The stage checks the model's server against our own weights.
        comparing: The digest only says whether two runs were set up alike.
    """
    if server := settings.server:
        named = {"url": server.url, "name": settings.name}
        known = named if settings.opaque else model_identity(settings.local, comparing=comparing)
        return {"api": server.api} | known | what_is_served(server, trusted or comparing)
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
    identity = {"weights": weights, "adapter": adapter, "dtype": dtype_name(settings)}
    # Like a stage's version, it retires stored results and leaves earlier runs comparable.
    return identity if settings.tiny or comparing else identity | {"engine": ENGINE}


def adapter_identity(folder: Path) -> dict[str, Any]:
    """PEFT writes sets as lists in any order, so the config's bytes would not be stable."""
    if is_whole(folder):
        return _folder_identity(folder)
    config = json.loads((folder / "adapter_config.json").read_bytes())
    values = {
        key: sorted(value) if _are_names(value) else value
        for key, value in config.items()
        if _is_given(key, value) and key not in ADAPTER_NOTES
    }
    identity = {"config": values, "weights": file_digest(adapter_weights(folder))}
    beside = (file for file in sorted(folder.iterdir()) if TOKENIZER_FILES.fullmatch(file.name))
    tokenizer = {file.name: file_digest(file) for file in beside if file.is_file()}
    return identity | ({"tokenizer": tokenizer} if tokenizer else {})


def _are_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _is_given(key: str, value: object) -> bool:
    """Each version of PEFT writes more empty defaults. Layer 0 is no default."""
    return bool(value) or type(value) is int or (key == "init_lora_weights" and value is False)


def _folder_identity(folder: Path) -> dict[str, str]:
    """With the folders that belong to a model: a sentence embedder's modules, and templates."""
    parts = [folder, folder / "additional_chat_templates", *sorted(folder.glob("[0-9]_*/"))]
    files = (file for part in parts for file in sorted(part.glob("*")) if file.is_file())
    return {
        file.relative_to(folder).as_posix(): _weights_digest(
            file.resolve(), file.stat().st_ctime_ns
        )
        for file in files
        if file.suffix in CHECKPOINT_FILES
        or re.fullmatch(r"(modeling|configuration)_.*\.py", file.name)
    }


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
