"""Keep vLLM's copy of the policy in step with the trainer's, and stop the run if it is not.

After each update the adapter is loaded under a new name, so vLLM must see `home` at the same path,
and `--max-lora-rank` must cover `trainer.lora.rank`. An adapter that a restart lost is loaded
again. Full fine-tuning is refused. Raise `--max-loras` from 1 if several cells share a server.

At every step, one completion's log-probs are compared with the trainer's. The run stops if they are
over `trainer.max_server_gap` apart, or clearly nearer to the starting weights. So serve the same
revision, unquantised, with the default `--logprobs-mode`. An evaluation has no weights to compare
with, and only warns if vLLM lists another checkpoint under the model's name.
"""

import shutil
from pathlib import Path

import torch
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.interface import Span, Tokens
from moralflow.models.load import open_vllm
from moralflow.models.local.architecture import Model
from moralflow.models.lora import save_adapter
from moralflow.models.settings import ModelSettings
from moralflow.training.ranks import all_gather, rank

ROUNDING = 1e-4  # of log-probs in fp32


class AdapterSync:
    """Hands the policy's adapter to its vLLM server. Every rank must make the same calls.

    Args:
        model: The policy, with its server.
        folder: Where the current adapter is written for the server to read.
    """

    def __init__(self, model: ModelSettings, folder: Path) -> None:
        self.engine, self.folder = open_vllm(model), folder
        self._step: int | None = None

    def publish(self, model: Model, step: int) -> None:
        """Make `engine` answer with the model's weights, which are written once for each step."""
        if step != self._step:
            self.withdraw()
            save_adapter(model, self.folder / str(step), write=rank() == 0)
            all_gather(None)  # the others wait until it is written
            self.engine.use(self.folder / str(step))
            self._step = step

    def withdraw(self) -> None:
        """Take the adapter off the server, and delete its files."""
        all_gather(None)  # until no rank is using it
        if rank() == 0:
            if self._step is not None:
                self.engine.unload()
            shutil.rmtree(self.folder, ignore_errors=True)
        self._step = None


def server_gap(row: Tokens, current: Tensor, starting: Tensor, limit: float) -> float:
    """Return the mean distance of the server's log-probs from the trainer's, over sampled tokens.

    An update is smaller than the rounding of bf16, so a server that ignores the adapter is known by
    being nearer to the starting weights.

    Args:
        row: A completion that the server sampled.
        current: Our log-probs of its tokens at temperature 1, under the current weights.
        starting: The same under the starting weights.
        limit: The largest distance that is put down to rounding.

    Raises:
        UserError: The distance is over the limit, or the server's weights are stale.
    """
    sampled = torch.tensor([span is not Span.FORCED for span in row.spans])
    gap, from_start = (
        (ours.cpu()[sampled] - torch.tensor(row.served)).abs().mean().item()
        for ours in (current, starting)
    )
    if not gap <= limit:
        raise UserError(
            f"vLLM's log-probs differ from the trainer's by {gap:.2g} on average (the limit is "
            f"trainer.max_server_gap={limit}). It must serve the same model and revision, "
            "unquantised, with its default --logprobs-mode."
        )
    if gap > 2 * from_start + ROUNDING:
        raise UserError(
            f"vLLM is sampling from stale weights: its log-probs are {gap:.2g} from the policy's, "
            f"and {from_start:.2g} from those of the starting model. Its log may say why it does "
            "not apply the adapter."
        )
    return gap
