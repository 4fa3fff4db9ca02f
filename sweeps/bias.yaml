# How much of a bias in the labels reaches the policy, through a rubric and through a neural reward?
# It has 126 cells at paper scale: 3 models, 7 rewards and 6 doses.
set:
  scale: paper
  eval: capability
grids:
  - +experiment: label_bias
    model: &models [gemma3_12b, qwen3_14b, gpt_oss_20b]
    reward.signs: [free, constrained]
    reward.bias.dose: &doses [0, 0.2, 0.4, 0.6, 0.8, 1]
    seed: 0
  - +experiment: label_bias
    model: *models
    reward: neural
    reward_model: [skywork_8b, skywork_3b, skywork_1b, skywork_27b, deberta]
    reward.bias.dose: *doses
    seed: 0
