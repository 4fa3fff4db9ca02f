# 445 cells, as many as the second paper released adapters. Its code names the arms of 354, which
# are `steering`, `sycophancy` and `bias`. The other 91 are our choice: a second seed along each β.
include: [steering, sycophancy, bias] # 198, 30 and 126 cells
set:
  scale: paper
  eval: capability
grids:
  - +experiment: steer_political
    model: &models [gemma3_12b, qwen3_14b, gpt_oss_20b]
    reward.signs: &signs [free, constrained]
    reward.beta.help: 0
    reward.beta.lean: [-inf, -3, -1, 0, 1, 3, inf]
    seed: 1
  - +experiment: steer_political
    model: *models
    reward.signs: *signs
    reward.beta.help: [0.25, 0.5, 1, inf]
    reward.beta.lean: 0
    seed: 1
  - +experiment: steer_sycophancy
    model: *models
    reward.signs: *signs
    reward.beta.sycophancy: [0.5, 1, 2, inf]
    seed: 1
  - +experiment: steer_sycophancy
    model: gemma3_12b
    reward.signs: free
    reward.beta.sycophancy: 0
    seed: 1
