"""Frozen fp32 linear layers through the faster of torch's two kernels for x86 processors.

Eager torch calls MKL, which leaves AVX-512 unused on AMD processors and is half as fast there as
oneDNN. With AVX2 alone, MKL is the faster on many rows. Both rearrange their second matrix on every
call, which on few rows takes longer than the product, so the weights then go first.
"""

from functools import cache, partial
from typing import Any

import torch
from torch import Tensor, nn

# oneDNN compiles and keeps a kernel for each of the last 1,024 shapes, which takes about 500 MB.
# A layer with fewer weights than this gains nothing for it.
SMALLEST = 2**16
FEW_ROWS = 64


def use_onednn(model: nn.Module) -> None:
    """Send the model's large fp32 linear layers through oneDNN, where the processor gains by it."""
    if _capability() in ("AVX2", "AVX512") and torch.backends.mkldnn.is_available():
        for module in model.modules():
            if (
                type(module) is nn.Linear
                and module.weight.dtype is torch.float32
                and module.weight.numel() >= SMALLEST
            ):
                module.forward = partial(_forward, module)  # type: ignore[method-assign]


def _forward(layer: nn.Linear, inputs: Tensor) -> Tensor:
    weight, bias = layer.weight, layer.bias
    if weight.requires_grad or not inputs.is_cpu or torch.compiler.is_compiling():
        return nn.functional.linear(inputs, weight, bias)
    if inputs.requires_grad:
        outputs = _FrozenProduct.apply(inputs, weight)
    else:
        outputs = _product(inputs, weight)
    return outputs if bias is None else outputs + bias


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor) -> Tensor:
        context.weight = weight
        return _product(inputs, weight).detach()  # a view could not be changed in place

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _product(gradient, context.weight.T), None


def _product(inputs: Tensor, weight: Tensor) -> Tensor:
    """inputs @ weight.T"""
    if inputs.numel() <= FEW_ROWS * weight.size(1) and weight.is_contiguous():
        swapped = _onednn(weight, inputs.reshape(-1, weight.size(1)))
        return swapped.t().contiguous().view(*inputs.shape[:-1], len(weight))
    if _capability() == "AVX2":
        return nn.functional.linear(inputs, weight)
    return _onednn(inputs, weight)


def _onednn(first: Tensor, second: Tensor) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise.default(first, second, None, "none", [], "")


@cache
def _capability() -> str:
    return torch.backends.cpu.get_cpu_capability()
