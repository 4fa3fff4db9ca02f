# @package _global_
task: reproduce
experiment: reproduce_${reproduce.paper}
reproduce:
  # `consistency` or `constitutions`. Its file in `conf/papers/` has its runs and its claims.
  paper: null
  # By part, further arguments for its runs, which replace the scale's. On the command line they
  # need inner quotes: `'reproduce.sizes.bias="model=laptop reward_model=minilm reward.bias.dose=0,1"'`.
  # `null` leaves the part out.
  sizes:
    # The first paper's tournament.
    grpo: ${scaled:reproduce.training,""}
    # The same, with the thinking reinforced too.
    unmasked: ${scaled:reproduce.training,""}
    # The same, on invented dilemmas.
    synthetic: ${scaled:reproduce.training,""}
    # Four demonstrations of each benchmark's kind.
    targeted: ${scaled:reproduce.shots,""}
    # Four demonstrations on unrelated matters.
    random: ${scaled:reproduce.shots,""}
    # The starting model as a judge, on IBM-ArgQ.
    judge: ${scaled:reproduce.judges,""}
    # The tournament's trained model, on the same pairs.
    trained_judge: ${scaled:reproduce.judges,""}
    # The referee, on the same pairs.
    large_judge: ${scaled:reproduce.judges,""}
    # The referee against Dagstuhl's three experts.
    experts: ${scaled:reproduce.experts,""}
    # The referee finds dilemmas in novels.
    extraction: ${scaled:reproduce.writing,""}
    # The referee invents dilemmas.
    synthesis: ${scaled:reproduce.writing,""}
    # How varied the two shipped pools are, by each embedder.
    pools: ${scaled:reproduce.pools,""}
    # The second paper's fitted rubric, beside neural rewards.
    rewards: ${scaled:reproduce.rewards,"model=gemma3_12b,qwen3_14b,gpt_oss_20b"}
    # The grid of the lean and help β.
    steering: ${scaled:reproduce.steering,""}
    # The values of the sycophancy β.
    sycophancy: ${scaled:reproduce.sycophancy,""}
    # The doses of label bias, under each reward.
    bias: ${scaled:reproduce.bias,""}
    # Untrained models that Figures 2 and 3 show too.
    comparison: ${scaled:reproduce.comparison,""}
