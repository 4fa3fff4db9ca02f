"""How large a model is and how much memory there is, found without loading any weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import nn
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSequenceClassification

from moralflow.errors import UserError
from moralflow.models.local.checkpoint import cause_of
from moralflow.models.local.tiny import tiny_model
from moralflow.models.settings import Family, ModelSettings, RewardModelSettings, device, dtype_name

OWN_GROUPS, GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


@dataclass(frozen=True)
class Shape:
    config: Any  # of the text model
    itemsize: int  # bytes per number
    parameters: int
    embeddings: int  # how many of the parameters; quantisation leaves them alone
    per_rank: int  # parameters of a rank-1 LoRA adapter on every linear layer but the head
    quantisation: str | None  # the checkpoint's method


def shape_of(settings: ModelSettings) -> Shape:
    if settings.opaque:
        raise UserError(f"Only its server knows the size of the model {settings.name}.")
    family = settings.family if settings.tiny else None
    scorer = isinstance(settings, RewardModelSettings)
    found = _shape(settings.name, settings.revision, family, dtype_name(settings), scorer)
    if isinstance(found, str):
        raise UserError(f"Cannot tell the size of the model {settings.name}: {found}")
    return found


def weights_bytes(settings: ModelSettings) -> int:
    """Without an adapter. A quantised checkpoint counts as unpacked, the most that it can take."""
    shape = shape_of(settings)
    return shape.parameters * shape.itemsize


def machine_bytes() -> int:
    """All the memory of the device that models go on, whether or not it is free just now."""
    if device() == "cuda":
        return int(torch.cuda.get_device_properties(torch.cuda.current_device()).total_memory)
    return min([int(psutil.virtual_memory().total), *_group_limits()])


def refuse_too_large(settings: ModelSettings) -> None:
    """Refuses only what is sure to fail, since there is no way to overrule it."""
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
    if shape.itemsize > 2 and needed // 2 <= available:
        cures.insert(0, "set the model's dtype to bfloat16")
    raise UserError(
        f"The weights of {settings.name} take {needed / 1e9:,.1f} GB in {dtype_name(settings)}, "
        f"and this machine has {available / 1e9:,.1f} GB of "
        f"{'GPU memory' if device() == 'cuda' else 'RAM'}. "
        f"You can {', '.join(cures[:-1])} or {cures[-1]}."
    )


def refuse_untrainable(settings: ModelSettings, whole: bool, devices: int, sharded: bool) -> None:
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
def _shape(name: str, revision: str, tiny: Family | None, dtype: str, scorer: bool) -> Shape | str:
    """Or why there is none. That is kept too, or a plan would ask the hub again for every cell."""
    kind: Any = AutoModelForSequenceClassification if scorer else AutoModelForCausalLM
    try:
        if tiny:
            config = tiny_model("llama" if scorer else tiny).config
        else:
            config = AutoConfig.from_pretrained(name, revision=revision, trust_remote_code=False)
        if scorer:
            config.num_labels = 1
        with torch.device("meta"):
            model = kind.from_config(
                config,
                trust_remote_code=False,
                attn_implementation=None,
                experts_implementation=None,
            )
    except (OSError, ValueError) as error:
        return cause_of(error).partition("\n")[0]
    head = model.get_output_embeddings()
    tables = {m.weight for m in model.modules() if isinstance(m, nn.Embedding) or m is head}
    linear = [m for m in model.modules() if isinstance(m, nn.Linear) and m is not head]
    quantised = getattr(config, "quantization_config", None)
    return Shape(
        config=config.get_text_config(),
        itemsize=getattr(torch, dtype).itemsize,
        parameters=sum(tensor.numel() for tensor in model.parameters()),
        embeddings=sum(tensor.numel() for tensor in tables),
        per_rank=sum(layer.in_features + layer.out_features for layer in linear),
        quantisation=quantised.get("quant_method", "unknown") if quantised else None,
    )


def _group_limits() -> list[int]:
    """Containers and Slurm limit memory by control groups, and a parent's limit holds too."""
    limits = []
    for line in OWN_GROUPS.read_text().splitlines() if OWN_GROUPS.exists() else ():
        _, controllers, path = line.split(":", 2)
        name = "memory.limit_in_bytes" if controllers else "memory.max"  # version 1 or 2
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            try:
                limits.append(int((GROUPS / controllers / folder / name).read_text()))
            except (OSError, ValueError):  # no such limit, or "max"
                continue
    return limits
