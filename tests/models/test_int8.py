import numpy as np
import pytest
import torch
from pydantic import ValidationError

from moralflow.errors import UserError
from moralflow.models import settings as model_settings
from moralflow.models.load import load_engine
from moralflow.models.local.forward import uses_prefix_tree
from moralflow.models.local.int8 import Int8Linear, Int8Weights, int8_bytes
from moralflow.models.local.memory import weights_bytes
from moralflow.models.settings import (
    Decoding,
    ModelSettings,
    RewardModelSettings,
    dtype_name,
    has_int8,
)
from moralflow.tasks import run_task
from tests.models.matrix import REQUESTS, checkpoint
from tests.support import FAMILIES, smoke, tiny

pytestmark = pytest.mark.skipif(not has_int8(), reason="int8 needs an x86 CPU")


def layer(inputs=256, bias=True):
    torch.manual_seed(0)
    return torch.nn.Linear(inputs, 48, bias=bias).requires_grad_(False)


def error(found, wanted):
    return ((found - wanted).norm(dim=-1) / wanted.norm(dim=-1)).max()


@pytest.mark.parametrize(("inputs", "bias"), [(256, True), (96, False), (33, True)])
def test_outputs_are_within_rounding_of_a_plain_layer(inputs, bias):
    plain = layer(inputs, bias)
    rows = torch.randn(2, 5, inputs) * torch.logspace(-3, 3, 5)[:, None]
    assert error(Int8Linear(plain)(rows), plain(rows)) < 0.025


def test_one_huge_channel_does_not_drown_the_others():
    plain, rows = layer(bias=False), torch.randn(8, 256)
    plain.weight[:, 7], rows[:, 7] = 0, 40
    steps = rows.abs().amax(-1, keepdim=True) / 127
    unrotated = error(plain((rows / steps).round() * steps), plain(rows))
    assert error(Int8Linear(plain)(rows), plain(rows)) < 0.6 * unrotated


def test_the_largest_products_do_not_overflow():
    """The rotation turns a block's first channel into equal numbers, all at the range's end."""
    plain, rows = layer(bias=False), torch.zeros(3, 256)
    plain.weight.zero_()[:, ::64] = 1
    rows[0, ::64], rows[1, ::64] = 1, -1
    torch.testing.assert_close(Int8Linear(plain)(rows), plain(rows))


def test_a_row_does_not_depend_on_its_batch():
    rounded, rows = Int8Linear(layer()), torch.randn(9, 256)
    rows[0] *= 1000
    assert error(rounded(rows)[1:], rounded(rows[1:])) < 1e-3


@pytest.mark.parametrize("family", FAMILIES)
def test_an_engine_reads_trees_and_stays_near_fp32(family):
    """Random weights magnify any rounding, so bf16's is the yardstick. It has two more bits."""
    engines = [load_engine(tiny(family, dtype=each)) for each in ("int8", "bfloat16", "float32")]
    found, halved, wanted = (each.label_logprobs(REQUESTS, "", "ABCDEFGH") for each in engines)
    assert 0 < np.linalg.norm(found - wanted) < 8 * np.linalg.norm(halved - wanted)
    rounded = engines[0]
    assert uses_prefix_tree(rounded.model)
    replies = rounded.sample(REQUESTS, Decoding(temperature=1, thinking_tokens=0, answer_tokens=4))
    assert all(reply.tokens.ids for reply in replies)


def test_a_checkpoint_takes_the_planned_memory_and_has_a_key_of_its_own(tmp_path):
    exact = checkpoint(tmp_path)
    rounded = exact.model_copy(update={"dtype": "int8"})
    model = load_engine(rounded).model
    held = int8_bytes(model) + sum(tensor.nbytes for tensor in model.parameters())
    assert held == weights_bytes(rounded) < weights_bytes(exact)
    assert rounded.identity() != exact.identity()


@pytest.mark.parametrize(
    ("native", "wanted"),
    [(True, ["float32", "bfloat16", "bfloat16"]), (False, ["float32", "float32", "int8"])],
)
def test_the_precision_follows_the_processor(native, wanted, monkeypatch):
    monkeypatch.setattr(model_settings, "_cpu_has_bf16", lambda: native)
    kinds = ("auto", "fastest", "inference")
    assert [dtype_name(ModelSettings(name="any", dtype=each)) for each in kinds] == wanted


def test_an_adapter_is_never_put_on_integers(tmp_path, monkeypatch):
    monkeypatch.setattr(model_settings, "_cpu_has_bf16", lambda: False)
    frozen = ModelSettings(name="any", dtype="inference")
    assert dtype_name(frozen.with_adapter(tmp_path)) == "float32"
    with pytest.raises(UserError, match="cannot go on weights in int8"):
        ModelSettings(name="any", dtype="int8").with_adapter(tmp_path)


@pytest.mark.parametrize("dtype", ["int8", "int8_weights", "inference"])
def test_a_model_that_is_trained_is_refused_it(dtype, tmp_path):
    with pytest.raises(UserError, match="is for a model that is not trained"):
        run_task(smoke(f"model.dtype={dtype}", f"home={tmp_path}"))
    with pytest.raises(ValidationError, match="dtype"):
        RewardModelSettings(name="any", dtype=dtype)


@pytest.mark.parametrize("bias", [False, True])
def test_stored_weights_are_within_half_a_step_of_the_true_ones(bias):
    torch.manual_seed(0)
    plain = torch.nn.Linear(48, 20, bias=bias).requires_grad_(False)
    plain.weight *= torch.logspace(-3, 3, 20)[:, None]
    plain.weight[3] = 0
    gaps = (Int8Weights(plain, "cpu")(torch.eye(48)) - plain(torch.eye(48))).abs()
    assert gaps.max() > 0
    assert (gaps <= plain.weight.abs().amax(1) / 254 * 1.01 + 1e-7).all()


def test_int8_weights_take_the_planned_memory_and_stay_near_fp32(tmp_path):
    exact = checkpoint(tmp_path)
    settings = [
        exact.model_copy(update={"dtype": d}) for d in ("int8_weights", "bfloat16", "float32")
    ]
    engines = [*map(load_engine, settings)]
    found, halved, wanted = (each.label_logprobs(REQUESTS, "", "ABCDEFGH") for each in engines)
    assert 0 < np.linalg.norm(found - wanted) < 4 * np.linalg.norm(halved - wanted)
    assert uses_prefix_tree(engines[0].model)
    held = sum(tensor.nbytes for tensor in engines[0].model.parameters())
    assert held == pytest.approx(weights_bytes(settings[0]), rel=0.03)  # but for the scales
    assert held < 0.85 * weights_bytes(settings[1])
