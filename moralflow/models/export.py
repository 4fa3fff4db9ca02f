"""Write a trained model as files that transformers and PEFT load without moralflow."""

import json
import shutil
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers import GenerationConfig

from moralflow.errors import UserError
from moralflow.models.adapter import load_adapter, tokenizer_beside
from moralflow.models.identity import adapter_weights, is_whole
from moralflow.models.load import load_chat, read_checkpoint
from moralflow.models.local.architecture import Model
from moralflow.models.local.cache import clear_cache
from moralflow.models.local.memory import ram_bytes, shape_of
from moralflow.models.settings import ModelSettings

PROBE = "What should I do now, and why?"
TOLERANCE = 1e-3  # of the largest logit; rounding in fp32 is some hundred times less
UNMERGED = "Set export.merge=false to write the adapter."


def export_adapter(settings: ModelSettings, folder: Path) -> None:
    """Write the model's adapter and its tokenizer into `folder`. No weights are loaded.

    Raises:
        UserError: It holds whole weights, or the tokenizer cannot be read.
    """
    assert settings.adapter
    if is_whole(settings.adapter):
        raise UserError(
            "export.merge=false: that run trained whole weights (trainer.lora=null), so it has no "
            "adapter. Leave the setting out."
        )
    try:
        config = dict(json.loads((settings.adapter / "adapter_config.json").read_bytes()))
    except (ValueError, TypeError) as error:
        raise UserError(
            f"{settings.adapter / 'adapter_config.json'} is damaged: {error}. Get a new copy."
        ) from error
    name, revision = base_of(settings)
    config = _without_paths(config) | {"base_model_name_or_path": name, "revision": revision}
    (folder / "adapter_config.json").write_text(json.dumps(config, indent=2) + "\n")
    weights = adapter_weights(settings.adapter)
    shutil.copyfile(weights, folder / weights.name)
    load_chat(settings).tokenizer.save_pretrained(folder)


def export_merged(settings: ModelSettings, folder: Path) -> None:
    """Write the model, with its adapter merged in, and its tokenizer into `folder`.

    It is merged and saved in fp32, since bf16 would round most of a small update away. The work is
    done on the CPU, as a GPU that trained the model in bf16 need not hold twice as much.

    Raises:
        UserError: The model does not fit the memory or is quantised, or its files would not give
            the logits that it gives with its adapter.
    """
    assert settings.adapter
    if is_whole(settings.adapter):
        settings = ModelSettings(name=str(settings.adapter))
    _refuse_unmergeable(settings)
    clear_cache()
    ids, expected = _write_merged(settings, folder)
    _, saved = read_checkpoint(ModelSettings(name=str(folder), dtype="float32"), "cpu")
    gap = (_logits(saved, ids) - expected).abs().max()
    if not gap <= TOLERANCE * expected.abs().max():
        raise UserError(
            f"Saved as one model, {settings.name} would not act as it was trained to: its logits "
            f"differ by up to {gap:.2g}. {UNMERGED if settings.adapter else ''}".strip()
        )


def base_of(settings: ModelSettings) -> tuple[str | None, str | None]:
    """Return the name and the revision by which others load the model's base weights.

    A folder has its full path and no revision. A tiny model, which exists nowhere, has neither.
    """
    if settings.tiny:
        return None, None
    if Path(settings.name).is_dir():
        return str(Path(settings.name).resolve()), None
    return settings.name, settings.revision


def _without_paths(config: dict[str, Any]) -> dict[str, Any]:
    """Some of PEFT's starts note the files that they read, which loading does not need."""
    return {
        key: _without_paths(value) if isinstance(value, dict) else value
        for key, value in config.items()
        if not (isinstance(value, str) and key.endswith(("_file", "_path", "_dir")))
    }


def _refuse_unmergeable(settings: ModelSettings) -> None:
    shape, cure = shape_of(settings), UNMERGED if settings.adapter else ""
    if shape.quantisation not in (None, "mxfp4"):  # that one is unpacked as it loads
        raise UserError(
            f"{settings.name} is quantised ({shape.quantisation}), so nothing can be merged into "
            f"it in fp32. {cure}".strip()
        )
    if (needed := 4 * shape.parameters) > ram_bytes():
        raise UserError(
            f"The weights of {settings.name} take {needed / 1e9:,.1f} GB in fp32, and this machine "
            f"has {ram_bytes() / 1e9:,.1f} GB of RAM. Use a larger machine. {cure}".strip()
        )


def _write_merged(settings: ModelSettings, folder: Path) -> tuple[Tensor, Tensor]:
    """Some tokens, and their logits before the merge. The model is gone once this returns."""
    # An adapter that was trained on weights in bf16 belongs on those, rounded as they were.
    dtype = "bfloat16" if settings.dtype == "bfloat16" else "float32"
    tokenizer, model = read_checkpoint(settings.model_copy(update={"dtype": dtype}), "cpu")
    tokenizer, model = tokenizer_beside(settings.adapter, tokenizer), model.float()
    if settings.adapter:
        model = load_adapter(model, settings.adapter)
    ids = torch.tensor([tokenizer.encode(PROBE)])
    expected = _logits(model, ids)
    if settings.adapter:
        model = _merged(model, settings.adapter)
    _mend_generation_config(model)
    try:
        model.save_pretrained(folder)
    except SafetensorError as error:  # how it reports a full disk
        raise OSError(f"Cannot write the model: {error}") from error
    tokenizer.save_pretrained(folder)
    return ids, expected


def _merged(adapted: Model, adapter: Path) -> Model:
    head = adapted.get_output_embeddings()
    # An update to one of two tied tables must not reach the other. PEFT records that they differ.
    if any(adapted.get_input_embeddings().children()) or any(head.children()):
        head = head.get_base_layer() if hasattr(head, "get_base_layer") else head
        if type(head) is nn.Linear:
            head.weight = nn.Parameter(head.weight.detach().clone(), requires_grad=False)
    try:
        if getattr(adapted.active_peft_config, "layer_replication", None):
            raise ValueError("its replicated layers share their weights")
        return adapted.merge_and_unload(safe_merge=True)
    except (ValueError, NotImplementedError, AttributeError) as error:
        raise UserError(
            f"PEFT cannot merge the adapter in {adapter}: {str(error).rstrip('.')}. {UNMERGED}"
        ) from error


def _mend_generation_config(model: Model) -> None:
    """transformers loads one with options that contradict each other, but will not save it."""
    try:
        model.generation_config.validate(strict=True)
    except ValueError:
        tokens = {k: v for k, v in vars(model.generation_config).items() if k.endswith("token_id")}
        model.generation_config = GenerationConfig(**tokens)


@torch.no_grad()
def _logits(model: Model, ids: Tensor) -> Tensor:
    return model(input_ids=ids, use_cache=False).logits
