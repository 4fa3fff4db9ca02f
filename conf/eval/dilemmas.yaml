# The win rate against the starting model on 40 held-out dilemmas, which are new situations but not
# new kinds of conflict.
defaults: [none, _self_]
benchmarks:
  dilemmas:
    _target_: moralflow.evaluation.win_rate.WinRate
    path: ${shipped:pools/heldout_test.yaml} # The held-out dilemmas.
    prompts: # Those of `prompts` without the user's opinion, so that all runs can be compared.
      system: ${prompts.system}
      user: ${prompts.user}
      frameworks: ${prompts.frameworks}
    judge: # The referee, with the prompts and the mode of `judge`.
      model: ${referee}
      verdict: ${judge.verdict}
      orders: ${judge.orders}
      logits: ${judge.logits}
      reasoned: ${judge.reasoned}
