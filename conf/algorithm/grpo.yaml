# Each step samples a group for each prompt, scores it and makes one update. With thinking off, the
# loss and gradient are those of TRL's `GRPOTrainer` with `loss_type="grpo"` (`"bnpo"` for
# `average=token`), `scale_rewards="none"` and `use_bias_correction_kl=False`. For groups of G,
# TRL's advantages are ours times (G - 1) / G.
_target_: moralflow.training.algorithms.Grpo
name: grpo # Its name in titles.
group_size: ${scaled:grpo.group_size,8} # The completions that are sampled for each prompt.
# The weight of the KL to the starting weights. It is estimated per token as exp(x) - x - 1, with x
# = log(reference / policy) at the sampling temperature.
kl_weight: 0.02
# `response` divides each term of the loss by the number of a response's tokens that it covers, and
# then averages over responses. `token` divides it by its token count over the whole step.
average: response
