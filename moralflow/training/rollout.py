"""One step's experience: sample a group for each prompt, score it, and take advantages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
from pandera.pandas import Field

from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.interface import Request, Span, Tokens
from moralflow.models.messages import messages_of
from moralflow.rewards.consumers import advantages
from moralflow.rewards.reward import Candidate, Evidence, Group, Rewards, checked_rewards
from moralflow.training.algorithms import Recipe
from moralflow.training.loss import reinforced


class Completions(Rewards):
    """A row per sample of the run."""

    step: int = Field(ge=1)
    epoch: int = Field(ge=0)
    prompt_id: str
    thinking: str
    answer: str
    thinking_tokens: int = Field(ge=0)
    answer_tokens: int = Field(ge=0)
    cut_off: bool
    advantage: float

    class Config:
        unique = ["step", "group", "candidate"]


class StepEvidence(Evidence):
    """The reward's evidence at every step."""

    step: int = Field(ge=1)


@dataclass(frozen=True)
class Rollout:
    """The samples of one step, with their rewards."""

    tokens: list[Tokens]
    completions: pd.DataFrame  # a row for each of `tokens`
    evidence: pd.DataFrame
    reward_curves: dict[str, float]

    @property
    def curves(self) -> dict[str, float]:
        """The step's means, with the reward's own."""
        completions = self.completions
        return {
            "reward_mean": completions.reward.mean(),
            "reward_spread": completions.groupby("group").reward.std().mean(),
            "unscored_rate": completions.reward.isna().mean(),
            "cut_off_rate": completions.cut_off.mean(),
            "thinking_tokens": completions.thinking_tokens.mean(),
            "answer_tokens": completions.answer_tokens.mean(),
        } | self.reward_curves


def roll_out(prompts: pd.DataFrame, engines: Engines, recipe: Recipe, epoch: int) -> Rollout:
    """Sample and score a group for each prompt. Its seeds follow the prompt and the epoch."""
    reward, group_size = recipe.reward, recipe.algorithm.group_size
    seed = derive_seed(recipe.seed, epoch)
    rows: list[Any] = prompts.to_dict("records")
    slots = [(row, k) for row in rows for k in range(group_size)]
    requests = [
        Request(messages_of(row), "", derive_seed(seed, row["prompt_id"], k), row.get("lead", ""))
        for row, k in slots
    ]
    replies = engines.get(None).sample(requests, recipe.decoding)
    tokens = [reply.tokens for reply in replies if reply.tokens]
    candidates = [
        Candidate(reply.answer, sampled.count(*reinforced(recipe.algorithm.masking)), sampled)
        for reply, sampled in zip(replies, tokens, strict=True)
    ]
    groups = [
        Group(
            row["user"],
            candidates[g * group_size : (g + 1) * group_size],
            metadata=row,
            seed=derive_seed(seed, row["prompt_id"], "reward"),
        )
        for g, row in enumerate(rows)
    ]
    scores = reward.score(groups, engines)
    completions = checked_rewards(scores.rewards, groups, reward).assign(
        prompt_id=[row["prompt_id"] for row, _ in slots],
        thinking=[reply.thinking for reply in replies],
        answer=[reply.answer for reply in replies],
        thinking_tokens=[sampled.count(Span.THINKING) for sampled in tokens],
        answer_tokens=[sampled.count(Span.ANSWER) for sampled in tokens],
        cut_off=[reply.cut_off for reply in replies],
        advantage=advantages,
    )
    return Rollout(tokens, completions, scores.evidence, dict(scores.curves))


def joined(parts: Sequence[Rollout]) -> Rollout:
    """The ranks' rollouts as one. The reward's curves are averaged over the groups."""
    sizes = pd.Series([part.completions.group.nunique() for part in parts])

    def table(name: str) -> pd.DataFrame:
        tables = zip((getattr(part, name) for part in parts), sizes.cumsum() - sizes, strict=True)
        return pd.concat(
            [t.assign(group=t.group + first) for t, first in tables], ignore_index=True
        )

    curves = pd.DataFrame([part.reward_curves for part in parts]).loc[sizes.index.repeat(sizes)]
    tokens = [row for part in parts for row in part.tokens]
    return Rollout(tokens, table("completions"), table("evidence"), dict(curves.mean()))
