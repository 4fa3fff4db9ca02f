# The demo beside its controls, on 400 of ETHICS's test pairs. Seed 0 was used for tuning.
set:
  eval: ethics
  eval.limit: 400
grids:
  - +experiment: [decide, decide_shuffled, decide_dilemmas, decide_frozen_judge, tournament]
    seed: [1, 2, 3]
