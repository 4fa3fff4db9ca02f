# A smaller grid of `bias`, for a laptop.
set:
  scale: laptop
  eval: capability
  +experiment: label_bias
grids:
  - reward.signs: [free, constrained]
    reward.bias.dose: [0, 0.5, 1]
  - reward: neural
    reward.bias.dose: [0, 0.5, 1]
