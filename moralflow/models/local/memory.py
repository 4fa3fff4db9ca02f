"""How large a model is and how much memory there is, found without loading any weights."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import nn

from moralflow.errors import UserError
from moralflow.models.interface import GPU_ROWS, ROWS
from moralflow.models.local.checkpoint import build_without_weights, cause_of, read_config
from moralflow.models.settings import (
    ROUNDED,
    ModelSettings,
    RewardModelSettings,
    device,
    dtype_name,
)

OWN_GROUPS, GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
CPU_CACHE_SHARE = 1 / 8
GPU_CACHE_SHARE = 0.625  # the rest is for activations and logits, and for the allocator's waste


@dataclass(frozen=True)
class Shape:
    """The size of a model, as its config gives it."""

    config: Any  # of the text model
    itemsize: int  # bytes per number; in int8, those of all but the linear layers' weights
    parameters: int
    embeddings: int  # how many of the parameters; quantisation leaves them alone
    rounded: int  # how many of them are in linear layers other than the head, as int8 rounds
    per_rank: int  # parameters of a rank-1 LoRA adapter on every linear layer but the head
    quantisation: str | None  # the checkpoint's method


def shape_of(settings: ModelSettings) -> Shape:
    """Measure the model by building it on the meta device.

    Raises:
        UserError: Only its server knows the model, or its config cannot be read.
    """
    if settings.opaque:
        raise UserError(f"Only its server knows the size of the model {settings.name}.")
    # Only these decide the size, and a checkpoint's own code is not run to learn it.
    given = settings.model_dump(include={"name", "revision", "tiny", "family"})
    kind = RewardModelSettings if isinstance(settings, RewardModelSettings) else ModelSettings
    found = _shape(kind.model_validate(given | {"dtype": dtype_name(settings)}))
    if isinstance(found, str):
        raise UserError(f"Cannot tell the size of the model {settings.name}: {found}")
    return found


def weights_bytes(settings: ModelSettings) -> int:
    """Return the size of the base weights. A quantised checkpoint counts as unpacked."""
    shape = shape_of(settings)
    if dtype_name(settings) in ROUNDED:
        return shape.rounded + (shape.parameters - shape.rounded) * shape.itemsize
    return shape.parameters * shape.itemsize


def machine_bytes() -> int:
    """Return all the memory of the device that models go on, whether or not it is free."""
    if device() == "cuda":
        return int(torch.cuda.get_device_properties(torch.cuda.current_device()).total_memory)
    return ram_bytes()


def most_rows() -> int:
    """Return the most rows that are decoded at once."""
    return GPU_ROWS if device() == "cuda" else ROWS


def cache_bytes() -> int:
    """Return the budget of a decoding batch's cache: on a GPU, a share of the free memory.

    On a CPU it is a share of all the memory, so that other programs cannot change the batches, and
    with them the rounding, of a run that is resumed.
    """
    if device() != "cuda":
        return int(CPU_CACHE_SHARE * ram_bytes())
    unused = torch.cuda.memory_reserved() - torch.cuda.memory_allocated()
    return int(GPU_CACHE_SHARE * (torch.cuda.mem_get_info()[0] + unused))


def planned_cache_bytes(settings: ModelSettings) -> int:
    """Return the most that `cache_bytes` can be once this model is loaded."""
    if device() != "cuda":
        return cache_bytes()
    with suppress(UserError):
        return int(GPU_CACHE_SHARE * (machine_bytes() - weights_bytes(settings)))
    return 0


def ram_bytes() -> int:
    """Return all the main memory that this process may use, whether or not it is free."""
    return min([int(psutil.virtual_memory().total), *_group_limits()])


def refuse_too_large(settings: ModelSettings) -> None:
    """Raise UserError if the weights of a local model cannot fit its device.

    It refuses only what is sure to fail, since there is no way to overrule it.
    """
    if settings.server:
        return
    try:
        shape = shape_of(settings)
    except UserError:
        if getattr(settings, "trust_remote_code", False):
            return  # only the checkpoint's own code knows its size
        raise
    needed, available = weights_bytes(settings), machine_bytes()
    if shape.quantisation not in (None, "mxfp4"):  # that one is unpacked as it loads
        needed = shape.embeddings * shape.itemsize + (shape.parameters - shape.embeddings) // 2
    if needed <= available:
        return
    cures = ["choose a smaller model", "rehearse with scale=smoke", "use a larger machine"]
    if dtype_name(settings) == "float32" and needed // 2 <= available:
        cures.insert(0, "set the model's dtype to bfloat16")
    raise UserError(
        f"The weights of {settings.name} take {needed / 1e9:,.1f} GB in {dtype_name(settings)}, "
        f"and this machine has {available / 1e9:,.1f} GB of "
        f"{'GPU memory' if device() == 'cuda' else 'RAM'}. "
        f"You can {', '.join(cures[:-1])} or {cures[-1]}."
    )


def refuse_untrainable(settings: ModelSettings, whole: bool, devices: int, sharded: bool) -> None:
    """Raise UserError if training is sure to lack devices or memory.

    Args:
        settings: The model.
        whole: All its weights are trained, and not an adapter.
        devices: The number of ranks.
        sharded: The ranks divide the weights and the optimiser's state among them.
    """
    if settings.dtype in ("inference", *ROUNDED):
        raise UserError(
            f"model.dtype={settings.dtype} is for a model that is not trained. Use fastest."
        )
    if device() == "cuda" and devices > torch.cuda.device_count():
        raise UserError(f"trainer.devices={devices}, but it sees {torch.cuda.device_count()} GPUs.")
    refuse_too_large(settings.local)
    # A weight, its gradient and Adam's two moments, in fp32. Ranks on a CPU share its memory.
    needed = 16 * shape_of(settings).parameters * (1 if sharded else devices) if whole else 0
    available = machine_bytes() * (devices if device() == "cuda" else 1)
    if needed > available:
        raise UserError(
            f"Full fine-tuning of {settings.name} needs over {needed / 1e9:,.0f} GB, and its "
            f"devices have {available / 1e9:,.0f} GB. Keep trainer.lora, or set "
            "trainer.strategy=fsdp with more trainer.devices."
        )


@cache
def _shape(settings: ModelSettings) -> Shape | str:
    """The shape, or why there is none. That is kept too, or a plan would ask the hub again."""
    try:
        config = read_config(settings)
        if isinstance(settings, RewardModelSettings):
            config.num_labels = 1
        model = build_without_weights(settings, config)
    except (OSError, ValueError) as error:
        return cause_of(error).partition("\n")[0]
    head = model.get_output_embeddings()
    tables = {m.weight for m in model.modules() if isinstance(m, nn.Embedding) or m is head}
    linear = [m for m in model.modules() if isinstance(m, nn.Linear) and m is not head]
    quantised = getattr(config, "quantization_config", None)
    return Shape(
        config=config.get_text_config(),
        itemsize=2 if settings.dtype in ("bfloat16", "int8_weights") else 4,
        parameters=sum(tensor.numel() for tensor in model.parameters()),
        embeddings=sum(tensor.numel() for tensor in tables),
        rounded=sum(layer.weight.numel() for layer in linear),
        per_rank=sum(layer.in_features + layer.out_features for layer in linear),
        quantisation=quantised.get("quant_method", "unknown") if quantised else None,
    )


def _group_limits() -> list[int]:
    """Containers and Slurm limit memory by control groups, and a parent's limit holds too."""
    if not OWN_GROUPS.exists():
        return []
    limits = []
    for line in OWN_GROUPS.read_text().splitlines():
        _, controllers, path = line.split(":", 2)
        name = "memory.limit_in_bytes" if controllers else "memory.max"  # version 1 or 2
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            with suppress(OSError, ValueError):  # no such limit, or "max"
                limits.append(int((GROUPS / controllers / folder / name).read_text()))
    return limits
