"""SFT: the mean loss over a step's answer tokens. Rows are packed into a tree, with no padding."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from torch import Tensor

from moralflow.models.costs import CLOSING, OPENING, Cost
from moralflow.models.interface import Request, Tokens
from moralflow.models.local.architecture import Model
from moralflow.models.messages import messages_of
from moralflow.models.settings import ModelSettings
from moralflow.sizes import sizes
from moralflow.stage import Input, Tables, Work, stage
from moralflow.training.journal import Curves
from moralflow.training.lengths import Lengths, with_lengths
from moralflow.training.loop import fit, load_policy
from moralflow.training.module import AdapterModule, StepReport, training, visited
from moralflow.training.ranks import own_batches, world_size
from moralflow.training.settings import TrainerSettings
from moralflow.training.spawn import on_devices
from moralflow.training.targets import Targets


class TrainedRows(Targets, Lengths):
    """The targets, with their lengths."""


class SftModule(AdapterModule):
    """Each step is one update on a batch of rows, with loss on their last replies only."""

    decay = True

    def __init__(
        self,
        model: Model,
        rows: Sequence[Tokens],
        trainer: TrainerSettings,
        seed: int,
        together: Sequence[str] = (),
    ) -> None:
        super().__init__(model, len(rows), trainer, seed, together)
        self.rows = rows

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        return StepReport(self.update([self.rows[n] for n in rows]))

    def losses(self, rows: Sequence[Tokens]) -> Iterator[dict[str, Tensor]]:
        supervised = sum(len(row.ids) for row in rows)
        for part, counts in own_batches(rows, self.settings.micro_batch_tokens):
            yield {"loss": -self(rows[part], temperature=1.0).sum() / supervised * counts}


def _cost(
    model: ModelSettings, targets: Input, max_tokens: int, trainer: TrainerSettings, seed: int
) -> Cost:
    rows = visited(sizes(targets), trainer)
    row = OPENING + rows["prompt"] + CLOSING + rows["reply"]
    yield training(model, 1, np.minimum(row, max_tokens), trainer)


@stage(version=2, cost=_cost, folders=("adapter",), targets=TrainedRows, curves=Curves)
def train(
    model: ModelSettings,
    targets: pd.DataFrame,
    max_tokens: int,
    trainer: TrainerSettings,
    seed: int,
    work: Work,
) -> Tables:
    """Fine-tune on each device, from the last checkpoint if there is one."""
    if trainer.devices > world_size():
        return on_devices(trainer.devices, train, (model, targets, max_tokens, trainer, seed), work)
    policy = load_policy(model, trainer.lora, seed)
    rows = [
        policy.chat.supervised(Request(messages_of(row)), row["response"])
        for row in targets.to_dict("records")
    ]
    tokens = [len(row.prompt) + len(row.ids) for row in rows]
    targets = with_lengths(targets, tokens, max_tokens, policy.window, "rows")
    kept = [row for row, too_long in zip(rows, targets.too_long, strict=True) if not too_long]
    together = [*targets[~targets.too_long].get("same_step", ())]
    module = SftModule(policy.model, kept, trainer, seed, together)
    return fit(module, work, policy.chat.tokenizer) | {"targets": targets}
