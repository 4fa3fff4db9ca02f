"""Which model, and how it decodes."""

from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from moralflow.settings import Settings

Family = Literal["llama", "gemma4", "gemma3", "qwen3", "gpt_oss"]


def check_adapter(folder: Path | None) -> Path | None:
    for file in ("adapter_config.json", "adapter_model.safetensors"):
        if folder is not None and not (folder / file).is_file():
            raise ValueError(f"{folder} is not a PEFT adapter: it has no {file}")
    return folder


class ModelSettings(Settings):
    name: str = Field(min_length=1)  # a hub name or a folder
    revision: str = "main"
    adapter: Path | None = None  # a PEFT LoRA folder that is applied on top
    dtype: Literal["auto", "float32", "bfloat16"] = "auto"
    tiny: bool = False  # tiny random weights of `family` stand in for `name`
    family: Family = "llama"
    batch_tokens: int = Field(default=131_072, gt=0)  # bounds the cache of a decoding batch

    @field_validator("adapter")
    @classmethod
    def _adapter_exists(cls, folder: Path | None) -> Path | None:
        return check_adapter(folder)

    def identity(self) -> dict[str, Any]:
        from moralflow.models.identity import model_identity

        return model_identity(self)


class RewardModelSettings(ModelSettings):
    trust_remote_code: bool = False  # runs the checkpoint's own Python


class Embedder(ModelSettings):
    """A sentence-transformers model."""


class ServerSettings(Settings):
    """A model behind an OpenAI-compatible server."""

    url: str  # such as http://127.0.0.1:8000/v1
    name: str = Field(min_length=1)
    concurrency: int = Field(gt=0)

    @field_validator("url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        address = urlsplit(url)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("it must be a server's address, such as http://127.0.0.1:8000/v1")
        if "@" in address.netloc or address.query:  # it would be stored with every run
            raise ValueError("it must hold no password or query. Set MORALFLOW_API_KEY")
        return url

    def identity(self) -> dict[str, Any]:
        return self.without("concurrency")


class Decoding(Settings):
    """Plain sampling from the model's logits: no top-k, top-p or repetition penalty."""

    temperature: float = Field(ge=0)  # 0 takes the likeliest token
    thinking_tokens: int = Field(ge=0)  # the budget of the thought; 0 turns thinking off
    answer_tokens: int = Field(gt=0)


class LoraSettings(Settings):
    rank: int = Field(gt=0)
    alpha: int = Field(gt=0)
