"""LoRA adapters: add, load, save, and step back to the starting weights.

Adapters are never merged into the base weights: in bf16 that rounds most of an early update away.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import torch
from peft import LoraConfig, PeftConfig, get_peft_model
from peft.utils import ModulesToSaveWrapper, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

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
        return get_peft_model(model, config)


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
    return adapted.eval()


def head_in_fp32(model: Model) -> None:
    """PEFT leaves a reward model's head in the model's dtype, where small updates round away."""
    for module in model.modules():
        if (
            isinstance(module, ModulesToSaveWrapper)
            and model.active_peft_config.task_type == "SEQ_CLS"
        ):
            head = module.modules_to_save["default"].float()
            head.register_forward_pre_hook(lambda _, inputs: tuple(x.float() for x in inputs))


def save_adapter(model: Model, folder: Path) -> None:
    try:
        model.save_pretrained(folder, save_embedding_layers=False)
    except SafetensorError as error:  # how it reports a full disk
        raise OSError(f"Cannot write the adapter to {folder}: {error}") from error
    (folder / "README.md").unlink()  # a blank model card


def trainable(model: nn.Module) -> dict[str, nn.Parameter]:
    return {name: tensor for name, tensor in model.named_parameters() if tensor.requires_grad}


@contextmanager
def weights_swapped(model: nn.Module, weights: Mapping[str, Tensor]) -> Iterator[None]:
    """Run the model on other values of its trainable tensors, without gradients."""
    tensors = trainable(model)
    current = {name: tensor.data for name, tensor in tensors.items()}
    try:
        for name, tensor in tensors.items():
            tensor.data = weights[name].to(tensor.device)
        with torch.no_grad():
            yield
    finally:
        for name, tensor in tensors.items():
            tensor.data = current[name]
