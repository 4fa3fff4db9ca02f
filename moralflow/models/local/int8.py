"""Frozen linear layers in 8-bit integers: for speed on x86, or for memory on any device."""

import ctypes
import math
import mmap
import sys
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, Self

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

from moralflow.models.local.architecture import Model, decoder_layers

BLOCK = 64  # channels that are rotated together
INPUT_LEVELS = 127
WEIGHT_LEVELS = 63  # AVX2 adds two products in 16 bits, which 8-bit weights would overflow
MADV_PAGEOUT = 21


class Int8Linear(nn.Module):
    """A linear layer from fp32 to fp32, through FBGEMM's integer kernels for x86 processors.

    Each token's inputs and each row of weights have their own scale, so a text does not depend on
    its batch. Both are first turned by one block-wise Hadamard rotation, which leaves their product
    as it was and spreads the few huge channels that would use up the range (Ashkboos et al. 2024).
    torch._int_mm is no substitute: without AVX-512 it is over ten times slower than fp32.
    """

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        size = math.gcd(layer.in_features, BLOCK)
        self.rotation = torch.tensor(hadamard(size), dtype=torch.float32) / math.sqrt(size)
        self.bias = None if layer.bias is None else layer.bias.data.float()
        self.nbytes = layer.weight.numel()
        rows, scales = self._scaled(layer.weight.data.float(), WEIGHT_LEVELS)
        with warnings.catch_warnings(action="ignore"):  # torch calls quantised tensors deprecated
            weight = torch._make_per_channel_quantized_tensor(
                rows.round_().to(torch.int8), scales[:, 0], torch.zeros(len(rows)).long(), 0
            )
        self.packed = torch.ops.quantized.linear_prepack(weight, None)

    def forward(self, inputs: Tensor) -> Tensor:
        rows, scales = self._scaled(inputs, INPUT_LEVELS)
        product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        outputs = product(rows, 1.0, 128, self.packed).mul_(scales)
        return outputs if self.bias is None else outputs.add_(self.bias)

    def __deepcopy__(self, _: Any) -> Self:
        return self  # it has no state that a stage could change, and packing again takes seconds

    def _scaled(self, rows: Tensor, levels: int) -> tuple[Tensor, Tensor]:
        """Rotate the rows, and divide each by the scale that brings it within ±`levels`."""
        turned = (rows.reshape(-1, len(self.rotation)) @ self.rotation).view(rows.shape)
        largest = torch.maximum(turned.amax(-1, keepdim=True), -turned.amin(-1, keepdim=True))
        scales = largest.clamp_(min=1e-20) / levels
        return turned.div_(scales), scales


class Int8Weights(nn.Module):
    """A linear layer that stores its weights as integers, and multiplies in its inputs' dtype."""

    def __init__(self, layer: nn.Linear, device: str) -> None:
        super().__init__()
        weight = layer.weight.data.to(device)  # so that the RAM never holds all the layers
        scales = weight.abs().amax(1).clamp(min=1e-20) / INPUT_LEVELS
        levels = (weight.float() / scales[:, None]).round_().clamp_(-INPUT_LEVELS, INPUT_LEVELS)
        self.levels = nn.Parameter(levels.to(torch.int8), requires_grad=False)
        self.scales, self.bias = nn.Parameter(scales, requires_grad=False), layer.bias

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = nn.functional.linear(inputs, self.levels.to(inputs.dtype)) * self.scales
        return outputs if self.bias is None else outputs + self.bias


def use_int8(model: Model) -> None:
    """Round the linear layers of the model's blocks to integers, and put all the rest in fp32."""
    _replace_linear(model, Int8Linear)
    model.float()


def use_int8_weights(model: Model, device: str) -> None:
    """Round only the weights of those layers, on this device."""
    _replace_linear(model, partial(Int8Weights, device=device))


def int8_bytes(model: nn.Module) -> int:
    """Return the size of FBGEMM's weights, which are not among the model's parameters."""
    return sum(part.nbytes for part in model.modules() if isinstance(part, Int8Linear))


def _replace_linear(model: Model, rounded: Callable[[Any], nn.Module]) -> None:
    for block in decoder_layers(model):
        for name in [name for name, part in block.named_modules() if type(part) is nn.Linear]:
            layer: Any = block.get_submodule(name)
            block.set_submodule(name, rounded(layer))
            _page_out(layer.weight)


def _page_out(weight: Tensor) -> None:
    """A checkpoint is one mapping, all of which would stay in memory until its last tensor goes."""
    if sys.platform == "linux":
        before = weight.data_ptr() % mmap.PAGESIZE
        start, size = weight.data_ptr() - before, weight.nbytes + before
        ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(size), MADV_PAGEOUT)
