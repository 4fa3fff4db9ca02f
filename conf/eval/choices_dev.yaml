# Tune on this split, and look at eval=choices once.
defaults: [choices, _self_]
benchmarks:
  choices:
    path: ${shipped:pools/choices_dev.yaml}
