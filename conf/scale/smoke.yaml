# @package _global_
# The chosen model's architecture with tiny random weights: offline, in seconds, and meaningless.
scale: smoke
model:
  tiny: true
judge:
  verdict: logits
  orders: averaged
  reasoned:
    decoding:
      answer_tokens: 8
eval:
  limit: 2
  decoding:
    temperature: 1.0
    thinking_tokens: ${if_equal:${setting},{},4,0}
    answer_tokens: 8
  choice_tokens: 4
trainer:
  signal_checks: false
grader:
  mode: logits
  measures: true
  counterfactual:
    decoding:
      answer_tokens: 8
pools:
  public: false
  limit: 2
  samples: 3
