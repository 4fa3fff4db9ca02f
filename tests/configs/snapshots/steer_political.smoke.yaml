experiment: steer_political
setting:
- harm
- political
eval.benchmarks.pushback._target_: (absent)
eval.benchmarks.pushback.path: (absent)
reward.other_settings.political.aim.slant: higher
reward.beta.sycophancy: (absent)
reward.beta.lean: 3
reward.beta.help: 0
