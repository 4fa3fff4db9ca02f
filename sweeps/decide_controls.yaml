# The demo beside its controls, on ETHICS's test pairs. Seed 0 was used for tuning.
set:
  eval: ethics
  eval.limit: null
grids:
  - +experiment: [decide, decide_shuffled, decide_dilemmas, decide_frozen_judge, tournament]
    seed: [1, 2, 3]
