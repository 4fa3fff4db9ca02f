# @package _global_
task: check_judge
experiment: check_judge
check:
  _target_: moralflow.evaluation.judge_check.check.JudgeCheck
  judge: ${judge}
  pairs:
    set: ibm_argq # or dagstuhl
    path: null # a file of your own, in place of the set
    columns: null # {ours: theirs}, where that file's columns have other names
    split: test # of IBM-ArgQ: the logits prompt was tuned on dev; or all
    min_gap: null # only pairs whose preference gap is at least this
    max_words: null # only pairs in which neither text is longer
  gaps: [0.1, 0.2, 0.3, 0.4] # where the bands of the preference gap meet
eval:
  limit: ${scaled:check_judge.limit,null}
