# @package _global_
decoding:
  temperature: 1.0
  thinking_tokens: 0
  answer_tokens: 8
dilemmas:
  limit: 2
trainer:
  max_steps: 2
  prompts_per_step: 2
  learning_rate: 0.01
