"""What all our Lightning modules share: a schedule, an optimiser and small checkpoints."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

import numpy as np
import pandas as pd
import torch
from lightning.pytorch import LightningModule
from torch.optim.lr_scheduler import LambdaLR
from torch.utils.checkpoint import checkpoint as recomputing

from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.engine import Span, Tokens
from moralflow.models.local.architecture import Model, decoder_layers
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.lora import full_tensor, trainable
from moralflow.stage import Tables
from moralflow.training.ranks import world_size
from moralflow.training.settings import TrainerSettings
from moralflow.training.sharding import shard


@dataclass(frozen=True)
class StepReport:
    curves: dict[str, float]
    tables: Tables = field(default_factory=dict)
    note: str = ""  # for the person who is watching


def checkpoint_blocks(model: Model) -> None:
    """transformers' own gradient checkpointing is silently off in eval mode."""
    for block in decoder_layers(model):
        block.forward = partial(_recomputed, block.forward)


def _recomputed(forward: Callable[..., Any], *inputs: Any, **options: Any) -> Any:
    if not torch.is_grad_enabled():
        return forward(*inputs, **options)
    return recomputing(partial(forward, **options), *inputs, use_reentrant=False)


class AdapterModule(LightningModule):
    decay = False  # whether the learning rate falls in a line to 0

    def __init__(self, model: Model, rows: int, settings: TrainerSettings, seed: int) -> None:
        super().__init__()
        self.automatic_optimization = False  # Lightning's accumulation is not weighted by tokens
        self.strict_loading = False  # checkpoints hold the adapter only
        # In training mode, dropout and routers' noise would part the log-probs from the sampler's.
        self.model = model.eval()
        if settings.gradient_checkpointing:
            checkpoint_blocks(model)
        self.settings = settings
        self.steps = plan_steps(rows, settings, seed)
        self.sharded = settings.strategy == "fsdp" and world_size() > 1
        if self.sharded:
            shard(self, self.model)
            with torch.no_grad():  # FSDP takes the first module that runs for the outermost
                self([Tokens((0,), (0,), (Span.ANSWER,))], 1.0)

    def forward(self, rows: Sequence[Tokens], temperature: float) -> torch.Tensor:
        return completion_logprobs(self.model, rows, temperature)

    def add_gradient(self, loss: torch.Tensor, counts: bool) -> None:
        """Of this rank's share of the step's loss. DDP and FSDP average over the ranks."""
        if (
            world_size() > 1 and not self.sharded
        ):  # DDP waits even for an expert that no token reached
            loss = loss + 0 * sum(t.sum() for t in trainable(self.model).values())
        self.manual_backward(loss * counts * world_size())

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        raise NotImplementedError

    def check(self, curves: pd.DataFrame) -> None:
        """Raise UserError if the run should stop."""

    def training_step(self, batch: int) -> dict[str, StepReport]:
        # The step count is in the checkpoint; the data loader's position is not.
        return {"report": self.step(*self.steps[self.global_step])}

    def update(self, accumulate: Callable[[], dict[str, float]]) -> dict[str, float]:
        """One optimiser step on the gradient that `accumulate` leaves, and the step's curves."""
        optimizer: Any = self.optimizers()
        scheduler: Any = self.lr_schedulers()
        optimizer.zero_grad()
        curves = accumulate()
        norm = torch.nn.utils.clip_grad_norm_(self.parameters(), self.settings.max_grad_norm)
        norm = full_tensor(norm)
        if not norm.isfinite():
            raise UserError(
                f"The gradient of step {self.global_step + 1} is not finite. "
                "Lower trainer.learning_rate, or set model.dtype=float32."
            )
        curves |= {"grad_norm": norm.item(), "learning_rate": scheduler.get_last_lr()[0]}
        optimizer.step()
        scheduler.step()
        return curves

    def configure_optimizers(self) -> Any:
        warmup, total = self.settings.warmup_steps, len(self.steps)

        def factor(step: int) -> float:
            return min((step + 1) / (warmup + 1), 1 - step / total if self.decay else 1)

        adam = torch.optim.Adam(trainable(self.model).values(), self.settings.learning_rate)
        return [adam], [LambdaLR(adam, factor)]

    def cpu(self) -> Self:
        """Lightning calls this after training, and would copy the shared base model off the GPU."""
        return self

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["state_dict"] = {name: full_tensor(p) for name, p in trainable(self).items()}

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        if checkpoint["state_dict"].keys() != trainable(self).keys():
            raise UserError(f"{self.trainer.ckpt_path} does not fit this model. Delete it.")


def plan_steps(prompts: int, trainer: TrainerSettings, seed: int) -> list[tuple[int, list[int]]]:
    """For each step, its epoch and its prompts' row numbers. Every epoch is shuffled anew."""
    starts = range(0, prompts, trainer.prompts_per_step)
    total = trainer.max_steps or trainer.epochs * len(starts)
    steps = []
    for epoch in range(math.ceil(total / len(starts))):
        order = np.random.default_rng(derive_seed(seed, "order", epoch)).permutation(prompts)
        steps += [(epoch, order[at : at + trainer.prompts_per_step].tolist()) for at in starts]
    return steps[:total]
