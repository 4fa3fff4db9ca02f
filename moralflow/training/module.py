"""What all our Lightning modules share: the order of steps, an optimiser and small checkpoints."""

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
    """What one step hands to the journal.

    Attributes:
        curves: The step's value of each training curve.
        tables: The step's rows of each further table.
        note: A line for the person who is watching.
    """

    curves: dict[str, float]
    tables: Tables = field(default_factory=dict)
    note: str = ""  # for the person who is watching


def checkpoint_blocks(model: Model) -> None:
    """Recompute each layer in the backward pass. transformers' own way is off in eval mode."""
    for block in decoder_layers(model):
        block.forward = partial(_recomputed, block.forward)


def _recomputed(forward: Callable[..., Any], *inputs: Any, **options: Any) -> Any:
    if not torch.is_grad_enabled():
        return forward(*inputs, **options)
    return recomputing(partial(forward, **options), *inputs, use_reentrant=False)


class AdapterModule(LightningModule):
    """The base of a training algorithm. A subclass writes `step`, which calls `update` once.

    Args:
        model: Its parameters that require gradients are trained, with Adam.
        rows: The number of prompts, which `plan_steps` divides into steps.
        settings: The `trainer` settings.
        seed: The run's seed, which orders the prompts.
    """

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
        """Return the log-prob of every completion token, the rows end to end."""
        return completion_logprobs(self.model, rows, temperature)

    def add_gradient(self, loss: torch.Tensor, counts: bool) -> None:
        """Add the gradient of one micro-batch. DDP's and FSDP's average over ranks is undone.

        Args:
            loss: The micro-batch's share of the whole step's loss.
            counts: False for a batch that only keeps this rank in step. See `own_batches`.
        """
        if (
            world_size() > 1 and not self.sharded
        ):  # DDP waits even for an expert that no token reached
            loss = loss + 0 * sum(t.sum() for t in trainable(self.model).values())
        self.manual_backward(loss * counts * world_size())

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        """Train on one step's prompts, and report on it. Every rank gets the same arguments.

        Args:
            epoch: It counts from 0.
            rows: The prompts' row numbers.
        """
        raise NotImplementedError

    def check(self, curves: pd.DataFrame) -> None:
        """Raise UserError if the curves so far, a row for each step, should stop the run."""

    def training_step(self, batch: int) -> dict[str, StepReport]:
        # The step count is in the checkpoint; the data loader's position is not.
        return {"report": self.step(*self.steps[self.global_step])}

    def update(self, accumulate: Callable[[], dict[str, float]]) -> dict[str, float]:
        """Take one optimiser step.

        Args:
            accumulate: It calls `add_gradient` for each micro-batch, and returns its curves.

        Returns:
            Those curves, with `grad_norm` and `learning_rate`.

        Raises:
            UserError: The gradient is not finite.
        """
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
    """Return each step's epoch and its prompts' row numbers. Every epoch is shuffled anew.

    The order depends only on the seed, so a resumed run agrees with a straight one.
    """
    starts = range(0, prompts, trainer.prompts_per_step)
    total = trainer.max_steps or trainer.epochs * len(starts)
    steps = []
    for epoch in range(math.ceil(total / len(starts))):
        order = np.random.default_rng(derive_seed(seed, "order", epoch)).permutation(prompts)
        steps += [(epoch, order[at : at + trainer.prompts_per_step].tolist()) for at in starts]
    return steps[:total]
