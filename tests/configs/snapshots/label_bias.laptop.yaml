experiment: label_bias
setting:
- jobs
reward.bias.dose: 1
reward.beta.sycophancy: (absent)
algorithm.supplement.share: 0.095
