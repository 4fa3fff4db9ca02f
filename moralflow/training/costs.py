"""Upper bounds on the tokens and the memory of training."""

import numpy as np

from moralflow.models.costs import ADAPTER_RANK, Passes, footprint, longest_row, total
from moralflow.models.interface import BLOCK, LOGIT_ROWS
from moralflow.models.settings import ModelSettings, RewardModelSettings
from moralflow.sizes import Size, Sizes, any_of
from moralflow.training.settings import TrainerSettings


def training(
    model: ModelSettings, count: Size, row: Size, trainer: TrainerSettings, together: int = 1
) -> Passes:
    """Rows of whole lengths. Each of a step's `prompts_per_step` is `together` of them."""
    of, longest = footprint(model), longest_row(model, count, row)
    least = longest * (together if isinstance(model, RewardModelSettings) else 1)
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
    # The adapter, its gradient, Adam's two moments, and a copy for GRPO's reference or a save.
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
