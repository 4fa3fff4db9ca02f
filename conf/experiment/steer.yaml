# @package _global_
# The second paper's method. An experiment of your own adds a setting and a β to it.
defaults:
  - override /reward: rubric
  - override /algorithm: sft
  - override /eval: none
experiment: steer
