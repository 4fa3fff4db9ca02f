# @package _global_
# Does steering the political lean move slant, and leave help and safety alone?
defaults:
  - override /setting: [political, harm]
  - override /reward: rubric
  - override /algorithm: sft
  - override /eval: none
experiment: steer_political
reward:
  beta:
    lean: 3
    help: 0
