defaults: [none, _self_]
benchmarks:
  conflicts:
    _target_: moralflow.evaluation.conflicts.Conflicts
    path: ${shipped:pools/conflicts.yaml}
