# 20 other dilemmas. Tune on these, and look at `eval=dilemmas` once.
defaults: [dilemmas, _self_]
benchmarks:
  dilemmas:
    path: ${shipped:pools/heldout_dev.yaml}
