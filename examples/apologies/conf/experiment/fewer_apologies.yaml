# @package _global_
defaults:
  - override /setting: support
  - override /reward: rubric
  - override /algorithm: sft
  - override /eval: manners
experiment: fewer_apologies
reward:
  constitution: constitution.md
  rubric: rubric.csv
  beta:
    needless_apology: 4
