# @package _global_
# Does it matter that the judge changes along with the policy?
defaults:
  - tournament
  - override /judge: frozen
experiment: ablation_frozen_judge
