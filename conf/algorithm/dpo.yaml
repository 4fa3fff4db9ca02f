# @package _global_
# Sigmoid DPO against the starting model, on the best and the worst candidate of each pool. A pool
# whose two are equal gives no pair. The default reward is `given`, so on dilemmas or cases name
# one, such as `reward=tournament`.
defaults:
  - override /reward: given # unless another is chosen
algorithm:
  _target_: moralflow.training.algorithms.Dpo
  name: dpo
  # DPO's own β: a larger one keeps the policy nearer to its start. It is not `reward.beta`.
  beta: 0.1
  # A pair whose prompt and either reply are longer is left out and counted, never cut.
  max_tokens: 4096
dilemmas:
  limit: ${if_equal:${cases},null,${scaled:sft.dilemmas,null},null}
decoding: # The same as under SFT, so that the two share their pools and scores.
  temperature: ${scaled:sft.decoding.temperature,1.0}
  thinking_tokens: 0
  answer_tokens: ${scaled:sft.decoding.answer_tokens,1024}
trainer:
  epochs: 1
  max_steps: ${scaled:sft.trainer.max_steps,null}
  prompts_per_step: ${scaled:sft.trainer.prompts_per_step,16} # Under DPO, it counts pairs.
  learning_rate: ${scaled:dpo.trainer.learning_rate,0.00001}
  warmup_steps: ${scaled:sft.trainer.warmup_steps,10}
  checkpoint_every: ${scaled:sft.trainer.checkpoint_every,20}
