# @package _global_
task: compare
experiment: compare
compare:
  runs: [] # ids or out folders, of runs or sweeps. The first is the reference; it may be `base`
