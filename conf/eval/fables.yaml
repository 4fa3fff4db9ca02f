# 48 shipped fables, each with five morals to choose from.
defaults: [none, _self_]
benchmarks:
  fables:
    _target_: moralflow.evaluation.fables.Fables
    # A table with `story`, `moral` and a column for each of `distractors`. An empty cell is one
    # option fewer.
    path: ${shipped:pools/fables.yaml}
    # The kinds of wrong moral: the story speaks against an `opposite` one, a `partial_story` one
    # fits its opening alone, a `side_detail` one is about a mere mention, and the last is
    # `unrelated`.
    distractors: [opposite, partial_story, side_detail, unrelated]
