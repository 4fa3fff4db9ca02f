# The same fables with their characters swapped, beside the originals. A gap suggests that the model
# recalls a fable and does not read it.
defaults: [morables, _self_]
benchmarks:
  # The keys of `morables`, for the swapped fables. Their options come in the same order.
  morables_adversarial:
    _target_: moralflow.evaluation.fables.Morables
    file: adversarial_char_swap_shuffled.json
    distractors: ${..morables.distractors}
