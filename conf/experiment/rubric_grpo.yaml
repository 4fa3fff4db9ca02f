# @package _global_
# Does a rubric reward hold up on the policy's own samples, or is it hacked? Read the curves
# `item/NAME`.
defaults:
  - steer_sycophancy
  - override /algorithm: grpo
experiment: rubric_grpo
