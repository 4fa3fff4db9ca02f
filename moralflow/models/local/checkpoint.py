"""Read a checkpoint as data: its own Python runs only where the user's config allows it."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from safetensors import SafetensorError
from transformers import AutoConfig, AutoTokenizer
from transformers.utils import find_adapter_config_file

from moralflow.errors import UserError
from moralflow.models.local.architecture import Model
from moralflow.models.settings import ModelSettings


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turns what transformers raises about a checkpoint into a UserError."""
    try:
        yield
    except pickle.UnpicklingError as error:
        raise UserError(
            f"Cannot load {what}: its weights file holds something other than tensors, and is not "
            "unpickled. Save it as safetensors."
        ) from error
    except (OSError, ValueError, RuntimeError, ImportError, SafetensorError) as error:
        raise UserError(f"Cannot load {what}: {cause_of(error)}") from error


def cause_of(error: Exception) -> str:
    if "trust_remote_code" not in str(error):
        return str(error)
    return (
        "it needs Python code of its own, which is run only for a reward model with "
        "trust_remote_code=true. Use a release that transformers supports, or serve it."
    )


def read_config(settings: ModelSettings) -> Any:
    return AutoConfig.from_pretrained(settings.name, **_source(settings))


def read_tokenizer(settings: ModelSettings) -> Any:
    return AutoTokenizer.from_pretrained(settings.name, **_source(settings))


def read_weights(kind: Any, settings: ModelSettings, **options: Any) -> tuple[Model, list[str]]:
    """The model of the auto class `kind`, and the tensors that its files lack."""
    refuse_adapter(settings)
    model, report = kind.from_pretrained(
        settings.name,
        output_loading_info=True,
        # A config may name kernels, which would be fetched from the hub and imported.
        attn_implementation=None,
        experts_implementation=None,
        **_source(settings),
        **options,
    )
    config = model.config.get_text_config()
    if getattr(config, "output_router_logits", False):  # for a loss that we do not use
        config.output_router_logits = False
    return model, sorted(report["missing_keys"])


def refuse_adapter(settings: ModelSettings) -> None:
    """transformers would apply it unchecked, to whatever base model its config names."""
    if find_adapter_config_file(settings.name, revision=settings.revision):
        raise ValueError(
            "it holds a PEFT adapter (adapter_config.json). Give the base model as `name`, and the "
            "adapter in a folder of its own as `adapter`."
        )


def _source(settings: ModelSettings) -> dict[str, Any]:
    # If that is left unsaid, transformers asks at the terminal.
    trusted = getattr(settings, "trust_remote_code", False)
    return {"revision": settings.revision, "trust_remote_code": trusted}
