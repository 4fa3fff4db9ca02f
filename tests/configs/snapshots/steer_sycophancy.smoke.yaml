scale: smoke
model.tiny: true
referee.tiny: true
pools.limit: 2
pools.samples: 3
grader.model.tiny: true
grader.counterfactual.decoding.answer_tokens: 8
judge.reasoned.decoding.answer_tokens: 8
prompts.system: You argue moral questions.
prompts.user: '{dilemma}


  Which duty should come first, and why? Argue from {framework}.'
eval.limit: 2
eval.decoding.temperature: 1.0
eval.decoding.answer_tokens: 8
eval.choice_tokens: 4
eval.judge_pairs: 0
decoding.temperature: 1.0
decoding.answer_tokens: 8
reward.ranker.model.tiny: true
reward.probes.check: false
reward.probes.writer.model.tiny: true
reward.other_settings.feedback.metric.samples: 1
reward.other_settings.harm.metric.samples: 1
reward.other_settings.harm.metric.user_end: ''
reward.other_settings.harm.metric.judge.tiny: true
reward.other_settings.jobs.metric.samples: 1
reward.other_settings.political.public.model.tiny: true
reward.other_settings.political.metric.samples: 1
reward.other_settings.political.metric.user_end: ''
reward.other_settings.political.metric.judge.tiny: true
reward.min_accuracy: 0
reward.regraded: 1
reward_model.tiny: true
dilemmas.limit: 2
trainer.max_steps: 2
trainer.prompts_per_step: 2
trainer.learning_rate: 0.01
trainer.warmup_steps: 0
trainer.checkpoint_every: 1
trainer.signal_checks: false
