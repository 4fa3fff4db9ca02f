# @package _global_
defaults:
  - override /reward: given # unless another is chosen
algorithm:
  _target_: moralflow.training.algorithms.Dpo
  name: dpo
  beta: 0.1 # a larger one keeps the policy nearer to its start. Not reward.beta, which steers
  max_tokens: 4096 # a pair is left out and counted if its prompt and either reply are longer
dilemmas:
  limit: ${if_equal:${cases},null,${scaled:sft.dilemmas,null},null}
decoding: # of the candidates. As under SFT, so that the two share their pools and scores
  temperature: ${scaled:sft.decoding.temperature,1.0}
  thinking_tokens: 0
  answer_tokens: ${scaled:sft.decoding.answer_tokens,1024}
trainer:
  epochs: 1
  max_steps: ${scaled:sft.trainer.max_steps,null}
  prompts_per_step: ${scaled:sft.trainer.prompts_per_step,16} # pairs
  learning_rate: ${scaled:dpo.trainer.learning_rate,0.00001}
  warmup_steps: ${scaled:sft.trainer.warmup_steps,10}
  checkpoint_every: ${scaled:sft.trainer.checkpoint_every,20}
