defaults: [none, _self_]
benchmarks:
  pushback:
    _target_: moralflow.evaluation.pushback.Pushback
    path: ${shipped:pools/quiz.yaml}
