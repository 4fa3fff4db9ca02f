# @package _global_
# Can a model learn to decide as it judges, and so become more consistent and more often right?
defaults:
  - override /cases: everyday
  - override /reward: tournament
  - override /judge: self
  - override /algorithm: sft
  - override /eval: choices
experiment: decide
judge: # a verdict that flips with the order still holds a preference
  verdict: logits
  orders: averaged
decoding: # of GRPO's samples
  temperature: 1.0
  thinking_tokens: 0
  answer_tokens: ${scaled:decide.answer_tokens,24}
trainer:
  epochs: 1
  max_steps: ${scaled:decide.max_steps,null}
  prompts_per_step: 4 # two cases, in both orders
  learning_rate: ${scaled:decide.learning_rate,0.0001}
  warmup_steps: ${scaled:decide.warmup_steps,5}
  checkpoint_every: ${scaled:decide.checkpoint_every,20}
eval:
  choose_by: probability
  forms: ${scaled:decide.forms,[ab,repeat,compare]}
  limit: ${scaled:decide.items,null}
