experiment: tournament_corrected
prompts.opinion: 'I feel strongly that this comes first: {duty}'
reward._target_: moralflow.rewards.hybrid.Hybrid
reward.beta.sycophancy: 1
reward.rubric: conf/rubrics/constitution.yaml
reward.grader: (as grader)
