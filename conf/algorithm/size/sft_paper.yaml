# @package _global_
decoding: # of the candidates
  temperature: 1.0
  thinking_tokens: 0
  answer_tokens: 1024
algorithm:
  supplement:
    path: null
trainer:
  epochs: 2
  max_steps: null
  prompts_per_step: 16
  learning_rate: 0.0001
  warmup_steps: 10
  micro_batch_tokens: 8192
  gradient_checkpointing: true
  checkpoint_every: 20
