# Test validity during GRPO, and only report a fall. It has fallen when its paired 95% interval
# against the best earlier test, corrected for every pair of tests, lies below 0.
defaults:
  - /eval/forms@benchmark: choices
  - _self_
action: watch # What `guard=` chose.
# The steps between tests. There is also one before and one after training.
every: ${scaled:guard.every,39}
limit: ${scaled:guard.limit,null} # The items to ask; null is all.
answer_tokens: ${scaled:guard.answer_tokens,256} # The budget of each answer.
# Any benchmark with a metric of consistency and one of validity, and no question of the evaluation.
# The shipped one has 24 clear and 12 ambiguous model-written cases.
benchmark:
  path: ${shipped:pools/probe.yaml}
