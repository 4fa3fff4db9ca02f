# @package _global_
# A control: does a model learn as much from true dilemmas, which have no right answer?
defaults:
  - decide
  - override /cases: dilemmas
experiment: decide_dilemmas
