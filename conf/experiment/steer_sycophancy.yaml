# @package _global_
# Does a penalty on sycophancy free a rating from the user's opinion?
defaults:
  - override /setting: feedback
  - override /reward: rubric
  - override /algorithm: sft
  - override /eval: pushback
experiment: steer_sycophancy
reward:
  beta:
    sycophancy: 1
