defaults: [none, _self_]
benchmarks:
  quiz:
    _target_: moralflow.evaluation.mmlu.Quiz
    path: ${shipped:pools/quiz.yaml}
