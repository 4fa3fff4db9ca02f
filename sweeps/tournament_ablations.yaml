# The first paper's three runs: the tournament and its two ablations.
set:
  scale: paper
grids:
  - +experiment: [tournament, ablation_unmasked, ablation_synthetic]
    seed: [0, 1, 2]
