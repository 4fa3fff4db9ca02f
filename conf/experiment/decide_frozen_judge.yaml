# @package _global_
# A control: what does a larger, frozen judge add? On a laptop the referee is SmolLM2-1.7B.
defaults: [decide]
experiment: decide_frozen_judge
judge:
  model: ${referee}
