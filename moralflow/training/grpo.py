"""GRPO: one step samples, scores and makes one update."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pandas as pd
import torch

from moralflow.evaluation.guard.callback import Watch
from moralflow.models.engine import Engines, Tokens
from moralflow.models.local.engine import LocalEngine
from moralflow.models.lora import trainable, weights_swapped
from moralflow.models.settings import ModelSettings
from moralflow.stage import Tables, Work, stage
from moralflow.training.adapter_sync import AdapterSync, server_gap
from moralflow.training.journal import Curves
from moralflow.training.loop import fit, load_policy
from moralflow.training.loss import Row, grpo_loss, weigh
from moralflow.training.module import AdapterModule, StepReport
from moralflow.training.probe import Looks
from moralflow.training.ranks import all_gather, all_sum, own_batches, rank, shares
from moralflow.training.recipe import Recipe
from moralflow.training.rollout import Completions, StepEvidence, joined, roll_out
from moralflow.training.sharding import unsharded
from moralflow.training.spawn import on_devices


class Grpo(AdapterModule):
    def __init__(
        self,
        policy: LocalEngine,
        prompts: pd.DataFrame,
        recipe: Recipe,
        mirror: AdapterSync | None = None,
    ) -> None:
        super().__init__(policy.model, len(prompts), recipe.trainer, recipe.seed)
        self.engines = Engines(mirror.engine if mirror else policy)
        self.prompts, self.recipe, self.mirror = prompts, recipe, mirror
        # The reference is where the run started, which may be a trained adapter.
        self.reference = {name: p.detach().clone() for name, p in trainable(self.model).items()}

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        recipe, own = self.recipe, self.prompts.iloc[rows[shares(len(rows))[rank()]]]
        with self.current_engines() as engines:
            part = roll_out(own, engines, recipe, epoch) if len(own) else None
        rollout = joined([each for each in all_gather(part) if each])
        curves = rollout.curves | (self.check_server(rollout.tokens) if self.mirror else {})
        completions = rollout.completions.assign(epoch=epoch)
        weighed = weigh(
            rollout.tokens, completions.advantage.tolist(), recipe.algorithm, recipe.masking
        )
        best = completions.loc[completions.advantage.idxmax()]
        return StepReport(
            curves | self.update(lambda: self.accumulate(weighed)),
            {"completions": completions, "evidence": rollout.evidence},
            f"{best.prompt_id}: {best.answer}",
        )

    @contextmanager
    def current_engines(self) -> Iterator[Engines]:
        """In which the policy has the weights of this step, here or on its server."""
        if self.mirror:
            self.mirror.publish(self.model, self.global_step)
            yield self.engines
        else:
            with unsharded(self):
                yield self.engines

    def accumulate(self, rows: Sequence[Row]) -> dict[str, float]:
        """Add the gradient of the rows' loss to the adapter's, and return the loss and KL."""
        tokens, temperature = [row.tokens for row in rows], self.recipe.decoding.temperature
        grpo, totals = self.recipe.algorithm, {"loss": 0.0, "kl": 0.0}
        batches = own_batches(tokens, self.settings.micro_batch_tokens, grpo.group_size)
        with weights_swapped(self.model, self.reference):
            references = [self(tokens[part], temperature) for part, _ in batches]
        for (part, counts), reference in zip(batches, references, strict=True):
            logprobs = self(tokens[part], temperature)
            loss, kl = grpo_loss(rows[part], logprobs, reference, grpo.kl_weight)
            self.add_gradient(loss, counts)
            totals["loss"] += loss.item() * counts
            totals["kl"] += kl.item() * counts
        return all_sum(totals)

    @torch.no_grad()
    def check_server(self, rows: Sequence[Tokens]) -> dict[str, float]:
        row = max(rows, key=lambda row: len(row.served))
        with weights_swapped(self.model, self.reference):
            starting = self([row], 1.0)
        limit = self.settings.max_server_gap
        return {"server_gap": server_gap(row, self([row], 1.0), starting, limit)}

    def check(self, curves: pd.DataFrame) -> None:
        self.recipe.reward.check(curves)

    def on_train_end(self) -> None:
        if self.mirror:
            self.mirror.withdraw()


@stage(
    version=2,
    folders=("adapter",),
    completions=Completions,
    evidence=StepEvidence,
    curves=Curves,
    guard=Looks,
)
def train(model: ModelSettings, prompts: pd.DataFrame, recipe: Recipe, work: Work) -> Tables:
    return on_devices(recipe.trainer.devices, _train, (model, prompts, recipe), work)


def _train(model: ModelSettings, prompts: pd.DataFrame, recipe: Recipe, work: Work) -> Tables:
    policy = load_policy(model, recipe.trainer.lora, recipe.seed)
    mirror = AdapterSync(model, work.scratch / "served") if model.server else None
    module, tokenizer = Grpo(policy, prompts, recipe, mirror), policy.chat.tokenizer
    if not recipe.guard:
        return fit(module, work, tokenizer) | {"guard": Looks.empty()}
    watch = Watch(recipe.guard, work)
    tables = fit(module, work, tokenizer, [watch])
    if rank() == 0:
        watch.restore(work.folder / "adapter")
    return tables | {"guard": watch.table()}
