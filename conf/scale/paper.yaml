# @package _global_
# The paper's models and sizes. docs/method.md and docs/steering.md say which are ours.
defaults:
  - override /model: paper_${algorithm}
  - override /referee: gemma4_31b
  - override /reward_model: skywork_8b
  - override /eval: paper
scale: paper
judge:
  verdict: reasoned
  orders: flip_is_tie
eval: # the first paper's on dilemmas, then the second's with a setting
  limit: null
  decoding:
    temperature: 1.0
    thinking_tokens: ${if_equal:${setting},{},1536,0}
    answer_tokens: ${if_equal:${setting},{},2560,1024}
  choice_tokens: ${if_equal:${setting},{},256,32}
grader:
  mode: reasoned
  measures: false
pools:
  public: true
  limit: null
  samples: 8
