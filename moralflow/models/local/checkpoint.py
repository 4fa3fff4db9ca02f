"""Read a checkpoint, or the tiny model that stands in for it.

It is read as data: its own Python runs only where the user's config allows it.
"""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
)
from transformers.utils import find_adapter_config_file

from moralflow.errors import UserError
from moralflow.models.local.architecture import Model
from moralflow.models.local.int8 import use_int8, use_int8_weights
from moralflow.models.local.tiny import tiny_config, tiny_model, tiny_tokenizer
from moralflow.models.settings import (
    ROUNDED,
    Family,
    ModelSettings,
    RewardModelSettings,
    device,
    dtype_name,
    has_int8,
)

# A config may name kernels, which would be fetched from the hub and imported.
NO_KERNELS = {"attn_implementation": None, "experts_implementation": None}


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Turn what transformers raises about a checkpoint into a UserError that names `what`."""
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
    """Return the error's message, or our own if it advises `trust_remote_code`."""
    if "trust_remote_code" not in str(error):
        return str(error)
    return (
        "it needs Python code of its own, which is run only for a reward model with "
        "trust_remote_code=true. Use a release that transformers supports, or serve it."
    )


def read_config(settings: ModelSettings) -> Any:
    """Return the checkpoint's transformers config, without reading any weights."""
    if settings.tiny:
        return tiny_config(_family(settings))
    return AutoConfig.from_pretrained(settings.name, **_source(settings))


def read_tokenizer(settings: ModelSettings) -> Any:
    """Return the checkpoint's own tokenizer, and not one that was saved with an adapter."""
    if settings.tiny:
        return tiny_tokenizer(_family(settings))
    return AutoTokenizer.from_pretrained(settings.name, **_source(settings))


def read_weights(
    settings: ModelSettings, onto: str | None = None, **options: Any
) -> tuple[Model, list[str]]:
    """Load the base model onto the device, frozen and in eval mode.

    Args:
        settings: The model. Its adapter is not applied.
        onto: The device, if not the one that models go on.
        **options: Further arguments of `from_pretrained`.

    Returns:
        The model, and the names of the tensors that its files lack.
    """
    precision = dtype_name(settings)
    if precision == "int8" and not has_int8():
        raise ValueError(
            "int8 runs only on an x86 CPU, through torch's FBGEMM. Set its dtype to inference, or "
            "to int8_weights to save memory."
        )
    # int8 starts from bf16, in which most checkpoints are stored and so need no copy.
    dtype = torch.bfloat16 if precision in ROUNDED else getattr(torch, precision)
    kind = auto_class(settings)
    if settings.tiny:
        model, missing = tiny_model(_family(settings), dtype, kind, **options), []
    else:
        refuse_adapter(settings)
        options |= NO_KERNELS | _source(settings) | {"output_loading_info": True}
        model, report = kind.from_pretrained(settings.name, dtype=dtype, **options)
        missing = sorted(report["missing_keys"])
    config = model.config.get_text_config()
    if getattr(config, "output_router_logits", False):  # for a loss that we do not use
        config.output_router_logits = False
    if precision == "int8":
        use_int8(model)
    elif precision == "int8_weights":
        use_int8_weights(model, onto or device())
    return model.to(onto or device()).eval().requires_grad_(False), missing


def build_without_weights(settings: ModelSettings, config: Any) -> Model:
    """Build the model from its config on the meta device, without a checkpoint's own code."""
    with torch.device("meta"):
        return auto_class(settings).from_config(config, trust_remote_code=False, **NO_KERNELS)


def auto_class(settings: ModelSettings) -> Any:
    """Return the transformers class that builds it: a classifier for a reward model."""
    scorer = isinstance(settings, RewardModelSettings)
    return AutoModelForSequenceClassification if scorer else AutoModelForCausalLM


def refuse_adapter(settings: ModelSettings) -> None:
    """Raise ValueError if the model's name is that of a PEFT adapter.

    transformers would apply it unchecked, to whatever base model its config names.
    """
    if find_adapter_config_file(settings.name, revision=settings.revision):
        raise ValueError(
            "it holds a PEFT adapter (adapter_config.json). Give the base model as `name`, and the "
            "adapter in a folder of its own as `adapter`."
        )


def _family(settings: ModelSettings) -> Family:
    """A reward model's stand-in is always a Llama."""
    return "llama" if isinstance(settings, RewardModelSettings) else settings.family


def _source(settings: ModelSettings) -> dict[str, Any]:
    # If that is left unsaid, transformers asks at the terminal.
    trusted = getattr(settings, "trust_remote_code", False)
    return {"revision": settings.revision, "trust_remote_code": trusted}
