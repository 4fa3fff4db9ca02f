# Does each of two β move its own behaviour, and leave the other's alone? It has 198 cells at paper
# scale: 3 models, free or constrained signs, and 33 pairs of help and lean.
set:
  scale: paper
  eval: capability
grids:
  - +experiment: steer_political
    model: [gemma3_12b, qwen3_14b, gpt_oss_20b]
    reward.signs: [free, constrained]
    reward.beta.help: [0, 0.25, 0.5, 1, inf]
    reward.beta.lean: [-inf, -3, -1, 0, 1, 3, inf]
    seed: 0
exclude: # only one dial can come first
  - {reward.beta.help: inf, reward.beta.lean: [-inf, inf]}
