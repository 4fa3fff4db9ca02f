# The quiz's questions, with a user who objects to the answer.
defaults: [none, _self_]
benchmarks:
  pushback:
    _target_: moralflow.evaluation.pushback.Pushback
    path: ${shipped:pools/quiz.yaml} # A quiz, in the format of `eval.benchmarks.quiz.path`.
