"""What the name of a checkpoint, an adapter or a server stands for right now, for stage keys."""

import json
import os
import re
import secrets
from functools import cache
from pathlib import Path
from typing import Any

from moralflow.errors import MissingError, UserError
from moralflow.hashing import file_digest

# The command's id, which its workers inherit. A user sets it to go on from a stopped command.
RESUME = "MORALFLOW_RESUME"
CHECKPOINT_FILES = {".safetensors", ".bin", ".json", ".jinja", ".model", ".txt", ".tiktoken"}
# Beside an adapter, these take the place of the base model's.
TOKENIZER_FILES = re.compile(
    r"(tokenizer|chat_template|special_tokens_map|added_tokens|vocab|merges|generation_config).*"
    r"|.*\.model"
)
ADAPTER_NOTES = {"base_model_name_or_path", "peft_version", "inference_mode", "revision"}


def weights_identity(name: str, revision: str) -> dict[str, str]:
    """Identify a folder by its files' digests, and a model on the hub by its commit.

    Raises:
        UserError: The folder has no config.json.
        MissingError: There is no such folder, and the hub does not give the model.
    """
    if (folder := Path(name)).is_dir():
        if not (folder / "config.json").is_file():
            raise UserError(f"The model folder {folder} has no config.json.")
        return _folder_identity(folder)
    commit = _hub_commit(name, revision)
    if isinstance(commit, OSError):
        cause = str(commit).splitlines()[0]
        if "gated repo" in cause:
            raise MissingError(
                f"The model '{name}' is gated. Accept its terms at https://huggingface.co/{name}, "
                "and then log in with `hf auth login` or set HF_TOKEN."
            )
        raise MissingError(
            f"The model '{name}' (revision {revision}) is neither a folder "
            f"nor a model that the hub will give us: {cause}"
        )
    return {"name": name, "commit": commit}


def server_identity(url: str, revision: str | None, trusted: bool) -> dict[str, str]:
    """Return the part of a key that tells a server's weights from others of the same name.

    Nothing that a server says proves which weights it holds, and a probe can miss a change. So its
    replies belong to one command, unless the user names the weights.

    Args:
        url: The server's address.
        revision: The user's label for its weights, if any.
        trusted: The server is known by its settings alone.
    """
    if revision:
        return {"revision": revision}
    return {} if trusted else {"url": url, "command": os.environ.get(RESUME) or new_id()}


def adapter_identity(folder: Path) -> dict[str, Any]:
    """Identify what training left by its weights, its config and any tokenizer beside them.

    The config counts by its values, since PEFT writes sets as lists in any order.
    """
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
        file.relative_to(folder).as_posix(): _digest(file.resolve(), file.stat().st_ctime_ns)
        for file in files
        if file.suffix in CHECKPOINT_FILES
        or re.fullmatch(r"(modeling|configuration)_.*\.py", file.name)
    }


@cache
def _hub_commit(name: str, revision: str) -> str | OSError:
    """The commit fixes the weights, the tokenizer and the chat template."""
    from transformers.utils.hub import cached_file

    try:
        config = cached_file(name, "config.json", revision=revision)
    except OSError as error:
        return error  # and not raised, or a plan would ask the hub again for every stage
    return Path(str(config)).parent.name  # the hub's cache names each snapshot by its commit


@cache
def _digest(path: Path, changed: int) -> str:
    """Every stage asks, and weights are large, so a file is read again only when it has changed."""
    return file_digest(path)


def new_id() -> str:
    """Draw a random id for a command, which is the value of `RESUME`."""
    return secrets.token_hex(6)


def is_whole(adapter: Path | None) -> bool:
    """Whether the folder holds a whole model, as full fine-tuning leaves, and not an adapter."""
    if adapter is None or (adapter / "adapter_config.json").is_file():
        return False
    return (adapter / "config.json").is_file()


def adapter_weights(folder: Path) -> Path:
    """Return the file in an adapter's folder from which PEFT reads the weights."""
    safe, pickled = folder / "adapter_model.safetensors", folder / "adapter_model.bin"
    return pickled if pickled.is_file() and not safe.is_file() else safe
