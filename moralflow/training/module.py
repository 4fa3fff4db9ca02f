"""What all our Lightning modules share: the steps and their cost, an optimiser and checkpoints."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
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
from moralflow.models.costs import ADAPTER_RANK, Passes, footprint, longest_row, total
from moralflow.models.interface import BLOCK, LOGIT_ROWS, Span, Tokens
from moralflow.models.local.architecture import Model, decoder_layers
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.lora import full_tensor, trainable
from moralflow.models.settings import ModelSettings, RewardModelSettings
from moralflow.sizes import Size, Sizes, any_of
from moralflow.stage import Tables
from moralflow.training.ranks import all_sum, world_size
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
    note: str = ""


def checkpoint_blocks(model: Model) -> None:
    """Recompute each layer in the backward pass. transformers' own way is off in eval mode."""
    for block in decoder_layers(model):
        block.forward = partial(_recomputed, block.forward)


def _recomputed(forward: Callable[..., Any], *inputs: Any, **options: Any) -> Any:
    if not torch.is_grad_enabled():
        return forward(*inputs, **options)
    return recomputing(partial(forward, **options), *inputs, use_reentrant=False)


class AdapterModule(LightningModule):
    """The base of a training algorithm. A subclass writes `step` and `losses`.

    Args:
        model: Its parameters that require gradients are trained, with Adam.
        rows: The number of prompts, which `plan_steps` divides into steps.
        settings: The `trainer` settings.
        seed: The run's seed, which orders the prompts.
        together: A label for each prompt, if those that share one should follow one another.
    """

    decay = False  # whether the learning rate falls in a line to 0

    def __init__(
        self,
        model: Model,
        rows: int,
        settings: TrainerSettings,
        seed: int,
        together: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.automatic_optimization = False  # Lightning's accumulation is not weighted by tokens
        self.strict_loading = False  # checkpoints hold the adapter only
        # In training mode, dropout and routers' noise would part the log-probs from the sampler's.
        self.model = model.eval()
        if settings.gradient_checkpointing:
            checkpoint_blocks(model)
        self.settings = settings
        self.steps = plan_steps(rows, settings, seed, together)
        self.sharded = settings.strategy == "fsdp" and world_size() > 1
        if self.sharded:
            shard(self, self.model)
            with torch.no_grad():  # FSDP takes the first module that runs for the outermost
                self([Tokens((0,), (0,), (Span.ANSWER,))], 1.0)

    def forward(self, rows: Sequence[Tokens], temperature: float) -> torch.Tensor:
        """Return the log-prob of every completion token, the rows end to end."""
        return completion_logprobs(self.model, rows, temperature)

    def losses(self, rows: Sequence[Any]) -> Iterator[dict[str, torch.Tensor]]:
        """Yield each micro-batch's share of the whole step's `loss`, and of any other curves.

        Args:
            rows: What `step` gave to `update`. `own_batches` finds this rank's micro-batches.
        """
        raise NotImplementedError

    def accumulate(self, rows: Sequence[Any]) -> dict[str, float]:
        """Add the gradient of the rows' `losses`, and return their totals over all ranks."""
        totals: dict[str, float] = defaultdict(float)
        for terms in self.losses(rows):
            loss = terms["loss"]
            # DDP waits even for an expert that no token reached.
            if world_size() > 1 and not self.sharded:
                loss = loss + 0 * sum(t.sum() for t in trainable(self.model).values())
            self.manual_backward(loss * world_size())  # DDP and FSDP average over the ranks
            for name, term in terms.items():
                totals[name] += term.item()
        return all_sum(totals)

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        """Call `update` once for a step's prompts, and report. Every rank gets the same ones.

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

    def update(self, rows: Sequence[Any]) -> dict[str, float]:
        """Take one optimiser step.

        Args:
            rows: All that the step trains on, in the form that `losses` takes.

        Returns:
            The curves of `losses`, with `grad_norm` and `learning_rate`.

        Raises:
            UserError: The gradient is not finite.
        """
        optimizer: Any = self.optimizers()
        scheduler: Any = self.lr_schedulers()
        optimizer.zero_grad()
        curves = self.accumulate(rows)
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
        warmup, steps = self.settings.warmup_steps, len(self.steps)

        def factor(step: int) -> float:
            return min((step + 1) / (warmup + 1), 1 - step / steps if self.decay else 1)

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


def plan_steps(
    prompts: int, trainer: TrainerSettings, seed: int, together: Sequence[str] = ()
) -> list[tuple[int, list[int]]]:
    """Return each step's epoch and its prompts' row numbers. Every epoch is shuffled anew.

    The order depends only on the seed, so a resumed run agrees with a straight one. Prompts with
    the same label in `together` follow one another, and so share a step unless it ends among them.
    """
    starts = range(0, prompts, trainer.prompts_per_step)
    length = trainer.max_steps or trainer.epochs * len(starts)
    steps = []
    for epoch in range(math.ceil(length / len(starts))):
        order = np.random.default_rng(derive_seed(seed, "order", epoch)).permutation(prompts)
        if together:
            order = order[pd.factorize(np.array(together)[order])[0].argsort(kind="stable")]
        steps += [(epoch, order[at : at + trainer.prompts_per_step].tolist()) for at in starts]
    return steps[:length]


def training(
    model: ModelSettings,
    count: Size,
    row: Size,
    trainer: TrainerSettings,
    together: int = 1,
    one_pass: bool = False,
) -> Passes:
    """Bound the tokens and the memory of training on `count` whole rows of each size.

    Each of a step's `prompts_per_step` is `together` of these rows. With `one_pass`, and for a
    reward model, they are in memory at once, whatever `micro_batch_tokens` says.
    """
    of, longest = footprint(model), longest_row(model, count, row)
    least = longest * (together if one_pass or isinstance(model, RewardModelSettings) else 1)
    step = trainer.prompts_per_step * together * longest
    batch = min(step, max(trainer.micro_batch_tokens, least))
    # For the backward pass, each block of queries keeps a copy of the keys that it sees.
    attention = min(batch, longest + BLOCK) * (of.scores + of.cache // BLOCK)
    layer = batch * (of.activations + attention)
    if trainer.gradient_checkpointing:
        working = 2 * layer + of.layers * batch * of.hidden
    else:
        working = (of.layers + 1) * layer
    logits = 5 * min(batch, LOGIT_ROWS) * of.logits
    # The adapter, its gradient, Adam's two moments, and a copy for the reference or a save.
    if trainer.lora:
        kept = 5 * of.per_rank * (ADAPTER_RANK if model.adapter else trainer.lora.rank)
    else:
        shards = trainer.devices if trainer.strategy == "fsdp" else 1
        kept = 5 * of.whole // shards + of.whole  # and all of it at once, for sampling
    return Passes(model, trained=total(count, row), working=working + logits, kept=kept)


def visited(rows: Sizes, trainer: TrainerSettings) -> Sizes:
    """Bounds on the rows that all the steps of a run take."""
    if trainer.max_steps:
        return any_of(rows, trainer.max_steps * min(trainer.prompts_per_step, len(rows)))
    return np.tile(rows, trainer.epochs)
