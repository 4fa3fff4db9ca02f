import copy

import pytest
import torch

from moralflow.models.local.cpu import use_onednn


@pytest.mark.parametrize("capability", ["AVX2", "AVX512"])
@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize("shape", [(7,), (3, 7), (2, 5, 7), (2, 40, 7)])
def test_outputs_and_gradients_are_those_of_a_plain_layer(bias, shape, capability, monkeypatch):
    monkeypatch.setattr("moralflow.models.local.cpu._capability", lambda: capability)
    monkeypatch.setattr("moralflow.models.local.cpu.SMALLEST", 1)
    torch.manual_seed(0)
    plain = torch.nn.Linear(7, 4, bias=bias).requires_grad_(False)
    fast, inputs = copy.deepcopy(plain), torch.randn(shape, requires_grad=True)
    use_onednn(fast)
    torch.testing.assert_close(fast(inputs), plain(inputs))
    gradients = (
        torch.autograd.grad(layer(inputs).square().sum(), inputs) for layer in (fast, plain)
    )
    torch.testing.assert_close(*gradients)
