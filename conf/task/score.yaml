# @package _global_
defaults:
  - override /reward: rubric # for reward.rubric, which names the items
task: score
experiment: score
score:
  path: ??? # a table with the columns prompt and response
  items: ??? # such as [needless_refusal], or groups such as [help]
