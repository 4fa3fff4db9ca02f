# @package _global_
task: chat
experiment: chat
chat:
  system: "" # a system text for both models
  decoding:
    temperature: 0.7
    thinking_tokens: 0
    answer_tokens: 256
