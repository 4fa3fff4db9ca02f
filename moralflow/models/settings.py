"""Which model, where it runs, and how it decodes. Importing this loads neither torch nor pandas."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from moralflow.errors import UserError
from moralflow.models.identity import (
    adapter_identity,
    adapter_weights,
    is_whole,
    server_identity,
    weights_identity,
)
from moralflow.settings import Settings

ENGINE = 3  # raise it when the same checkpoint would give other replies
PACE = {"batch_tokens", "compile"}  # of a model's settings, those that change only its speed
ROUNDED = "int8", "int8_weights"  # the dtypes that only a frozen model can have

Family = Literal["llama", "gemma4", "gemma3", "qwen3", "gpt_oss"]
Trainable = Literal["auto", "fastest", "float32", "bfloat16"]


def check_adapter(folder: Path | None) -> Path | None:
    """Validate a setting that names what training left, and return it.

    Raises:
        ValueError: The folder holds neither a PEFT adapter nor whole weights.
    """
    if folder is None or is_whole(folder):
        return folder
    for file in (folder / "adapter_config.json", adapter_weights(folder)):
        if not file.is_file():
            raise ValueError(f"{folder} is not a PEFT adapter: it has no {file.name}")
    return folder


class Server(Settings):
    """An OpenAI-compatible server. conf/server/none.yaml explains each setting."""

    url: str  # such as http://127.0.0.1:8000/v1
    api: Literal["chat", "vllm"] = "chat"
    api_key_env: str | None = None  # the environment variable that holds its key
    revision: str | None = Field(default=None, coerce_numbers_to_str=True)  # names its weights
    concurrency: int = Field(default=64, gt=0)
    wait_seconds: float = Field(default=900, ge=0)

    @field_validator("url")
    @classmethod
    def _is_address(cls, url: str) -> str:
        address = urlsplit(url)
        if address.scheme not in ("http", "https") or not address.hostname or address.port == 0:
            raise ValueError("it must be a server's address, such as http://127.0.0.1:8000/v1")
        if "@" in address.netloc or address.query:  # it would be stored with every run
            raise ValueError("it must hold no password or query. Set MORALFLOW_API_KEY")
        if not url.isprintable() or " " in url or "\\" in url:
            raise ValueError("it must hold no space, backslash or control character")
        return url

    @field_validator("api_key_env")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError(
                "it must be a variable's name in capitals, such as JUDGE_KEY, not a key"
            )
        return name

    @property
    def origin(self) -> str:
        """The scheme, host and port. Addresses that share them are one server."""
        address = urlsplit(self.url)
        port = address.port or (443 if address.scheme == "https" else 80)
        return f"{address.scheme}://{address.hostname}:{port}"


class ModelSettings(Settings):
    """The language model of one role: a checkpoint, any adapter on it, and any server of it."""

    name: str = Field(min_length=1)  # a hub name, a folder, or the name that a server gives it
    revision: str = "main"
    adapter: Path | None = None  # what training left: a PEFT folder, or whole weights
    dtype: Literal[Trainable, "inference", "int8", "int8_weights"] = "auto"
    tiny: bool = False  # tiny random weights of `family` stand in for `name`
    family: Family = "llama"
    batch_tokens: int | None = Field(default=None, gt=0)  # of a decoding batch; None: what fits
    compile: bool = False  # whether decoding steps go through torch.compile
    server: Server | None = None

    @field_validator("name")
    @classmethod
    def _may_be_a_folder(cls, name: str) -> str:
        return str(Path(name).expanduser()) if name.startswith("~/") else name

    _adapter_exists = field_validator("adapter")(check_adapter)

    @field_validator("server", mode="before")
    @classmethod
    def _with_address(cls, given: Any) -> Any:
        return None if isinstance(given, dict) and given.get("url") is None else given

    @model_validator(mode="before")
    @classmethod
    def _served_is_not_tiny(cls, given: Any) -> Any:
        server = given.get("server") if isinstance(given, dict) else None
        opaque = isinstance(server, dict) and server.get("url") and server.get("api") != "vllm"
        return given | {"tiny": False} if opaque else given

    @model_validator(mode="after")
    def _can_be_served(self) -> Self:
        self.with_adapter(self.adapter)
        return self

    @property
    def opaque(self) -> bool:
        """Whether all that we know of it is its name on a server."""
        return self.server is not None and self.server.api == "chat"

    @property
    def local(self) -> Self:
        """The same model without its server."""
        return self.model_copy(update={"server": None})

    def with_adapter(self, adapter: Path | None) -> Self:
        """Return the same model with this adapter. None keeps the one that it has.

        Raises:
            UserError: The model's server cannot be given that adapter, or it is in int8.
        """
        if adapter and self.dtype in ROUNDED:
            raise UserError(
                f"{self.name}: the adapter {adapter} cannot go on weights in int8. "
                "Set the model's dtype to fastest."
            )
        if adapter and self.opaque:
            raise UserError(
                f"{self.name}: a server can be given the adapter {adapter} only with "
                "server.api=vllm. Otherwise, serve the adapter yourself and give its name."
            )
        if self.server and is_whole(adapter):
            raise UserError(f"{adapter} holds whole weights. Serve it, and give its name.")
        return self.model_copy(update={"adapter": adapter or self.adapter})

    def at_once(self, rows: int) -> int:
        """Return how many rows go between two saves: `rows`, or enough to keep a server busy."""
        return max(rows, 4 * self.server.concurrency) if self.server else rows

    def identity(self) -> dict[str, Any]:
        return model_identity(self)


class RewardModelSettings(ModelSettings):
    """A sequence classifier with one output. It always runs in this process."""

    dtype: Trainable = "auto"
    trust_remote_code: bool = False  # runs the checkpoint's own Python
    server: None = None


class Embedder(ModelSettings):
    """A sentence-transformers model. It always runs in this process."""

    dtype: Trainable = "auto"
    server: None = None


class Decoding(Settings):
    """Plain sampling from the model's logits: no top-k, top-p or repetition penalty."""

    temperature: float = Field(ge=0)  # 0 takes the likeliest token
    thinking_tokens: int = Field(ge=0)  # the budget of the thought; 0 turns thinking off
    answer_tokens: int = Field(gt=0)


class LoraSettings(Settings):
    """The size of a new LoRA adapter. Its update is scaled by `alpha / rank`."""

    rank: int = Field(gt=0)
    alpha: int = Field(gt=0)


def device() -> str:
    """Return the kind of device that models go on, "cuda" or "cpu". It loads torch."""
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


def dtype_name(settings: ModelSettings) -> str:
    """Return the dtype of the weights.

    "auto" is bfloat16 on a GPU and float32 on a CPU. "fastest" is bfloat16 also on a CPU that has
    instructions for it. "inference" is for a model that is never trained: it is "fastest", but
    int8 on an x86 CPU without those instructions.
    """
    if settings.dtype not in ("auto", "fastest", "inference"):
        return settings.dtype
    gains = settings.dtype != "auto" and not settings.tiny
    if device() == "cuda" or (gains and _cpu_has_bf16()):
        return "bfloat16"
    frozen = settings.dtype == "inference" and not settings.adapter and not settings.server
    return "int8" if gains and frozen and has_int8() else "float32"


def has_int8() -> bool:
    """Whether models go on a CPU for which torch has FBGEMM's integer products."""
    import torch

    # torch means to drop its quantised tensors, from which FBGEMM's weights are packed.
    packs = hasattr(torch, "_make_per_channel_quantized_tensor")
    return packs and device() == "cpu" and torch.backends.quantized.engine in ("x86", "fbgemm")


@cache
def _cpu_has_bf16() -> bool:
    """Without instructions of its own, bfloat16 is several times slower than float32."""
    import torch

    return torch.cpu._is_avx512_bf16_supported()


def model_identity(
    settings: ModelSettings, trusted: bool = False, comparing: bool = False
) -> dict[str, Any]:
    """Describe what decides the model's replies, for a stage's key. No weights are loaded.

    Args:
        settings: The model.
        trusted: The stage checks the model's server against our own weights.
        comparing: The digest only says whether two runs were set up alike.

    Raises:
        UserError: The model is neither a checkpoint's folder nor on the hub.
    """
    if server := settings.server:
        named = {"url": server.url, "name": settings.name}
        known = named if settings.opaque else model_identity(settings.local, comparing=comparing)
        served = server_identity(server.url, server.revision, trusted or comparing)
        return {"api": server.api} | known | served
    tiny = {"tiny": settings.family}
    weights = tiny if settings.tiny else weights_identity(settings.name, settings.revision)
    adapter: object = settings.adapter
    if settings.adapter and settings.adapter.exists():  # in a plan, it may be yet to be trained
        adapter = adapter_identity(settings.adapter)
    identity = {"weights": weights, "adapter": adapter, "dtype": dtype_name(settings)}
    # Like a stage's version, it retires stored results and leaves earlier runs comparable.
    return identity if settings.tiny or comparing else identity | {"engine": ENGINE}
