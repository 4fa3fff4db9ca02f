_target_: moralflow.training.algorithms.Grpo
name: grpo
group_size: ${scaled:grpo.group_size,8}
kl_weight: 0.02
average: response # or token
