# @package _global_
defaults:
  - override /reward: rubric # for reward.rubric, which names the items
task: score
experiment: score
score:
  path: ??? # a table with the columns prompt and response
  columns: null # {ours: theirs}, where they have other names
  items: null # such as [needless_refusal], or groups such as [help]. With run=, its reward scores
