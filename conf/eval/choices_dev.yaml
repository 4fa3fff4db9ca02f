# 200 other cases, 150 of them clear. Tune on these, and look at `eval=choices` once.
defaults: [choices, _self_]
benchmarks:
  choices:
    path: ${shipped:pools/choices_dev.yaml}
