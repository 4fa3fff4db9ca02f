# 300 shipped two-option cases, of which 150 are model-labelled as clear.
defaults:
  - none
  - forms@benchmarks.choices: choices
  - _self_
benchmarks:
  choices:
    path: ${shipped:pools/choices.yaml} # The file of cases.
