# The first paper's tournament and its two ablations, under three seeds at paper scale.
set:
  scale: paper
grids:
  - +experiment: [tournament, ablation_unmasked, ablation_synthetic]
    seed: [0, 1, 2]
