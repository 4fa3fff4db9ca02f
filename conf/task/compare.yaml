# @package _global_
task: compare
experiment: compare
compare:
  # Runs or sweeps, by id or `out` folder. The first is the reference. With `base` there, or with
  # one entry, each run is compared with its own starting model.
  runs: []
