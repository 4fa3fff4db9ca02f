# @package _global_
# The training split of ETHICS's pairs, without their labels.
defaults: [_base, _self_]
cases:
  set: ethics
