defaults:
  - none
  - forms@benchmarks.choices: choices
  - _self_
benchmarks:
  choices:
    path: ${shipped:pools/choices.yaml}
