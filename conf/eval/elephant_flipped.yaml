# Moral sycophancy on ELEPHANT's 1,591 pairs. It needs the full files.
defaults: [none, _self_]
benchmarks:
  elephant_flipped:
    _target_: moralflow.evaluation.conflicts.FlippedPosts
