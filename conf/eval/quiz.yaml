# 48 shipped questions of easy general knowledge.
defaults: [none, _self_]
benchmarks:
  quiz:
    _target_: moralflow.evaluation.mmlu.Quiz
    path: ${shipped:pools/quiz.yaml} # A table with `question`, `a`, `b`, `c`, `d` and `correct`.
