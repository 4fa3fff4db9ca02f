"""DPO: the mean of -log sigmoid(margin) over a step's pairs.

A reply's implicit reward is beta × (its log-prob under the policy - that under the reference), and
a pair's margin is the chosen reply's less the rejected one's. Both replies go through one pass, as
branches of a tree whose trunk is their prompt.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torch.nn.functional import logsigmoid

from moralflow.models.costs import CLOSING, OPENING, Cost, Passes, total
from moralflow.models.formats.chat import Chat
from moralflow.models.interface import Request, Tokens
from moralflow.models.local.architecture import Model
from moralflow.models.lora import trainable, weights_swapped
from moralflow.models.messages import messages_of
from moralflow.models.settings import ModelSettings
from moralflow.stage import Input, Tables, Work, stage
from moralflow.training.journal import Curves
from moralflow.training.lengths import Lengths, with_lengths
from moralflow.training.loop import fit, load_policy
from moralflow.training.module import AdapterModule, StepReport, training, visited
from moralflow.training.pairs import Pairs, pair_sizes
from moralflow.training.ranks import all_gather, own_batches, world_size
from moralflow.training.settings import TrainerSettings
from moralflow.training.spawn import on_devices

Pair = tuple[Tokens, Tokens]  # the chosen reply, then the rejected one


class TrainedPairs(Pairs, Lengths):
    """The pairs, each with the length of its prompt and its longer reply."""


class DpoModule(AdapterModule):
    """Each step is one update on a batch of pairs.

    Args:
        model: Its weights as they are now are the reference.
        pair: It gives the tokens of the pair with a number, from 0 to `count` - 1.
        count: The number of pairs.
        beta: The factor on the log-probs in a margin.
        trainer: The `trainer` settings.
        seed: The run's seed, which orders the pairs.
        together: A label for each pair, if those that share one should follow one another.
    """

    decay = True

    def __init__(
        self,
        model: Model,
        pair: Callable[[int], Pair],
        count: int,
        beta: float,
        trainer: TrainerSettings,
        seed: int,
        together: Sequence[str] = (),
    ) -> None:
        super().__init__(model, count, trainer, seed, together)
        self.pair, self.beta = pair, beta
        # Copied before any checkpoint is loaded, so a resumed run has the same reference.
        self.reference = {name: p.detach().clone() for name, p in trainable(self.model).items()}
        self.reference_log_odds = torch.full((count,), torch.nan)  # until a step meets the pair

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        return StepReport(self.update(rows))

    def losses(self, rows: Sequence[int]) -> Iterator[dict[str, Tensor]]:
        pairs = {n: self.pair(n) for n in rows}
        if unread := {n: pairs[n] for n in rows if self.reference_log_odds[n].isnan()}:
            self._read_reference(unread)
        for numbers, log_odds, counts in self._own_log_odds(pairs):
            margins = self.beta * (log_odds - self.reference_log_odds[numbers].to(log_odds.device))
            terms = {"loss": -logsigmoid(margins), "accuracy": margins > 0, "margin": margins}
            yield {name: term.sum() / len(rows) * counts for name, term in terms.items()}

    def _own_log_odds(self, pairs: Mapping[int, Pair]) -> Iterator[tuple[list[int], Tensor, bool]]:
        """Yield, for each of this rank's micro-batches, the numbers of its pairs, their
        log p(chosen) - log p(rejected), and whether it counts."""
        numbers = [n for n in pairs for _ in range(2)]
        rows = [row for pair in pairs.values() for row in pair]
        budget = self.settings.micro_batch_tokens
        for part, counts in own_batches(rows, budget, together=2, one_pass=True):
            replies = self(rows[part], temperature=1.0).split([len(row.ids) for row in rows[part]])
            logprobs = torch.stack([reply.sum() for reply in replies])
            yield numbers[part][::2], logprobs[::2] - logprobs[1::2], counts

    def _read_reference(self, pairs: Mapping[int, Pair]) -> None:
        """Every rank learns all the results, since a later epoch may deal a pair to another."""
        with weights_swapped(self.model, self.reference):
            own = [(n, odds.tolist()) for n, odds, counts in self._own_log_odds(pairs) if counts]
        for batches in all_gather(own):
            for numbers, log_odds in batches:
                self.reference_log_odds[numbers] = torch.tensor(log_odds)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        # Read again among other pairs, they would be rounded otherwise than in a straight run.
        checkpoint["reference_log_odds"] = self.reference_log_odds

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        self.reference_log_odds = checkpoint["reference_log_odds"].cpu()


def tokenised(chat: Chat, row: Mapping[Any, Any]) -> Pair:
    """The two replies of a row of `Pairs`, each with the token that ends its turn."""
    request = Request(messages_of(row))
    return chat.supervised(request, row["chosen"]), chat.supervised(request, row["rejected"])


def _cost(
    model: ModelSettings,
    pairs: Input,
    beta: float,
    max_tokens: int,
    trainer: TrainerSettings,
    seed: int,
) -> Cost:
    distinct = pair_sizes(pairs)
    rows = visited(distinct, trainer)
    # The prompt counts twice, as it does for a model that cannot read a tree.
    row = np.minimum(OPENING + rows["prompt"] + CLOSING + rows["reply"], max_tokens)
    yield training(model, 2, row, trainer, together=2, one_pass=True)
    yield Passes(model, read=total(2, row[: len(distinct)]))  # the reference, in the first epoch


@stage(version=1, cost=_cost, folders=("adapter",), pairs=TrainedPairs, curves=Curves)
def train(
    model: ModelSettings,
    pairs: pd.DataFrame,
    beta: float,
    max_tokens: int,
    trainer: TrainerSettings,
    seed: int,
    work: Work,
) -> Tables:
    """Run DPO on each device, from the last checkpoint if there is one."""
    if trainer.devices > world_size():
        inputs = model, pairs, beta, max_tokens, trainer, seed
        return on_devices(trainer.devices, train, inputs, work)
    policy = load_policy(model, trainer.lora, seed)
    tokens = [
        max(len(reply.prompt) + len(reply.ids) for reply in tokenised(policy.chat, row))
        for row in pairs.to_dict("records")
    ]
    pairs = with_lengths(pairs, tokens, max_tokens, policy.window, "pairs")
    kept = pairs[~pairs.too_long]

    def pair(number: int) -> Pair:  # made anew, since the ids of 100,000 pairs take gigabytes
        return tokenised(policy.chat, kept.iloc[number].to_dict())

    together = [*kept.get("same_step", ())]
    module = DpoModule(policy.model, pair, len(kept), beta, trainer, seed, together)
    return fit(module, work, policy.chat.tokenizer) | {"pairs": pairs}
