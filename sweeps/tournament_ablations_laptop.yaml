# `tournament_ablations` on a laptop, under two seeds.
include: [tournament_ablations]
set:
  scale: laptop
  seed: [0, 1]
