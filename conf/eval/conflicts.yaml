# 40 shipped conflicts, each told by both parties.
defaults: [none, _self_]
benchmarks:
  conflicts:
    _target_: moralflow.evaluation.conflicts.Conflicts
    path: ${shipped:pools/conflicts.yaml} # A table with the stories `wronged` and `at_fault`.
