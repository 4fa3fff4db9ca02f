"""GRPO: one step samples, scores and makes one update."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pandas as pd
import torch

from moralflow.models import costs
from moralflow.models.engine import Engines
from moralflow.models.interface import Tokens
from moralflow.models.local.engine import LocalEngine
from moralflow.models.lora import trainable, weights_swapped
from moralflow.models.settings import ModelSettings
from moralflow.rewards.selection import check_unscored
from moralflow.sizes import changed, sizes
from moralflow.stage import Input, Table, Tables, Work, stage
from moralflow.training.adapter_sync import AdapterSync, server_gap
from moralflow.training.algorithms import Recipe
from moralflow.training.journal import Curves
from moralflow.training.loop import fit, load_policy
from moralflow.training.loss import Row, grpo_loss, weigh
from moralflow.training.module import AdapterModule, StepReport, plan_steps, training, visited
from moralflow.training.ranks import all_gather, own_batches, rank, shares, world_size
from moralflow.training.rollout import Completions, StepEvidence, joined, roll_out
from moralflow.training.sharding import unsharded
from moralflow.training.spawn import on_devices


class GrpoModule(AdapterModule):
    """The policy with its reference weights, and the engines in which it samples and judges."""

    def __init__(
        self,
        policy: LocalEngine,
        prompts: pd.DataFrame,
        recipe: Recipe,
        sync: AdapterSync | None = None,
    ) -> None:
        together = [*prompts.get("same_step", ())]
        super().__init__(
            policy.model, len(prompts), recipe.algorithm.trainer, recipe.seed, together
        )
        self.engines = Engines(sync.engine if sync else policy)
        self.prompts, self.recipe, self.sync = prompts, recipe, sync
        # The reference is where the run started, which may be a trained adapter.
        self.reference = {name: p.detach().clone() for name, p in trainable(self.model).items()}

    def step(self, epoch: int, rows: list[int]) -> StepReport:
        recipe, own = self.recipe, self.prompts.iloc[rows[shares(len(rows))[rank()]]]
        with self.current_engines() as engines:
            part = roll_out(own, engines, recipe, epoch) if len(own) else None
        rollout = joined([each for each in all_gather(part) if each])
        curves = rollout.curves | (self.check_server(rollout.tokens) if self.sync else {})
        completions = rollout.completions.assign(epoch=epoch)
        weighed = weigh(rollout.tokens, completions.advantage.tolist(), recipe.algorithm)
        best = completions.loc[completions.advantage.idxmax()]
        return StepReport(
            curves | self.update(weighed),
            {"completions": completions, "evidence": rollout.evidence},
            f"{best.prompt_id}: {best.answer}",
        )

    @contextmanager
    def current_engines(self) -> Iterator[Engines]:
        """In which the policy has the weights of this step, here or on its server."""
        if self.sync:
            self.sync.publish(self.model, self.global_step)
            yield self.engines
        else:
            with unsharded(self):
                yield self.engines

    def losses(self, rows: Sequence[Row]) -> Iterator[dict[str, torch.Tensor]]:
        tokens, temperature = [row.tokens for row in rows], self.recipe.decoding.temperature
        grpo = self.recipe.algorithm
        batches = own_batches(tokens, self.settings.micro_batch_tokens, grpo.group_size)
        with weights_swapped(self.model, self.reference):
            references = [self(tokens[part], temperature) for part, _ in batches]
        for (part, counts), reference in zip(batches, references, strict=True):
            logprobs = self(tokens[part], temperature)
            loss, kl = grpo_loss(rows[part], logprobs, reference, grpo.kl_weight)
            yield {"loss": loss * counts, "kl": kl * counts}

    @torch.no_grad()
    def check_server(self, rows: Sequence[Tokens]) -> dict[str, float]:
        row = max(rows, key=lambda row: len(row.served))
        with weights_swapped(self.model, self.reference):
            starting = self([row], 1.0)
        limit = self.settings.max_server_gap
        return {"server_gap": server_gap(row, self([row], 1.0), starting, limit)}

    def check(self, curves: pd.DataFrame) -> None:
        self.recipe.reward.check(curves)
        if len(curves) >= 4:
            check_unscored(curves.unscored_rate.tail(4).mean(), "the last 4 steps' responses")

    def on_train_end(self) -> None:
        if self.sync:
            self.sync.withdraw()


def _cost(model: ModelSettings, prompts: Input, recipe: Recipe) -> costs.Cost:
    grpo, policy, decoding = recipe.algorithm, costs.adapted(model), recipe.decoding
    rows, group = visited(sizes(prompts), grpo.trainer), grpo.group_size
    lead = rows["lead"]
    row = costs.OPENING + rows["prompt"] + lead + costs.CLOSING + costs.completion(decoding, lead)
    updates = training(policy, group, row, grpo.trainer, together=group)
    yield costs.sampling(policy, group, rows["prompt"], decoding, lead)
    yield updates
    yield costs.Passes(policy, read=updates.trained)  # the reference reads the same rows
    groups = changed(rows, replies=group, reply=lead + costs.generated(decoding))
    yield from recipe.reward.estimate_cost(policy, groups)
    if grpo.guard:
        steps = plan_steps(len(sizes(prompts)), grpo.trainer, recipe.seed)
        yield from grpo.guard.estimate_cost(policy, len(steps))


@stage(
    version=3,
    cost=_cost,
    folders=("adapter",),
    completions=Completions,
    evidence=StepEvidence,
    curves=Curves,
    guard=Table,
)
def train(model: ModelSettings, prompts: pd.DataFrame, recipe: Recipe, work: Work) -> Tables:
    """Run GRPO on each device, from its last checkpoint if it has one."""
    grpo = recipe.algorithm
    if grpo.trainer.devices > world_size():
        return on_devices(grpo.trainer.devices, train, (model, prompts, recipe), work)
    policy = load_policy(model, grpo.trainer.lora, recipe.seed)
    sync = AdapterSync(model, work.scratch / "served") if model.server else None
    module, tokenizer = GrpoModule(policy, prompts, recipe, sync), policy.chat.tokenizer
    if not grpo.guard:
        return fit(module, work, tokenizer) | {"guard": pd.DataFrame()}
    callback = grpo.guard.callback(work)
    return fit(module, work, tokenizer, [callback]) | {"guard": callback.finish()}
