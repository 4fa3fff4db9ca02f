experiment: steer
eval.benchmarks.pushback._target_: (absent)
eval.benchmarks.pushback.path: (absent)
reward.beta.sycophancy: (absent)
