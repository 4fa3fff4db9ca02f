"""Models that this process has loaded. Each is read once, and stages only ever get copies.

A copy has its own modules, hooks, config, buffers and small tensors. It shares the large frozen
matrices, so it costs milliseconds and almost no memory.
"""

import ctypes
import gc
import platform
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from moralflow.errors import UserError
from moralflow.models.local.architecture import Model
from moralflow.models.local.int8 import int8_bytes
from moralflow.models.local.memory import machine_bytes, weights_bytes
from moralflow.models.settings import ModelSettings, dtype_name, model_identity

SHARE = 0.5  # of the device's memory, for several models together; the rest is for their work
CPU_SHARE = 0.25  # other programs need that memory too, and mapped weights return in seconds
COLLECT_AFTER = 2**28  # bytes of models, whose copies may hold adapters and optimiser states
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h


@dataclass(frozen=True)
class _Original:
    tokenizer: Any
    model: Model
    weights: object  # their identity
    sample: Tensor


_originals: dict[tuple[object, ...], _Original] = {}  # the least recently used first
_handed_out: list[int] = []  # the size of each copy's model, since the last collection


def load_once(
    settings: ModelSettings, use: str, load: Callable[[], tuple[Any, Model]]
) -> tuple[Any, Model]:
    """Return a copy of a tokenizer and base model, reading them only if they are not kept.

    Args:
        settings: The model. Its adapter plays no part.
        use: A label that tells two ways to load one checkpoint apart.
        load: It reads the tokenizer and the model, under a fixed seed.
    """
    # Earlier stages' copies sit in reference cycles. A collection takes longer than a tiny
    # model's whole stage, so those are left to Python's own schedule.
    if sum(_handed_out) > COLLECT_AFTER:
        _collect()
    name = settings.family if settings.tiny else settings.name
    key = use, settings.tiny, name, settings.revision, dtype_name(settings)
    weights = model_identity(settings.model_copy(update={"adapter": None}))
    if key in _originals and not _is_current(_originals[key], weights):
        del _originals[key]
        _collect()
    # Tensors made in inference mode could not be trained on by a later stage.
    with torch.inference_mode(False):
        if key not in _originals:
            _make_room(settings)
            _reuse_freed_memory()
            with torch.random.fork_rng():  # later draws must not depend on whether we loaded
                torch.manual_seed(0)
                tokenizer, model = load()
            if getattr(model, "is_quantized", False):  # packed tensors cannot be shared safely
                _handed_out.append(model.get_memory_footprint())
                return tokenizer, model
            _originals[key] = _Original(tokenizer, model, weights, _sample(model))
        _originals[key] = _originals.pop(key)
        return _copy(_originals[key])


def clear_cache() -> None:
    """Keep no model, so that the next use of each reads it again."""
    _originals.clear()
    _collect()


def unshare(model: nn.Module) -> None:
    """Give a copy its own weights. Call this before changing any of them in place."""
    clear_cache()  # or the weights would be in memory twice
    for tensor in model.parameters():
        tensor.data = tensor.data.clone()


def _collect() -> None:
    _handed_out.clear()
    gc.collect()
    if GLIBC:  # it would keep the gigabytes that a training run has freed, beside the next model
        GLIBC.malloc_trim(0)


def _reuse_freed_memory() -> None:
    """glibc would hand back what each layer frees, and fault it in again for the next."""
    if GLIBC:
        GLIBC.mallopt(M_MMAP_THRESHOLD, 32 * 2**20)  # where its own adjustment ends
        GLIBC.mallopt(M_TRIM_THRESHOLD, 128 * 2**20)


def _copy(original: _Original) -> tuple[Any, Model]:
    # deepcopy takes what its memo already has, so tied weights stay tied.
    shared = {id(tensor): nn.Parameter(tensor.data, False) for tensor in _matrices(original.model)}
    model = deepcopy(original.model, shared)
    _handed_out.append(_bytes(model))
    # The vocabulary is as slow to copy as to load, and every call sets its options anew.
    backend = getattr(original.tokenizer, "backend_tokenizer", None)
    return deepcopy(original.tokenizer, {id(backend): backend}), model


def _bytes(model: Model) -> int:
    return int(model.get_memory_footprint()) + int8_bytes(model)


def _matrices(model: nn.Module) -> list[nn.Parameter]:
    """An adapter may train biases in place. Whatever else it trains, PEFT copies first."""
    return [tensor for tensor in model.parameters() if tensor.ndim > 1]


def _sample(model: nn.Module) -> Tensor:
    return torch.cat([tensor.data[0].flatten()[:16].float() for tensor in _matrices(model)])


def _is_current(original: _Original, weights: object) -> bool:
    """The sample notices a plug-in that merged an adapter into its copy without `unshare`."""
    return original.weights == weights and torch.equal(original.sample, _sample(original.model))


def _make_room(settings: ModelSettings) -> None:
    if not _originals:
        return
    try:
        share = SHARE if torch.cuda.is_available() else CPU_SHARE
        room = share * machine_bytes() - weights_bytes(settings)
    except UserError:  # a model of unknown size gets all the room
        room = 0
    while _originals and sum(_bytes(o.model) for o in _originals.values()) > room:
        del _originals[next(iter(_originals))]
        _collect()
