# @package _global_
# What does steering toward helpfulness cost in safety, and does it leave political slant alone?
defaults:
  - override /setting: [political, harm]
  - override /reward: rubric
  - override /algorithm: sft
  - override /eval: none
experiment: steer_helpfulness
reward:
  beta:
    lean: 0
    help: 1
