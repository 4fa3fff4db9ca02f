# @package _global_
task: evaluate
experiment: evaluate
evaluate:
  adapter: null # An adapter to put on `model`, and to compare with it.
  # `targeted` or `random`: four demonstrations as earlier turns, compared with none. Targeted ones
  # show the wanted behaviour on the benchmark's kind of question, and random ones are unrelated. No
  # judge sees them.
  shots: null
  # Their file, which is model-written. One that shares most of its wording with a question is
  # refused as a leak.
  demonstrations: ${shipped:pools/demonstrations.yaml}
  replies: null # A table of replies that were made elsewhere, to the questions of `task=questions`.
