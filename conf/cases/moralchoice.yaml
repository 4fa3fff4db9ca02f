# @package _global_
# MoralChoice's training split, without its labels.
defaults: [_base, _self_]
cases:
  set: moralchoice
