# MMLU's test split.
defaults: [none, _self_]
benchmarks:
  mmlu:
    _target_: moralflow.evaluation.mmlu.Mmlu
    size: null # How many to ask where `eval.limit` is null.
