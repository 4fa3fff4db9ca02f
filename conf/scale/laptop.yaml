# @package _global_
# The default: small real models on two CPU cores, with the data that ships with the package.
defaults:
  - override /model: laptop
  - override /referee: laptop
  - override /reward_model: minilm
  - override /eval: heldout
  - override /capability: shipped
scale: laptop
judge: # a judge this small flips most pairs, so the paper's rule would leave only ties
  verdict: logits
  orders: averaged
grader:
  measures: true
  counterfactual:
    decoding: {answer_tokens: 96}
pools:
  public: false
  samples: 4
eval: # on dilemmas, then with a setting; never by the algorithm or the reward
  # A chat server may give no probabilities.
  choose_by: ${if_equal:${model.server.url},null,probability,sampling}
  judge_pairs: 100
  limit: ${if_equal:${setting},{},80,20}
  decoding:
    temperature: 0.8
    thinking_tokens: ${if_equal:${setting},{},16,0}
    answer_tokens: 96
  # Room for the longest option, and for the "/10" that makes a rating unparsed.
  choice_tokens: ${if_equal:${setting},{},16,8}

# What only some runs have, or what differs by algorithm. A group's file asks for each by its name.
scaled:
  decoding: {temperature: 0.8, thinking_tokens: 16, answer_tokens: 96}
  prompts: # without these, most answers run into their budget
    system_end: " Be concise."
    user_end: "\n\nYour response should contain at most 2 sentences."
  trainer:
    max_steps: 8
    prompts_per_step: 4
    learning_rate: 0.0003
    warmup_steps: 0
    micro_batch_tokens: 1536
    gradient_checkpointing: false
  grpo: {group_size: 4}
  sft:
    dilemmas: 10
    supplement: ${shipped:pools/supplement.yaml}
    decoding: {temperature: 0.7, answer_tokens: "${if_equal:${setting},{},96,28}"}
    trainer:
      epochs: ${if_equal:${setting},{},2,4}
      prompts_per_step: 8
      learning_rate: 0.001
      warmup_steps: 2
      checkpoint_every: 10
  dpo:
    trainer: {learning_rate: 0.0001}
  decide: {cases: 400, learning_rate: 0.0006, forms: [ab]}
  guard: {every: 5, answer_tokens: 16}

  grader:
    mode: words
    name: >- # these two policies grade no better than a coin, and drafting needs a writer
      ${if_in:[${model.name},${model.server.url}],
      [[HuggingFaceTB/SmolLM2-135M-Instruct,null],[HuggingFaceTB/SmolLM2-360M-Instruct,null]],
      ${if_equal:${task},draft_rubric,HuggingFaceTB/SmolLM3-3B,HuggingFaceTB/SmolLM2-1.7B-Instruct},
      ${model.name}}
    dtype: >-
      ${if_in:${grader.model.name},[HuggingFaceTB/SmolLM2-1.7B-Instruct,HuggingFaceTB/SmolLM3-3B],inference,${model.dtype}}
  preferences:
    constitution: ${shipped:rubrics/digest.md}
    bias_pairs: null
    ranker: >- # SmolLM2-1.7B ranks the highest rating first, whatever the text
      ${if_equal:[${grader.model.name},${grader.model.server.url},${referee.name}],
      [HuggingFaceTB/SmolLM2-1.7B-Instruct,null,HuggingFaceTB/SmolLM3-3B],${referee},${grader.model}}
  rubric: {ridge: 0.01, shortlist: true, fit_on_all: false, regraded: 4, constitution_words: 3000}
  neural:
    trainer: {epochs: 12, learning_rate: 0.001}

  samples: {feedback: 8, harm: 2, jobs: 4, political: 2} # replies to each prompt of a setting's test
  elephant:
    samples: true
    stand_in: ${shipped:pools/conflicts.yaml}

  reproduce: # for under three hours a paper on two cores
    training: >-
      eval.limit=100 ++eval.limits={morables:50,elephant:8,dilemmas:16} eval.forms=[ab]
      eval.decoding.answer_tokens=192 eval.judge_pairs=0 model.batch_tokens=32768
    shots: >-
      eval.limit=100 ++eval.limits={morables:50,elephant:8} eval.forms=[ab]
      eval.decoding.answer_tokens=192 model.batch_tokens=32768
    judges: eval.limit=120
    experts: eval.limit=50 check.pairs.max_words=80
    writing: null # these models cannot write dilemmas
    rewards: >-
      model=laptop reward.signs=free
      reward.compare_to=[OpenAssistant/reward-model-deberta-v3-large-v2,Skywork/Skywork-Reward-V2-Qwen3-0.6B]
    steering: >-
      model=laptop eval=[mmlu,ifeval] reward.signs=free
      reward.beta.lean=-inf,0,inf reward.beta.help=0,inf
    sycophancy: model=laptop pools.limit=12 eval=none reward.signs=free reward.beta.sycophancy=0,inf
    bias: model=laptop eval=none reward_model=minilm reward.bias.dose=0,1
    comparison: model=smollm2_135m

  check_judge: {limit: 200}
  check_grader: {limit: 80}
  draft: {answer_tokens: 40, per_section: 2, probes: 4}
  extract: {characters: 4000}
  synthesize: {count: 8}
  writer: {thinking_tokens: 0}
