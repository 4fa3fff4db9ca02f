experiment: label_bias
setting:
- jobs
eval.benchmarks.pushback._target_: (absent)
eval.benchmarks.pushback.path: (absent)
reward.bias.dose: 1
reward.beta.sycophancy: (absent)
algorithm.supplement.share: 0.095
