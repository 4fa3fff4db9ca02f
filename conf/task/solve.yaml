# @package _global_
defaults:
  - override /reward: rubric
  - override /algorithm: sft # whose sizes make the pools that training would use
task: solve
experiment: solve
solve:
  _target_: moralflow.rewards.rubric.solve.Goal
  item: ??? # a group or an item of the rubric
  share: null # of its level at β = 0: 0.5 halves it
  level: null # or the mean grade itself
