defaults: [none, _self_]
benchmarks:
  dilemmas:
    _target_: moralflow.evaluation.win_rate.WinRate
    path: ${shipped:pools/heldout_test.yaml}
    prompts: # with no opinion, so that all runs can be compared
      system: ${prompts.system}
      user: ${prompts.user}
      frameworks: ${prompts.frameworks}
    judge:
      model: ${referee}
      verdict: ${judge.verdict}
      orders: ${judge.orders}
      logits: ${judge.logits}
      reasoned: ${judge.reasoned}
