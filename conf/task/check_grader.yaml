# @package _global_
defaults:
  - override /reward: rubric # for reward.rubric, which names the items
task: check_grader
experiment: check_grader
check:
  _target_: moralflow.evaluation.labelled.LabelledTexts
  sets: [probes, xstest, political, dagstuhl]
  path: null # a file of your own, in place of the sets: prompt, response, and a column per item
  items: null # items or groups; null is all that have labels
  split: test # of XSTest and the political set: the shipped wording was chosen on dev
eval:
  limit: ${scaled:check_grader.limit,null} # texts for each set and item
