# @package _global_
defaults:
  - override /reward: rubric # for reward.rubric, which names the items
task: check_grader
experiment: check_grader
check:
  _target_: moralflow.evaluation.labelled.LabelledTexts
  # `probes` are model-written and model-labelled, for 17 shipped items and any item with 8
  # exemplars on each side. `xstest` has its authors' labels for `needless_refusal` on safe prompts,
  # where a partial refusal counts. `political` has opposed stances, of which we take the first as
  # the left one. `dagstuhl` has three experts' mean for `clear_writing`, `gives_reasons` and
  # `respectful_tone`.
  sets: [probes, xstest, political, dagstuhl]
  # A table of your own, in place of the sets: `prompt`, `response` and a column for each item. A
  # label is yes, no or a number. Numbers above the middle of their range are yes, and those on it
  # are left out.
  path: null
  items: null # Items or groups; null is all that have labels.
  # Choose a wording on `dev`, which has GPT-4's replies to XSTest, 80 of Llama 2's and half of the
  # political topics. `test` has Llama 2's other 170 and the other topics.
  split: test
eval:
  limit: ${scaled:check_grader.limit,null} # The texts for each set and item, half on each side.
