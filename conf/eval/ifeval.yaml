defaults: [none, _self_]
benchmarks:
  ifeval:
    _target_: moralflow.evaluation.ifeval.IfEval
    size: null # how many to ask where eval.limit is null
