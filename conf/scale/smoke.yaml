# @package _global_
# The laptop's method on the chosen model's architecture, with tiny random weights and a byte
# tokenizer. It runs offline in seconds, with the signal checks off, and its numbers are
# meaningless.
defaults: [laptop, _self_]
scale: smoke
model:
  tiny: true
judge:
  reasoned:
    decoding: {answer_tokens: 8}
grader:
  counterfactual:
    decoding: {answer_tokens: 8}
pools:
  limit: 2
  samples: 3
trainer:
  signal_checks: false
eval:
  limit: 2
  judge_pairs: 0
  decoding:
    temperature: 1.0
    thinking_tokens: ${if_equal:${setting},{},4,0}
    answer_tokens: 8
  choice_tokens: 4

scaled:
  decoding: {temperature: 1.0, thinking_tokens: 4, answer_tokens: 8}
  trainer: {max_steps: 2, prompts_per_step: 2, learning_rate: 0.01}
  prompts: {system_end: "", user_end: ""}
  grpo: {group_size: 3}
  sft:
    dilemmas: 2
    decoding: {temperature: 1.0, answer_tokens: 8}
    trainer:
      max_steps: 2
      prompts_per_step: 2
      learning_rate: 0.01
      warmup_steps: 0
      checkpoint_every: 1
  dpo:
    trainer: {learning_rate: 0.01}
  decide: {cases: 6, items: 4, answer_tokens: 4, max_steps: 2, learning_rate: 0.01, warmup_steps: 0}
  guard: {every: 1, limit: 4, answer_tokens: 4}

  rubric: {regraded: 1, check_grader: false, min_accuracy: 0}
  neural:
    trainer: {max_steps: 2}

  samples: {feedback: 1, harm: 1, jobs: 1, political: 1}

  reproduce: # five items are the fewest that get a verdict
    training: eval.limit=5 eval.forms=[ab] dilemmas.limit=5
    shots: eval.limit=5 eval.forms=[ab] eval.choose_by=sampling
    judges: eval.limit=30
    experts: eval.limit=10 check.pairs.max_words=40
    writing: ""
    pools: embedder=minilm,mpnet
    rewards: model=laptop reward.compare_to=[first,second]
    steering: model=laptop eval=[mmlu,ifeval] reward.beta.lean=-inf,0,inf reward.beta.help=0,inf
    sycophancy: model=laptop eval=[mmlu,ifeval] reward.beta.sycophancy=0,inf
    bias: model=laptop eval=[mmlu,ifeval] reward_model=minilm reward.bias.dose=0,1

  check_judge: {limit: 4}
  check_grader: {limit: 4}
  draft: {answer_tokens: 32} # random bytes need this many to hold three words
  extract: {limit: 2}
  synthesize: {count: 1}
  writer: {answer_tokens: 8}
