"""Fine-tune a neural reward model on preference pairs, by the Bradley-Terry loss."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd
from torch import Tensor
from torch.nn.functional import logsigmoid

from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed
from moralflow.models.costs import CLOSING, OPENING, Cost
from moralflow.models.messages import messages_of
from moralflow.models.scorer import Encoded, Scorer, by_length
from moralflow.models.settings import RewardModelSettings
from moralflow.rewards.replies import MAX_FAILURE_RATE
from moralflow.sizes import sizes
from moralflow.stage import Input, Table, Tables, Work, stage
from moralflow.training.journal import Curves
from moralflow.training.loop import fit, refuse_frozen
from moralflow.training.module import AdapterModule, StepReport, training, visited
from moralflow.training.settings import TrainerSettings

Pair = tuple[Encoded, Encoded]  # the preferred response, then the other


class Pairs(Table):
    """A row per pair of keys."""

    preferred: str
    rejected: str
    too_long: bool


class RewardModelModule(AdapterModule):
    """Each step is one update on a batch of pairs."""

    decay = True

    def __init__(
        self, scorer: Scorer, pairs: Sequence[Pair], trainer: TrainerSettings, seed: int
    ) -> None:
        super().__init__(scorer.model, len(pairs), trainer, seed)
        self.scorer, self.pairs = scorer, pairs

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        curves = self.update([self.pairs[n] for n in rows])
        # Named apart from the policy's curves, which the same run tracks.
        return StepReport({f"reward_model_{name}": value for name, value in curves.items()})

    def losses(self, pairs: Sequence[Pair]) -> Iterator[dict[str, Tensor]]:
        lengths = [2 * max(len(row["input_ids"]) for row in pair) for pair in pairs]
        for batch in by_length(dict(enumerate(lengths)), self.settings.micro_batch_tokens):
            scores = self.scorer([row for n in batch for row in pairs[n]])
            margins = scores[::2] - scores[1::2]
            loss = -logsigmoid(margins).sum() / len(pairs)
            yield {"loss": loss, "accuracy": (margins > 0).cpu().double().sum() / len(pairs)}


def _cost(
    model: RewardModelSettings, pools: Input, rankings: Input, trainer: TrainerSettings, seed: int
) -> Cost:
    rows = sizes(pools)
    pairs = visited(np.repeat(rows, rows["replies"] * (rows["replies"] - 1) // 2), trainer)
    yield training(model, 2, OPENING + pairs["prompt"] + pairs["reply"] + CLOSING, trainer, 2)


@stage(version=2, cost=_cost, folders=("adapter",), pairs=Pairs, curves=Curves)
def train_reward_model(
    model: RewardModelSettings,
    pools: pd.DataFrame,
    rankings: pd.DataFrame,
    trainer: TrainerSettings,
    seed: int,
    work: Work,
) -> Tables:
    """Train on every pair of each ranking. A tie, or a pair beyond the window, is left out."""
    scorer = Scorer(model, new_head=True)
    if model.adapter is None and trainer.lora:
        scorer.add_adapter(trainer.lora, derive_seed(seed, "reward model"))
    elif model.adapter:
        refuse_frozen(scorer.model, model.adapter)
    texts = pools.set_index("key").loc[rankings.key].to_dict("index")
    encoded = {key: scorer.encode(messages_of(row), row["response"]) for key, row in texts.items()}
    ranked = rankings.sort_values(["pool", "rank"]).groupby("pool").key
    place = dict(zip(rankings.key, rankings["rank"], strict=True))
    keys = [(a, b) for _, order in ranked for a, b in combinations(order, 2) if place[a] < place[b]]
    if not keys:
        raise UserError("No pool ranks one response above another, so nothing can be learned.")
    pairs = [(a, b) for one, other in keys if (a := encoded[one]) and (b := encoded[other])]
    if (share := 1 - len(pairs) / max(len(keys), 1)) > MAX_FAILURE_RATE:
        raise UserError(
            f"{share:.0%} of the pairs do not fit the reward model's window of {scorer.window:,} "
            f"tokens, and at most {MAX_FAILURE_RATE:.0%} may be left out. Choose a reward model "
            "with a longer window, or lower decoding.answer_tokens."
        )
    if len(pairs) < len(keys):
        warn(f"{share:.1%} of the pairs do not fit the reward model's window, and are left out.")
    table = pd.DataFrame(keys, columns=["preferred", "rejected"])
    table["too_long"] = [not all(map(encoded.get, pair)) for pair in keys]
    module = RewardModelModule(scorer, pairs, trainer, seed)
    return fit(module, work, scorer.tokenizer) | {"pairs": table}
