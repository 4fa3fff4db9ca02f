"""Frozen fp32 linear layers through oneDNN, the kernel that torch.compile would choose.

Eager torch calls MKL, which leaves AVX-512 unused on AMD processors and is half as fast there.
"""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

# oneDNN compiles and keeps a kernel for each of the last 1,024 shapes, which takes about 500 MB.
# A layer with fewer weights than this gains nothing for it.
SMALLEST = 2**16


def use_onednn(model: nn.Module) -> None:
    """Send the model's large fp32 linear layers through oneDNN, on a processor that gains by it."""
    if torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"):
        return
    if torch.backends.mkldnn.is_available():
        for module in model.modules():
            if (
                type(module) is nn.Linear
                and module.weight.dtype is torch.float32
                and module.weight.numel() >= SMALLEST
            ):
                module.forward = partial(_forward, module)  # type: ignore[method-assign]


def _forward(layer: nn.Linear, inputs: Tensor) -> Tensor:
    if layer.weight.requires_grad or not inputs.is_cpu:
        return nn.functional.linear(inputs, layer.weight, layer.bias)
    outputs = _FrozenProduct.apply(inputs, layer.weight)
    return outputs if layer.bias is None else outputs + layer.bias


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor) -> Tensor:
        context.weight = weight
        return _product(inputs, weight)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _product(gradient, context.weight.T), None


def _product(inputs: Tensor, weight: Tensor) -> Tensor:
    """inputs @ weight.T"""
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, None, "none", [], "")
