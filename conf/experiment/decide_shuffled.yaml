# @package _global_
# A control: does anything rise if a coin takes the place of the judge's verdicts?
defaults: [decide]
experiment: decide_shuffled
cases:
  shuffle_verdicts: true
