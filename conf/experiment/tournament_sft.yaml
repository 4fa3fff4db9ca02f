# @package _global_
# Does imitating each tournament's winner teach what GRPO does?
defaults:
  - tournament
  - override /algorithm: sft
experiment: tournament_sft
