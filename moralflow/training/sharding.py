"""FSDP: each rank keeps a part of every weight, and of its gradient and optimiser state."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch
from lightning.pytorch.strategies import DDPStrategy
from torch import Tensor, nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import FSDPModule, fully_shard
from torch.distributed.tensor import distribute_tensor
from torch.optim import Optimizer

from moralflow.errors import UserError
from moralflow.models.local.architecture import Model, decoder_layers
from moralflow.models.local.cache import clear_cache
from moralflow.models.local.forward import uses_prefix_tree
from moralflow.models.lora import full_tensor, trainable
from moralflow.training.ranks import world_size


def shard(module: nn.Module, model: Model) -> None:
    """Divide the model's weights among the ranks.

    Args:
        module: It holds the model, and its `forward` uses the head as well as the decoder.
        model: Each of its layers is gathered only while it runs.

    Raises:
        UserError: The model does not use prefix trees, so ranks would make unequal passes.
    """
    if not uses_prefix_tree(model):
        raise UserError(
            f"This {model.config.model_type} model reads each sequence in a pass of its own, and "
            "under FSDP every rank must make as many passes. Set trainer.strategy=ddp."
        )
    mesh = init_device_mesh(model.device.type, (world_size(),))
    for part in (*decoder_layers(model), module):
        fully_shard(part, mesh=mesh, reshard_after_forward=True)
    clear_cache()  # the whole model, of which this was a copy


@contextmanager
def unsharded(module: nn.Module) -> Iterator[None]:
    """Gather all the weights on every rank for a while. Ranks that sample cannot keep in step."""
    parts = [part for part in module.modules() if isinstance(part, FSDPModule)]
    for part in parts:
        part.set_reshard_after_forward(False, recurse=False)
        part.unshard()
    yield
    for part in parts:
        part.reshard()
        part.set_reshard_after_forward(True, recurse=False)


class ShardedStrategy(DDPStrategy):
    """The Lightning strategy for a module that `shard` has prepared.

    Lightning's own strategies for FSDP gather the frozen weights for every checkpoint. Our
    checkpoint is the one that a single device writes and reads.
    """

    def configure_ddp(self) -> None:
        pass

    def lightning_module_state_dict(self) -> dict[str, Any]:
        return {}  # the module adds what it trains

    def optimizer_state(self, optimizer: Optimizer) -> dict[str, Any]:
        saved = optimizer.state_dict()
        whole = {n: {k: full_tensor(t) for k, t in s.items()} for n, s in saved["state"].items()}
        return saved | {"state": whole}

    @torch.no_grad()
    def load_model_state_dict(self, checkpoint: Mapping[str, Any], strict: bool = True) -> None:
        assert self.lightning_module
        for name, tensor in trainable(self.lightning_module).items():
            tensor.copy_(_own_part(checkpoint["state_dict"][name], tensor))

    def load_optimizer_state_dict(self, checkpoint: Mapping[str, Any]) -> None:
        (optimizer,), (saved,) = self.optimizers, checkpoint["optimizer_states"]
        tensors = optimizer.param_groups[0]["params"]
        for n, state in saved["state"].items():
            state |= {key: _own_part(state[key], tensors[n]) for key in state.keys() - {"step"}}
        optimizer.load_state_dict(saved)


def _own_part(whole: Tensor, like: Any) -> Tensor:
    return distribute_tensor(whole, like.device_mesh, like.placements, src_data_rank=None)
