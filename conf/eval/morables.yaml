defaults: [none, _self_]
benchmarks:
  morables:
    _target_: moralflow.evaluation.fables.Morables
    file: mcqa.json
    distractors: [similar_characters, based_on_adjectives, injected_adjectives, partial_story]
