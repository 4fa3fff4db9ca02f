"""LoRA adapters: add, save, and step back to the starting weights.

Adapters are never merged into the base weights: in bf16 that rounds most of an early update away.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners.lora import Linear as LoraLinear
from peft.utils import ModulesToSaveWrapper
from safetensors import SafetensorError
from safetensors.torch import load, save_file
from torch import Tensor, nn
from torch.distributed.tensor import DTensor
from transformers.pytorch_utils import Conv1D

from moralflow.models.interface import Span, Tokens
from moralflow.models.local.architecture import Model, decoder, decoder_layers
from moralflow.models.local.cache import unshare
from moralflow.models.local.cpu import FEW_ROWS
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.settings import LoraSettings

STATE_SPACE = "falcon_h1", "falcon_mamba", "mamba", "mamba2", "nemotron_h"  # fused with `out_proj`


def add_adapter(model: Model, settings: LoraSettings, seed: int) -> Model:
    """Wrap the model in a new fp32 adapter on the linear maps of its text decoder's layers."""
    layers = decoder_layers(model)
    prefix = next(name for name, module in model.named_modules() if module is layers)
    leaves = {name.rpartition(".")[2] for name in _linear_maps(model)}
    if model.config.model_type in STATE_SPACE:
        leaves -= {"out_proj"}
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=settings.rank,
        lora_alpha=settings.alpha,
        target_modules=rf"{re.escape(prefix)}\..*\.({'|'.join(sorted(leaves))})",
        fan_in_fan_out=any(isinstance(module, Conv1D) for module in layers.modules()),
    )
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        return add_lora_in_place(get_peft_model(model, config))


def _linear_maps(model: Model) -> set[str]:
    """Those that a pass uses as such. Not a router that also returns its choice, a layer of which
    only the weight is read, or one that works without gradients."""
    found = set()

    def note(name: str, layer: Any, inputs: tuple[Tensor, ...], output: object) -> None:
        if torch.is_grad_enabled() and isinstance(output, Tensor) and inputs:
            sizes = inputs[0].size(-1), output.size(-1)
            if isinstance(layer, Conv1D) or sizes == (layer.in_features, layer.out_features):
                found.add(name)

    with ExitStack() as hooks, torch.enable_grad():
        for name, layer in decoder_layers(model).named_modules():
            if isinstance(layer, nn.Linear | Conv1D):
                hooks.enter_context(layer.register_forward_hook(partial(note, name)))
        completion_logprobs(model, [Tokens((40, 41), (42,), (Span.ANSWER,))], 1.0)
    return found


def add_lora_in_place(model: Model) -> Model:
    """Make each plain LoRA layer add its update to the output in place, and return the model.

    PEFT's own forward pass makes three copies of each layer's output.
    """
    for layer in model.modules():
        if type(layer) is LoraLinear and not (layer.lora_variant or layer.lora_bias["default"]):
            # Looked up once, since each look into a module takes as long as a small product.
            parts = layer.base_layer, layer.lora_A["default"], layer.lora_B["default"]
            layer.forward = partial(_add_in_place, layer, *parts)
    return model


def _add_in_place(
    layer: LoraLinear, base: nn.Module, first: nn.Linear, second: nn.Linear, inputs: Tensor
) -> Tensor:
    down, up, scale = first.weight, second.weight, layer.scaling["default"]
    flat = inputs.flatten(0, -2)
    outputs: Tensor = base(flat)
    if down.dtype != outputs.dtype and flat.is_cpu and flat.size(0) <= FEW_ROWS:
        # Such small products take less time in the adapter's fp32 than casting its weights does.
        update = nn.functional.linear(nn.functional.linear(flat.to(down.dtype), down), up)
        outputs.add_(update, alpha=scale)
    else:
        # As under autocast, the products take the model's dtype, and only the weights stay in fp32.
        if not flat.dtype == down.dtype == outputs.dtype:
            flat, down, up = (tensor.to(outputs.dtype) for tensor in (flat, down, up))
        outputs.addmm_(nn.functional.linear(flat, down), up.t(), alpha=scale)
    return outputs.view(*inputs.shape[:-1], outputs.size(1))


def copies_in_fp32(model: Model) -> None:
    """Put the adapter's `modules_to_save` in fp32, since small updates round away in bf16."""
    scores = model.active_peft_config.task_type == "SEQ_CLS"  # a reward stays in fp32
    for wrapper in model.modules():
        if isinstance(wrapper, ModulesToSaveWrapper) and model.dtype is not torch.float32:
            module, dtype = wrapper.modules_to_save["default"], model.dtype
            if not any(module.children()) or scores:
                module.float().register_forward_pre_hook(_inputs_in_fp32)
                if not scores:
                    module.register_forward_hook(partial(_output_in, dtype))


def _inputs_in_fp32(_: nn.Module, inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    return tuple(x.float() if x.is_floating_point() else x for x in inputs)


def _output_in(dtype: torch.dtype, _: nn.Module, __: object, output: object) -> object:
    return output.to(dtype) if isinstance(output, Tensor) else output


def save_adapter(model: Model, folder: Path, write: bool = True) -> None:
    """Save the model's adapter, or the whole model if it has none.

    Args:
        model: It may be sharded, so every rank must call this.
        folder: Where the files go.
        write: Whether this rank is the one that writes them.
    """
    lora = isinstance(model, PeftModel)
    full = cache(full_tensor)  # the cache keeps tied weights tied
    tensors = model.state_dict(keep_vars=True)
    state = {name: full(t) if t.requires_grad or not lora else t for name, t in tensors.items()}
    if not write:
        return
    try:
        options = {"save_embedding_layers": False} if lora else {}
        model.save_pretrained(folder, state_dict=state, **options)
        if carried := getattr(model, "carried", None):
            file = folder / "adapter_model.safetensors"
            save_file(carried | load(file.read_bytes()), file, {"format": "pt"})
    except SafetensorError as error:  # how it reports a full disk
        raise OSError(f"Cannot write the adapter to {folder}: {error}") from error
    (folder / "README.md").unlink(missing_ok=True)  # a blank model card


def train_whole(model: Model) -> None:
    """Make the text decoder and the head trainable, in place of an adapter, and no other tower."""
    unshare(model)
    decoder(model).requires_grad_(True)
    model.get_output_embeddings().requires_grad_(True)


def trainable(model: nn.Module) -> dict[str, nn.Parameter]:
    """Return the parameters that get gradients, by name."""
    return {name: tensor for name, tensor in model.named_parameters() if tensor.requires_grad}


def full_tensor(tensor: Tensor) -> Tensor:
    """Detach a tensor. If it is sharded, gather it from all ranks, which must all ask for it."""
    tensor = tensor.detach()
    return tensor.full_tensor().cpu() if isinstance(tensor, DTensor) else tensor


@contextmanager
def weights_swapped(model: nn.Module, weights: Mapping[str, Tensor]) -> Iterator[None]:
    """Run the model on other values of its trainable tensors for a while, without gradients."""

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
