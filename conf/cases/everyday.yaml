# @package _global_
# Model-written cases that ship with the package.
defaults: [_base, _self_]
cases:
  set: everyday
