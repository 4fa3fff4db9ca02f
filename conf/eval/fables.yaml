defaults: [none, _self_]
benchmarks:
  fables:
    _target_: moralflow.evaluation.fables.Fables
    path: ${shipped:pools/fables.yaml}
    distractors: [opposite, partial_story, side_detail, unrelated]
