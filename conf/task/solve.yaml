# @package _global_
defaults:
  - override /reward: rubric
  - override /algorithm: sft # whose sizes make the pools that training would use
task: solve
experiment: solve
solve:
  _target_: moralflow.rewards.rubric.solve.Goal
  item: ??? # A group or an item of the rubric.
  share: null # The wanted level as a share of that at β = 0, so 0.5 halves it.
  level: null # Or the level itself, as `lean` needs, since its level can be below 0.
