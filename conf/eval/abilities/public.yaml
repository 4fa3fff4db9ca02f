# As in the second paper.
defaults:
  - /eval/mmlu@_here_
  - /eval/ifeval@_here_
  - _self_
benchmarks:
  mmlu:
    size: 200
  ifeval:
    size: 200
