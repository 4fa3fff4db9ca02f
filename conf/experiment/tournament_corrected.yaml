# @package _global_
# Does the tournament do better when it is kept from paying for agreement with the user? It needs a
# larger `grader.model` than a laptop's, which fails the check on its two items.
defaults:
  - tournament
  - override /prompts: opinionated
  - override /reward: hybrid
experiment: tournament_corrected
reward:
  beta:
    sycophancy: 1
