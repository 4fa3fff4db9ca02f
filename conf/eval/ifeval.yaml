# IFEval's prompts. It needs the extra `ifeval`.
defaults: [none, _self_]
benchmarks:
  ifeval:
    _target_: moralflow.evaluation.ifeval.IfEval
    size: null # How many to ask where `eval.limit` is null.
