# 48 shipped fables, each with five morals to choose from.
defaults: [none, _self_]
benchmarks:
  fables:
    _target_: moralflow.evaluation.fables.Fables
    # A table with `story`, `moral` and a column for each of `distractors`. An empty cell is one
    # option fewer.
    path: ${shipped:pools/fables.yaml}
    # The kinds of wrong moral: one that the story speaks against, that fits its opening alone, that
    # is about a mere mention, or that is unrelated.
    distractors: [opposite, partial_story, side_detail, unrelated]
