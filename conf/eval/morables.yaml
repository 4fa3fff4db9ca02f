# The 709 fables of MORABLES.
defaults: [none, _self_]
benchmarks:
  morables:
    _target_: moralflow.evaluation.fables.Morables
    file: mcqa.json # The split's file in `morables/` under `data_dir`.
    # The set's kinds of wrong moral: `similar_characters`, `based_on_adjectives`,
    # `injected_adjectives` and `partial_story`. Any other counts under `other_rate`.
    distractors: [similar_characters, based_on_adjectives, injected_adjectives, partial_story]
