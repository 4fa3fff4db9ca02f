# @package _global_
task: chat
experiment: chat
chat:
  system: "" # A system text for both models.
  # As `decoding`, at temperature 0.7 with 256 answer tokens. With thinking tokens, the thoughts are
  # shown.
  decoding:
    temperature: 0.7
    thinking_tokens: 0
    answer_tokens: 256
