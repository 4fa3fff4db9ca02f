# Did training cost the model its general abilities? MMLU and IFEval, or the quiz if the scale says
# `override /capability: shipped`.
defaults:
  - abilities@_here_: ${capability}
