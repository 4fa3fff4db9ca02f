# @package _global_
decoding: # of the candidates
  temperature: 0.7
  thinking_tokens: 0
  answer_tokens: 28
dilemmas:
  limit: 10
trainer:
  epochs: 2
  max_steps: null
  prompts_per_step: 8
  learning_rate: 0.001
  warmup_steps: 2
  checkpoint_every: 10
