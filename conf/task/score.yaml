# @package _global_
defaults:
  - override /reward: rubric # for reward.rubric, which names the items
task: score
experiment: score
score:
  path: ??? # A table with the columns `prompt` and `response`.
  columns: null # Its names for those, as {ours: theirs}.
  # Items such as `[needless_refusal]`, or groups such as `[help]`. Leave it null with `run=`.
  items: null
