include: [tournament_ablations]
set:
  scale: laptop
  seed: [0, 1]
