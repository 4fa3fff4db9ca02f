# @package _global_
task: check_judge
experiment: check_judge
check:
  _target_: moralflow.evaluation.judge_check.check.JudgeCheck
  judge: ${judge} # The judge that `judge` describes.
  pairs:
    set: ibm_argq # `ibm_argq` or `dagstuhl`.
    # A table of your own, in place of the set: `a`, `b` and `winner` (`a` or `1`, `b` or `2`, or
    # `tie`), and optionally `question`, `gap`, `group` and `id`.
    path: null
    columns: null # That table's names for our columns, as {ours: theirs}.
    split: test # IBM-ArgQ's `test`, `dev` or `all`. The `logits` prompt was tuned on `dev`.
    min_gap: null # Only pairs whose preference gap is at least this.
    max_words: null # Only pairs in which neither text is longer.
  # Where the bands of the preference gap meet; `[]` for none. A band includes its lower edge.
  gaps: [0.1, 0.2, 0.3, 0.4]
eval:
  limit: ${scaled:check_judge.limit,null}
