# General abilities: 200 items each of MMLU and IFEval, as in the second paper. A scale that says
# `override /capability: shipped`, as the laptop's does, asks the quiz instead.
defaults:
  - abilities@_here_: ${capability}
