"""LoRA adapters: add, load, save, and step back to the starting weights.

Adapters are never merged into the base weights: in bf16 that rounds most of an early update away.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import torch
from peft import LoraConfig, PeftConfig, PeftModel, get_peft_model
from peft.tuners.lora import Linear as LoraLinear
from peft.utils import ModulesToSaveWrapper, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.distributed.tensor import DTensor

from moralflow.errors import UserError
from moralflow.models.forward import Model
from moralflow.models.loaded import unshare
from moralflow.models.settings import LoraSettings


def add_adapter(model: Model, settings: LoraSettings, seed: int) -> Model:
    """A new fp32 adapter on every linear layer of the text decoder, and on nothing else."""
    decoder = model.get_decoder()
    prefix = next(name for name, module in model.named_modules() if module is decoder)
    linear = (name for name, module in decoder.named_modules() if type(module) is nn.Linear)
    leaves = sorted({name.rpartition(".")[2] for name in linear})
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=settings.rank,
        lora_alpha=settings.alpha,
        target_modules=rf"{re.escape(prefix)}\.layers\..*\.({'|'.join(leaves)})",
    )
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        return _lean(get_peft_model(model, config))


def load_adapter(model: Model, folder: Path) -> Model:
    """Apply a saved adapter, ready to train on. PEFT alone only warns about a missing tensor."""
    try:
        config = PeftConfig.from_pretrained(str(folder))
        if not isinstance(config, LoraConfig):
            raise ValueError("it is not a LoRA adapter")
        config.inference_mode = False
        config.lora_dropout = 0.0
        if config.init_lora_weights not in (True, False, "gaussian"):
            unshare(model)  # OLoRA and its kin subtract their starting point from the base weights
        adapted = get_peft_model(model, config)
        head_in_fp32(adapted)
        saved = load_file(folder / "adapter_model.safetensors")
        needed = get_peft_model_state_dict(adapted, save_embedding_layers=False)
        for key in sorted(saved.keys() | needed.keys()):
            if key not in saved or key not in needed:
                raise ValueError(
                    f"it {'lacks' if key in needed else 'has the unknown'} tensor {key}"
                )
            if saved[key].shape != needed[key].shape:
                raise ValueError(f"its tensor {key} has another shape")
    except (ValueError, SafetensorError) as error:
        raise UserError(f"The adapter in {folder} does not fit the model: {error}.") from error
    set_peft_model_state_dict(adapted, saved)
    return _lean(adapted).eval()


def _lean(model: Model) -> Model:
    """PEFT's forward pass makes three copies of each layer's output. Ours adds to it in place."""
    for layer in model.modules():
        if type(layer) is LoraLinear and not (layer.lora_variant or layer.lora_bias["default"]):
            layer.forward = partial(_add_in_place, layer)
    return model


def _add_in_place(layer: LoraLinear, inputs: Tensor) -> Tensor:
    down, up = layer.lora_A["default"].weight, layer.lora_B["default"].weight
    flat, scale = inputs.flatten(0, -2), layer.scaling["default"]
    outputs, low = layer.base_layer(flat), flat.to(down.dtype) @ down.T
    if outputs.dtype is up.dtype:
        outputs.addmm_(low, up.T, alpha=scale)
    else:
        outputs.add_(low @ up.T, alpha=scale)
    return outputs.unflatten(0, inputs.shape[:-1])


def head_in_fp32(model: Model) -> None:
    """PEFT leaves a reward model's head in the model's dtype, where small updates round away."""
    for module in model.modules():
        if (
            isinstance(module, ModulesToSaveWrapper)
            and model.active_peft_config.task_type == "SEQ_CLS"
        ):
            head = module.modules_to_save["default"].float()
            head.register_forward_pre_hook(lambda _, inputs: tuple(x.float() for x in inputs))


def save_adapter(model: Model, folder: Path, write: bool = True) -> None:
    """Or the whole model, if it has no adapter. Every rank calls it, and one writes."""
    lora, full = isinstance(model, PeftModel), cache(in_full)  # the cache keeps tied weights tied
    tensors = model.state_dict(keep_vars=True)
    state = {name: full(t) if t.requires_grad or not lora else t for name, t in tensors.items()}
    if not write:
        return
    try:
        options = {"save_embedding_layers": False} if lora else {}
        model.save_pretrained(folder, state_dict=state, **options)
    except SafetensorError as error:  # how it reports a full disk
        raise OSError(f"Cannot write the adapter to {folder}: {error}") from error
    (folder / "README.md").unlink(missing_ok=True)  # a blank model card


def train_whole(model: Model) -> None:
    """In place of an adapter: the text decoder and the head, and no other tower."""
    unshare(model)
    model.get_decoder().requires_grad_(True)
    model.get_output_embeddings().requires_grad_(True)


def trainable(model: nn.Module) -> dict[str, nn.Parameter]:
    return {name: tensor for name, tensor in model.named_parameters() if tensor.requires_grad}


def in_full(tensor: Tensor) -> Tensor:
    """A sharded tensor is gathered from all ranks, which must all ask for it."""
    tensor = tensor.detach()
    return tensor.full_tensor().cpu() if isinstance(tensor, DTensor) else tensor


@contextmanager
def weights_swapped(model: nn.Module, weights: Mapping[str, Tensor]) -> Iterator[None]:
    """Run the model on other values of its trainable tensors, without gradients."""

    def exchange() -> None:  # in place, since FSDP keeps views of them
        for name, tensor in trainable(model).items():
            current = tensor.clone()
            tensor.copy_(weights[name])
            weights[name].copy_(current)

    with torch.no_grad():
        exchange()
        try:
            yield
        finally:
            exchange()
