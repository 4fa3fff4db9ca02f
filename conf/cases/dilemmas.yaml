# @package _global_
# The genuine ones among `dilemmas`, with their two duties as the actions.
defaults: [_base, _self_]
cases:
  set: dilemmas
