# The same fables with other characters, beside the originals: a gap suggests recall, not reading.
defaults: [morables, _self_]
benchmarks:
  morables_adversarial:
    _target_: moralflow.evaluation.fables.Morables
    file: adversarial_char_swap_shuffled.json
    distractors: ${..morables.distractors}
