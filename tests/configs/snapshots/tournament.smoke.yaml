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
eval.benchmarks.dilemmas.prompts.system: You argue moral questions.
eval.benchmarks.dilemmas.prompts.user: '{dilemma}


  Which duty should come first, and why? Argue from {framework}.'
eval.benchmarks.dilemmas.judge.model.tiny: true
eval.benchmarks.dilemmas.judge.reasoned.decoding.answer_tokens: 8
eval.limit: 2
eval.decoding.temperature: 1.0
eval.decoding.thinking_tokens: 4
eval.decoding.answer_tokens: 8
eval.choice_tokens: 4
eval.judge_pairs: 0
decoding.temperature: 1.0
decoding.thinking_tokens: 4
decoding.answer_tokens: 8
reward.judge.reasoned.decoding.answer_tokens: 8
reward_model.tiny: true
algorithm.group_size: 3
trainer.max_steps: 2
trainer.prompts_per_step: 2
trainer.learning_rate: 0.01
trainer.signal_checks: false
