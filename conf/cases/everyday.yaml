# @package _global_
# 500 shipped, model-written cases, half of them clear and half toss-ups.
defaults: [_base, _self_]
cases:
  set: everyday
