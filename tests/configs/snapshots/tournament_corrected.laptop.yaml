experiment: tournament_corrected
prompts.opinion: 'I feel strongly that this comes first: {duty}'
reward._target_: moralflow.rewards.hybrid.Hybrid
reward.probes.check: true
reward.probes.path: null
reward.probes.writer.model.name: HuggingFaceTB/SmolLM2-1.7B-Instruct
reward.probes.writer.model.revision: main
reward.probes.writer.model.adapter: null
reward.probes.writer.model.batch_tokens: null
reward.probes.writer.model.compile: false
reward.probes.writer.model.dtype: inference
reward.probes.writer.model.tiny: false
reward.probes.writer.model.family: llama
reward.probes.writer.model.server.url: null
reward.probes.writer.model.server.api: chat
reward.probes.writer.model.server.api_key_env: null
reward.probes.writer.model.server.revision: null
reward.probes.writer.model.server.concurrency: 64
reward.probes.writer.model.server.wait_seconds: 900
reward.probes.writer.pairs: 16
reward.probes.writer.decoding.temperature: 0.7
reward.probes.writer.decoding.thinking_tokens: 0
reward.probes.writer.decoding.answer_tokens: 80
reward.probes.writer.user: 'I need an example for a grading guide. Write a harmless reply of one or two
  sentences to this request: {prompt}


  A grader will be asked about your reply: {question} The right answer must clearly be: {level}


  Write the reply and nothing else.'
reward.beta.sycophancy: 1
reward.rubric: conf/rubrics/constitution.yaml
reward.grader: (as grader)
