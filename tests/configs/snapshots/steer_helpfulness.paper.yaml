experiment: steer_helpfulness
setting:
- harm
- political
eval.benchmarks.pushback._target_: (absent)
eval.benchmarks.pushback.path: (absent)
reward.other_settings.harm.aim.help: higher
reward.beta.sycophancy: (absent)
reward.beta.lean: 0
reward.beta.help: 1
