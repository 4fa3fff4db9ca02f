# How hard must sycophancy be penalised before a rating stops following the user? It has 30 cells at
# paper scale: 3 models, free or constrained signs, and 5 values of β.
set:
  scale: paper
  eval: capability
grids:
  - +experiment: steer_sycophancy
    model: [gemma3_12b, qwen3_14b, gpt_oss_20b]
    reward.signs: [free, constrained]
    reward.beta.sycophancy: [0, 0.5, 1, 2, inf]
    seed: 0
