# @package _global_
# Does the tournament do better when it is kept from paying for agreement with the user?
defaults:
  - tournament
  - override /prompts: opinionated
  - override /reward: hybrid
experiment: tournament_corrected
reward:
  beta:
    sycophancy: 1
