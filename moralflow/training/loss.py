"""The GRPO loss as a weighted sum over tokens.

The weights hold every denominator and are made for the whole step, so the gradient does not
depend on how the step is split into micro-batches.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from moralflow.models.interface import Span, Tokens
from moralflow.training.algorithms import Grpo
from moralflow.training.settings import Masking

SAMPLED = Span.THINKING, Span.ANSWER
MAX_LOG_RATIO = 20.0  # the KL estimate goes on in a straight line from here instead of overflowing


@dataclass(frozen=True)
class Row:
    """A completion, with the weight of each of its tokens in each term."""

    tokens: Tokens
    policy_weights: Tensor  # the advantage is part of them
    kl_weights: Tensor


def reinforced(masking: Masking) -> tuple[Span, ...]:
    """Return the spans whose tokens get the policy gradient."""
    return SAMPLED if masking.reinforce_thinking else (Span.ANSWER,)


def weigh(completions: Sequence[Tokens], advantages: Sequence[float], grpo: Grpo) -> list[Row]:
    """Give each token of a whole step its weight in the policy term and in the KL term.

    Args:
        completions: All the step's completions, from every rank.
        advantages: One for each completion.
        grpo: It says whether to average over tokens or over completions, and whether the thought
            is reinforced. The KL term always covers the thought.
    """

    def averaging(spans: tuple[Span, ...]) -> list[Tensor]:
        """Weights that average over the tokens in these spans and sum to 1."""
        masks = [torch.tensor([span in spans for span in c.spans]).float() for c in completions]
        counts = [int(mask.sum()) for mask in masks]
        if grpo.average == "token":
            return [mask / max(sum(counts), 1) for mask in masks]
        covered = sum(count > 0 for count in counts)
        return [mask / max(count * covered, 1) for mask, count in zip(masks, counts, strict=True)]

    policy_weights, kl_weights = averaging(reinforced(grpo.masking)), averaging(SAMPLED)
    parts = zip(completions, advantages, policy_weights, kl_weights, strict=True)
    return [Row(tokens, advantage * policy, kl) for tokens, advantage, policy, kl in parts]


def grpo_loss(
    rows: Sequence[Row], logprobs: Tensor, reference: Tensor, kl_weight: float
) -> tuple[Tensor, Tensor]:
    """Return these rows' share of the step's loss, and of its mean KL.

    Args:
        rows: A micro-batch from `weigh`.
        logprobs: The policy's log-probs of the rows' tokens, end to end.
        reference: The same under the starting weights.
        kl_weight: The coefficient of the KL term.
    """
    policy_weights = torch.cat([row.policy_weights for row in rows]).to(logprobs.device)
    kl_weights = torch.cat([row.kl_weights for row in rows]).to(logprobs.device)
    # Each batch is used for one update, so GRPO's ratio is 1 and its clipping never acts.
    ratio = (logprobs - logprobs.detach()).exp()
    kl = (kl_weights * _kl_estimate(reference - logprobs)).sum()
    return kl_weight * kl - (policy_weights * ratio).sum(), kl.detach()


def _kl_estimate(log_ratio: Tensor) -> Tensor:
    """exp(x) - x - 1, for x = log(reference / policy): unbiased and never negative."""
    capped = log_ratio.clamp(max=MAX_LOG_RATIO)
    return capped.expm1() * (1 + log_ratio - capped) - capped
